package input

import (
	"errors"
	"fmt"
	"io"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/ipc"
)

const arrowFileMagic = "ARROW1"

// An arrowTable reads Arrow IPC. The rows of a batch are spread evenly over the batch's share of the bytes,
// so that one huge batch can be cut into ranges too.
type arrowTable struct {
	// read returns the next batch, valid until the one after it, and the position at which it ends.
	read  func() (arrow.RecordBatch, int64, error)
	paths []fieldPath

	arrays     []arrow.Array
	start, end int64
	rows, at   int64
	records    int64
}

func ipcOptions() []ipc.Option {
	return []ipc.Option{ipc.WithAllocator(new(boundedMemory)), ipc.WithBodySizeLimit(maxBlockBytes)}
}

func notArrow(err error) error {
	// An EOF inside the data must not pass for the end of the table.
	return fmt.Errorf("it is not Arrow IPC, or it is damaged: %s", err.Error())
}

func openArrowFile(source *io.SectionReader, columns []column) (_ table, err error) {
	defer recoverDamage(&err)
	starts, err := checkFooter(source)
	if err != nil {
		return nil, notArrow(err)
	}
	reader, err := ipc.NewFileReader(source, ipcOptions()...)
	if err != nil {
		return nil, notArrow(err)
	}
	batches, done := int64(len(starts)), int64(0)
	return newArrowTable(reader.Schema(), columns, func() (arrow.RecordBatch, int64, error) {
		if done == batches {
			return nil, 0, io.EOF
		}
		if err := checkMessageAt(source, starts[done]); err != nil {
			return nil, 0, notArrow(err)
		}
		batch, err := reader.Read()
		if err != nil {
			return nil, 0, notArrow(err)
		}
		done++
		return batch, share(source.Size(), done, batches), nil
	})
}

func openArrowStream(source io.Reader, columns []column) (_ table, err error) {
	defer recoverDamage(&err)
	read := &counter{source: checkedStream(source)}
	reader, err := ipc.NewReader(read, ipcOptions()...)
	if err != nil {
		return nil, notArrow(err)
	}
	return newArrowTable(reader.Schema(), columns, func() (arrow.RecordBatch, int64, error) {
		if reader.Next() {
			return reader.RecordBatch(), read.count, nil
		}
		if err := reader.Err(); err != nil {
			return nil, 0, notArrow(err)
		}
		if extra, err := io.CopyN(io.Discard, source, 1); extra > 0 {
			return nil, 0, notArrow(errors.New("more bytes follow the end of the stream"))
		} else if !errors.Is(err, io.EOF) {
			return nil, 0, err
		}
		return nil, 0, io.EOF
	})
}

func newArrowTable(schema *arrow.Schema, columns []column, read func() (arrow.RecordBatch, int64, error)) (table, error) {
	paths, err := bindFields(schema.Fields(), columns)
	return &arrowTable{read: read, paths: paths, arrays: make([]arrow.Array, len(paths))}, err
}

func (t *arrowTable) next(from int64) (_ row, err error) {
	defer recoverDamage(&err)
	for {
		for t.at >= t.rows {
			batch, end, err := t.read()
			if err != nil {
				return row{}, err
			}
			t.start, t.end, t.rows, t.at = t.end, end, batch.NumRows(), 0
			for i, path := range t.paths {
				if path != nil {
					t.arrays[i] = batch.Column(path[0])
				}
			}
		}
		position := t.start + share(t.end-t.start, t.at, t.rows)
		t.at++
		if t.records++; position >= from {
			cells, broken := arrowCells(t.arrays, t.paths, int(t.at-1))
			return row{cells: cells, broken: broken, position: position, number: t.records}, nil
		}
	}
}
