// Package tagging reads the mentions off a model's tag logits.
package tagging

import (
	"math"
	"slices"

	"triplemill/schemas"
	"triplemill/stages/tokens"
)

// Mentions returns the mentions of the likeliest well-formed tagging, in order.
//
// Each token has a logit for "outside", then two for each type: begins, continues. Only a word's first token
// counts, so a mention never ends within a word.
func Mentions(text []tokens.Token, logits []float32, types []string) []schemas.Mention {
	count := 1 + 2*len(types)
	best, next := make([]float32, count), make([]float32, count)
	for tag := 1; tag < count; tag++ {
		best[tag] = -math.MaxFloat32 / 2
	}
	words := make([]schemas.Span, 0, len(text))
	previous := make([]int32, 0, len(text)*count) // by word and tag
	for i, token := range text {
		if !token.OpensWord {
			if len(words) > 0 {
				words[len(words)-1].End = token.End
			}
			continue
		}
		words = append(words, token.Span)
		free := argmax(best)
		for tag, logit := range logits[i*count:][:count] {
			from := free
			if continues(tag) {
				from = tag - 1 + argmax(best[tag-1:tag+1])
			}
			next[tag], previous = best[from]+logit, append(previous, int32(from))
		}
		best, next = next, best
	}

	var mentions []schemas.Mention
	end := -1 // of the mention that is being followed back
	for word, tag := len(words)-1, argmax(best); word >= 0; word, tag = word-1, int(previous[word*count+tag]) {
		if tag == 0 {
			continue
		}
		end = max(end, words[word].End)
		if !continues(tag) {
			span := schemas.Span{Start: words[word].Start, End: end}
			mentions = append(mentions, schemas.Mention{Span: span, Type: types[tag/2], Tagged: true})
			end = -1
		}
	}
	slices.Reverse(mentions)
	return mentions
}

func continues(tag int) bool { return tag > 0 && tag%2 == 0 }

func argmax(values []float32) int {
	best := 0
	for i, value := range values {
		if value > values[best] {
			best = i
		}
	}
	return best
}
