package eval

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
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
		err := json.Unmarshal(lines.Bytes(), &gold)
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
			return nil, fmt.Errorf("%s:%d: %s cannot be a JSON %s: offsets are whole numbers, ids and names are in quotes, and "+
				"entities and triples are lists of objects", path, line, mistyped.Field, mistyped.Value)
		}
		if err != nil {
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

// CheckRelations fails if the gold triples are all of other relations than those named, since F1 would be 0
// whatever the model did. If only some are, it warns.
func CheckRelations(gold []Gold, names []string) error {
	stated := map[string]bool{}
	for _, g := range gold {
		for _, fact := range g.Triples {
			stated[fact.Relation] = true
		}
	}
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(stated)), func(name string) bool { return slices.Contains(names, name) })
	if len(unknown) == 0 {
		return nil
	}
	some := fmt.Sprintf("%q", unknown[:min(5, len(unknown))])
	if len(unknown) == len(stated) {
		return fmt.Errorf("no relation of the gold file, such as %s, is defined; name the file that defines them with --relations", some)
	}
	slog.Warn("some relations of the gold file are not defined, so their triples count as missed", "count", len(unknown), "first", some)
	return nil
}

func (g Gold) validate() error {
	if g.Triples == nil || g.Text == "" && len(g.Entities) > 0 {
		return errors.New(`a gold document needs "text" and "triples", which may be []`)
	}
	if _, err := schemas.NewCodePoints(g.Text).Spans(g.Entities); err != nil {
		return err
	}
	ids := make(map[string]bool, len(g.Entities))
	for _, entity := range g.Entities {
		ids[entity.ID] = true
	}
	for _, fact := range g.Triples {
		if fact.Relation == "" {
			return errors.New(`a triple needs "head", "relation" and "tail"`)
		}
		for _, id := range []string{fact.Head, fact.Tail} {
			if id == "" || !ids[id] {
				return fmt.Errorf("a triple names the entity %q, and no entity has that id", id)
			}
		}
	}
	return nil
}
