// Package pairs cuts sentences into the windows that a model reads, and lists the pairs of mentions in each.
package pairs

import (
	"sort"

	"triplemill/schemas"
	"triplemill/stages/tokens"
)

// A Range is some of a text's tokens, end exclusive.
type Range struct{ First, End int }

// A Window is a sentence or, if that is too long to read at once, a part of one.
//
// The windows of a sentence overlap by half. Each has a core, and the cores divide the sentence: a window
// answers for the mentions that start in its core, and for the pairs whose middle lies there.
type Window struct {
	sentence   []tokens.Token
	read, core Range
}

// Windows appends the windows, of at most size tokens, that cover a sentence.
func Windows(windows []Window, sentence []tokens.Token, size int) []Window {
	for core := 0; core < len(sentence); {
		first := max(0, min(core-size/4, len(sentence)-size))
		end := min(first+size, len(sentence))
		next := end
		if end < len(sentence) {
			next = end - size/4
			for next < end && !sentence[next].OpensWord {
				next++
			}
		}
		windows = append(windows, Window{sentence, Range{first, end}, Range{core, next}})
		core = next
	}
	return windows
}

// Around returns the window of at most size tokens that is centred between two spans of a sentence.
func Around(sentence []tokens.Token, one, other schemas.Span, size int) Window {
	whole := Window{sentence: sentence}
	first := max(0, min(middle(whole.tokensOf(one), whole.tokensOf(other))-size/2, len(sentence)-size))
	read := Range{first, min(first+size, len(sentence))}
	return Window{sentence, read, read}
}

// Tokens is what the model reads.
func (w Window) Tokens() []tokens.Token { return w.sentence[w.read.First:w.read.End] }

// Span is the text that the model reads.
func (w Window) Span() schemas.Span { return w.spanOf(w.read) }

// Core is the text that the window answers for.
func (w Window) Core() schemas.Span {
	span := w.spanOf(w.core)
	if !w.EndsSentence() {
		span.End = w.sentence[w.core.End].Start
	}
	return span
}

// EndsSentence reports whether this is its sentence's last window.
func (w Window) EndsSentence() bool { return w.core.End == len(w.sentence) }

func (w Window) spanOf(r Range) schemas.Span {
	return schemas.Span{Start: w.sentence[r.First].Start, End: w.sentence[r.End-1].End}
}

// tokensOf returns the tokens of the whole sentence that overlap a span.
func (w Window) tokensOf(span schemas.Span) Range {
	return Range{
		sort.Search(len(w.sentence), func(i int) bool { return w.sentence[i].End > span.Start }),
		sort.Search(len(w.sentence), func(i int) bool { return w.sentence[i].Start >= span.End }),
	}
}

// clip returns the part of a range that the model reads, counted from the window's start.
func (w Window) clip(r Range) (Range, bool) {
	clipped := Range{max(r.First, w.read.First) - w.read.First, min(r.End, w.read.End) - w.read.First}
	return clipped, clipped.First < clipped.End
}

// middle is the token halfway between two ranges.
func middle(one, other Range) int {
	return (min(one.End, other.End) - 1 + max(one.First, other.First)) / 2
}
