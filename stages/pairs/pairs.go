package pairs

import "triplemill/schemas"

// A Place is where a pair's head and tail lie among a window's tokens.
type Place struct{ Head, Tail Range }

// Reversed swaps the head and the tail.
func (p Place) Reversed() Place { return Place{p.Tail, p.Head} }

// A Pair is two mentions, by their indices, in the order of head and tail.
type Pair struct {
	Head, Tail int
	Place      Place
}

// Place finds two spans in the window. It reports false if the window reads no token of one of them.
func (w Window) Place(head, tail schemas.Span) (Place, bool) {
	headTokens, hasHead := w.clip(w.tokensOf(head))
	tailTokens, hasTail := w.clip(w.tokensOf(tail))
	return Place{headTokens, tailTokens}, hasHead && hasTail
}

// Pairs appends the ordered pairs that the window answers for, among linked mentions of different entities.
// It keeps those whose types some relation allows.
func (w Window) Pairs(found []Pair, mentions []schemas.Mention, allowed func(headType, tailType string) bool) []Pair {
	type seen struct {
		index       int
		whole, read Range
	}
	visible := make([]seen, 0, 32)
	for i := range mentions {
		mention := &mentions[i]
		whole := w.tokensOf(mention.Span)
		if read, ok := w.clip(whole); ok && mention.ID != "" {
			visible = append(visible, seen{i, whole, read})
		}
	}
	for _, head := range visible {
		for _, tail := range visible {
			h, t, at := &mentions[head.index], &mentions[tail.index], middle(head.whole, tail.whole)
			if head.read != tail.read && w.core.First <= at && at < w.core.End && h.ID != t.ID && allowed(h.Type, t.Type) {
				found = append(found, Pair{head.index, tail.index, Place{head.read, tail.read}})
			}
		}
	}
	return found
}
