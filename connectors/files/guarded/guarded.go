// Package guarded opens Parquet and Arrow IPC so that a damaged file cannot exhaust the memory, or pass for a
// shorter one. Some damage panics, here as in Arrow's own readers, so whoever opens or reads defers Recover.
package guarded

import (
	"errors"
	"fmt"
	"io"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"
)

// MaxBlockBytes bounds a Parquet page and an Arrow batch.
const MaxBlockBytes = 1 << 30

// Recover turns the panic with which Arrow meets some damaged files into an error.
func Recover(err *error) {
	if reason := recover(); reason != nil {
		*err = fmt.Errorf("it is damaged, or uses a feature that cannot be read: %v", reason)
	}
}

// boundedMemory refuses the huge sizes that a damaged file claims. Its panic can be recovered from, which
// running out of memory cannot.
type boundedMemory struct{ memory.GoAllocator }

func (m *boundedMemory) Allocate(size int) []byte { return m.Reallocate(size, nil) }

func (m *boundedMemory) Reallocate(size int, old []byte) []byte {
	if size > MaxBlockBytes {
		panic(fmt.Sprintf("it has a block of %d bytes, and the limit is %d MiB", size, MaxBlockBytes>>20))
	}
	if old == nil {
		return m.GoAllocator.Allocate(size)
	}
	return m.GoAllocator.Reallocate(size, old)
}

// NotParquet describes a failure to read Parquet. It wraps nothing, so an EOF inside the data is not the table's end.
func NotParquet(err error) error {
	return fmt.Errorf("it is not Parquet, or it is damaged: %s", err.Error())
}

func notArrow(err error) error {
	return fmt.Errorf("it is not Arrow IPC, or it is damaged: %s", err.Error())
}

// OpenParquet reads a footer. The columns are then fetched bufferBytes at a time, and a record reader
// gives batchRows at a time.
func OpenParquet(source *io.SectionReader, bufferBytes, batchRows int64) (*pqarrow.FileReader, error) {
	allocator := new(boundedMemory)
	properties := parquet.NewReaderProperties(allocator)
	properties.BufferedStreamEnabled, properties.BufferSize = true, min(bufferBytes, source.Size())
	properties.MaxCompressedPageSize, properties.MaxUncompressedPageSize = MaxBlockBytes, MaxBlockBytes
	reader, err := file.NewParquetReader(source, file.WithReadProps(properties))
	if err != nil {
		return nil, NotParquet(err)
	}
	rows := int64(0)
	for i := range reader.NumRowGroups() {
		rows += max(0, reader.MetaData().RowGroup(i).NumRows())
	}
	if rows != reader.NumRows() {
		return nil, NotParquet(fmt.Errorf("its footer counts %d rows, and its row groups %d", reader.NumRows(), rows))
	}
	// The Arrow schema that some writers add changes no value, and a damaged one can exhaust the memory.
	footer := reader.MetaData().FileMetaData
	pairs := footer.KeyValueMetadata
	footer.KeyValueMetadata = nil
	table, err := pqarrow.NewFileReader(reader, pqarrow.ArrowReadProperties{BatchSize: batchRows}, allocator)
	if err != nil {
		return nil, NotParquet(err)
	}
	footer.KeyValueMetadata = pairs
	return table, nil
}

func ipcOptions() []ipc.Option {
	return []ipc.Option{ipc.WithAllocator(new(boundedMemory)), ipc.WithBodySizeLimit(MaxBlockBytes)}
}

// An ArrowFile reads the IPC file format.
type ArrowFile struct {
	source *io.SectionReader
	reader *ipc.FileReader
	starts []int64
	done   int
}

// OpenArrowFile reads the footer and the dictionaries.
func OpenArrowFile(source *io.SectionReader) (*ArrowFile, error) {
	starts, err := checkFooter(source)
	if err != nil {
		return nil, notArrow(err)
	}
	reader, err := ipc.NewFileReader(source, ipcOptions()...)
	if err != nil {
		return nil, notArrow(err)
	}
	return &ArrowFile{source: source, reader: reader, starts: starts}, nil
}

// Schema is that of every batch.
func (f *ArrowFile) Schema() *arrow.Schema { return f.reader.Schema() }

// Progress returns how many batches have been read, out of how many.
func (f *ArrowFile) Progress() (done, all int64) { return int64(f.done), int64(len(f.starts)) }

// Read returns the next batch, valid until the one after it, or io.EOF.
func (f *ArrowFile) Read() (arrow.RecordBatch, error) {
	if f.done == len(f.starts) {
		return nil, io.EOF
	}
	if err := checkMessageAt(f.source, f.starts[f.done]); err != nil {
		return nil, notArrow(err)
	}
	batch, err := f.reader.Read()
	if err != nil {
		return nil, notArrow(err)
	}
	f.done++
	return batch, nil
}

// An ArrowStream reads the IPC stream format, and takes no byte from its source before it is needed.
type ArrowStream struct {
	source io.Reader
	reader *ipc.Reader
}

// OpenArrowStream reads the schema.
func OpenArrowStream(source io.Reader) (*ArrowStream, error) {
	reader, err := ipc.NewReader(&checkedStream{source, io.MultiReader()}, ipcOptions()...)
	if err != nil {
		return nil, notArrow(err)
	}
	return &ArrowStream{source, reader}, nil
}

// Schema is that of every batch.
func (s *ArrowStream) Schema() *arrow.Schema { return s.reader.Schema() }

// Read returns the next batch, valid until the one after it, or io.EOF.
func (s *ArrowStream) Read() (arrow.RecordBatch, error) {
	if s.reader.Next() {
		return s.reader.RecordBatch(), nil
	}
	if err := s.reader.Err(); err != nil {
		return nil, notArrow(err)
	}
	if _, err := io.CopyN(io.Discard, s.source, 1); err != nil {
		return nil, err
	}
	return nil, notArrow(errors.New("more bytes follow the end of the stream"))
}
