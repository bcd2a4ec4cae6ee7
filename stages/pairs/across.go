package pairs

import (
	"iter"
	"slices"
	"sort"

	"triplemill/schemas"
	"triplemill/stages/tokens"
)

// A Text is a whole document's tokens, for a model whose pairs may lie across sentences.
type Text struct {
	Tokens []tokens.Token
	Ends   []int // of each sentence, among the tokens
}

// Limits bound a pair: by the sentences that it spans, and by the tokens from one mention's start to the other's.
type Limits struct{ Sentences, Tokens int }

// A Spanning pair is placed among the tokens of the sentences from its first mention's to its last's.
type Spanning struct {
	Pair
	First, Last int // sentences
	Tokens      []tokens.Token
}

// A placed mention has its tokens and its sentence.
type placed struct {
	Range
	index, sentence int
}

// Pairs yields the ordered pairs whose later mention is among mentions[first:end], which are sorted. It keeps those
// of two linked entities whose types some relation allows.
//
// Two mentions in different sentences are no pair if either entity is named in a sentence nearer to the other:
// that mention makes the pair.
func (t Text) Pairs(mentions []schemas.Mention, first, end int, limits Limits, allowed func(headType, tailType string) bool) iter.Seq[Spanning] {
	return func(yield func(Spanning) bool) {
		for index := first; index < end; index++ {
			later, ok := t.place(mentions, index)
			if !ok {
				continue
			}
			near := t.near(mentions, later, limits)
			for _, earlier := range near {
				if earlier.index >= index || earlier.Range == later.Range || mentions[earlier.index].ID == mentions[index].ID {
					continue
				}
				for _, pair := range [2][2]placed{{earlier, later}, {later, earlier}} {
					if allowed(mentions[pair[0].index].Type, mentions[pair[1].index].Type) &&
						!namedNearer(mentions, near, earlier, later) && !yield(t.spanning(pair[0], pair[1])) {
						return
					}
				}
			}
		}
	}
}

func (t Text) place(mentions []schemas.Mention, index int) (placed, bool) {
	at := Window{sentence: t.Tokens}.tokensOf(mentions[index].Span)
	return placed{at, index, sort.SearchInts(t.Ends, at.First+1)}, at.First < at.End && mentions[index].ID != ""
}

// near returns the mentions within the limits of one, up to the end of its sentence.
func (t Text) near(mentions []schemas.Mention, of placed, limits Limits) (near []placed) {
	from := t.Tokens[max(of.First-limits.Tokens, t.start(max(0, of.sentence-limits.Sentences+1)))]
	to := t.Tokens[min(of.First+limits.Tokens, t.Ends[of.sentence]-1)]
	index := sort.Search(len(mentions), func(i int) bool { return mentions[i].Start >= from.Start })
	for index > 0 && mentions[index-1].Overlaps(from.Span) { // a mention may start within a token, or just before one
		index--
	}
	for ; index < len(mentions) && mentions[index].Start < to.End; index++ {
		if mention, ok := t.place(mentions, index); ok && of.First-mention.First <= limits.Tokens {
			near = append(near, mention)
		}
	}
	return near
}

func namedNearer(mentions []schemas.Mention, near []placed, earlier, later placed) bool {
	return earlier.sentence < later.sentence && slices.ContainsFunc(near, func(other placed) bool {
		id := mentions[other.index].ID
		return id == mentions[earlier.index].ID && other.sentence > earlier.sentence ||
			id == mentions[later.index].ID && other.sentence >= earlier.sentence && other.sentence < later.sentence
	})
}

func (t Text) start(sentence int) int {
	if sentence == 0 {
		return 0
	}
	return t.Ends[sentence-1]
}

func (t Text) spanning(head, tail placed) Spanning {
	first, last := min(head.sentence, tail.sentence), max(head.sentence, tail.sentence)
	read := Window{read: Range{t.start(first), t.Ends[last]}}
	var place Place
	place.Head, _ = read.clip(head.Range)
	place.Tail, _ = read.clip(tail.Range)
	return Spanning{Pair{head.index, tail.index, place}, first, last, t.Tokens[read.read.First:read.read.End]}
}
