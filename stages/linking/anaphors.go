package linking

import (
	"slices"
	"strings"

	"triplemill/schemas"
)

// Anaphors returns, in order, the English pronouns and phrases such as "the company" in a sentence that overlap
// nothing found. found is sorted by start.
func Anaphors(text string, within schemas.Span, found []schemas.Mention) []schemas.Mention {
	text = text[:within.End]
	var anaphors []schemas.Mention
	var previous, current schemas.Span
	covered := 0 // the furthest end of the mentions that start before the current phrase ends
	for at := within.Start; ; at, previous = current.End, current {
		if current.Start, current.End, _ = cutWord(text, at); current.Start == current.End {
			return anaphors
		}
		before := text[previous.Start:previous.End]
		definite := before == "the" || before == "The"
		if !definite && !mayBePronoun(text[current.Start:current.End]) {
			continue
		}
		w, span := nextWord(text, at), current
		switch {
		case isPronoun(w) && (!w.is(neuter) || w.is(possessive) || before != "making" && !isDummy(text, w)):
		case w.is(anaphoric) && !w.capital && definite && endsPhrase(nextWord(text, w.end())):
			span.Start = previous.Start
		default:
			continue
		}
		for len(found) > 0 && found[0].Start < span.End {
			covered, found = max(covered, found[0].End), found[1:]
		}
		if covered <= span.Start {
			anaphors = append(anaphors, schemas.Mention{Span: span, Anaphor: true})
		}
	}
}

// isPronoun is false for "IT" and "HIS", which are acronyms.
func isPronoun(w word) bool { return w.is(pronoun) && w.text[len(w.text)-1] >= 'a' }

// endsPhrase reports whether "the company" is whole before next: not so in "the company that…", "the city of…"
// or "the film industry".
func endsPhrase(next word) bool {
	if next.capital || slices.Contains([]string{"of", "that", "which", "who", "whose", "where", "called", "named", "known"}, next.text) {
		return false
	}
	return next.mark != '"' && next.mark != ':' && (!next.isContent() || next.isVerb())
}

// isDummy reports whether "it" stands for nothing: "it rained", "it is hard to say", "it was in May that…".
func isDummy(text string, it word) bool {
	w, linked := nextWord(text, it.end()), false
	for skipped := 0; skipped < 4 && (w.is(auxiliary|copula) || w.mark == '\'' || w.isAdverb() && !w.is(impersonal)); skipped++ {
		w, linked = nextWord(text, w.end()), linked || w.is(copula) || w.mark == '\''
	}
	if w.is(impersonal) {
		next := nextWord(text, w.end())
		if w.is(reporting) {
			return linked
		}
		return !next.isContent() && (!strings.HasPrefix(w.text, "appear") || next.text == "that") || w.text == "worth"
	}
	if !linked {
		return false
	}
	reach := 2 // "it was decided that"
	if w.capital || w.is(preposition|pronoun) {
		reach = 8 // "it was in the spring of 1990 that", "it was Tom Reed who"
	} else if w.is(determiner) && nextWord(text, w.end()).is(impersonal) {
		return true // "it is a good idea to"
	}
	for range reach {
		if slices.Contains([]string{"that", "who", "whether", "if", "how", "why"}, w.text) {
			return true
		}
		w = nextWord(text, w.end())
	}
	return false
}
