package checkpoint_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

var errKilled = errors.New("killed")

// A worker runs a batch. Each of its calls on the folder is a step, at which a test may stop it or let another run.
type worker struct {
	checkpoint.Batch
	folder   folder
	input    corpus
	gone     corpus // the files that no longer exist
	settings string
	before   func(step int, call string) error
	listed   func() corpus // takes the place of input

	mutex sync.Mutex
	steps int
	read  int // documents
}

func newWorker(f folder, input corpus) *worker {
	return &worker{folder: f, input: input, Batch: checkpoint.Batch{MaxRejected: 1}}
}

func (w *worker) as(index, count int) *worker {
	w.Shard = checkpoint.Shard{Index: index, Count: count}
	return w
}

func (w *worker) run() (checkpoint.Outcome, error) {
	ctx := context.Background()
	w.Parts, w.Records, w.Files, w.Extension = w, w, w, ".rows"
	var pieces []checkpoint.Piece
	if err := w.Survey(ctx, func(context.Context) ([]checkpoint.Piece, error) {
		err := w.step("input", func() error {
			if pieces = w.input.pieces(); w.listed != nil {
				pieces = w.listed().pieces()
			}
			return nil
		})
		return pieces, err
	}); err != nil {
		return checkpoint.Outcome{}, err
	}
	missing, err := w.Start(ctx, checkpoint.Settings{"--model": w.settings}, w)
	if err != nil {
		return checkpoint.Outcome{}, err
	}
	if err := w.Write(ctx, func(d *schemas.Document) int { return d.Place.(int) }, func(ctx context.Context, sink pipeline.Sink) error {
		for place, index := range missing {
			for _, word := range wordsOf(pieces[index]) {
				w.read++
				source := pieces[index].Source
				result := schemas.Result{Document: schemas.Document{Source: source, Text: word, Place: place}}
				if word == "bad" {
					result.Document.Rejected = errors.New("bad")
				} else {
					result.Triples = []schemas.Triple{{ID: source + ":" + word}}
				}
				if err := sink.Write(ctx, []schemas.Result{result}); err != nil {
					return err
				}
			}
		}
		return nil
	}); err != nil {
		return checkpoint.Outcome{}, err
	}
	return w.Finish(ctx)
}

func (w *worker) mustRun(t *testing.T) *worker {
	t.Helper()
	if _, err := w.run(); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w *worker) mustFail(t *testing.T, mentions string) {
	t.Helper()
	if _, err := w.run(); err == nil || !strings.Contains(err.Error(), mentions) {
		t.Fatalf("got %v, want an error about %q", err, mentions)
	}
}

func (w *worker) step(call string, do func() error) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.steps++; w.before != nil {
		if err := w.before(w.steps, call); err != nil {
			return err
		}
	}
	return do()
}

func (w *worker) Names(_ context.Context, prefix string) (names []string, err error) {
	err = w.step("list "+prefix, func() error {
		names = slices.DeleteFunc(slices.Sorted(maps.Keys(w.folder)), func(name string) bool { return !strings.HasPrefix(name, prefix) })
		return nil
	})
	return names, err
}

func (w *worker) Read(_ context.Context, name string) (data []byte, err error) {
	err = w.step("read "+name, func() error {
		content, found := w.folder[name]
		if data = []byte(content); !found {
			return fs.ErrNotExist
		}
		return nil
	})
	return data, err
}

func (w *worker) Publish(_ context.Context, name string, data []byte) error {
	return w.step("write "+name, func() error {
		if _, taken := w.folder[name]; taken {
			return fs.ErrExist
		}
		w.folder[name] = string(data)
		return nil
	})
}

func (w *worker) Replace(_ context.Context, name string, data []byte) error {
	return w.step("write "+name, func() error { w.folder[name] = string(data); return nil })
}

func (w *worker) Delete(_ context.Context, name string) error {
	return w.step("delete "+name, func() error { delete(w.folder, name); return nil })
}

func (w *worker) Fingerprint(_ context.Context, path string) (string, error) {
	if w.listed != nil {
		return w.listed()[path], nil
	}
	return w.input[path], nil
}

func (w *worker) Gone(_ context.Context, path string) bool { return w.gone[path] != "" }

func (w *worker) Create(name string) (checkpoint.Part, error) { return &rows{by: w, name: name}, nil }

func (w *worker) Replay(ctx context.Context, name string, sources map[string]bool, sink pipeline.Sink) error {
	data, err := w.Read(ctx, name)
	var result schemas.Result
	for _, row := range strings.Fields(string(data)) {
		if source, _, _ := strings.Cut(row, ":"); sources[source] {
			result.Triples = append(result.Triples, schemas.Triple{ID: row})
		}
	}
	return errors.Join(err, sink.Write(ctx, []schemas.Result{result}))
}

func (*worker) AppendRejected(dst []byte, d *schemas.Document) []byte {
	return fmt.Appendf(dst, "%s:%s\n", d.Source, d.Text)
}

type rows struct {
	by   *worker
	name string
	data []byte
}

func (r *rows) Write(_ context.Context, results []schemas.Result) error {
	for _, result := range results {
		for _, triple := range result.Triples {
			r.data = append(r.data, triple.ID+"\n"...)
		}
	}
	return nil
}

func (r *rows) Publish(ctx context.Context) error { return r.by.Publish(ctx, r.name, r.data) }
func (*rows) Discard()                            {}
