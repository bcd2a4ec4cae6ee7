package sentences

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"triplemill/schemas"
)

// widestWrap is the longest line, in characters, that is taken for the work of a word wrapper.
const widestWrap = 160

// dangling words cannot end a sentence or a heading.
var dangling = set(`a an the of in on at by for from with to into as and or but that than which who whose his her its their
	is are was were be been has have had will would not & de van von`)

// blocks yields the stretches of text that no sentence leaves: paragraphs, headings, list items, table rows.
func blocks(text string) iter.Seq[schemas.Span] {
	return func(yield func(schemas.Span) bool) {
		start, above := 0, ""
		current, end := readLine(text, 0)
		for end < len(text) {
			next, nextEnd := readLine(text, end)
			if endsPage(text[:end]) || !wraps(above, current, next, text[end:]) {
				if !yield(schemas.Span{Start: start, End: end}) {
					return
				}
				start, current = end, ""
			}
			above, current, end = current, next, nextEnd
		}
		yield(schemas.Span{Start: start, End: len(text)})
	}
}

// readLine returns the line at start, trimmed and without a reply's ">", and where the next one starts.
func readLine(text string, start int) (line string, end int) {
	end = len(text)
scan:
	for i := start; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n', c == '\f', c == '\r' && !strings.HasPrefix(text[i:], "\r\n"):
			end = i + 1
			break scan
		case c == 0xE2 && (strings.HasPrefix(text[i:], "\u2028") || strings.HasPrefix(text[i:], "\u2029")):
			end = i + len("\u2028")
			break scan
		}
	}
	return strings.TrimSpace(strings.TrimLeft(text[start:end], "> ")), end
}

func endsPage(text string) bool {
	return strings.HasSuffix(text, "\f") || strings.HasSuffix(text, "\u2029")
}

// wraps reports whether next carries on the text of current. above is the line before current in its block,
// and rest is the text from next on.
func wraps(above, current, next, rest string) bool {
	if current == "" || next == "" || standsApart(current) || standsApart(next) || isBulleted(next) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(current)
	first, _ := utf8.DecodeRuneInString(next)
	if number, found := itemNumber(next); found { // or the number that ends a wrapped sentence
		_, listed := itemNumber(current)
		return number != "1" && !listed && !isTerminator(last) && last != ':' && isFull(above, current, next) && above != ""
	}
	word := lastWord(current)
	switch {
	case dangling[word], strings.ContainsRune("-–—(，、", last), last == '.' && leading[strings.TrimSuffix(word, ".")]:
		return true
	case last == ',': // but not "Dear Tom,"
		return !openers[firstWord(next)] || isFull(above, current, next)
	case unicode.IsLower(first):
		return strings.Contains(current, " ") || strings.Contains(next, " ")
	case last == '.': // the stop's own rules decide, except in a list of names such as "Acme Inc."
		return isProse(current) || isProse(next)
	case last == ':', openers[firstWord(next)] && firstWord(next) != "I", isLabelled(next):
		return false
	}
	return isProse(current) && isFull(above, current, next) && sentenceEndsSoon(rest)
}

// standsApart reports whether a line is a Markdown heading, table row, fence or rule.
func standsApart(line string) bool {
	return line[0] == '#' && strings.HasPrefix(strings.TrimLeft(line, "#"), " ") || line[0] == '|' ||
		strings.HasPrefix(line, "```") || strings.HasPrefix(line, "==") || strings.Trim(line, "-*_~ ") == "" ||
		strings.HasPrefix(line, "**") && strings.HasSuffix(line, "**")
}

func isBulleted(line string) bool {
	marker, size := utf8.DecodeRuneInString(line)
	following, _ := utf8.DecodeRuneInString(line[size:])
	return strings.ContainsRune("•◦▪‣●■・", marker) || strings.ContainsRune("-*+·", marker) && unicode.IsSpace(following)
}

// itemNumber reads the "2" of "2. ", "2) " or "(2) ", or the letter of "b) ".
func itemNumber(line string) (number string, found bool) {
	line = strings.TrimPrefix(line, "(")
	number = firstWord(line)
	after := line[len(number):]
	if strings.HasPrefix(after, ") ") && len(number) == 1 {
		return number, true
	}
	return number, isItemNumber(number) && number[0] <= '9' && (strings.HasPrefix(after, ". ") || strings.HasPrefix(after, ") "))
}

// isLabelled reports whether a line starts like "Subject: ".
func isLabelled(line string) bool { return strings.HasPrefix(line[len(firstWord(line)):], ": ") }

// isProse tells running text from a name or a heading in title case.
func isProse(line string) bool {
	const shortestUnspacedWrap = 15
	unspaced := 0
	previous := rune(0)
	for i, r := range line {
		if previous == ' ' && unicode.IsLower(r) && !dangling[firstWord(line[i:])] {
			return true
		}
		if r >= utf8.RuneSelf && unicode.Is(unicode.Lo, r) {
			unspaced++
		}
		previous = r
	}
	const fewestTitleWords = 8
	return unspaced >= shortestUnspacedWrap || strings.Count(line, " ") >= fewestTitleWords
}

// isFull reports whether current had little room left for the first word of next, to judge by its neighbours' width.
func isFull(above, current, next string) bool {
	length := utf8.RuneCountInString(current)
	width := max(utf8.RuneCountInString(above), utf8.RuneCountInString(next))
	return length <= widestWrap && 4*(length+1+utf8.RuneCountInString(firstWord(next))) >= 3*width
}

// sentenceEndsSoon tells wrapped prose from lines that each hold a statement without a full stop.
func sentenceEndsSoon(rest string) bool {
	rest = rest[:min(len(rest), 4*widestWrap)]
	for start := 0; start < len(rest); {
		line, end := readLine(rest, start)
		if line == "" || nextTerminator(line, 0) < len(line) {
			return line != ""
		}
		start = end
	}
	return false
}
