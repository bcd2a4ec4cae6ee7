package eval

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"triplemill/schemas"
)

// A Gold document holds every entity and every triple of its text.
type Gold struct {
	Text     string           `json:"text"`
	Entities []schemas.Entity `json:"entities"`
	Triples  []Fact           `json:"triples"`
}

// A Fact joins two entities by their ids.
type Fact struct {
	Head     string `json:"head"`
	Relation string `json:"relation"`
	Tail     string `json:"tail"`
}

// ReadGold reads a gold file, which is JSON Lines.
func ReadGold(path string) (_ []Gold, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(encoding.UTF8Validator)))
	lines.Buffer(nil, 2*schemas.MaxDocumentBytes)
	var documents []Gold
	for line := 1; lines.Scan(); line++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		var gold Gold
		if err := json.Unmarshal(lines.Bytes(), &gold); err != nil {
			return nil, fmt.Errorf("%s:%d: a gold file has one JSON object on each line: %w", path, line, errors.Join(err, lines.Err()))
		}
		if err := gold.validate(); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, line, err)
		}
		documents = append(documents, gold)
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(documents) == 0 {
		return nil, fmt.Errorf("%s holds no document", path)
	}
	return documents, nil
}

func (g Gold) validate() error {
	if g.Text == "" || g.Triples == nil {
		return errors.New(`a gold document needs "text" and "triples", which may be []`)
	}
	length := schemas.NewCodePoints(g.Text).Count()
	for i, entity := range g.Entities {
		if entity.Start < 0 || entity.End <= entity.Start || entity.End > length {
			return fmt.Errorf("entity %d runs from %d to %d, and the text has %d code points", i+1, entity.Start, entity.End, length)
		}
	}
	for _, fact := range g.Triples {
		for _, id := range []string{fact.Head, fact.Tail} {
			if id == "" || !slices.ContainsFunc(g.Entities, func(entity schemas.Entity) bool { return entity.ID == id }) {
				return fmt.Errorf("a triple names the entity %q, and no entity has that id", id)
			}
		}
	}
	return nil
}
