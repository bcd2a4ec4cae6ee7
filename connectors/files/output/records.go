package output

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"triplemill/connectors/files/guarded"
	"triplemill/schemas"
)

// recordReader is what Arrow's readers of Parquet and of both IPC formats share.
type recordReader interface {
	Schema() *arrow.Schema
	Read() (arrow.RecordBatch, error)
}

func openParquet(content *io.SectionReader) (*pqarrow.FileReader, *Footer, error) {
	reader, err := guarded.OpenParquet(content, readBytes, rowsPerBatch)
	if err != nil {
		return nil, nil, err
	}
	footer, err := parseFooter(reader.ParquetReader().MetaData().KeyValueMetadata().FindValue)
	return reader, footer, err
}

// countedRecords fail where a column ends early, which the library takes for the end of the file.
type countedRecords struct {
	recordReader
	left int64
}

func (c *countedRecords) Read() (arrow.RecordBatch, error) {
	record, err := c.recordReader.Read()
	switch {
	case err == nil:
		c.left -= record.NumRows()
	case errors.Is(err, io.EOF) && c.left != 0:
		err = guarded.NotParquet(errors.New("its columns do not hold the rows that its footer counts"))
	}
	return record, err
}

func readParquet(ctx context.Context, content *io.SectionReader, wanted projection, rows *rowBatch) error {
	reader, footer, err := openParquet(content)
	if err != nil {
		return err
	}
	stored := reader.ParquetReader()
	names := make([]string, stored.MetaData().Schema.NumColumns())
	for i := range names {
		names[i] = stored.MetaData().Schema.Column(i).Path()
	}
	targets, err := wanted.match(names)
	if err != nil || stored.NumRows() == 0 {
		return err
	}
	var columns []int
	for i := range targets {
		if !targets.skips(i) {
			columns = append(columns, i)
		}
	}
	records, err := reader.GetRecordReader(ctx, columns, nil)
	if err != nil {
		return err
	}
	defer records.Release()
	counted := &countedRecords{records, stored.NumRows()}
	// A tool that filters the rows may copy the footer, but it names itself as the writer.
	if wanted != nil || footer == nil || footer.RowsChecksum == "" || !strings.HasPrefix(stored.MetaData().GetCreatedBy(), "parquet-go") {
		return readRecords(counted, wanted, rows)
	}
	var read checksum
	err = readRecords(counted, wanted, &rowBatch{each: func(triples []schemas.Triple) error {
		read.addRows(triples)
		return rows.each(triples)
	}})
	if err == nil && read.String() != footer.RowsChecksum {
		return errChecksum
	}
	return err
}

func openArrow(content *io.SectionReader, format Format) (records recordReader, footer *Footer, err error) {
	if format == ArrowStream {
		records, err = guarded.OpenArrowStream(bufio.NewReaderSize(content, readBytes))
	} else {
		records, err = guarded.OpenArrowFile(content)
	}
	if err != nil {
		return nil, nil, err
	}
	footer, err = parseFooter(func(key string) *string {
		if value, found := records.Schema().Metadata().GetValue(key); found {
			return &value
		}
		return nil
	})
	return records, footer, err
}

// readRecords copies no text: the allocator leaves buffers to the garbage collector, so strings outlive them.
func readRecords(records recordReader, wanted projection, rows *rowBatch) error {
	var names []string
	for _, field := range records.Schema().Fields() {
		names = append(names, field.Name)
	}
	targets, err := wanted.match(names)
	if err != nil {
		return err
	}
	for {
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		for first := 0; first < int(record.NumRows()); first += rowsPerBatch {
			count := min(rowsPerBatch, int(record.NumRows())-first)
			rows.triples = slices.Grow(rows.triples, count)[:count]
			clear(rows.triples)
			for c, target := range targets {
				if targets.skips(c) {
					continue
				}
				if err := fillColumn(rows.triples, target, record.Column(c), first); err != nil {
					return fmt.Errorf("column %q: %w", names[c], err)
				}
			}
			if err := rows.flush(); err != nil {
				return err
			}
		}
	}
}

// fillColumn goes by way of text for the types that other tools give a copy, such as a score widened to a double.
func fillColumn(triples []schemas.Triple, to target, column arrow.Array, first int) error {
	texts, isText := column.(*array.String)
	integers, isInteger := column.(*array.Int64)
	reals, isReal := column.(*array.Float32)
	direct := to.own != nil && column.NullN() == 0
	for i := range triples {
		switch row := first + i; {
		case direct && isText && to.own.Text != nil:
			*to.own.Text(&triples[i]) = texts.Value(row)
		case direct && isInteger && to.own.Integer != nil:
			*to.own.Integer(&triples[i]) = integers.Value(row)
		case direct && isReal && to.own.Real != nil:
			*to.own.Real(&triples[i]) = reals.Value(row)
		default:
			value := cell{null: column.IsNull(row)}
			if !value.null {
				value.text = column.ValueStr(row)
			}
			if err := to.set(&triples[i], value); err != nil {
				return err
			}
		}
	}
	return nil
}
