package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

func jsonRow(record []byte, columns []column) row {
	if !utf8.Valid(record) {
		return row{raw: record, broken: errNotUTF8}
	}
	cells, err := jsonCells(record, columns)
	return row{cells: cells, raw: record, broken: err, names: func() []string { return jsonNames(record, "", 3) }}
}

func jsonCells(record []byte, columns []column) ([]cell, error) {
	fields, err := parseObject(record)
	if err != nil {
		return nil, err
	}
	cells := make([]cell, len(columns))
	for i, wanted := range columns {
		if cells[i], err = fields.cell(wanted.name); err != nil {
			return nil, err
		}
	}
	return cells, nil
}

// An object holds its values as they are written, so a number keeps every digit and unwanted fields cost little.
type object struct {
	names  []string
	values []jsontext.Value
}

var jsonDecoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// lenient leaves repeated names and broken escapes to be judged where they are in a wanted field.
var lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

func parseObject(text []byte) (object, error) {
	decoder := jsonDecoders.Get().(*jsontext.Decoder)
	defer jsonDecoders.Put(decoder)
	decoder.Reset(bytes.NewBuffer(text), lenient...)
	if opening, err := decoder.ReadToken(); err != nil {
		return object{}, notJSON(err)
	} else if opening.Kind() != '{' {
		return object{}, errors.New(`it is not a JSON object such as {"text": "…"}`)
	}
	fields := object{make([]string, 0, 8), make([]jsontext.Value, 0, 8)}
	for {
		name, err := decoder.ReadToken()
		if err != nil {
			return object{}, notJSON(err)
		}
		if name.Kind() == '}' {
			break
		}
		fields.names = append(fields.names, name.String())
		value, err := decoder.ReadValue()
		if err != nil {
			return object{}, notJSON(err)
		}
		end := int(decoder.InputOffset())
		fields.values = append(fields.values, text[end-len(value):end])
	}
	// A comma is left behind where the lines were cut out of an array.
	if rest := bytes.TrimSpace(text[decoder.InputOffset():]); len(rest) > 0 && string(rest) != "," {
		return object{}, fmt.Errorf("it is not valid JSON: %s follows the object", quote(string(rest)))
	}
	return fields, nil
}

func notJSON(err error) error {
	var syntax *jsontext.SyntacticError
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("it is not valid JSON: it is empty")
	case errors.As(err, &syntax):
		return fmt.Errorf("it is not valid JSON after %d bytes: %w", syntax.ByteOffset, syntax.Err)
	}
	return err
}

func (o object) cell(path string) (cell, error) {
	index, rest, err := findColumn(o.names, path)
	if index < 0 {
		return cell{}, err
	}
	switch value := o.values[index]; {
	case value.Kind() == 'n':
		return cell{kind: nullCell}, nil
	case rest != "" && value.Kind() == '{':
		nested, err := parseObject(value)
		if err != nil {
			return cell{}, err
		}
		return nested.cell(rest)
	case rest != "":
		return cell{}, nil
	case value.Kind() == '"':
		text, err := jsontext.AppendUnquote(make([]byte, 0, len(value)), value)
		if err != nil {
			return cell{}, fmt.Errorf(`%q holds a \u escape of half a character`, path)
		}
		return cell{stringCell, string(text)}, nil
	case value.Kind() == '{' || value.Kind() == '[':
		compact := value.Clone()
		err := compact.Compact()
		return cell{nestedCell, string(compact)}, err
	default:
		return cell{scalarCell, string(value)}, nil
	}
}

// jsonNames returns the dotted paths of a valid object's fields, down to a depth.
func jsonNames(text []byte, prefix string, depth int) (names []string) {
	fields, _ := parseObject(text)
	for i, name := range fields.names {
		names = append(names, prefix+name)
		if depth > 1 && fields.values[i].Kind() == '{' {
			names = append(names, jsonNames(fields.values[i], prefix+name+".", depth-1)...)
		}
	}
	return names
}
