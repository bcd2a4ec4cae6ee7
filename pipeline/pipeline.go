// Package pipeline moves documents from a source through a stage into a sink, in order and on all cores.
//
// An error is one of three kinds. A bad record travels on as a document with Rejected set. A passing fault
// is retried by the connector that meets it, through Retry. Any error that a method returns is fatal.
package pipeline

import (
	"context"
	"io"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"triplemill/schemas"
)

// A Source yields documents. Run calls it from one goroutine.
type Source interface {
	// Read waits for a batch of any size, and returns io.EOF, with no documents, after the last.
	// It returns soon after ctx ends. The batch is the caller's from then on.
	Read(ctx context.Context) ([]schemas.Document, error)
}

// A Stage turns documents into results. Run calls it from several goroutines at once.
type Stage interface {
	// Process returns one result for each document, in order, rejected and deleted ones too.
	Process(ctx context.Context, documents []schemas.Document) ([]schemas.Result, error)
}

// A Sink takes results. Run calls it from one goroutine, and leaves closing it to its owner.
type Sink interface {
	// Write gets every document's result exactly once, in the order that the source gave them.
	Write(ctx context.Context, results []schemas.Result) error
}

// Options tune a run. The zero value suits a CPU.
type Options struct {
	// Workers is the number of batches in the stage at once. The default is one more than GOMAXPROCS.
	Workers int
	// BatchBytes is the text in a batch, unless one document is longer. A batch never waits to be filled.
	BatchBytes int
	// Metrics, if set, are updated as the run goes.
	Metrics *Metrics
}

const (
	defaultBatchBytes = 32 << 10
	documentOverhead  = 64 // keeps a batch of empty documents bounded too
)

// Run returns when the source has ended and the sink has taken every result, or at the first error.
// At most a few batches for each worker are in flight, so a slow sink slows the source.
func Run(ctx context.Context, source Source, stage Stage, sink Sink, options Options) error {
	if options.Workers <= 0 {
		options.Workers = runtime.GOMAXPROCS(0) + 1
	}
	if options.BatchBytes <= 0 {
		options.BatchBytes = defaultBatchBytes
	}
	if options.Metrics == nil {
		options.Metrics = new(Metrics)
	}
	group, ctx := errgroup.WithContext(ctx)
	r := run{Options: options, work: make(chan *batch), inOrder: make(chan *batch, 2*options.Workers)}
	group.Go(func() error { return r.read(ctx, source) })
	for range options.Workers {
		group.Go(func() error { return r.process(ctx, stage) })
	}
	group.Go(func() error { return r.write(ctx, sink) })
	return group.Wait()
}

type batch struct {
	documents []schemas.Document
	results   chan []schemas.Result
}

type run struct {
	Options
	work    chan *batch
	inOrder chan *batch
}

func (r run) read(ctx context.Context, source Source) error {
	defer close(r.inOrder)
	defer close(r.work)
	for {
		started := time.Now()
		documents, err := source.Read(ctx)
		r.Metrics.update(func(c *Counts) { c.Reading += time.Since(started) })
		if err == io.EOF { //nolint:errorlint // a fault that wraps EOF, such as a dropped connection, is no clean end
			return nil
		}
		if err != nil {
			return err
		}
		for len(documents) > 0 {
			next := &batch{results: make(chan []schemas.Result, 1)}
			next.documents, documents = r.cut(documents)
			for _, queue := range []chan *batch{r.inOrder, r.work} {
				select {
				case queue <- next:
				case <-ctx.Done():
					return context.Cause(ctx)
				}
			}
		}
	}
}

func (r run) cut(documents []schemas.Document) (first, rest []schemas.Document) {
	count, size := 0, 0
	for count < len(documents) && size < r.BatchBytes {
		size += len(documents[count].Text) + documentOverhead
		count++
	}
	r.Metrics.update(func(c *Counts) {
		c.Batches++
		c.BatchFill += min(1, float64(size)/float64(r.BatchBytes))
	})
	return documents[:count:count], documents[count:]
}

func (r run) process(ctx context.Context, stage Stage) error {
	for next := range r.work {
		started := time.Now()
		results, err := stage.Process(ctx, next.documents)
		if err != nil {
			return err
		}
		r.Metrics.update(func(c *Counts) { c.Processing += time.Since(started) })
		next.results <- results
	}
	return nil
}

func (r run) write(ctx context.Context, sink Sink) error {
	for next := range r.inOrder {
		select {
		case results := <-next.results:
			started := time.Now()
			if err := sink.Write(ctx, results); err != nil {
				return err
			}
			r.Metrics.written(results, time.Since(started))
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}
