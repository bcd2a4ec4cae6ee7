package output

import (
	"encoding/json"
	"io"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/compress"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"triplemill/schemas"
)

// Both bounds count text before compression, so that long sentences or kept columns cannot swell memory.
const (
	recordBytes   = 1 << 20
	rowGroupBytes = 32 << 20
)

// A batcher gathers triples into Arrow record batches.
type batcher struct {
	builder *array.RecordBuilder
	bytes   int
	emit    func(record arrow.RecordBatch, bytes int) error
}

func (b *batcher) add(result *schemas.Result) error {
	fields := b.builder.Fields()
	for i := range result.Triples {
		triple := &result.Triples[i]
		for c, column := range schemas.Columns {
			switch field := fields[c].(type) {
			case *array.StringBuilder:
				b.appendText(field, column.Text(triple))
			case *array.Int64Builder:
				field.Append(*column.Integer(triple))
			case *array.Float32Builder:
				field.Append(*column.Real(triple))
			}
		}
		for k, field := range fields[len(schemas.Columns):] {
			b.appendText(field.(*array.StringBuilder), triple.Kept[k])
		}
		if b.bytes >= recordBytes {
			if err := b.turnOver(); err != nil {
				return err
			}
		}
	}
	return nil
}

// turnOver flushes, and makes room for a like batch, which would otherwise be copied each time that it doubled.
func (b *batcher) turnOver() error {
	fields := b.builder.Fields()
	rows, sizes := fields[0].Len(), make([]int, len(fields))
	for c, field := range fields {
		if text, ok := field.(*array.StringBuilder); ok {
			sizes[c] = min(text.DataLen(), recordBytes)
		}
	}
	err := b.flush()
	for c, field := range fields {
		field.Reserve(rows + rows/8)
		if text, ok := field.(*array.StringBuilder); ok {
			text.ReserveData(sizes[c] + sizes[c]/8)
		}
	}
	return err
}

func (b *batcher) appendText(field *array.StringBuilder, text *string) {
	if text == nil {
		field.AppendNull()
		return
	}
	field.Append(valid(*text))
	b.bytes += len(*text) + 4
}

func (b *batcher) flush() error {
	bytes := b.bytes
	if bytes == 0 {
		return nil
	}
	b.bytes = 0
	record := b.builder.NewRecordBatch()
	defer record.Release()
	return b.emit(record, bytes)
}

type parquetEncoder struct {
	batcher
	file       *pqarrow.FileWriter
	footer     Footer
	overflows  int
	groupBytes int
}

func newParquetEncoder(w io.Writer, run schemas.Run) (*parquetEncoder, error) {
	properties := []parquet.WriterProperty{
		parquet.WithCompression(compress.Codecs.Snappy),
		parquet.WithDataPageSize(128 << 10),
		parquet.WithDictionaryDefault(false),
		parquet.WithStatsFor("sentence", false),
	}
	for _, repetitive := range []string{"relation", "head_type", "tail_type", "model"} {
		properties = append(properties, parquet.WithDictionaryFor(repetitive, true))
	}
	schema := schemas.ArrowSchema(run.Kept, nil)
	file, err := pqarrow.NewFileWriter(schema, w, parquet.NewWriterProperties(properties...), pqarrow.DefaultWriterProps())
	e := &parquetEncoder{file: file, footer: Footer{Version: FormatVersion, Run: run}}
	e.batcher = batcher{builder: array.NewRecordBuilder(memory.DefaultAllocator, schema), emit: e.writeRecord}
	return e, err
}

func (e *parquetEncoder) writeRecord(record arrow.RecordBatch, bytes int) error {
	if e.groupBytes >= rowGroupBytes {
		e.groupBytes = 0
		if err := e.file.NewBufferedRowGroupChecked(); err != nil {
			return err
		}
	}
	e.groupBytes += bytes
	return e.file.WriteBuffered(record)
}

func (e *parquetEncoder) add(result *schemas.Result) error {
	e.footer.note(result)
	if len(e.footer.Empty)+len(e.footer.Deleted) >= revisionsPerKey {
		e.overflows++
		if err := e.record(overflowKey(e.overflows), e.footer.revisions); err != nil {
			return err
		}
		e.footer.revisions = revisions{}
	}
	return e.batcher.add(result)
}

func (e *parquetEncoder) record(key string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return e.file.AppendKeyValueMetadata(key, string(text))
}

func (e *parquetEncoder) finish(next *int64) error {
	e.footer.Next = next
	if err := e.flush(); err != nil {
		return err
	}
	if err := e.record(footerKey, e.footer); err != nil {
		return err
	}
	return e.file.Close()
}

type arrowEncoder struct {
	batcher
	file interface {
		Write(arrow.RecordBatch) error
		Close() error
	}
}

func newArrowEncoder(w io.Writer, run schemas.Run, stream bool) (*arrowEncoder, error) {
	footer, err := json.Marshal(Footer{Version: FormatVersion, Run: run})
	if err != nil {
		return nil, err
	}
	metadata := arrow.NewMetadata([]string{footerKey}, []string{string(footer)})
	schema := schemas.ArrowSchema(run.Kept, &metadata)
	e := new(arrowEncoder)
	e.builder = array.NewRecordBuilder(memory.DefaultAllocator, schema)
	e.emit = func(record arrow.RecordBatch, _ int) error { return e.file.Write(record) }
	if stream {
		e.file = ipc.NewWriter(w, ipc.WithSchema(schema))
	} else {
		e.file, err = ipc.NewFileWriter(w, ipc.WithSchema(schema))
	}
	return e, err
}

func (e *arrowEncoder) finish(*int64) error {
	if err := e.flush(); err != nil {
		return err
	}
	return e.file.Close()
}
