package models

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"triplemill/models/onnxruntime"
	"triplemill/stages/tokens"
)

// A Model is a loaded bundle. It is safe for concurrent use, and all of its callers share its threads.
type Model struct {
	*Bundle
	Tokenizer *tokens.Tokenizer
	Device    Device

	opening, closing            int64 // the ids of [CLS] and [SEP]
	text, pair, relation, score *session
	threads                     chan struct{}
}

// Load loads a bundle's graphs. Threads of 0 means the CPU quota.
func Load(bundle *Bundle, device Device, threads int) (*Model, error) {
	if err := onnxruntime.Load(); err != nil {
		return nil, err
	}
	device, err := device.settle()
	if err != nil {
		return nil, err
	}
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	m := &Model{Bundle: bundle, Device: device, threads: make(chan struct{}, threads)}
	var failures [5]error
	var loading sync.WaitGroup
	loading.Go(func() {
		m.text, failures[0] = openSession(bundle, device, "text", []string{"ids", "cases"}, []string{"tags", "lower", "upper"})
	})
	m.pair, failures[1] = openSession(bundle, device, "pair", []string{"spans", "lower", "upper"}, []string{"vectors"})
	m.score, failures[2] = openSession(bundle, device, "score", scoreInputs, []string{"logits", "margins"})
	m.relation, failures[3] = openSession(bundle, device, "relation", []string{"supports", "triples"}, []string{"terms"})
	failures[4] = m.loadTokenizer()
	loading.Wait()
	if err := errors.Join(failures[:]...); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (m *Model) loadTokenizer() error {
	const file = "vocab.txt"
	vocabulary, err := m.read(file)
	if err != nil {
		return err
	}
	if m.Tokenizer, err = tokens.New(vocabulary, m.Lowercase); err != nil {
		return m.damaged(file, err)
	}
	opening, hasOpening := m.Tokenizer.ID("[CLS]")
	closing, hasClosing := m.Tokenizer.ID("[SEP]")
	if !hasOpening || !hasClosing {
		return m.damaged(file, errors.New("it lacks [CLS] or [SEP]"))
	}
	m.opening, m.closing = int64(opening), int64(closing)
	return nil
}

// Threads is the number of calls to ONNX Runtime that run at once.
func (m *Model) Threads() int { return cap(m.threads) }

// MaxTokens is the length of the longest text that Read takes.
func (m *Model) MaxTokens() int { return m.Window - 2 }

// Close frees the graphs. No call may be running.
func (m *Model) Close() error {
	return errors.Join(m.text.close(), m.pair.close(), m.relation.close(), m.score.close())
}

// each makes the calls 0 to count-1 on the model's threads, so that one long document uses every core.
func (m *Model) each(ctx context.Context, count int, call func(index int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range min(count, m.Threads()) {
		group.Go(func() error {
			select {
			case m.threads <- struct{}{}:
				defer func() { <-m.threads }()
			case <-ctx.Done():
				return context.Cause(ctx)
			}
			for index := int(next.Add(1)) - 1; index < count; index = int(next.Add(1)) - 1 {
				if ctx.Err() != nil {
					return context.Cause(ctx)
				}
				if err := call(index); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}
