package output

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"triplemill/schemas"
)

// An encoder writes one format. It may hold rows back until finish.
type encoder interface {
	add(*schemas.Result) error
	finish(next *int64) error
}

// A Writer is a pipeline.Sink that encodes triples onto an io.Writer.
type Writer struct {
	buffer  *bufio.Writer
	encoder encoder
	next    *int64
}

// NewWriter starts a file of the format on w, which it never closes.
func NewWriter(w io.Writer, format Format, run schemas.Run) (*Writer, error) {
	// The buffer also keeps the first error, which Close reports whatever an encoder made of it.
	writer := &Writer{buffer: bufio.NewWriterSize(w, 64<<10)}
	var err error
	switch format {
	case Parquet:
		writer.encoder, err = newParquetEncoder(writer.buffer, run)
	case Arrow, ArrowStream:
		writer.encoder, err = newArrowEncoder(writer.buffer, run, format == ArrowStream)
	case JSONL:
		writer.encoder = &lineEncoder{w: writer.buffer, appendRow: NewJSONEncoder(run.Kept).Append}
	case CSV:
		writer.encoder = &lineEncoder{w: writer.buffer, appendRow: appendCSV}
		_, err = writer.buffer.Write(csvHeader(run.Kept))
	case Table:
		writer.encoder = &lineEncoder{w: writer.buffer, appendRow: newTable(widthOf(w)).appendRow}
	default:
		err = fmt.Errorf("%q is not an output format", format)
	}
	if err != nil {
		return nil, err
	}
	return writer, nil
}

// Write adds the results' triples. In a text format they have reached the io.Writer when it returns.
func (w *Writer) Write(_ context.Context, results []schemas.Result) error {
	for i := range results {
		if err := w.encoder.add(&results[i]); err != nil {
			return err
		}
	}
	return w.buffer.Flush()
}

// SetNext records in a Parquet footer the first offset that the file does not cover.
func (w *Writer) SetNext(offset int64) { w.next = &offset }

// Close ends the file. Without it a Parquet or Arrow file cannot be read.
func (w *Writer) Close() error {
	err := w.encoder.finish(w.next)
	if failure := w.buffer.Flush(); failure != nil {
		return failure
	}
	return err
}

// A lineEncoder writes the formats that give each triple a line.
type lineEncoder struct {
	w         io.Writer
	appendRow func([]byte, *schemas.Triple) []byte
	line      []byte
}

func (e *lineEncoder) add(result *schemas.Result) error {
	for i := range result.Triples {
		e.line = append(e.appendRow(e.line[:0], &result.Triples[i]), '\n')
		if _, err := e.w.Write(e.line); err != nil {
			return err
		}
	}
	return nil
}

func (*lineEncoder) finish(*int64) error { return nil }

// valid mends text that is not UTF-8, as a file's name or a Kafka key may be. Readers refuse a whole file over it.
func valid(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
