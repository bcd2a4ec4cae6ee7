package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"triplemill/schemas"
)

const (
	batchBytes     = 256 << 10
	batchDocuments = 1024
)

// A Place is the Place of each document that a Reader yields.
type Place struct {
	Range      int   // an index into the ranges that the Reader was given
	Row, Line  int64 // from 1; 0 where the format has none
	Done       int64 // the progress so far, out of the sum of those ranges' Bytes
	FallbackID bool  // the document's ID is its file's name and its row
}

// String names the place within its file.
func (p Place) String() string {
	if p.Line > 0 {
		return "line " + strconv.FormatInt(p.Line, 10)
	}
	return "row " + strconv.FormatInt(max(1, p.Row), 10)
}

// A Reader is a pipeline.Source over ranges. It moves through each file once, forward.
//
// A range is complete, and its file was unchanged after it was read, when a document of a later range arrives
// or Read returns io.EOF. Documents from a pipe are yielded as they come.
type Reader struct {
	listing *Listing
	ranges  []Range
	columns []column

	start   sync.Once
	stop    context.CancelFunc
	batches chan []schemas.Document
	err     error // why batches was closed

	usedColumn, usedFallback atomic.Bool
}

// Read returns a reader of some of the listing's ranges, which must be in the listing's order.
func (l *Listing) Read(ranges []Range) *Reader {
	return &Reader{listing: l, ranges: ranges, columns: l.options.Columns.wanted(), batches: make(chan []schemas.Document)}
}

// Read returns the next documents. Files are read under the first call's context.
func (r *Reader) Read(ctx context.Context) ([]schemas.Document, error) {
	r.start.Do(func() {
		var reading context.Context
		reading, r.stop = context.WithCancel(ctx)
		// A read from a pipe cannot be interrupted, so it must not be the caller's goroutine that waits in it.
		go func() {
			defer close(r.batches)
			r.err = hideWrappedEOF((&pass{Reader: r}).run(reading))
		}()
	})
	select {
	case documents, ok := <-r.batches:
		if !ok {
			return nil, r.err
		}
		return documents, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// Close stops the reading and releases the open file. It must not overlap a call of Read.
func (r *Reader) Close() {
	if r.stop != nil {
		r.stop()
	}
}

// IDs says, for a summary, where the ids of the documents so far came from. It is empty before the first.
func (r *Reader) IDs() string {
	var origins []string
	if r.usedColumn.Load() {
		origins = append(origins, fmt.Sprintf("column %q", r.columns[idColumn].name))
	}
	if r.usedFallback.Load() {
		origins = append(origins, "path and row")
	}
	return strings.Join(origins, ", or else ")
}

// A pass is the state of the goroutine that reads.
type pass struct {
	*Reader
	census *census
	batch  []schemas.Document
	size   int
	index  int   // the current range
	done   int64 // the Bytes of the ranges before it
}

// run returns io.EOF once every range has been read.
func (p *pass) run(ctx context.Context) error {
	p.census = newCensus(p.columns)
	if err := p.takeCensus(ctx); err != nil {
		return err
	}
	files := p.listing.files
	for p.index < len(p.ranges) {
		next := slices.IndexFunc(files, func(f *file) bool { return f.path == p.ranges[p.index].Path })
		if next < 0 {
			return fmt.Errorf("%s: its range is not in the listing's order", p.ranges[p.index].Name)
		}
		f := files[next]
		files = files[next+1:]
		if err := p.readFile(ctx, f); err != nil {
			// A file that is being rewritten looks damaged, so the change is the better explanation.
			if changed := f.checkUnchanged(ctx); errors.Is(changed, errChanged) {
				err = changed
			}
			return fmt.Errorf("%s: %w", f.name, err)
		}
	}
	if err := p.verdict(); err != nil {
		return err
	}
	if p.flush(ctx); ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return io.EOF
}

// takeCensus looks for the named columns from the start of the whole input, so that a wrong name fails before
// any work is done, and every shard judges alike. A pipe is judged as it is read.
func (p *pass) takeCensus(ctx context.Context) error {
	if len(p.ranges) == 0 || slices.ContainsFunc(p.listing.files, func(f *file) bool { return f.pipe }) {
		return nil
	}
	for _, f := range p.listing.files {
		if p.census.satisfied() {
			break
		}
		err := f.each(ctx, p.columns, p.listing.options, func(record row) (bool, error) {
			err := p.census.observe(record)
			return !p.census.satisfied(), err
		})
		if err != nil {
			return err
		}
	}
	return p.verdict()
}

func (p *pass) verdict() error {
	if err := p.census.verdict(); err != nil {
		return fmt.Errorf("%s: %w", p.listing.files[0].name, err)
	}
	return nil
}

// readFile reads the current range, and those after it that are in the same file.
func (p *pass) readFile(ctx context.Context, f *file) error {
	opened, err := f.open(ctx, p.columns, p.listing.options, func() { p.flush(ctx) })
	if err != nil {
		return err
	}
	defer opened.close()
	if f.size == 0 && !f.pipe {
		slog.WarnContext(ctx, "an input file is empty", "file", f.name)
	}
	record, ended := row{position: -1}, false
	for ; p.index < len(p.ranges) && p.ranges[p.index].Path == f.path; p.index++ {
		current := p.ranges[p.index]
		// The record that ended the range before may belong to this one.
		for !ended && (record.position < current.End || current.End == f.extent) {
			if record.position >= current.Start {
				if err := p.add(ctx, f, record); err != nil {
					return err
				}
			}
			record, err = opened.next(current.Start)
			if ended = errors.Is(err, io.EOF); err != nil && !ended {
				return err
			}
		}
		if err := f.checkUnchanged(ctx); err != nil {
			return err
		}
		p.done += current.Bytes
	}
	return nil
}

func (p *pass) add(ctx context.Context, f *file, record row) error {
	if err := p.census.observe(record); err != nil {
		return err
	}
	current := p.ranges[p.index]
	span := max(1, current.End-current.Start)
	document := record.document(p.columns)
	place := Place{
		Range: p.index, Row: record.number, Line: record.line, FallbackID: document.ID == "",
		Done: p.done + share(current.Bytes, min(span, record.position-current.Start+1), span),
	}
	if place.FallbackID {
		if document.ID = f.name; record.number > 0 {
			document.ID += ":" + strconv.FormatInt(record.number, 10)
		}
	}
	if document.Rejected == nil && place.FallbackID {
		p.usedFallback.Store(true)
	} else if document.Rejected == nil {
		p.usedColumn.Store(true)
	}
	document.Source, document.Place = f.name, place
	p.batch = append(p.batch, document)
	for _, value := range record.cells {
		p.size += len(value.text)
	}
	if p.size += len(document.Raw); p.size >= batchBytes || len(p.batch) == batchDocuments {
		p.flush(ctx)
	}
	return context.Cause(ctx)
}

func (p *pass) flush(ctx context.Context) {
	if len(p.batch) == 0 {
		return
	}
	select {
	case p.batches <- p.batch:
	case <-ctx.Done():
	}
	p.batch, p.size = nil, 0
}
