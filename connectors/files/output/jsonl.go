package output

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"triplemill/schemas"
)

// A JSONEncoder writes a triple as one JSON object. It is safe for concurrent use.
type JSONEncoder struct {
	openers []string // for each column, all that comes before its value
}

// NewJSONEncoder takes the run's kept columns.
func NewJSONEncoder(kept []string) *JSONEncoder {
	e := new(JSONEncoder)
	separator := "{"
	for _, field := range schemas.ArrowSchema(kept, nil).Fields() {
		e.openers = append(e.openers, string(appendJSONText([]byte(separator), field.Name))+":")
		separator = ","
	}
	return e
}

// Append adds the triple's object to dst, without a line end.
func (e *JSONEncoder) Append(dst []byte, triple *schemas.Triple) []byte {
	for c, column := range schemas.Columns {
		dst = appendCell(append(dst, e.openers[c]...), column, triple, appendJSONText)
	}
	for k, opener := range e.openers[len(schemas.Columns):] {
		if dst = append(dst, opener...); triple.Kept[k] == nil {
			dst = append(dst, "null"...)
		} else {
			dst = appendJSONText(dst, *triple.Kept[k])
		}
	}
	return append(dst, '}')
}

func appendJSONText(dst []byte, text string) []byte {
	dst, _ = jsontext.AppendQuote(dst, text) // it fails only to say that it replaced bytes that are not UTF-8
	return dst
}

func appendCell(dst []byte, column schemas.Column, triple *schemas.Triple, appendText func([]byte, string) []byte) []byte {
	switch {
	case column.Text != nil:
		return appendText(dst, *column.Text(triple))
	case column.Integer != nil:
		return strconv.AppendInt(dst, *column.Integer(triple), 10)
	}
	score := float64(*column.Real(triple))
	if score == 0 || score == 1 { // with a point, or a reader that guesses types from the first rows takes it for an integer
		return strconv.AppendFloat(dst, score, 'f', 1, 32)
	}
	return strconv.AppendFloat(dst, score, 'f', -1, 32)
}

// readJSONL takes the keys in any order, since the lines may have been through jq.
func readJSONL(r io.Reader, wanted projection, rows *rowBatch) error {
	decoder := jsontext.NewDecoder(bufio.NewReaderSize(r, readBytes), jsontext.AllowDuplicateNames(true))
	var names []string
	var cells []cell
	var layout layout
	for row := 1; ; row++ {
		opening, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && opening.Kind() != '{' {
			err = errors.New("triples are JSON Lines, with one object on each line and no array around them")
		}
		cells = cells[:0]
		known := layout != nil
		for err == nil && decoder.PeekKind() != '}' {
			var name jsontext.Value
			if name, err = decoder.ReadValue(); err != nil {
				break
			}
			if i := len(cells); i >= len(names) || names[i] != string(name[1:len(name)-1]) {
				names, known = append(names[:i], string(name[1:len(name)-1])), false
			}
			var value cell
			value, err = readJSONCell(decoder, known && layout.skips(len(cells)))
			cells = append(cells, value)
		}
		if err == nil {
			_, err = decoder.ReadToken()
		}
		if err == nil && (!known || len(cells) != len(names)) {
			names = names[:len(cells)]
			layout, err = wanted.match(names)
		}
		if err == nil {
			err = layout.fill(rows.next(), cells)
		}
		if err != nil {
			return fmt.Errorf("row %d: %w", row, err)
		}
		if err := rows.flushIfFull(); err != nil {
			return err
		}
	}
}

func readJSONCell(decoder *jsontext.Decoder, skip bool) (cell, error) {
	if kind := decoder.PeekKind(); skip || kind == '{' || kind == '[' {
		return cell{null: true}, decoder.SkipValue()
	}
	token, err := decoder.ReadToken()
	if err != nil || token.Kind() == 'n' {
		return cell{null: true}, err
	}
	return cell{text: token.String()}, nil
}
