package models

import (
	"cmp"
	"slices"
)

// masked is added to the attention score of a padding token. It fits fp16, and its weight rounds to zero.
const masked = -1e4

// cut starts a new call wherever the next item does not fit.
func cut[T any](items []T, fits func(call []T, next T) bool) (calls [][]T) {
	for len(items) > 0 {
		size := 1
		for size < len(items) && fits(items[:size], items[size]) {
			size++
		}
		calls, items = append(calls, items[:size]), items[size:]
	}
	return calls
}

// groupAlike cuts texts into calls of at most budget tokens, longest first.
//
// Only texts of one length share a call. So a text goes through the same arithmetic whatever its neighbours are,
// which int8 needs: it amplifies a difference in the last bit.
func groupAlike(count int, length func(text int) int, budget int) [][]int {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(length(b), length(a)) })
	return cut(order, func(call []int, next int) bool {
		return length(next) == length(call[0]) && len(call) < fullRows(budget, length(next))
	})
}

// fullRows is the most rows of a call. A GPU is always given that many: cuBLAS picks its routine by the shape,
// and routines round differently.
func fullRows(budget, length int) int { return max(1, budget/length) }

// padding masks, in each of the first rows that are filled, the keys past those that are used.
func padding(rows, keys, filled int, used func(row int) int) tensor {
	mask := make([]float32, rows*keys)
	for row := range filled {
		for key := used(row); key < keys; key++ {
			mask[row*keys+key] = masked
		}
	}
	return tensorOf(mask, rows, 1, 1, keys)
}

func roundUp(count, step int) int { return (count + step - 1) / step * step }
