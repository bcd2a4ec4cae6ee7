package entities

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"triplemill/schemas"
)

// A word is the unit that names are matched in: a run of letters and digits, one character of a script
// without spaces, or one other character. A name starts and ends where words do.
type word struct {
	schemas.Span
	spaced    bool // white space comes before it
	paragraph bool // that white space holds a blank line
	unspaced  bool // its script does not mark words with spaces
}

// nextWord returns the first word from at on, which is empty at the end of the text.
func nextWord(text string, at int) word {
	start := len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
	w := word{Span: schemas.Span{Start: start, End: start}, spaced: start > at}
	w.paragraph = start > at+1 && strings.Count(text[at:start], "\n") > 1
	first, size := utf8.DecodeRuneInString(text[start:])
	w.unspaced = isUnspaced(first)
	extends := !w.unspaced && isAlphanumeric(first)
	for w.End += size; w.End < len(text); {
		if c := text[w.End]; extends && 'a' <= c && c <= 'z' {
			w.End++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[w.End:])
		if !isAttached(r) && (!extends || !isAlphanumeric(r) || isUnspaced(r)) {
			break
		}
		w.End += size
	}
	if w.End == start+1 && unicode.IsLetter(first) {
		w.End += signsLength(text[w.End:])
	}
	return w
}

// signsLength measures the signs that make "C++" and "C#" other words than "C".
func signsLength(after string) int {
	if strings.HasPrefix(after, "++") {
		return 2
	}
	if strings.HasPrefix(after, "#") || strings.HasPrefix(after, "+") {
		if next, _ := utf8.DecodeRuneInString(after[1:]); !isAlphanumeric(next) || isUnspaced(next) {
			return 1
		}
	}
	return 0
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isUnspaced includes Hangul, where a particle follows a name without a space.
func isUnspaced(r rune) bool {
	return r >= '\u0E00' && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao,
		unicode.Khmer, unicode.Myanmar, unicode.Tibetan, unicode.Hangul) || r == 'ー'
}

// isAttached reports whether r is part of the character before it: a mark, a soft hyphen, or a Hangul vowel or final.
func isAttached(r rune) bool {
	return r >= utf8.RuneSelf && (unicode.IsMark(r) || r == softHyphen || '\u1160' <= r && r <= '\u11FF')
}

const softHyphen = '\u00AD'

// appendSpelling adds w as names are compared: in NFC, with plain apostrophes and hyphens, and with
// one space before it where one separates it from the spelling so far.
func appendSpelling(spelling []byte, text string, w word) []byte {
	if w.spaced && len(spelling) > 0 {
		if last, _ := utf8.DecodeLastRune(spelling); !w.unspaced || !isUnspaced(last) { // a wrapped line of Chinese has no space
			spelling = append(spelling, ' ')
		}
	}
	if isASCII(text[w.Start:w.End]) {
		return append(spelling, text[w.Start:w.End]...)
	}
	for _, r := range norm.NFC.String(text[w.Start:w.End]) {
		switch r {
		case softHyphen:
		case '’', '‘':
			spelling = append(spelling, '\'')
		case '‐', '‑', '–':
			spelling = append(spelling, '-')
		default:
			spelling = utf8.AppendRune(spelling, r)
		}
	}
	return spelling
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// fold goes through upper case, so that Greek's two lower-case sigmas meet.
func fold(r rune) rune {
	if 'a' <= r && r <= 'z' {
		return r
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

// caseDistance counts the letters whose case differs between a name and a text's spelling. It is false if they
// differ otherwise, or if the text lacks a capital that tells the name from an ordinary word.
func caseDistance(name, spelling string) (distance int, matches bool) {
	const longestAcronym = 4
	isAcronym := utf8.RuneCountInString(name) <= longestAcronym
	previous := ' '
	for i, want := range name {
		got, size := utf8.DecodeRuneInString(spelling)
		if size == 0 || got != want && fold(got) != fold(want) {
			return 0, false
		}
		if got != want {
			needed := isAcronym || previous == ' ' && !startsWithMinorWord(name[i:])
			if needed && unicode.IsUpper(want) {
				return 0, false
			}
			distance++
		}
		previous, spelling = want, spelling[size:]
	}
	return distance, spelling == ""
}

// startsWithMinorWord reports whether more of a name follows a word that running text leaves in lower case.
func startsWithMinorWord(name string) bool {
	first, _, more := strings.Cut(name, " ")
	switch strings.ToLower(first) {
	case "the", "of", "and", "for", "in", "on", "at", "to", "de", "da", "del", "der", "di", "du", "la", "van", "von":
		return more
	}
	return false
}
