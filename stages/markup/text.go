// Package markup turns HTML into the text that a reader sees, and maps spans between the two.
package markup

import (
	"fmt"
	"sort"
	"strings"
	"unicode"

	"triplemill/schemas"
)

// A Mode says which texts are read as HTML.
type Mode uint8

// The modes, by the names that ParseMode takes.
const (
	Auto Mode = iota // those that start with a tag
	HTML
	None
)

// ParseMode reads "auto", "html" or "none". An empty name is Auto.
func ParseMode(name string) (Mode, error) {
	switch strings.ToLower(name) {
	case "", "auto":
		return Auto, nil
	case "html":
		return HTML, nil
	case "none":
		return None, nil
	}
	return Auto, fmt.Errorf("unknown markup %q: use auto, html or none", name)
}

// A Text is a document without its markup.
type Text struct {
	// Plain has a blank line between blocks. Where there is no markup it is the document itself.
	Plain string

	stripped bool
	runs     []run // in order in both texts; together they cover Plain
}

// A run is a stretch of Plain and its source. Where their lengths differ, it is mapped only as a whole.
type run struct{ plain, source schemas.Span }

func (r run) isLiteral() bool { return r.plain.End-r.plain.Start == r.source.End-r.source.Start }

// Strip removes the markup of text, if mode says that it has any.
func Strip(text string, mode Mode) Text {
	if mode == None || mode == Auto && !startsWithTag(text) {
		return Text{Plain: text}
	}
	reader := htmlReader{source: text}
	reader.read(schemas.Span{Start: len(text) - len(strings.TrimPrefix(text, "\uFEFF")), End: len(text)}, true)
	return Text{Plain: string(reader.plain), stripped: true, runs: reader.runs}
}

// Original returns the bytes of the document that a span of Plain came from, with any tags inside it.
func (t Text) Original(span schemas.Span) schemas.Span {
	if !t.stripped {
		return span
	}
	mapped, _ := t.translate(span, func(r run) (from, to schemas.Span) { return r.plain, r.source })
	return mapped
}

// FromOriginal returns the text within a span of the document, and false if it holds only markup.
func (t Text) FromOriginal(span schemas.Span) (schemas.Span, bool) {
	if !t.stripped {
		return span, true
	}
	mapped, found := t.translate(span, func(r run) (from, to schemas.Span) { return r.source, r.plain })
	if !found {
		return schemas.Span{}, false
	}
	inner := strings.TrimLeftFunc(t.Plain[mapped.Start:mapped.End], unicode.IsSpace)
	mapped.Start = mapped.End - len(inner)
	mapped.End = mapped.Start + len(strings.TrimRightFunc(inner, unicode.IsSpace))
	return mapped, mapped.Start < mapped.End
}

func (t Text) translate(span schemas.Span, sides func(run) (from, to schemas.Span)) (schemas.Span, bool) {
	first := sort.Search(len(t.runs), func(i int) bool { from, _ := sides(t.runs[i]); return from.End > span.Start })
	last := sort.Search(len(t.runs), func(i int) bool { from, _ := sides(t.runs[i]); return from.Start >= span.End }) - 1
	if first > last {
		return schemas.Span{}, false
	}
	from, mapped := sides(t.runs[first])
	if t.runs[first].isLiteral() {
		mapped.Start += max(0, span.Start-from.Start)
	}
	from, to := sides(t.runs[last])
	mapped.End = to.End
	if t.runs[last].isLiteral() {
		mapped.End -= max(0, from.End-span.End)
	}
	return mapped, mapped.Start < mapped.End
}
