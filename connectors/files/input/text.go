package input

import (
	"io"
	"unicode/utf8"

	"triplemill/schemas"
)

// A textTable is a whole text as one record, so that offsets count from the start of the file.
type textTable struct {
	source  io.Reader
	columns []column
	done    bool
}

func (t *textTable) next(int64) (row, error) {
	if t.done {
		return row{}, io.EOF
	}
	t.done = true
	text, err := io.ReadAll(io.LimitReader(t.source, schemas.MaxDocumentBytes+1))
	return textRow(text, t.columns), err
}

func textRow(text []byte, columns []column) row {
	switch {
	case len(text) > schemas.MaxDocumentBytes:
		return row{raw: text[:excerptBytes], broken: errLongText}
	case !utf8.Valid(text):
		return row{raw: text, broken: errNotUTF8}
	}
	cells := make([]cell, len(columns))
	cells[textColumn] = cell{stringCell, string(text)}
	return row{cells: cells, raw: text, names: func() []string { return []string{columns[textColumn].name} }}
}
