// Package tagging reads the mentions off a model's tag logits.
package tagging

import (
	"math"
	"slices"

	"triplemill/schemas"
	"triplemill/stages/sentences"
	"triplemill/stages/tokens"
)

// Mentions returns the mentions of the likeliest well-formed tagging, in order.
//
// Each token has a logit for "outside", then two for each type: begins, continues. Only a word's first token
// counts, so a mention never ends within a word.
func Mentions(text string, read []tokens.Token, logits []float32, types []string) []schemas.Mention {
	count := 1 + 2*len(types)
	best, next := make([]float32, count), make([]float32, count)
	for tag := 1; tag < count; tag++ {
		best[tag] = -math.MaxFloat32 / 2
	}
	words := make([]schemas.Span, 0, len(read))
	previous := make([]int32, 0, len(read)*count) // by word and tag
	for i, token := range read {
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

	if len(words) == 0 {
		return nil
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
	return wholeAbbreviations(text[:words[len(words)-1].End], mentions)
}

// wholeAbbreviations mends the names that end within an abbreviation, each of whose stops is a word to the model.
func wholeAbbreviations(text string, mentions []schemas.Mention) []schemas.Mention {
	whole := mentions[:0]
	for _, mention := range mentions {
		mention.End = sentences.PastAbbreviation(text, mention.End)
		if last := len(whole) - 1; last >= 0 && mention.Start < whole[last].End {
			whole[last].End = max(whole[last].End, mention.End)
		} else {
			whole = append(whole, mention)
		}
	}
	return whole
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
