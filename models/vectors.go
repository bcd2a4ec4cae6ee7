package models

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"triplemill/stages/pairs"
	"triplemill/stages/tokens"
)

const (
	queryPairs = 128 // bounds the memory of a call, however many names a sentence lists
	// A call may hold this share of padding, in return for reading the weights once for several texts.
	paddingShare = 0.1
)

// A Vector stands for a pair in its sentence, or for a triple text.
type Vector = []float32

// A Query asks for the vectors of some pairs in one text.
type Query struct {
	Reading
	Places []pairs.Place
}

// PairVectors returns the vectors of all the queries' places, in order.
func (m *Model) PairVectors(ctx context.Context, queries []Query) ([]Vector, error) {
	var pieces []Query
	var firsts []int
	total := 0
	for _, query := range queries {
		for places := range slices.Chunk(query.Places, queryPairs) {
			pieces, firsts = append(pieces, Query{query.Reading, places}), append(firsts, total)
			total += len(places)
		}
	}
	calls := group(len(pieces),
		func(a, b int) int {
			return cmp.Or(cmp.Compare(pieces[b].length, pieces[a].length), cmp.Compare(len(pieces[b].Places), len(pieces[a].Places)))
		},
		func(call []int, next int) bool {
			most := len(pieces[call[0]].Places)
			return pieces[next].length == pieces[call[0]].length && 2*most*(len(call)+1) <= m.Device.callTokens() &&
				float64(len(pieces[next].Places)) >= (1-paddingShare)*float64(most)
		})
	vectors := make([]Vector, total)
	return vectors, m.each(ctx, len(calls), func(index int) error {
		call := calls[index]
		rows, most, length, size := len(call), len(pieces[call[0]].Places), pieces[call[0]].length, 2*m.Width
		spans, made := make([]int64, 0, rows*most*4), make([]float32, rows*most*size)
		lower, upper := slices.Clip(pieces[call[0]].lower), slices.Clip(pieces[call[0]].upper)
		for row, piece := range call {
			places := pieces[piece].Places
			for i := range most { // the last place pads the row; [CLS] moves every token on by one
				place := places[min(i, len(places)-1)]
				spans = append(spans, int64(place.Head.First+1), int64(place.Head.End+1), int64(place.Tail.First+1), int64(place.Tail.End+1))
			}
			for i := range places {
				vectors[firsts[piece]+i] = made[(row*most+i)*size:][:size]
			}
			if row > 0 {
				lower, upper = append(lower, pieces[piece].lower...), append(upper, pieces[piece].upper...)
			}
		}
		return m.pair.run(
			[]tensor{tensorOf(spans, rows, most, 4), tensorOf(lower, rows, length, m.Width), tensorOf(upper, rows, length, m.Width)},
			[]tensor{tensorOf(made, rows, most, size)})
	})
}

// A tripleReader makes the vectors of triple texts. Its graph is loaded only while prototypes are made.
type tripleReader struct {
	model   *Model
	session *session
}

func (m *Model) withTripleReader(use func(tripleReader) error) error {
	session, err := openSession(m.Bundle, m.Device, "triple", []string{"upper"}, []string{"vectors"})
	if err != nil {
		return err
	}
	return errors.Join(use(tripleReader{m, session}), session.close())
}

func (r tripleReader) vectors(ctx context.Context, texts [][]tokens.Token) ([]Vector, error) {
	readings, err := r.model.Read(ctx, texts)
	if err != nil {
		return nil, err
	}
	vectors, width := make([]Vector, len(texts)), r.model.Width
	return vectors, r.model.each(ctx, len(texts), func(i int) error {
		vectors[i] = make(Vector, 2*width)
		return r.session.run(
			[]tensor{tensorOf(readings[i].upper, 1, readings[i].length, width)},
			[]tensor{tensorOf(vectors[i], 1, 2*width)})
	})
}
