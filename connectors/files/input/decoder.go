package input

import (
	"cmp"
	"fmt"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"triplemill/schemas"
)

// KeyColumn is the name under which a message's key is a column.
const KeyColumn = "@key"

// A Decoder turns messages into documents, as a file's records are. It is safe for concurrent use.
type Decoder struct {
	columns  []column
	text     bool
	encoding encoding.Encoding
}

// NewDecoder returns a decoder of messages that each hold a JSON object or, in the format Text, a text.
func NewDecoder(options Options) (*Decoder, error) {
	format := cmp.Or(options.Format, JSON)
	if format != JSON && format != JSONL && format != Text {
		return nil, fmt.Errorf("a message cannot be read as %q: use the input format json or text", format)
	}
	charset, err := findEncoding(options.Encoding)
	if err != nil {
		return nil, err
	}
	decoder := &Decoder{columns: options.Columns.wanted(), text: format == Text, encoding: charset}
	for _, wanted := range decoder.columns[idColumn:] {
		if decoder.text && wanted.required && wanted.name != KeyColumn {
			return nil, fmt.Errorf("%s %q: a text message has no column but %s", wanted.flag, wanted.name, KeyColumn)
		}
	}
	return decoder, nil
}

// Decode returns a message's document, which is rejected if the message is unusable. Its Raw is the value.
// Its ID is the source, if the message gives none.
func (d *Decoder) Decode(key, value []byte, source string) schemas.Document {
	decoded, _, err := transform.Bytes(toUTF8(d.encoding), value)
	var record row
	switch {
	case err != nil:
		record.broken = err
	case d.text:
		record = textRow(decoded, d.columns)
	default:
		record = jsonRow(decoded, d.columns)
	}
	for i := range record.cells {
		if d.columns[i].name == KeyColumn && key != nil {
			record.cells[i] = cell{stringCell, string(key)}
		}
	}
	document := record.document(d.columns)
	document.ID, document.Source, document.Raw = cmp.Or(document.ID, source), source, value
	return document
}
