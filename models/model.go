package models

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"triplemill/models/onnxruntime"
	"triplemill/schemas"
	"triplemill/stages/tokens"
)

// A Tokenizer adds the tokens of a part of a text to dst.
type Tokenizer interface {
	Append(dst []tokens.Token, text string, within schemas.Span) []tokens.Token
}

// A Model is a loaded bundle. It is safe for concurrent use, and all of its callers share its threads.
type Model struct {
	*Bundle
	Tokenizer Tokenizer
	Device    Device
	// MaxTokens is the length of the longest text that Read takes or, with SentencesPerPair, of the longest pair.
	MaxTokens int

	family  family
	threads chan struct{}
	loaded  struct {
		sync.Mutex
		sessions []*session
	}
}

// Load loads a bundle's graphs. Threads of 0 means the CPU quota.
func Load(bundle *Bundle, device Device, threads int) (*Model, error) {
	if err := onnxruntime.Load(); err != nil {
		return nil, err
	}
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	return loadOn(device, bundle, func(device Device) (*Model, error) { return load(bundle, device, threads) })
}

func load(bundle *Bundle, device Device, threads int) (_ *Model, err error) {
	m := &Model{Bundle: bundle, Device: device, threads: make(chan struct{}, threads)}
	switch bundle.Family {
	case sharedFamily:
		m.family, err = loadShared(m)
	case fredaFamily:
		m.family, err = loadFreda(m)
	case mascotFamily:
		m.family, err = loadMascot(m)
	}
	if err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

// open loads a graph, which lasts until Close.
func (m *Model) open(bundle *Bundle, device Device, name string, inputs, outputs []string) (*session, error) {
	opened, err := openSession(bundle, device, name, inputs, outputs)
	if err != nil {
		return nil, err
	}
	m.loaded.Lock()
	defer m.loaded.Unlock()
	m.loaded.sessions = append(m.loaded.sessions, opened)
	return opened, nil
}

// Threads is the number of calls to ONNX Runtime that run at once.
func (m *Model) Threads() int { return cap(m.threads) }

// Close frees the graphs. No call may be running.
func (m *Model) Close() (err error) {
	for _, session := range m.loaded.sessions {
		err = errors.Join(err, session.close())
	}
	m.loaded.sessions = nil
	return err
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
