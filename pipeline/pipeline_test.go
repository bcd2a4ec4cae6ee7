package pipeline

import (
	"context"
	"errors"
	"io"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"triplemill/schemas"
)

type sourceFunc func(context.Context) ([]schemas.Document, error)

func (f sourceFunc) Read(ctx context.Context) ([]schemas.Document, error) { return f(ctx) }

type stageFunc func([]schemas.Document) error

func (f stageFunc) Process(_ context.Context, documents []schemas.Document) ([]schemas.Result, error) {
	results := make([]schemas.Result, len(documents))
	for i, document := range documents {
		results[i] = schemas.Result{Document: document, Sentences: 2, Triples: []schemas.Triple{{Relation: "r"}}}
	}
	return results, f(documents)
}

type sinkFunc func([]schemas.Result) error

func (f sinkFunc) Write(_ context.Context, results []schemas.Result) error { return f(results) }

// counting yields documents with the versions 0 to total-1, seven at a time.
func counting(total int64, read *atomic.Int64) Source {
	return sourceFunc(func(context.Context) (documents []schemas.Document, _ error) {
		for len(documents) < 7 && read.Load() < total {
			documents = append(documents, schemas.Document{Version: read.Add(1) - 1})
		}
		if documents == nil {
			return nil, io.EOF
		}
		return documents, nil
	})
}

// A bubble also fails if a goroutine outlives Run.
func TestResultsKeepTheirOrderAndASlowSinkSlowsTheSource(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var read atomic.Int64
		var written int64
		uneven := stageFunc(func(documents []schemas.Document) error {
			time.Sleep(time.Duration(documents[0].Version*7%5) * time.Second)
			return nil
		})
		slow := sinkFunc(func(results []schemas.Result) error {
			time.Sleep(2 * time.Second)
			for _, result := range results {
				if result.Document.Version != written || read.Load()-written > 50 {
					t.Errorf("got %d as result %d, with %d read", result.Document.Version, written, read.Load())
				}
				written++
			}
			return nil
		})
		metrics := new(Metrics)
		err := Run(t.Context(), counting(500, &read), uneven, slow, Options{Workers: 4, BatchBytes: 3 * documentOverhead, Metrics: metrics})
		if c := metrics.Counts(); err != nil || written != 500 || c.Documents != 500 || c.Sentences != 1000 || c.ByRelation["r"] != 500 {
			t.Fatalf("got %v after %d results, and %+v", err, written, c)
		}
	})
}

func TestAnErrorOrCancellationEndsTheRun(t *testing.T) {
	broken := errors.New("broken")
	for failing := range 4 {
		t.Run(strconv.Itoa(failing), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithCancelCause(t.Context())
				defer cancel(nil)
				var read atomic.Int64
				fault := func(part int) error {
					if part == failing && read.Load() > 100 {
						return broken
					}
					return nil
				}
				endless := counting(1<<62, &read)
				source := sourceFunc(func(ctx context.Context) ([]schemas.Document, error) {
					if fault(3) != nil {
						cancel(broken)
					}
					documents, _ := endless.Read(ctx)
					return documents, fault(0)
				})
				stage := stageFunc(func([]schemas.Document) error { return fault(1) })
				if err := Run(ctx, source, stage, sinkFunc(func([]schemas.Result) error { return fault(2) }), Options{}); !errors.Is(err, broken) {
					t.Fatalf("got %v", err)
				}
			})
		})
	}
}

func TestRetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		down, attempts := errors.New("down"), 0
		err := Retry(t.Context(), "trying", func() error {
			if attempts++; attempts < 3 {
				return Passing(down)
			}
			return io.ErrClosedPipe
		})
		if attempts != 3 || !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("a fatal error came back as %v, after %d attempts", err, attempts)
		}
		err = Retry(WithPatience(t.Context(), time.Second), "trying", func() error { return Passing(down) })
		if !errors.Is(err, down) || IsPassing(err) {
			t.Errorf("a lasting fault came back as %v", err)
		}
	})
}
