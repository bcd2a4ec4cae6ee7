package output

import (
	"encoding/json"
	"io"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/compress"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"triplemill/schemas"
)

// These count text before compression.
const (
	arrowRecordBytes   = 1 << 20
	parquetRecordBytes = 128 << 10 // is still in the processor's cache when it is encoded
	rowGroupBytes      = 32 << 20
)

type parquetEncoder struct {
	batcher
	file       *pqarrow.FileWriter
	footer     Footer
	overflows  int
	groupBytes int

	rowsSum, footerSum checksum
}

func newParquetEncoder(w io.Writer, run schemas.Run) (*parquetEncoder, error) {
	properties := []parquet.WriterProperty{
		parquet.WithCompression(compress.Codecs.Snappy),
		parquet.WithCompressionFor("triple_id", compress.Codecs.Uncompressed), // no two are alike
		parquet.WithDataPageSize(64 << 10),
		parquet.WithDictionaryDefault(false),
		parquet.WithStatsFor("sentence", false),
	}
	for _, repetitive := range []string{"relation", "head_type", "tail_type", "model"} {
		properties = append(properties, parquet.WithDictionaryFor(repetitive, true))
	}
	schema := schemas.ArrowSchema(run.Kept, nil)
	file, err := pqarrow.NewFileWriter(schema, w, parquet.NewWriterProperties(properties...), pqarrow.DefaultWriterProps())
	e := &parquetEncoder{file: file, footer: Footer{Version: FormatVersion, Run: run}}
	e.batcher = newBatcher(schema, parquetRecordBytes, e.writeRecord)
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
	e.rowsSum.addRows(result.Triples)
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
	e.footerSum.addText(string(text))
	return e.file.AppendKeyValueMetadata(key, string(text))
}

func (e *parquetEncoder) finish(next *int64) error {
	e.footer.Next, e.footer.RowsChecksum = next, e.rowsSum.String()
	if err := e.flush(); err != nil {
		return err
	}
	if err := e.record(footerKey, e.footer); err != nil {
		return err
	}
	if err := e.file.AppendKeyValueMetadata(checksumKey, e.footerSum.String()); err != nil {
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
	e.batcher = newBatcher(schema, arrowRecordBytes, func(record arrow.RecordBatch, _ int) error { return e.file.Write(record) })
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
