package models

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// shared is the freda-shared family: a trunk reads each text once, and its top layers make the pairs' vectors.
type shared struct {
	*trunk
	*fredaHead
	pair *session
}

func loadShared(m *Model) (*shared, error) {
	var s shared
	var failures [3]error
	var loading sync.WaitGroup
	loading.Go(func() { s.trunk, failures[0] = loadTrunk(m, m.Bundle) })
	inputs := []string{"spans", "lower", "upper"}
	if m.Device.formOf(m.Bundle, "pair") == halfForm {
		inputs = append(inputs, "padding", "rows")
	}
	s.pair, failures[1] = m.open(m.Bundle, m.Device, "pair", inputs, []string{"vectors"})
	s.fredaHead, failures[2] = loadFredaHead(m)
	loading.Wait()
	if err := errors.Join(failures[:]...); err != nil {
		return nil, err
	}
	m.Tokenizer, m.MaxTokens = s.pieces, s.maxTokens()
	return &s, nil
}

// tripleVectors loads its graph only for the call, since prototypes are made once and seldom.
// It takes one text at a time, which a CPU does as fast as a GPU.
func (s *shared) tripleVectors(ctx context.Context, texts []Text) (vectors []Vector, err error) {
	m := s.trunk.model
	graph, err := openSession(m.Bundle, m.Device.beside(), "triple", []string{"upper"}, []string{"vectors"})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, graph.close()) }()
	for some := range slices.Chunk(texts, m.examplesAtOnce()) {
		readings, err := s.readTo(ctx, some, true)
		if err != nil {
			return nil, err
		}
		made := make([]Vector, len(some))
		err = m.each(ctx, len(some), func(i int) error {
			read := readings[i].held.(*states)
			upper := tensorOf(read.of(read.upper, m.Width), 1, read.tokens, m.Width)
			made[i] = make(Vector, 2*m.Width)
			return graph.run([]tensor{upper}, []tensor{tensorOf(made[i], 1, 2*m.Width)})
		})
		Release(readings)
		if err != nil {
			return nil, err
		}
		vectors = append(vectors, made...)
	}
	return vectors, nil
}
