package models

import (
	"cmp"
	"slices"
)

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

// groupAlike cuts texts into calls of at most budget tokens, longest first.
//
// Only texts of one length share a call. So nothing is padded or masked, and a text goes through the same
// arithmetic whatever its neighbours are, which int8 needs: it amplifies a difference in the last bit.
func groupAlike(count int, length func(text int) int, budget int) [][]int {
	return group(count,
		func(a, b int) int { return cmp.Compare(length(b), length(a)) },
		func(call []int, next int) bool {
			return length(next) == length(call[0]) && (len(call)+1)*length(next) <= budget
		})
}
