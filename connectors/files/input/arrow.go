package input

import (
	"io"

	"github.com/apache/arrow-go/v18/arrow"

	"triplemill/connectors/files/guarded"
)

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

func openArrowFile(source *io.SectionReader, columns []column) (_ table, err error) {
	defer guarded.Recover(&err)
	reader, err := guarded.OpenArrowFile(source)
	if err != nil {
		return nil, err
	}
	return newArrowTable(reader.Schema(), columns, func() (arrow.RecordBatch, int64, error) {
		batch, err := reader.Read()
		done, all := reader.Progress()
		return batch, share(source.Size(), done, max(1, all)), err
	})
}

func openArrowStream(source io.Reader, columns []column) (_ table, err error) {
	defer guarded.Recover(&err)
	read := &counter{source: source}
	reader, err := guarded.OpenArrowStream(read)
	if err != nil {
		return nil, err
	}
	return newArrowTable(reader.Schema(), columns, func() (arrow.RecordBatch, int64, error) {
		batch, err := reader.Read()
		return batch, read.count, err
	})
}

func newArrowTable(schema *arrow.Schema, columns []column, read func() (arrow.RecordBatch, int64, error)) (table, error) {
	paths, err := bindFields(schema.Fields(), columns)
	return &arrowTable{read: read, paths: paths, arrays: make([]arrow.Array, len(paths))}, err
}

func (t *arrowTable) next(from int64) (_ row, err error) {
	defer guarded.Recover(&err)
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
