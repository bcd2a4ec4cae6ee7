package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	headerWithin = 30     // the lines, blank ones apart, in which the header is looked for
	longestName  = 64     // a row with a longer cell is not shown as the header
	mostColumns  = 16_384 // as in a spreadsheet
)

type csvTable struct {
	dialect
	lines   lineReader
	header  []string
	fields  []int // for each wanted column, its place in a record, or -1
	records int64
}

func openCSV(source *bufio.Reader, format Format, columns []column) (table, error) {
	t := &csvTable{lines: lineReader{source: source}}
	if err := t.findHeader(format, columns); err != nil || t.header == nil {
		return t, err
	}
	for _, wanted := range columns {
		index, rest, err := findColumn(t.header, wanted.name)
		if rest != "" {
			index = -1
		}
		if err == nil && index < 0 && wanted.required {
			err = wanted.notAmong(t.header)
		}
		if err != nil {
			return nil, err
		}
		t.fields = append(t.fields, index)
	}
	return t, nil
}

// findHeader skips titles and notes, up to the row that names the first wanted column. Without such a row it
// settles on the widest, for the message that lists the columns.
func (t *csvTable) findHeader(format Format, columns []column) error {
	above := 0 // the most cells that a row has had since the last blank one
	for seen := 0; seen < headerWithin; {
		next, err := t.headerLine()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case next.tooLong:
			return fmt.Errorf("line %d: %w", next.number, errLongRecord)
		}
		candidate, names := splitHeader(next, format, columns)
		if filled(names) == 0 {
			above = 0
			continue
		}
		seen++
		// Under a row as wide, one matching cell may be data that happens to say "text".
		if matches := countMatches(names, columns); countMatches(names, columns[:1]) > 0 && (matches > 1 || filled(names) > above) {
			t.dialect, t.header = candidate, names
			return nil
		}
		prose := slices.ContainsFunc(names, func(name string) bool { return len(name) > longestName })
		if above = max(above, filled(names)); t.header == nil || filled(names) > filled(t.header) && !prose {
			t.header = names
		}
	}
	return nil
}

var opensQuote = regexp.MustCompile(`(^|[,;\t|]) *"`)

// headerLine joins the lines of a quoted field, before the separator is known.
func (t *csvTable) headerLine() (line, error) {
	first, err := t.lines.next()
	odd := func(text []byte) bool { return bytes.Count(text, []byte{'"'})%2 == 1 }
	if err != nil || !odd(first.text) || !opensQuote.Match(first.text) {
		return first, err
	}
	for first.text = bytes.Clone(first.text); len(first.text) < peekBytes; {
		next, err := t.lines.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return line{}, err
		}
		if first.text = append(first.text, next.text...); odd(next.text) {
			break
		}
	}
	return first, nil
}

// splitHeader tries each separator, and takes the one that shows the most wanted columns, and then the most cells.
func splitHeader(header line, format Format, columns []column) (best dialect, names []string) {
	separators := ",;\t|"
	if format == TSV {
		separators = "\t,;|"
	}
	bestMatches := -1
	for _, separator := range []byte(separators) {
		d := dialect{separator: separator, looseQuotes: separator == '\t', width: mostColumns}
		fields, _, err := d.split(header, nil)
		matches := countMatches(fields, columns)
		if err == nil && (matches > bestMatches || matches == bestMatches && len(fields) > len(names)) {
			best, names, bestMatches = d, fields, matches
		}
	}
	if best.width = len(names); best.width == 1 {
		best.separator, best.looseQuotes = 0, true
	}
	best.spaced = strings.Count(string(header.text), string(best.separator)+" ") == len(names)-1
	return best, names
}

func countMatches(names []string, columns []column) (count int) {
	for _, wanted := range columns {
		if index, rest, err := findColumn(names, wanted.name); err != nil || index >= 0 && rest == "" {
			count++
		}
	}
	return count
}

func filled(fields []string) (count int) {
	for _, field := range fields {
		if strings.TrimSpace(field) != "" {
			count++
		}
	}
	return count
}

func (t *csvTable) next(from int64) (row, error) {
	for t.header != nil {
		first, err := t.lines.next()
		if err != nil {
			return row{}, err
		}
		if first.blank() {
			t.lines.skipEmpty()
			continue
		}
		fields, raw, broken := []string(nil), first.text, errLongRecord
		if !first.tooLong {
			if fields, raw, broken = t.split(first, &t.lines); broken != nil && !errors.Is(broken, errQuotes) {
				return row{}, broken
			}
		}
		// Files that were joined with cat repeat their header.
		if broken == nil && (filled(fields) == 0 || t.width > 1 && slices.Equal(fields, t.header)) {
			continue
		}
		if t.records++; first.offset >= from {
			record := row{position: first.offset, number: t.records, line: first.number, raw: trimLineEnd(raw), broken: broken}
			if broken == nil {
				record.cells, record.broken = t.cells(fields, raw)
			}
			return record, nil
		}
	}
	return row{}, io.EOF
}

func (t *csvTable) cells(fields []string, raw []byte) ([]cell, error) {
	if !utf8.Valid(raw) {
		return nil, errNotUTF8
	}
	if len(fields) > t.width {
		return nil, fmt.Errorf("it has more fields than the header's %d: put quotes around a field that holds %q", t.width, t.separator)
	}
	cells := make([]cell, len(t.fields))
	for i, index := range t.fields {
		switch {
		case index < 0 || index >= len(fields):
		case fields[index] == "":
			cells[i].kind = nullCell
		default:
			cells[i] = cell{stringCell, fields[index]}
		}
	}
	return cells, nil
}
