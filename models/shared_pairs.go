package models

import (
	"cmp"
	"context"
	"slices"

	"triplemill/stages/pairs"
)

const (
	cpuPiece = 64 // pairs; it keeps a call within the caches, however many names a sentence lists
	gpuPiece = 8  // most sentences fill one or two of these
	// On a CPU, a call may hold this share of padding, in return for reading the weights once for several texts.
	paddingShare = 0.1
)

// A piece is some pairs of one text: a row of a call.
type piece struct {
	*states
	places  []pairs.Place
	vectors []Vector // where its results go
}

func (s *shared) pairVectors(ctx context.Context, queries []Query) ([]Vector, error) {
	m, size, plan, run := s.trunk.model, cpuPiece, planAlike, s.runAlike
	if s.padded {
		size, plan, run = gpuPiece, planPadded, s.runPadded
	}
	total := 0
	for _, query := range queries {
		total += len(query.Places)
	}
	vectors := make([]Vector, total)
	var pieces []piece
	rest := vectors
	for _, query := range queries {
		for places := range slices.Chunk(query.Places, size) {
			pieces, rest = append(pieces, piece{query.held.(*states), places, rest}), rest[len(places):]
		}
	}
	return vectors, m.Device.withinMemory(ctx, func(budget int) error {
		calls := plan(pieces, budget)
		return m.each(ctx, len(calls), func(index int) error { return run(calls[index], budget) })
	})
}

// planAlike puts together the pieces whose texts have one length, and which have about as many pairs.
func planAlike(pieces []piece, budget int) (calls [][]piece) {
	slices.SortFunc(pieces, func(a, b piece) int {
		return cmp.Or(cmp.Compare(b.tokens, a.tokens), cmp.Compare(len(b.places), len(a.places)))
	})
	return cut(pieces, func(call []piece, next piece) bool {
		most := len(call[0].places)
		return next.tokens == call[0].tokens && 2*most*(len(call)+1) <= budget &&
			float64(len(next.places)) >= (1-paddingShare)*float64(most)
	})
}

func (s *shared) runAlike(call []piece, _ int) error {
	rows, length, width := len(call), call[0].tokens, s.bundle.Width
	lower, upper := call[0].of(call[0].lower, width), call[0].of(call[0].upper, width)
	if rows > 1 {
		joined, done := scratch(2 * rows * length * width)
		defer done()
		lower, upper = joined[:len(joined)/2], joined[len(joined)/2:]
		for row, piece := range call {
			copy(lower[row*length*width:], piece.of(piece.lower, width))
			copy(upper[row*length*width:], piece.of(piece.upper, width))
		}
	}
	return s.runPairs(call, rows, len(call[0].places), tensorOf(lower, rows, length, width), tensorOf(upper, rows, length, width))
}

// planPadded puts together the pieces of one block, which the graph reads where it lies.
func planPadded(pieces []piece, budget int) (calls [][]piece) {
	byBlock := map[*block][]piece{}
	for _, piece := range pieces {
		byBlock[piece.block] = append(byBlock[piece.block], piece)
	}
	for block, pieces := range byBlock {
		calls = slices.AppendSeq(calls, slices.Chunk(pieces, paddedRows(block, budget)))
	}
	return calls
}

// paddedRows counts a text's token as half of a pair's: it needs only its keys and values.
func paddedRows(b *block, budget int) int { return fullRows(budget, max(2*gpuPiece, b.length/2)) }

func (s *shared) runPadded(call []piece, budget int) error {
	from := call[0].block
	rows := paddedRows(from, budget)
	picked := make([]int64, rows)
	for row, piece := range call {
		picked[row] = int64(piece.row)
	}
	// A pair token's partner is its first key.
	mask := padding(rows, 1+from.length, len(call), func(row int) int { return 1 + call[row].tokens })
	return s.runPairs(call, rows, gpuPiece, tensorIn(from.lower), tensorIn(from.upper), mask, tensorOf(picked, rows))
}

// runPairs fills a call of the given shape by repeating the last pair of a piece, and the last piece.
func (s *shared) runPairs(call []piece, rows, most int, texts ...tensor) error {
	spans, size, count := make([]int64, 0, rows*most*4), 2*s.bundle.Width, 0
	for row := range rows {
		places := call[min(row, len(call)-1)].places
		for i := range most { // [CLS] moves every token on by one
			place := places[min(i, len(places)-1)]
			spans = append(spans, int64(place.Head.First+1), int64(place.Head.End+1), int64(place.Tail.First+1), int64(place.Tail.End+1))
		}
	}
	made, done := scratch(rows * most * size)
	defer done()
	if err := s.pair.run(append([]tensor{tensorOf(spans, rows, most, 4)}, texts...), []tensor{tensorOf(made, rows, most, size)}); err != nil {
		return err
	}
	for _, piece := range call {
		count += len(piece.places)
	}
	kept := make([]float32, 0, count*size)
	for row, piece := range call {
		for i := range piece.places {
			kept = append(kept, made[(row*most+i)*size:][:size]...)
			piece.vectors[i] = kept[len(kept)-size:]
		}
	}
	return nil
}
