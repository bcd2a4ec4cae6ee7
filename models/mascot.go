package models

import (
	"context"
	"errors"

	"triplemill/stages/pairs"
	"triplemill/stages/tokens"
)

// mascotReach is the most tokens from one mention of a pair to the other, in a document. The model takes any
// distance, but the pairs of a text without full stops would grow with its square.
const mascotReach = 128

// mascot is the family of the MASCOT-PA paper. Its Reading holds only the tokens. Its Vector is a summary of
// VectorWidth and then, if the model is Paired, the state of each token that was read.
//
// A call is for one text, or for one query and one example, so no batch can change a result.
type mascot struct {
	model                *Model
	encode, match, score *session
}

func loadMascot(m *Model) (*mascot, error) {
	vocabulary, err := m.read(vocabularyName)
	if err != nil {
		return nil, err
	}
	m.Tokenizer, m.MaxTokens = tokens.NewLexicon(vocabulary, m.UnknownBuckets, m.Tokens == "characters"), mascotReach
	f := &mascot{model: m}
	var failures [3]error
	f.encode, failures[0] = m.open(m.Bundle, m.Device, "encode", []string{"ids", "cases", "to_head", "to_tail"}, []string{"states", "vector"})
	f.score, failures[1] = m.open(m.Bundle, m.Device, "score", []string{"query", "examples", "matches", "against"}, []string{"logit", "margin"})
	if m.Paired {
		f.match, failures[2] = m.open(m.Bundle, m.Device, "match", []string{"query", "example"}, []string{"match"})
	}
	return f, errors.Join(failures[:]...)
}

func (*mascot) read(_ context.Context, texts []Text) ([]Reading, error) {
	return holdTokens(texts), nil
}

func (f *mascot) pairVectors(ctx context.Context, queries []Query) ([]Vector, error) {
	var texts [][]tokens.Token
	var places []pairs.Place
	for _, query := range queries {
		for _, place := range query.Places {
			texts, places = append(texts, query.held.([]tokens.Token)), append(places, place)
		}
	}
	m, vectors := f.model, make([]Vector, len(places))
	return vectors, m.each(ctx, len(places), func(i int) error {
		var ids, cases, toHead, toTail []int64
		for _, at := range f.kept(len(texts[i]), places[i]) {
			ids, cases = append(ids, int64(texts[i][at].ID)), append(cases, int64(texts[i][at].Case))
			toHead, toTail = append(toHead, distance(at, places[i].Head)), append(toTail, distance(at, places[i].Tail))
		}
		count := len(ids)
		made := make(Vector, m.VectorWidth+count*m.Width)
		err := f.encode.run(
			[]tensor{tensorOf(ids, count), tensorOf(cases, count), tensorOf(toHead, count), tensorOf(toTail, count)},
			[]tensor{tensorOf(made[m.VectorWidth:], count, m.Width), tensorOf(f.summary(made), m.VectorWidth)})
		if vectors[i] = made; !m.Paired {
			vectors[i] = f.summary(made)
		}
		return err
	})
}

// kept lists the tokens that are read: the pair with some context, less its middle if that is over the window.
// It must agree with the trainer.
func (f *mascot) kept(length int, place pairs.Place) []int {
	m := f.model
	first, end := max(0, min(place.Head.First, place.Tail.First)-m.Context), min(length, max(place.Head.End, place.Tail.End)+m.Context)
	kept := make([]int, min(end-first, m.Window))
	for i := range kept {
		if kept[i] = first + i; i >= m.Window/2 {
			kept[i] = end - len(kept) + i
		}
	}
	return kept
}

// distance is negative before a mention, 0 within it, and positive after it.
func distance(at int, mention pairs.Range) int64 {
	return int64(min(0, at-mention.First) + max(0, at-mention.End+1))
}

func (f *mascot) summary(vector Vector) []float32 { return vector[:f.model.VectorWidth] }

func (f *mascot) states(vector Vector) tensor {
	states := vector[f.model.VectorWidth:]
	return tensorOf(states, len(states)/f.model.Width, f.model.Width)
}

// likeness is the negative squared distance of the summaries.
func (f *mascot) likeness(query, example Vector) (likeness float32) {
	for i, value := range f.summary(example) {
		likeness -= (value - query[i]) * (value - query[i])
	}
	return likeness
}
