package review

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

// Limits in bytes, which only text without full stops should meet.
const (
	longestContext = 400  // before the first mention, and after the last
	longestPart    = 800  // of a mention, or between the two, as shown
	longestExample = 4000 // of a whole example
	longestWord    = 40   // a cut moves this far to reach a space
)

// A part is a stretch of a sentence with one role: "head", "tail", "head tail" where they overlap, or none.
type part struct {
	Text string `json:"text"`
	Role string `json:"role,omitempty"`
}

var spaces = regexp.MustCompile(`[\s\p{Z}\x{85}\v]+`)

// excerpt cuts a sentence down to its mentions and their context, as parts to show and as a marked example.
// Mentions that cross, or lie very far apart, give no example.
func excerpt(sentence schemas.Example) (parts []part, example string) {
	head, tail := sentence.Head.Trimmed(sentence.Text), sentence.Tail.Trimmed(sentence.Text)
	cuts := []int{head.Start, head.End, tail.Start, tail.End}
	slices.Sort(cuts)
	before := strings.TrimLeftFunc(ending(sentence.Text[:cuts[0]], longestContext), unicode.IsSpace)
	after := strings.TrimRightFunc(opening(sentence.Text[cuts[3]:], longestContext), unicode.IsSpace)

	var text strings.Builder
	add := func(whole, shown, role string) {
		text.WriteString(spaces.ReplaceAllString(whole, " "))
		if shown != "" {
			parts = append(parts, part{strings.Clone(spaces.ReplaceAllString(shown, " ")), role})
		}
	}
	add(before, ellipsisFor(sentence.Text[:cuts[0]], "… ")+before, "")
	moved := map[int]int{cuts[0]: text.Len()} // where each cut lies in text
	for i := range 3 {
		span := schemas.Span{Start: cuts[i], End: cuts[i+1]}
		whole := sentence.Text[span.Start:span.End]
		add(whole, shorten(whole, longestPart), roleOf(span, head, tail))
		moved[span.End] = text.Len()
	}
	add(after, after+ellipsisFor(sentence.Text[cuts[3]:], " …"), "")

	if !markable(head, tail) || text.Len() > longestExample || !utf8.ValidString(text.String()) {
		return parts, ""
	}
	return parts, relationfile.Mark(schemas.Example{
		Text: text.String(),
		Head: schemas.Span{Start: moved[head.Start], End: moved[head.End]},
		Tail: schemas.Span{Start: moved[tail.Start], End: moved[tail.End]},
	})
}

// markable is true of mentions that lie apart, or one within the other.
func markable(head, tail schemas.Span) bool {
	holds := func(outer, inner schemas.Span) bool { return outer.Start <= inner.Start && inner.End <= outer.End }
	return !head.Overlaps(tail) || holds(head, tail) != holds(tail, head)
}

func roleOf(span, head, tail schemas.Span) string {
	var roles []string
	if span.Overlaps(head) {
		roles = append(roles, "head")
	}
	if span.Overlaps(tail) {
		roles = append(roles, "tail")
	}
	return strings.Join(roles, " ")
}

func ellipsisFor(context, ellipsis string) string {
	if len(context) > longestContext {
		return ellipsis
	}
	return ""
}

// shorten returns a copy of text, without its middle if it is too long.
func shorten(text string, most int) string {
	if len(text) <= most {
		return strings.Clone(text)
	}
	return opening(text, most/2) + " … " + ending(text, most/2)
}

// opening is at most the first bytes of text, in whole words where it has spaces, and always in whole characters.
func opening(text string, most int) string {
	if len(text) <= most {
		return text
	}
	if space := strings.LastIndexAny(text[most-longestWord:most], " \n"); space >= 0 {
		return text[:most-longestWord+space]
	}
	return strings.ToValidUTF8(text[:most], "")
}

// ending is opening's mirror.
func ending(text string, most int) string {
	if len(text) <= most {
		return text
	}
	text = text[len(text)-most:]
	if space := strings.IndexAny(text[:longestWord], " \n"); space >= 0 {
		return text[space+1:]
	}
	return strings.ToValidUTF8(text, "")
}
