package review_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"triplemill/schemas"
	"triplemill/tests/harness"
)

var builtin = schemas.Run{RelationFiles: []string{"builtin"}}

func bornIn(place, id string, version int64) schemas.Result {
	result := found("Ana was born in "+place+".", "Ana", "born_in", place, 0.9)
	result.Document.ID, result.Document.Version, result.Document.Versioned = id, version, true
	result.Triples[0].DocID, result.Triples[0].DocVersion = id, version
	return result
}

func TestOnlyCurrentTriplesAreListedAndEachOnce(t *testing.T) {
	folder := t.TempDir()
	emptied, deleted := bornIn("Faro", "emptied", 2), bornIn("Faro", "deleted", 2)
	emptied.Triples, deleted.Triples, deleted.Document.Deleted = nil, nil, true
	saveTriples(t, filepath.Join(folder, "a.parquet"), builtin, bornIn("Porto", "edited", 2), bornIn("Leeds", "twice", 1), emptied)
	saveTriples(t, filepath.Join(folder, "b.parquet"), builtin, bornIn("Faro", "edited", 1), bornIn("Leeds", "twice", 1),
		bornIn("Faro", "emptied", 1), bornIn("Faro", "deleted", 1), deleted)
	page, summary := succeed(t, "", "review", folder)
	if !strings.Contains(summary, "2 of 2 triples") || strings.Contains(page, "Faro") || !strings.Contains(page, "Porto") {
		t.Errorf("%s: Faro is shown %d times", summary, strings.Count(page, "Faro"))
	}
}

func TestEveryFormatGivesTheSameSeededSample(t *testing.T) {
	var results []schemas.Result
	for i := range 200 {
		results = append(results, bornIn(fmt.Sprint("Town ", i), fmt.Sprint(i), 0))
	}
	pages := map[string]bool{}
	for _, name := range []string{"t.parquet", "t.arrow", "t.csv", "t.jsonl"} {
		content, err := os.ReadFile(saveTriples(t, filepath.Join(t.TempDir(), name), builtin, results...))
		if err != nil {
			t.Fatal(err)
		}
		page, summary := succeed(t, string(content), "review", "-", "--sample", "10", "--relations", "builtin")
		if pages[page] = true; summary != "Wrote the page, which lists 10 of 200 triples.\n" {
			t.Errorf("%s: %s", name, summary)
		}
		if other, _ := succeed(t, string(content), "review", "-", "--sample", "10", "--seed", "2"); other == page {
			t.Errorf("%s: the seed changes nothing", name)
		}
	}
	if len(pages) != 1 {
		t.Errorf("%d different pages", len(pages))
	}
}

func TestMistakesWriteNothing(t *testing.T) {
	folder := t.TempDir()
	triples := saveTriples(t, filepath.Join(folder, "t.jsonl"), builtin, bornIn("Porto", "d", 0))
	documents := save(t, filepath.Join(folder, "documents.jsonl"), `{"text": "Ana was born in Porto."}`)
	page := filepath.Join(folder, "review.html")
	for _, test := range []struct {
		args    []string
		status  int
		message string
	}{
		{[]string{triples, "-o", triples}, 2, "must end in .html"},
		{[]string{triples, "-o", page, "--sample", "0"}, 2, "--sample"},
		{[]string{triples, "-o", page, "--relations", "missing.yaml"}, 1, "missing.yaml"},
		{[]string{documents, "-o", page}, 1, "documents.jsonl"},
		{[]string{filepath.Join(folder, "missing"), "-o", page}, 1, "missing"},
	} {
		_, stderr, status := harness.Run(t, "", append([]string{"review"}, test.args...)...)
		if _, err := os.Stat(page); err == nil || status != test.status || !strings.Contains(stderr, test.message) {
			t.Errorf("%v: status %d: %s", test.args, status, stderr)
		}
	}
}
