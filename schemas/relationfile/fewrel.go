package relationfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"triplemill/schemas"
)

const fewRelShape = `{"relation": [{"tokens": ["…"], "h": ["name", "id", [[0]]], "t": ["name", "id", [[2, 3]]]}]}`

var fewRelStart = regexp.MustCompile(`^\s*\{\s*"((?:[^"\\]|\\.)*)"\s*:\s*\[`)

// looksLikeFewRel tells FewRel's JSON from a relation file that is written as JSON.
func looksLikeFewRel(data []byte) bool {
	match := fewRelStart.FindSubmatch(data)
	return match != nil && !slices.Contains(fileKeys, string(match[1]))
}

// ParseFewRel reads FewRel's JSON, and keeps every row in its order. A row's tokens are joined by spaces,
// and its arguments are the first mention of each entity, which may overlap.
func ParseFewRel(data []byte) (map[string][]schemas.Example, error) {
	var definitions []definition
	data, line, err := decodeText(data)
	if err == nil {
		definitions, line, err = decodeFewRel("FewRel", data)
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", line, err)
	}
	examples := map[string][]schemas.Example{}
	for _, d := range definitions {
		examples[d.name] = append(examples[d.name], d.examples...)
	}
	return examples, nil
}

func (l *loader) readFewRel(name string, data []byte) {
	definitions, line, err := decodeFewRel(name, data)
	if err != nil {
		l.fail(place{name, line}, "%w", err)
	}
	l.definitions = append(l.definitions, definitions...)
}

// A fewRelDecoder streams the file, to know each row's line.
type fewRelDecoder struct {
	*json.Decoder
	data    []byte
	at      place
	counted int // the bytes whose lines are in at
}

func decodeFewRel(name string, data []byte) ([]definition, int, error) {
	d := fewRelDecoder{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, at: place{name, 1}}
	definitions, err := d.file()
	if err != nil {
		return nil, d.at.line, fmt.Errorf("%w; FewRel's JSON is %s", err, fewRelShape)
	}
	return definitions, 0, nil
}

// advance moves at to the line of the next value.
func (d *fewRelDecoder) advance() {
	next := len(d.data) - len(bytes.TrimLeft(d.data[d.InputOffset():], ":, \t\r\n"))
	d.at.line += bytes.Count(d.data[d.counted:next], []byte("\n"))
	d.counted = next
}

func (d *fewRelDecoder) expect(want json.Delim) error {
	d.advance()
	if token, err := d.Token(); err != nil || token != want {
		return fmt.Errorf("expected %q", want)
	}
	return nil
}

func (d *fewRelDecoder) file() (definitions []definition, err error) {
	if err := d.expect('{'); err != nil {
		return nil, err
	}
	for d.More() {
		relation, err := d.relation()
		if err != nil {
			return nil, err
		}
		definitions = append(definitions, relation)
	}
	if err := d.expect('}'); err != nil {
		return nil, err
	}
	if d.advance(); d.counted < len(d.data) {
		return nil, errors.New("there is more after the closing }")
	}
	return definitions, nil
}

func (d *fewRelDecoder) relation() (definition, error) {
	d.advance()
	token, err := d.Token()
	if err != nil {
		return definition{}, err
	}
	name, _ := token.(string)
	if !isName(name) {
		return definition{}, fmt.Errorf("a relation's name, %.60q, %s", name, notName)
	}
	relation := definition{name: name, at: d.at}
	if err := d.expect('['); err != nil {
		return definition{}, err
	}
	for d.More() {
		example, err := d.row()
		if err != nil {
			return definition{}, fmt.Errorf("row %d of %.60q: %w", len(relation.examples)+1, name, err)
		}
		relation.examples = append(relation.examples, example)
	}
	return relation, d.expect(']')
}

func (d *fewRelDecoder) row() (schemas.Example, error) {
	var row struct {
		Tokens []string           `json:"tokens"`
		Head   [3]json.RawMessage `json:"h"`
		Tail   [3]json.RawMessage `json:"t"`
	}
	d.advance()
	if err := d.Decode(&row); err != nil {
		return schemas.Example{}, err
	}
	head, headOK := firstMention(row.Tokens, row.Head[2])
	tail, tailOK := firstMention(row.Tokens, row.Tail[2])
	if !headOK || !tailOK {
		return schemas.Example{}, fmt.Errorf(`"h" and "t" must give positions among its %d tokens`, len(row.Tokens))
	}
	return schemas.Example{Text: strings.Join(row.Tokens, " "), Head: head, Tail: tail, Where: d.at.String()}, nil
}

func firstMention(tokens []string, positions json.RawMessage) (schemas.Span, bool) {
	var mentions [][]int
	if json.Unmarshal(positions, &mentions) != nil || len(mentions) == 0 || len(mentions[0]) == 0 {
		return schemas.Span{}, false
	}
	// In TinyACD-RC, a mention that lists several names counts their separators, and can run past the last token.
	first, last := slices.Min(mentions[0]), min(slices.Max(mentions[0]), len(tokens)-1)
	if first < 0 || first > last {
		return schemas.Span{}, false
	}
	text := strings.Join(tokens[:last+1], " ")
	span := schemas.Span{Start: len(text) - len(strings.Join(tokens[first:last+1], " ")), End: len(text)}.Trimmed(text)
	return span, span.Start < span.End
}
