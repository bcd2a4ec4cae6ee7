package models

import (
	"context"
	"errors"
	"sync"

	"triplemill/schemas"
	"triplemill/stages/tagging"
)

// A trunk is the text graph of a freda-shared bundle. Alone, it serves the freda family as a tagger.
type trunk struct {
	model  *Model // lends its device and its threads
	bundle *Bundle
	pieces wordPieces
	text   *session
}

// states are what a trunk's Reading holds.
type states struct {
	length       int       // in tokens, with [CLS] and [SEP]
	lower, upper []float32 // enter the top two layers
}

func loadTrunk(m *Model, bundle *Bundle) (*trunk, error) {
	t := &trunk{model: m, bundle: bundle}
	var failures [2]error
	var loading sync.WaitGroup
	loading.Go(func() { t.pieces, failures[0] = bundle.wordPieces() })
	t.text, failures[1] = m.open(bundle, m.Device, "text", []string{"ids", "cases"}, []string{"tags", "lower", "upper"})
	loading.Wait()
	return t, errors.Join(failures[:]...)
}

func (t *trunk) maxTokens() int { return t.bundle.Window - 2 }

// read tags every text, asked or not: that comes with the states.
func (t *trunk) read(ctx context.Context, texts []Text) ([]Reading, error) {
	calls := groupAlike(len(texts), func(i int) int { return len(texts[i].Tokens) + 2 }, t.model.Device.callTokens())
	readings := make([]Reading, len(texts))
	return readings, t.model.each(ctx, len(calls), func(index int) error { return t.readAlike(texts, calls[index], readings) })
}

func (t *trunk) readAlike(texts []Text, call []int, readings []Reading) error {
	types, width := t.bundle.EntityTypes, t.bundle.Width
	rows, length, tagCount := len(call), len(texts[call[0]].Tokens)+2, 1+2*len(types)
	ids, cases := make([]int64, rows*length), make([]int64, rows*length)
	tags := make([]float32, rows*length*tagCount)
	lower, upper := make([]float32, rows*length*width), make([]float32, rows*length*width)
	for row, index := range call {
		text, first, end := texts[index], row*length, (row+1)*length
		ids[first], ids[end-1] = t.pieces.opening, t.pieces.closing
		for i, token := range text.Tokens {
			ids[first+1+i], cases[first+1+i] = int64(token.ID), int64(token.Case)
		}
		readings[index] = Reading{
			held: &states{length, lower[first*width : end*width], upper[first*width : end*width]},
			mentions: func() []schemas.Mention {
				return tagging.Mentions(text.Source, text.Tokens, tags[(first+1)*tagCount:(end-1)*tagCount], types)
			},
		}
	}
	return t.text.run(
		[]tensor{tensorOf(ids, rows, length), tensorOf(cases, rows, length)},
		[]tensor{tensorOf(tags, rows, length, tagCount), tensorOf(lower, rows, length, width), tensorOf(upper, rows, length, width)})
}
