package models

import (
	"cmp"
	"context"
	"slices"

	"triplemill/stages/pairs"
)

const (
	queryPairs = 128 // bounds the memory of a call, however many names a sentence lists
	// A call may hold this share of padding, in return for reading the weights once for several texts.
	paddingShare = 0.1
)

// A piece is some pairs of one text.
type piece struct {
	*states
	places []pairs.Place
}

func (s *shared) pairVectors(ctx context.Context, queries []Query) ([]Vector, error) {
	m := s.trunk.model
	var pieces []piece
	var firsts []int
	total := 0
	for _, query := range queries {
		for places := range slices.Chunk(query.Places, queryPairs) {
			pieces, firsts = append(pieces, piece{query.held.(*states), places}), append(firsts, total)
			total += len(places)
		}
	}
	calls := group(len(pieces),
		func(a, b int) int {
			return cmp.Or(cmp.Compare(pieces[b].length, pieces[a].length), cmp.Compare(len(pieces[b].places), len(pieces[a].places)))
		},
		func(call []int, next int) bool {
			most := len(pieces[call[0]].places)
			return pieces[next].length == pieces[call[0]].length && 2*most*(len(call)+1) <= m.Device.callTokens() &&
				float64(len(pieces[next].places)) >= (1-paddingShare)*float64(most)
		})
	vectors := make([]Vector, total)
	return vectors, m.each(ctx, len(calls), func(index int) error {
		call := calls[index]
		rows, most, length, size := len(call), len(pieces[call[0]].places), pieces[call[0]].length, 2*m.Width
		spans, made := make([]int64, 0, rows*most*4), make([]float32, rows*most*size)
		lower, upper := slices.Clip(pieces[call[0]].lower), slices.Clip(pieces[call[0]].upper)
		for row, piece := range call {
			places := pieces[piece].places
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
		return s.pair.run(
			[]tensor{tensorOf(spans, rows, most, 4), tensorOf(lower, rows, length, m.Width), tensorOf(upper, rows, length, m.Width)},
			[]tensor{tensorOf(made, rows, most, size)})
	})
}
