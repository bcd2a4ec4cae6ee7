package models

import (
	"cmp"
	"context"
	"slices"

	"triplemill/stages/tokens"
)

// A Reading is what the trunk made of one text.
type Reading struct {
	// Tags holds, token after token, a logit for "outside" and then two for each entity type: begins, continues.
	Tags []float32

	length       int       // in tokens, with [CLS] and [SEP]
	lower, upper []float32 // the states that enter the top two layers
}

// Read runs the trunk over texts of at most MaxTokens.
//
// Only texts of one length share a call. So nothing is padded or masked, and a text goes through the same
// arithmetic whatever its neighbours are, which int8 needs: it amplifies a difference in the last bit.
func (m *Model) Read(ctx context.Context, texts [][]tokens.Token) ([]Reading, error) {
	calls := group(len(texts),
		func(a, b int) int { return cmp.Compare(len(texts[b]), len(texts[a])) },
		func(call []int, next int) bool {
			length := len(texts[next])
			return length == len(texts[call[0]]) && (len(call)+1)*(length+2) <= m.Device.callTokens()
		})
	readings := make([]Reading, len(texts))
	return readings, m.each(ctx, len(calls), func(index int) error { return m.readAlike(texts, calls[index], readings) })
}

func (m *Model) readAlike(texts [][]tokens.Token, call []int, readings []Reading) error {
	rows, length, tagCount := len(call), len(texts[call[0]])+2, 1+2*len(m.EntityTypes)
	ids, cases := make([]int64, rows*length), make([]int64, rows*length)
	tags := make([]float32, rows*length*tagCount)
	lower, upper := make([]float32, rows*length*m.Width), make([]float32, rows*length*m.Width)
	for row, text := range call {
		first, end := row*length, (row+1)*length
		ids[first], ids[end-1] = m.opening, m.closing
		for i, token := range texts[text] {
			ids[first+1+i], cases[first+1+i] = int64(token.ID), int64(token.Case)
		}
		readings[text] = Reading{
			Tags:   tags[(first+1)*tagCount : (end-1)*tagCount],
			length: length,
			lower:  lower[first*m.Width : end*m.Width],
			upper:  upper[first*m.Width : end*m.Width],
		}
	}
	return m.text.run(
		[]tensor{tensorOf(ids, rows, length), tensorOf(cases, rows, length)},
		[]tensor{tensorOf(tags, rows, length, tagCount), tensorOf(lower, rows, length, m.Width), tensorOf(upper, rows, length, m.Width)})
}

// group sorts the items 0 to count-1, and cuts them into calls wherever the next one does not fit.
func group(count int, compare func(a, b int) int, fits func(call []int, next int) bool) [][]int {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, compare)
	var calls [][]int
	for len(order) > 0 {
		size := 1
		for size < len(order) && fits(order[:size], order[size]) {
			size++
		}
		calls, order = append(calls, order[:size]), order[size:]
	}
	return calls
}
