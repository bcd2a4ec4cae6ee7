package models

import (
	"context"
	"errors"
	"slices"
	"sync"

	"triplemill/schemas"
	"triplemill/stages/pairs"
	"triplemill/stages/tokens"
)

// The places of the markers in a manifest.
const (
	headOpens = iota
	headCloses
	tailOpens
	tailCloses
	markerCount
)

// freda is the family of the FREDA paper: one pass for each pair, over its text with markers around the mentions.
// Its Reading holds only the tokens.
type freda struct {
	*fredaHead
	pieces  wordPieces
	encoder *session
	tagger  func() (*trunk, error) // is loaded when it is first needed
}

func loadFreda(m *Model) (*freda, error) {
	f := &freda{tagger: sync.OnceValues(func() (*trunk, error) { return loadTrunk(m, m.tagger) })}
	var failures [3]error
	f.pieces, failures[0] = m.wordPieces()
	f.fredaHead, failures[1] = loadFredaHead(m)
	f.encoder, failures[2] = m.open(m.Bundle, m.Device, "encoder", []string{"ids", "starts"}, []string{"pairs", "triples"})
	m.Tokenizer, m.MaxTokens = f.pieces, m.Window-2-markerCount
	return f, errors.Join(failures[:]...)
}

// read runs only the tagger. That has tokens of its own, so it may need several windows for one text.
func (f *freda) read(ctx context.Context, texts []Text) ([]Reading, error) {
	readings := holdTokens(texts)
	if !slices.ContainsFunc(texts, func(text Text) bool { return text.Tag }) {
		return readings, nil
	}
	tagger, err := f.tagger()
	if err != nil {
		return nil, err
	}
	var parts []Text
	windows := make([][]pairs.Window, len(texts))
	for i, text := range texts {
		if !text.Tag || len(text.Tokens) == 0 {
			continue
		}
		span := schemas.Span{Start: text.Tokens[0].Start, End: text.Tokens[len(text.Tokens)-1].End}
		windows[i] = pairs.Windows(nil, tagger.pieces.Append(nil, text.Source, span), tagger.maxTokens())
		for _, window := range windows[i] {
			parts = append(parts, Text{text.Source, window.Tokens(), true})
		}
	}
	tagged, err := tagger.read(ctx, parts)
	if err != nil {
		return nil, err
	}
	Release(tagged)
	for i := range texts {
		mentions := joinMentions(windows[i], tagged)
		readings[i].mentions, tagged = func() []schemas.Mention { return mentions }, tagged[len(windows[i]):]
	}
	return readings, nil
}

// joinMentions takes from each window's reading the mentions that start in its core.
func joinMentions(windows []pairs.Window, readings []Reading) (mentions []schemas.Mention) {
	free := 0
	for i, window := range windows {
		core := window.Core()
		for _, mention := range readings[i].Mentions() {
			if mention.Start >= max(core.Start, free) && mention.Start < core.End {
				mentions, free = append(mentions, mention), mention.End
			}
		}
	}
	return mentions
}

// A pass is the input of the encoder for one pair or one triple text.
type pass struct {
	ids    []int64
	starts [2]int64 // where the head's and the tail's opening markers stand
}

func (f *freda) pairVectors(ctx context.Context, queries []Query) ([]Vector, error) {
	var passes []pass
	for _, query := range queries {
		for _, place := range query.Places {
			passes = append(passes, f.marked(query.held.([]tokens.Token), place))
		}
	}
	vectors, _, err := f.encode(ctx, passes)
	return vectors, err
}

func (f *freda) tripleVectors(ctx context.Context, texts []Text) ([]Vector, error) {
	passes := make([]pass, len(texts))
	for i, text := range texts {
		ids := []int64{f.pieces.opening}
		for _, token := range text.Tokens {
			ids = append(ids, int64(token.ID))
		}
		passes[i].ids = append(ids, f.pieces.closing)
	}
	_, vectors, err := f.encode(ctx, passes)
	return vectors, err
}

// marked must agree with the trainer. Where markers meet, the closing ones come first, and the head's before the tail's.
func (f *freda) marked(text []tokens.Token, place pairs.Place) pass {
	markers := f.model.Markers
	p := pass{ids: append(make([]int64, 0, len(text)+2+markerCount), f.pieces.opening)}
	for at := 0; at <= len(text); at++ {
		if at == place.Head.End {
			p.ids = append(p.ids, markers[headCloses])
		}
		if at == place.Tail.End {
			p.ids = append(p.ids, markers[tailCloses])
		}
		if at == place.Head.First {
			p.starts[0], p.ids = int64(len(p.ids)), append(p.ids, markers[headOpens])
		}
		if at == place.Tail.First {
			p.starts[1], p.ids = int64(len(p.ids)), append(p.ids, markers[tailOpens])
		}
		if at < len(text) {
			p.ids = append(p.ids, int64(text[at].ID))
		}
	}
	p.ids = append(p.ids, f.pieces.closing)
	return p
}

// encode returns two vectors for each pass: one that reads it as a pair, and one that reads it as a triple text.
func (f *freda) encode(ctx context.Context, passes []pass) (asPairs, asTriples []Vector, err error) {
	m := f.model
	asPairs, asTriples = make([]Vector, len(passes)), make([]Vector, len(passes))
	return asPairs, asTriples, m.Device.withinMemory(ctx, func(budget int) error {
		calls := groupAlike(len(passes), func(i int) int { return len(passes[i].ids) }, budget)
		return m.each(ctx, len(calls), func(index int) error {
			call := calls[index]
			rows, length, size := len(call), len(passes[call[0]].ids), 2*m.Width
			if m.Device.budget != nil {
				rows = fullRows(budget, length)
			}
			ids, starts := make([]int64, rows*length), make([]int64, rows*2)
			madePairs, madeTriples := make([]float32, rows*size), make([]float32, rows*size)
			for row, i := range call {
				copy(ids[row*length:], passes[i].ids)
				copy(starts[row*2:], passes[i].starts[:])
				asPairs[i], asTriples[i] = madePairs[row*size:][:size], madeTriples[row*size:][:size]
			}
			return f.encoder.run(
				[]tensor{tensorOf(ids, rows, length), tensorOf(starts, rows, 2)},
				[]tensor{tensorOf(madePairs, rows, size), tensorOf(madeTriples, rows, size)})
		})
	})
}
