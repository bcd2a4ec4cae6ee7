package input

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/transform"

	"triplemill/connectors/files/guarded"
	"triplemill/connectors/store"
)

// A table yields a file's records in order.
type table interface {
	// next returns the next record whose position is at least from, or io.EOF. Any other error is fatal.
	next(from int64) (row, error)
}

// A row is one record. It is valid until the next is read, but for its cells.
type row struct {
	cells  []cell // one for each wanted column, unless the row is broken
	broken error
	raw    []byte          // nil in a columnar file
	names  func() []string // the record's fields, where there is no schema

	position     int64 // decides which range it is in; never less than the row before's
	number, line int64 // from 1; 0 where the format has none
}

// An openFile is a table, with the values of its partition folders.
type openFile struct {
	table
	partition []cell
	closers   []io.Closer
}

// open calls waiting before each read from a pipe, which may block.
func (f *file) open(ctx context.Context, columns []column, options Options, waiting func()) (_ *openFile, err error) {
	opened := &openFile{}
	defer func() {
		if err != nil {
			opened.close()
		}
	}()
	columns, opened.partition = partitionCells(f.path, columns)
	var stream io.Reader
	var whole *io.SectionReader
	if f.pipe {
		pipe, err := f.openPipe(options)
		if err != nil {
			return nil, err
		}
		opened.closers = append(opened.closers, pipe)
		stream = readerFunc(func(buffer []byte) (int, error) { waiting(); return pipe.Read(buffer) })
	} else {
		content, err := f.openAt(ctx)
		if err != nil {
			return nil, err
		}
		opened.closers = append(opened.closers, content)
		stream, whole = io.NewSectionReader(content, 0, f.size), io.NewSectionReader(content, 0, f.size)
	}
	size := peekBytes
	if !f.pipe && f.format != Parquet {
		size = int(min(f.size+1, fetchBytes))
	}
	stream, compressed, err := decompress(bufio.NewReaderSize(sticky(ctx, stream), size))
	if err != nil {
		return nil, err
	}
	if compressed {
		whole = nil
	}
	if f.format == Parquet || f.format == Arrow {
		opened.table, err = opened.openColumnar(f.format, bufio.NewReader(stream), whole, columns)
	} else {
		opened.table, err = openTextual(f.format, stream, options.Encoding, columns)
	}
	return opened, err
}

// sticky repeats a failure, which a bufio.Reader reports only once, and fails when the context has ended.
func sticky(ctx context.Context, source io.Reader) io.Reader {
	var failure error
	return readerFunc(func(buffer []byte) (n int, _ error) {
		if failure == nil {
			failure = context.Cause(ctx)
		}
		if failure == nil {
			n, failure = source.Read(buffer)
		}
		return n, hideWrappedEOF(failure)
	})
}

func openTextual(format Format, stream io.Reader, label string, columns []column) (table, error) {
	charset, err := findEncoding(label)
	if err != nil {
		return nil, err
	}
	text := transform.NewReader(stream, toUTF8(charset))
	switch format {
	case Text:
		if !columns[textColumn].prose || columns[entitiesColumn].required {
			return nil, errors.New("a text file has no columns: use CSV, TSV, JSON Lines or Parquet")
		}
		return &textTable{source: text, columns: columns}, nil
	case CSV, TSV:
		return openCSV(bufio.NewReaderSize(text, peekBytes), format, columns)
	default:
		return openJSON(bufio.NewReaderSize(text, peekBytes), format, columns), nil
	}
}

// openColumnar copies a file that has a footer to disk, if it comes through a pipe or a decompressor.
func (o *openFile) openColumnar(format Format, stream *bufio.Reader, whole *io.SectionReader, columns []column) (table, error) {
	if format == Arrow && !startsWith(stream, guarded.ArrowFileMagic) {
		return openArrowStream(stream, columns)
	}
	if whole == nil {
		spool, err := store.Scratch()
		if err != nil {
			return nil, err
		}
		o.closers = append(o.closers, spool)
		size, err := io.Copy(spool, stream)
		if err != nil {
			return nil, err
		}
		whole = io.NewSectionReader(spool, 0, size)
	}
	if format == Arrow {
		return openArrowFile(whole, columns)
	}
	return openParquet(whole, columns)
}

func (o *openFile) next(from int64) (row, error) {
	record, err := o.table.next(from)
	for i := range record.cells {
		if record.cells[i].kind == missingCell {
			record.cells[i] = o.partition[i]
		}
	}
	return record, err
}

func (o *openFile) close() {
	for _, closer := range o.closers {
		_ = closer.Close() // nothing was written that matters
	}
}

// partitionCells returns what folders such as day=2024-03-01 say about the columns, which the file then need not have.
func partitionCells(address string, columns []column) ([]column, []cell) {
	columns, cells := slices.Clone(columns), make([]cell, len(columns))
	for folder := range strings.SplitSeq(path.Dir(address), "/") {
		name, value, ok := strings.Cut(folder, "=")
		if unescaped, err := url.PathUnescape(value); err == nil {
			value = unescaped
		}
		for i, wanted := range columns {
			if !ok || !wanted.required || wanted.prose || !strings.EqualFold(name, wanted.name) {
				continue
			}
			if cells[i] = (cell{stringCell, value}); value == "__HIVE_DEFAULT_PARTITION__" {
				cells[i] = cell{kind: nullCell}
			}
		}
	}
	for i := range columns {
		columns[i].required = columns[i].required && cells[i].kind == missingCell
	}
	return columns, cells
}

// each calls visit with the file's rows, until it returns false or an error.
func (f *file) each(ctx context.Context, columns []column, options Options, visit func(row) (bool, error)) error {
	opened, err := f.open(ctx, columns, options, func() {})
	if err != nil {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	defer opened.close()
	for more := true; more; {
		record, err := opened.next(0)
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			more, err = visit(record)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
	}
	return nil
}
