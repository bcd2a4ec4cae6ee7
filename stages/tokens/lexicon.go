package tokens

import (
	"hash/crc32"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"triplemill/schemas"
)

// A Lexicon cuts text into whole words or into characters, for a model that was trained on the user's own text.
// It is safe for concurrent use.
type Lexicon struct {
	ids        map[string]int32
	lines      int32
	buckets    uint32
	characters bool
}

// NewLexicon reads a vocabulary of one token a line, in lower case. Any other token gets, by its hash, one of
// the buckets ids that follow, so that two unknown names seldom look the same.
func NewLexicon(vocabulary []byte, buckets int, characters bool) *Lexicon {
	l := &Lexicon{ids: map[string]int32{}, buckets: uint32(buckets), characters: characters}
	for line := range strings.Lines(string(vocabulary)) {
		l.ids[strings.TrimRight(line, "\r\n")] = l.lines
		l.lines++
	}
	return l
}

// Append adds the tokens of text[within.Start:within.End] to dst. Spans refer to text.
//
// A character is a rune with the marks that follow it. A word is a run of letters and digits, or any other character.
func (l *Lexicon) Append(dst []Token, text string, within schemas.Span) []Token {
	start, inWord := -1, false // of the token that is being read
	flush := func(end int) {
		if start >= 0 {
			dst = append(dst, Token{schemas.Span{Start: start, End: end}, l.id(text[start:end]), letterCase(text[start:end]), true})
		}
		start = -1
	}
	for offset, r := range text[within.Start:within.End] {
		at, wordy := within.Start+offset, !l.characters && unicode.In(r, unicode.L, unicode.N)
		switch {
		case start >= 0 && (wordy && inWord || unicode.IsMark(r)):
		case !wordy && unicode.In(r, unicode.Z, unicode.C):
			flush(at)
		default:
			flush(at)
			start, inWord = at, wordy
		}
	}
	flush(within.End)
	return dst
}

func (l *Lexicon) id(token string) int32 {
	key := norm.NFC.String(strings.ToLower(token))
	if id, ok := l.ids[key]; ok {
		return id
	}
	return l.lines + int32(crc32.ChecksumIEEE([]byte(key))%l.buckets)
}
