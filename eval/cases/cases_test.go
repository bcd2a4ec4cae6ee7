package cases_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

type document struct {
	ID, Text string
	Entities []schemas.Entity
	Triples  []struct{ Head, Relation, Tail string }
}

func (d document) hasType(id string, allowed []string) bool {
	return slices.ContainsFunc(d.Entities, func(e schemas.Entity) bool { return e.ID == id && slices.Contains(allowed, e.Type) })
}

func readCases(t *testing.T) (documents []document) {
	t.Helper()
	paths, err := filepath.Glob("*/*.jsonl")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no gold files: %v", err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var d document
			if err := json.Unmarshal(line, &d); err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			documents = append(documents, d)
		}
	}
	return documents
}

// A change to the pack must neither put a gold triple out of reach nor give away a case.
func TestCasesFitThePack(t *testing.T) {
	pack, err := relationfile.Load()
	if err != nil {
		t.Fatal(err)
	}
	relations, seen := map[string]schemas.Relation{}, map[string]bool{}
	for _, relation := range pack.Relations {
		relations[relation.Name] = relation
		for _, example := range slices.Concat(relation.Examples, relation.Counterexamples) {
			seen[example.Text] = true
		}
	}
	for _, d := range readCases(t) {
		if seen[d.Text] {
			t.Errorf("%s repeats an example or another case", d.ID)
		}
		seen[d.Text] = true
		for _, triple := range d.Triples {
			if r := relations[triple.Relation]; !d.hasType(triple.Head, r.Head) || !d.hasType(triple.Tail, r.Tail) {
				t.Errorf("%s: the pack cannot give %v", d.ID, triple)
			}
		}
	}
}
