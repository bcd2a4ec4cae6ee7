package markup

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"triplemill/schemas"
)

// The gaps that markup leaves between two texts. Of several in a row, the widest stands.
const (
	noGap = iota
	spaceGap
	lineGap
	blockGap
)

var (
	gapText    = [...]string{"", " ", "\n", "\n\n"}
	openingTag = regexp.MustCompile(`^<(?:!--|!(?i:doctype)|\?xml|([A-Za-z][\w:-]*)(?:\s|/?>))`)
)

// startsWithTag is false for "<name@example.org>" and for a chat log's "<name>", which nothing closes.
func startsWithTag(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' })
	if !strings.HasPrefix(text, "<") {
		return false
	}
	match := openingTag.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	name := match[1]
	return name == "" || atom.Lookup([]byte(strings.ToLower(name))) != 0 || strings.Contains(text, "</"+name+">")
}

// An htmlReader collects the visible text of source.
type htmlReader struct {
	source string
	plain  []byte
	runs   []run

	gap          int // owed before the next text
	hiddenBy     atom.Atom
	hiddenDepth  int
	preformatted bool
}

// read takes in a part of the source. A CDATA section is read as HTML in its turn, which is how feeds use it.
func (h *htmlReader) read(part schemas.Span, allowCDATA bool) {
	const cdataOpen, cdataClose = "<![CDATA[", "]]>"
	tokenizer := html.NewTokenizer(strings.NewReader(h.source[part.Start:part.End]))
	tokenizer.AllowCDATA(allowCDATA)
	previous := html.ErrorToken
	for at := part.Start; ; {
		kind := tokenizer.Next()
		end := at + len(tokenizer.Raw())
		switch raw := h.source[at:end]; {
		case kind == html.ErrorToken: // the end: reading a string cannot fail
			return
		case kind == html.TextToken && h.hiddenDepth > 0:
		case kind == html.TextToken && allowCDATA && strings.HasPrefix(raw, cdataOpen):
			h.read(schemas.Span{Start: at + len(cdataOpen), End: at + len(strings.TrimSuffix(raw, cdataClose))}, false)
		case kind == html.TextToken:
			h.text(at, end)
		case kind == html.StartTagToken, kind == html.EndTagToken, kind == html.SelfClosingTagToken:
			name, _ := tokenizer.TagName()
			element := atom.Lookup(name)
			if kind == html.SelfClosingTagToken {
				tokenizer.NextIsNotRawText()
			}
			if element == 0 && kind == html.StartTagToken && previous == html.EndTagToken && h.hiddenDepth == 0 { // XML's next field
				h.gap = max(h.gap, lineGap)
			}
			h.tag(element, kind)
		}
		at, previous = end, kind
	}
}

func (h *htmlReader) tag(element atom.Atom, kind html.TokenType) {
	if h.hiddenDepth > 0 {
		if element == h.hiddenBy && kind == html.StartTagToken {
			h.hiddenDepth++
		} else if element == h.hiddenBy && kind == html.EndTagToken {
			h.hiddenDepth--
		}
		return
	}
	switch element {
	case atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Noembed, atom.Noframes, atom.Iframe, atom.Svg:
		if kind == html.StartTagToken {
			h.hiddenBy, h.hiddenDepth = element, 1
		}
	case atom.Br:
		h.gap = min(max(h.gap+1, lineGap), blockGap)
	case atom.Img, atom.Input, atom.Button:
		h.gap = max(h.gap, spaceGap)
	case atom.Sup: // a footnote's number is no part of the name before it
		if last, _ := utf8.DecodeLastRune(h.plain); kind == html.StartTagToken && unicode.IsLetter(last) {
			h.gap = max(h.gap, spaceGap)
		}
	case atom.Pre:
		h.preformatted = kind == html.StartTagToken
		h.gap = blockGap
	case atom.Address, atom.Article, atom.Aside, atom.Blockquote, atom.Body, atom.Caption, atom.Center, atom.Dd,
		atom.Details, atom.Dialog, atom.Div, atom.Dl, atom.Dt, atom.Fieldset, atom.Figcaption, atom.Figure, atom.Footer,
		atom.Form, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Head, atom.Header, atom.Hgroup, atom.Hr,
		atom.Html, atom.Legend, atom.Li, atom.Main, atom.Menu, atom.Nav, atom.Ol, atom.Option, atom.P, atom.Section,
		atom.Select, atom.Summary, atom.Table, atom.Td, atom.Textarea, atom.Th, atom.Title, atom.Tr, atom.Ul:
		h.gap = blockGap
	}
}

// text takes in source[at:end], which holds no tag.
func (h *htmlReader) text(at, end int) {
	for at < end {
		raw := h.source[at:end]
		size, visible := 1, ""
		switch c := raw[0]; {
		case c == '\n' && h.preformatted:
			h.gap = min(max(h.gap+1, lineGap), blockGap)
		case isSpace(c):
			h.gap = max(h.gap, spaceGap)
		case c == '&':
			visible, size = reference(raw)
		default:
			for size < len(raw) && raw[size] != '&' && !isSpace(raw[size]) {
				size++
			}
			visible = raw[:size]
		}
		if visible != "" {
			h.write(visible, schemas.Span{Start: at, End: at + size})
		}
		at += size
	}
}

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

func isInReference(c byte) bool {
	return c == '#' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// reference decodes the character reference that starts raw, and returns its length there.
func reference(raw string) (decoded string, size int) {
	const longest = len("&CounterClockwiseContourIntegral;")
	size = 1
	for size < min(len(raw), longest) && isInReference(raw[size]) {
		size++
	}
	if size < len(raw) && raw[size] == ';' {
		size++
	}
	decoded = html.UnescapeString(raw[:size])
	_, first := utf8.DecodeRuneInString(decoded)
	if rest := decoded[first:]; strings.HasSuffix(raw[:size], rest) { // "&T" of "AT&T", or "x" of "&ampx"
		return decoded[:first], size - len(rest)
	}
	return decoded, size
}

// write adds visible text, after the gap that is owed, which stands for all the source since the last text.
func (h *htmlReader) write(visible string, source schemas.Span) {
	if h.gap != noGap && len(h.runs) > 0 {
		h.addRun(gapText[h.gap], schemas.Span{Start: h.runs[len(h.runs)-1].source.End, End: source.Start})
	}
	h.gap = noGap
	h.addRun(visible, source)
}

func (h *htmlReader) addRun(visible string, source schemas.Span) {
	next := run{schemas.Span{Start: len(h.plain), End: len(h.plain) + len(visible)}, source}
	h.plain = append(h.plain, visible...)
	if len(h.runs) > 0 {
		if last := &h.runs[len(h.runs)-1]; last.isLiteral() && next.isLiteral() && last.source.End == source.Start {
			last.plain.End, last.source.End = next.plain.End, source.End
			return
		}
	}
	h.runs = append(h.runs, next)
}
