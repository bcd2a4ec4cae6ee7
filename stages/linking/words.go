package linking

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"triplemill/schemas"
)

const noMention = -1

// A word is a word, a mark of punctuation, or a whole mention. Past the ends of a sentence it is empty.
type word struct {
	sense
	text    string
	start   int
	mention int
	mark    rune // the punctuation; a possessive "'s" is an apostrophe, and every double quote is '"'
	capital bool
}

// nextWord returns the first word of text from at on.
func nextWord(text string, at int) word {
	start, end, mark := cutWord(text, at)
	w := word{text: text[start:end], start: start, mention: noMention, mark: mark}
	if mark == 0 {
		first, _ := utf8.DecodeRuneInString(w.text)
		w.sense, w.capital = lookUp(w.text), unicode.IsUpper(first)
	}
	return w
}

// cutWord finds where the next word lies, and which mark it is if it is punctuation.
func cutWord(text string, at int) (start, end int, mark rune) {
	rest := strings.TrimPrefix(text[at:], " ")
	if rest != "" && (rest[0] <= ' ' || rest[0] >= utf8.RuneSelf) {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
	}
	start = len(text) - len(rest)
	if size := wordLength(rest); size > 0 || rest == "" {
		return start, start + size, 0
	}
	mark, size := utf8.DecodeRuneInString(rest)
	switch mark {
	case '“', '”', '«', '»':
		mark = '"'
	case '\'', '’':
		if mark = '\''; wordLength(rest[size:]) == 1 && rest[size] == 's' {
			size++
		}
	}
	return start, start + size, mark
}

// wordLength measures the letters and digits that start text, and the hyphens among them.
func wordLength(text string) int {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case (c|0x20)-'a' < 26, c-'0' < 10, c == '-' && i > 0:
		case c < utf8.RuneSelf:
			return i
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) {
				return i
			}
			i += size - 1
		}
	}
	return len(text)
}

func (w *word) end() int { return w.start + len(w.text) }

// isContent reports whether w may be a noun or an adjective.
func (w *word) isContent() bool {
	return w.text != "" && w.mark == 0 && w.mention == noMention && !w.is(functional|verb) && !w.isAdverb()
}

func (w *word) isAdverb() bool {
	return w.is(adverb) || w.mention == noMention && !w.is(personNoun) && len(w.text) > 5 && strings.HasSuffix(w.text, "ly")
}

// isVerb guesses from the word alone, so it takes many plurals for verbs: ask it only where a verb is due.
func (w *word) isVerb() bool {
	if w.mention != noMention || w.capital || w.mark != 0 || w.is(functional|personNoun|pluralNoun) {
		return false
	}
	return w.isPast() || strings.HasSuffix(w.text, "s") && !strings.HasSuffix(w.text, "ss") && !strings.HasSuffix(w.text, "us")
}

func (w *word) isPast() bool {
	return w.is(verb) || w.mention == noMention && strings.HasSuffix(w.text, "ed")
}

// A sentence is a list of words that may be read past its ends.
type sentence []word

// noWord is never written to.
var noWord = word{mention: noMention}

func (s sentence) at(i int) *word {
	if i < 0 || i >= len(s) {
		return &noWord
	}
	return &s[i]
}

// verbFollows reports whether a verb comes after word i, with at most two adverbs between.
func (s sentence) verbFollows(i int) bool {
	for skipped := 0; skipped < 2 && s.at(i+1).isAdverb(); skipped++ {
		i++
	}
	return s.at(i + 1).isVerb()
}

// readSentence appends the words of text[at:] to s. Each mention from next on that starts there is one word,
// unless it lies in another. It returns the first mention that starts later.
func readSentence(s sentence, text string, at int, mentions []schemas.Mention, next int) (sentence, int) {
	for {
		for next < len(mentions) && mentions[next].Start < at {
			next++
		}
		limit := len(text) // without spaces, each word would otherwise be read to the end of the sentence
		if next < len(mentions) {
			limit = min(limit, mentions[next].End)
		}
		w := nextWord(text[:limit], at)
		if w.text == "" {
			return s, next
		}
		if next < len(mentions) && mentions[next].Start < w.end() {
			for next+1 < len(mentions) && mentions[next+1].Start == mentions[next].Start && mentions[next+1].End >= mentions[next].End {
				next++
			}
			m := &mentions[next]
			w = word{text: text[m.Start:min(m.End, len(text))], start: m.Start, mention: next, capital: w.capital}
			if m.Anaphor {
				w.sense = lookUp(w.text[strings.LastIndexFunc(w.text, isNotASCIILetter)+1:])
			}
			next++
		}
		s, at = append(s, w), w.end()
	}
}

func isNotASCIILetter(r rune) bool { return r >= utf8.RuneSelf || !unicode.IsLetter(r) }
