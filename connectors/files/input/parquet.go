package input

import (
	"context"
	"fmt"
	"io"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"triplemill/connectors/files/guarded"
)

const mostBatchRows = 256

// A parquetTable reads the wanted columns of one row group at a time. A row's position is its index.
//
// It drives the column readers itself: the library's record reader takes a column that ends early for the end of the file.
type parquetTable struct {
	source  io.ReaderAt
	file    *pqarrow.FileReader
	paths   []fieldPath    // in the batches, whose structs hold only the wanted field
	leaves  []map[int]bool // for each wanted column, the leaves that it is stored in
	readers []*pqarrow.ColumnReader
	arrays  []arrow.Array

	groups               int // the row groups that have been passed or opened
	batchRows            int64
	batchStart, batchEnd int64
	groupEnd, at         int64
}

func openParquet(source *io.SectionReader, columns []column) (_ *parquetTable, err error) {
	defer guarded.Recover(&err)
	t := &parquetTable{source: source, readers: make([]*pqarrow.ColumnReader, len(columns)), arrays: make([]arrow.Array, len(columns))}
	if t.file, err = guarded.OpenParquet(source, fetchBytes, mostBatchRows); err != nil {
		return nil, err
	}
	return t, t.bind(columns)
}

func (t *parquetTable) bind(columns []column) (err error) {
	var fields []arrow.Field
	for _, field := range t.file.Manifest.Fields {
		fields = append(fields, *field.Field)
	}
	if t.paths, err = bindFields(fields, columns); err != nil {
		return err
	}
	t.leaves = make([]map[int]bool, len(columns))
	for i, path := range t.paths {
		if path == nil {
			continue
		}
		field := t.file.Manifest.Fields[path[0]]
		for depth := 1; depth < len(path); depth++ {
			field, path[depth] = field.Children[path[depth]], 0
		}
		t.leaves[i] = map[int]bool{}
		addLeaves(t.leaves[i], field)
	}
	return nil
}

func addLeaves(leaves map[int]bool, field pqarrow.SchemaField) {
	if len(field.Children) == 0 {
		leaves[field.ColIndex] = true
	}
	for _, child := range field.Children {
		addLeaves(leaves, child)
	}
}

// textBytes estimates the size of the first wanted column in a row group. A dictionary hides how often a
// text is repeated, so each row counts for at least a short sentence.
func (t *parquetTable) textBytes(group int) (rows, size int64) {
	const shortSentence = 64
	metadata := t.file.ParquetReader().MetaData().RowGroup(group)
	for leaf := range t.leaves[textColumn] {
		if chunk, err := metadata.ColumnChunk(leaf); err == nil {
			size += chunk.TotalUncompressedSize()
		}
	}
	return metadata.NumRows(), max(size, shortSentence*metadata.NumRows())
}

// measure returns the rows of the file and the bytes of its text, from the footer alone.
func (t *parquetTable) measure() (rows, size int64, err error) {
	defer guarded.Recover(&err)
	for group := range t.file.ParquetReader().NumRowGroups() {
		groupRows, groupSize := t.textBytes(group)
		rows, size = rows+groupRows, size+groupSize
	}
	return rows, size, nil
}

func (t *parquetTable) next(from int64) (_ row, err error) {
	defer guarded.Recover(&err)
	t.at = max(t.at, from)
	if t.at >= t.file.ParquetReader().NumRows() {
		return row{}, io.EOF
	}
	if t.at >= t.groupEnd {
		err = t.openGroup()
	}
	for err == nil && t.at >= t.batchEnd {
		err = t.readBatch()
	}
	if err != nil {
		return row{}, guarded.NotParquet(err)
	}
	cells, broken := arrowCells(t.arrays, t.paths, int(t.at-t.batchStart))
	t.at++
	return row{cells: cells, broken: broken, position: t.at - 1, number: t.at}, nil
}

// openGroup passes over row groups, unread, up to the one that holds the current row.
func (t *parquetTable) openGroup() (err error) {
	for ; t.at >= t.groupEnd; t.groups++ {
		rows, size := t.textBytes(t.groups)
		t.batchEnd, t.groupEnd = t.groupEnd, t.groupEnd+max(0, rows)
		t.batchRows = max(1, min(mostBatchRows, rows*fetchBytes/max(1, size)))
	}
	for i, path := range t.paths {
		if path == nil {
			continue
		}
		if err := t.verify(t.leaves[i]); err != nil {
			return err
		}
		if t.readers[i], err = t.file.GetFieldReader(context.Background(), path[0], t.leaves[i], []int{t.groups - 1}); err != nil {
			return err
		}
	}
	return nil
}

func (t *parquetTable) verify(leaves map[int]bool) error {
	for leaf := range leaves {
		chunk, err := t.file.ParquetReader().MetaData().RowGroup(t.groups - 1).ColumnChunk(leaf)
		if err == nil {
			err = verifyPages(t.source, chunk)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *parquetTable) readBatch() error {
	rows := min(t.batchRows, t.groupEnd-t.batchEnd)
	t.batchStart, t.batchEnd = t.batchEnd, t.batchEnd+rows
	for i, reader := range t.readers {
		if reader == nil {
			continue
		}
		chunks, err := reader.NextBatch(rows)
		if err != nil {
			return err
		}
		if chunks.Len() != int(rows) || chunks.Chunk(0).Len() != int(rows) {
			return fmt.Errorf("the column %q ends before row %d", reader.Field().Name, t.batchEnd)
		}
		t.arrays[i] = chunks.Chunk(0)
	}
	return nil
}
