// Package sentences finds sentence boundaries: Unicode's (UAX #29), corrected for abbreviations and line layout.
package sentences

import (
	"strings"
	"unicode"
	"unicode/utf8"

	uax29 "github.com/clipperhouse/uax29/v2/sentences"

	"triplemill/schemas"
)

// Split returns the sentences in order. They are trimmed and not empty, and cover all that is not white space.
func Split(text string) []schemas.Span {
	found := make([]schemas.Span, 0, len(text)/128+1)
	for block := range blocks(text) {
		found = appendSentences(found, text[:block.End], block.Start)
	}
	return found
}

// A stop is a run of terminators that may end a sentence, with the text around it.
type stop struct {
	before string // the sentence so far
	marks  string // the terminators
	closed bool   // a quote or bracket closes after them
	spaced bool   // white space follows that
	after  string // the rest of the block, from its first character that is not white space
}

// appendSentences splits text[start:], in which a line break is only a space.
func appendSentences(found []schemas.Span, text string, start int) []schemas.Span {
	start = skip(text, start, unicode.IsSpace)
	for at := start; at < len(text); {
		at = nextTerminator(text, at)
		marksEnd := skip(text, at, isTerminator)
		end := skipClosers(text, marksEnd)
		next := skip(text, end, unicode.IsSpace)
		if next == len(text) {
			break
		}
		if (stop{text[start:at], text[at:marksEnd], end > marksEnd, next > end, text[next:]}).endsSentence() {
			found = append(found, schemas.Span{Start: start, End: end})
			start = next
		}
		at = next
	}
	if rest := strings.TrimRightFunc(text[start:], unicode.IsSpace); rest != "" {
		found = append(found, schemas.Span{Start: start, End: start + len(rest)})
	}
	return found
}

func (s stop) endsSentence() bool {
	first, _ := utf8.DecodeRuneInString(s.after)
	last, _ := utf8.DecodeLastRuneInString(s.marks)
	switch {
	case last >= utf8.RuneSelf && last != '…':
		return s.unicodeBreaks()
	case s.before == "":
		return false
	case !s.spaced: // "?" and "." inside an address, or a writer of Chinese who types them in ASCII
		previous, _ := utf8.DecodeLastRuneInString(s.before)
		return isUnspaced(first) && isUnspaced(previous)
	case s.marks == "." && isAbbreviated(s.before):
		return s.endsAfterAbbreviation()
	case unicode.IsLower(first):
		return s.endsBeforeLowerCase()
	case s.marks != "." && s.closed && first == '(', s.insideParentheses(): // a title, then its year
		return false
	case s.marks == "." && unicode.IsDigit(first): // Unicode looks past the number, to the case of the next word
		return !precedesNumber[strings.ToLower(lastWord(s.before))]
	default:
		return s.unicodeBreaks()
	}
}

// unicodeBreaks asks UAX #29 about this stop alone: on a whole text, its look-ahead takes quadratic time.
func (s stop) unicodeBreaks() bool {
	const lookAhead = 24
	last, _ := utf8.DecodeLastRuneInString(s.marks)
	if last == '…' {
		last = '.'
	}
	window := append(utf8.AppendRune(make([]byte, 0, lookAhead+utf8.UTFMax+1), last), ' ')
	boundary := len(window)
	window = append(window, s.after[:min(len(s.after), lookAhead)]...)
	return len(uax29.FromBytes(window).First()) == boundary
}

// endsBeforeLowerCase finds the ends in text typed without capitals, and before names such as "eBay".
func (s stop) endsBeforeLowerCase() bool {
	if s.closed || strings.HasSuffix(s.marks, "..") || strings.HasSuffix(s.marks, "…") {
		return false
	}
	opening, _ := utf8.DecodeRuneInString(s.before)
	next := firstWord(s.after)
	return unicode.IsLower(opening) || next == "i" || strings.ContainsFunc(next, unicode.IsUpper) && !strings.Contains(next, "-")
}

// insideParentheses reports whether the stop is in a short aside, where it is likelier an unlisted abbreviation.
func (s stop) insideParentheses() bool {
	const reach = 60
	before, after := s.before[max(0, len(s.before)-reach):], s.after[:min(len(s.after), reach)]
	if s.closed || strings.LastIndexByte(before, '(') <= strings.LastIndexByte(before, ')') {
		return false
	}
	next := strings.IndexAny(after, "()")
	return next >= 0 && after[next] == ')'
}

func nextTerminator(text string, at int) int {
	for at < len(text) {
		if c := text[at]; c < utf8.RuneSelf {
			if c == '.' || c == '!' || c == '?' {
				break
			}
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if isTerminator(r) {
			break
		}
		at += size
	}
	return at
}

func isTerminator(r rune) bool { return r == '…' || unicode.Is(unicode.Sentence_Terminal, r) }

// isUnspaced reports whether r belongs to a script that puts no space between sentences.
func isUnspaced(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }

// skipClosers passes what still belongs to a sentence after its terminator: quotes, brackets, emphasis, citations.
func skipClosers(text string, at int) int {
	const longestCitation = len("[citation needed]")
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		following, followingSize := utf8.DecodeRuneInString(text[at+size:])
		switch {
		case strings.ContainsRune(`"'*_`, r), unicode.In(r, unicode.Pe, unicode.Pf, unicode.Mn):
		case unicode.Is(unicode.Pi, r) && unicode.IsSpace(following): // German closes with the marks that English opens with
		case unicode.IsSpace(r) && following == '»' && strings.HasPrefix(text[at+size+followingSize:], " "): // French spaces them
		case r == '[':
			if size = strings.IndexByte(text[at:min(len(text), at+longestCitation)], ']') + 1; size == 0 {
				return at
			}
		default:
			return at
		}
		at += size
	}
	return at
}

func skip(text string, at int, passes func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], passes))
}
