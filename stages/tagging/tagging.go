// Package tagging reads the mentions off a model's tag logits.
package tagging

import (
	"math"
	"slices"
	"strings"
	"unicode"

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
	// best holds, before the first word and after each, the score of the best tagging that ends in each tag.
	best := slices.Grow(make([]float32, 0, 1024), (len(read)+1)*count)[:count]
	for tag := 1; tag < count; tag++ {
		best[tag] = -math.MaxFloat32 / 2
	}
	words := make([]schemas.Span, 0, 64)
	for i, token := range read {
		if token.OpensWord {
			words, best = append(words, token.Span), best[:len(best)+count]
			advance(best[len(best)-2*count:][:count], best[len(best)-count:], logits[i*count:][:count])
		} else if len(words) > 0 {
			words[len(words)-1].End = token.End
		}
	}
	if len(words) == 0 {
		return nil
	}

	mentions := make([]schemas.Mention, 0, 16)
	end := 0 // the word after the mention that is being followed back
	for at, tag := len(words)-1, argmax(best[len(best)-count:]); at >= 0; at, tag = at-1, tagBefore(best[at*count:][:count], tag) {
		if tag == 0 {
			continue
		}
		if end = max(end, at+1); continues(tag) {
			continue
		}
		if span := withoutStrayMarks(text, words[at:end]); span.Start < span.End {
			mentions = append(mentions, schemas.Mention{Span: span, Type: types[tag/2], Tagged: true})
		}
		end = 0
	}
	slices.Reverse(mentions)
	return append([]schemas.Mention(nil), wholeNames(text[:words[len(words)-1].End], mentions)...)
}

// advance extends the best taggings by one word.
func advance(best, next, logits []float32) {
	free := best[argmax(best)]
	next[0] = free + logits[0]
	for begins := 1; begins+1 < len(best); begins += 2 {
		open := best[begins]
		if best[begins+1] > open {
			open = best[begins+1]
		}
		next[begins], next[begins+1] = free+logits[begins], open+logits[begins+1]
	}
}

// tagBefore returns the tag that advance led to this one from.
func tagBefore(best []float32, tag int) int {
	if continues(tag) {
		return tag - 1 + argmax(best[tag-1:tag+1])
	}
	return argmax(best)
}

// longestWord is the most bytes of a name's first or last word. The model sees a longer one, such as a hash or
// base64, as one unknown token, just as it sees a rare name.
const longestWord = 100

// withoutStrayMarks drops what no name starts or ends with, such as a list's dash or an emoji.
// Without a letter or a digit, nothing is left.
func withoutStrayMarks(text string, name []schemas.Span) schemas.Span {
	isOneOf := func(w schemas.Span, marks string) bool {
		first := rune(text[w.Start])
		return w.End-w.Start > longestWord || (first > unicode.MaxASCII || !unicode.IsLetter(first)) && strings.TrimFunc(strings.Trim(text[w.Start:w.End], marks), isOrnament) == ""
	}
	const joining = "-–—_*•/,;:|"
	for len(name) > 0 && isOneOf(name[len(name)-1], joining+"([") {
		name = name[:len(name)-1]
	}
	// A minus sign touches its number.
	for len(name) > 1 && isOneOf(name[0], joining+")]") && name[0].End < name[1].Start {
		name = name[1:]
	}
	if len(name) == 0 {
		return schemas.Span{}
	}
	end := name[len(name)-1].End
	rest := strings.TrimLeftFunc(text[name[0].Start:end], isOrnament) // an emoji that touches a word is part of it
	if !strings.ContainsFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		return schemas.Span{}
	}
	start := end - len(rest)
	return schemas.Span{Start: start, End: start + len(strings.TrimRightFunc(rest, isOrnament))}
}

// isOrnament is true of emoji and their joiners, arrows, dingbats and trade marks. Signs such as °, € and ♭ are not.
func isOrnament(r rune) bool {
	switch {
	case r <= unicode.MaxASCII, r >= '♭' && r <= '♯':
		return false
	case r >= 0x2190 && r <= 0x2BFF:
		return r < '∀' || unicode.Is(unicode.So, r)
	default:
		return r >= 0x1F000 && r <= 0x1FAFF || r >= 0xE0020 && r <= 0xE007F || strings.ContainsRune("©®™\u200D\uFE0F", r)
	}
}

// wholeNames mends the names that end within an abbreviation, each of whose stops is a word to the model, and
// those of people that are cut in two, as after a title in "Sheikh Hasina". Two people seldom stand side by side.
func wholeNames(text string, mentions []schemas.Mention) []schemas.Mention {
	whole := mentions[:0]
	for _, mention := range mentions {
		mention.End = sentences.PastAbbreviation(text, mention.End)
		if last := len(whole) - 1; last >= 0 && (mention.Start < whole[last].End ||
			mention.Type == "PER" && whole[last].Type == "PER" && text[whole[last].End:mention.Start] == " ") {
			whole[last].End = max(whole[last].End, mention.End)
		} else {
			whole = append(whole, mention)
		}
	}
	return whole
}

func continues(tag int) bool { return tag > 0 && tag%2 == 0 }

func argmax(values []float32) int {
	best, highest := 0, values[0]
	for i, value := range values {
		if value > highest {
			best, highest = i, value
		}
	}
	return best
}
