package output

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"triplemill/schemas"
)

const (
	widthOffTerminal = 120
	scoreWidth       = len("SCORE")
	gap              = "  "
)

func widthOf(w io.Writer) int {
	if file, ok := w.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return widthOffTerminal
}

// A table takes its columns' widths from the terminal and not from the rows, so that rows show as they are found.
type table struct {
	name, relation int
	document       int // 0 where there is no room for it
	started        bool
}

func newTable(width int) *table {
	room := width - scoreWidth - 3*len(gap)
	t := &table{relation: max(min(room*3/10, 22), 2)}
	t.name = max(min((room-t.relation)/2, 30), 2)
	if left := room - t.relation - 2*t.name - len(gap); left >= len("DOCUMENT") {
		t.document = left
	}
	return t
}

func (t *table) appendRow(dst []byte, triple *schemas.Triple) []byte {
	if !t.started {
		t.started = true
		dst = append(t.appendLine(dst, "HEAD", "RELATION", "TAIL", "SCORE", "DOCUMENT"), '\n')
	}
	head, tail := cmp.Or(triple.Head.Name, triple.Head.Text), cmp.Or(triple.Tail.Name, triple.Tail.Text)
	return t.appendLine(dst, head, triple.Relation, tail, fmt.Sprintf("%5.2f", triple.Score), triple.DocID)
}

func (t *table) appendLine(dst []byte, head, relation, tail, score, document string) []byte {
	padded := func(text string, width int) string { return runewidth.FillRight(Printable(text, width), width) + gap }
	dst = append(dst, padded(head, t.name)+padded(relation, t.relation)+padded(tail, t.name)+score...)
	if t.document > 0 {
		dst = append(dst, gap+Printable(document, t.document)...)
	}
	return dst
}

// Printable makes a user's text one line of at most width columns, which cannot steer a terminal.
func Printable(text string, width int) string {
	harmless := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.Join(strings.Fields(valid(text)), " "))
	return runewidth.Truncate(harmless, width, "…")
}
