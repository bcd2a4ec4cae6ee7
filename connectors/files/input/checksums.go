package input

import (
	"bufio"
	"context"
	"errors"
	"hash/crc32"
	"io"

	"github.com/apache/arrow-go/v18/parquet/metadata"
	"github.com/apache/thrift/lib/go/thrift"
)

// verifyPages checks a column chunk against its pages' checksums, which Spark writes and Arrow's reader ignores.
// A chunk whose first page has none costs one small read.
func verifyPages(source io.ReaderAt, chunk *metadata.ColumnChunkMetaData) error {
	start, size := chunk.DataPageOffset(), chunk.TotalCompressedSize()
	if offset := chunk.DictionaryPageOffset(); chunk.HasDictionaryPage() && offset > 0 {
		start = min(start, offset)
	}
	if first, err := readPageHeader(bufio.NewReader(io.NewSectionReader(source, start, size))); err != nil || !first.checked {
		return err
	}
	for pages := bufio.NewReaderSize(io.NewSectionReader(source, start, size), int(min(size, fetchBytes))); ; {
		if _, err := pages.Peek(1); errors.Is(err, io.EOF) {
			return nil
		}
		header, err := readPageHeader(pages)
		if err != nil {
			return err
		}
		sum := crc32.NewIEEE()
		if _, err := io.CopyN(sum, pages, int64(header.size)); err != nil {
			return err
		}
		if header.checked && sum.Sum32() != uint32(header.checksum) {
			return errors.New("a page does not match its checksum")
		}
	}
}

type pageHeader struct {
	size, checksum int32
	checked        bool
}

// readPageHeader reads two fields of Parquet's PageHeader, whose Go type the library keeps to itself.
func readPageHeader(source *bufio.Reader) (header pageHeader, err error) {
	const sizeField, checksumField = 3, 4
	ctx := context.Background()
	protocol := thrift.NewTCompactProtocolConf(&thrift.StreamTransport{Reader: source}, nil)
	for {
		_, kind, field, err := protocol.ReadFieldBegin(ctx)
		switch {
		case err != nil || kind == thrift.STOP:
			return header, err
		case field == sizeField:
			header.size, err = protocol.ReadI32(ctx)
		case field == checksumField:
			header.checksum, err = protocol.ReadI32(ctx)
			header.checked = true
		default:
			err = protocol.Skip(ctx, kind)
		}
		if err != nil {
			return header, err
		}
	}
}
