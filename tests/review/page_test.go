package review_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
	"triplemill/tests/harness"
)

func TestFilterDrawAndMark(t *testing.T) {
	results := []schemas.Result{
		found("🎉👩‍🔬 Zoë Müller was born in Zürich.", "Zoë Müller", "born_in", "Zürich", 0.95),
		found("Ana Silva married Tom Reed.", "Ana Silva", "spouse", "Tom Reed", 0.8),
		found("Ana Silva left Porto.", "Ana Silva", "born_in", "Porto", 0.7),
		found("Tom Reed was born in Leeds.", "Tom Reed", "born_in", "Leeds", 0.69),
	}
	for i := range 100 {
		name := fmt.Sprint("Worker ", i)
		results = append(results, found(name+" joined Acme.", name, "works_for", "Acme", 0.55))
	}
	run := schemas.Run{RelationFiles: []string{"builtin"}, Symmetric: []string{"spouse"}}
	harness.Browser(t, browser, "tour", pageOf(t, saveTriples(t, filepath.Join(t.TempDir(), "t.parquet"), run, results...)))
}

func TestAnyTextIsShownAsTextAndDownloadsAsAFileThatLoads(t *testing.T) {
	const (
		name     = `<img src=x onerror="console.log(1)">`
		relation = `null: "#1" </script>`
		known    = "Ana met Tom."
	)
	awkward := "😀 " + name + " said: 'a\\b' # </script><h>x</h> &lt;t&gt; \x7f\u202e\uffff to 東京"
	folder := t.TempDir()
	own := save(t, filepath.Join(folder, `it's "mine" #1.yaml`),
		fmt.Sprintf("relations:\n  %q:\n    examples: ['<h>Ana</h> met <t>Tom</t>.']\n", relation))
	long := strings.Repeat("and so on ", 3000)
	triples := saveTriples(t, filepath.Join(folder, "t.parquet"), schemas.Run{RelationFiles: []string{own}},
		found(awkward, name, relation, "東京", 0.9),
		found(long+"Eva saw Max "+strings.Repeat("x", 5000), "Eva", relation, "Max", 0.9),
		found("Kim runs the Bank of Japan.", "Bank of Japan", "__proto__", "Japan", 0.9),
		found(known, "Ana", relation, "Tom", 0.9),           // contradicts the extended file
		found("Lee saw Ray.", "Lee", "retired", "Ray", 0.9)) // no file defines it

	saved := filepath.Join(t.TempDir(), "anywhere.yaml")
	shown := markAndSave(t, pageOf(t, triples), saved, "right:onerror", "wrong:Eva", "right:Kim", "wrong:Tom", "wrong:Lee")
	for _, want := range []string{awkward, relation, "2 examples and 1 counterexample", "2 marks left out"} {
		if !strings.Contains(shown, want) {
			t.Errorf("the page does not show %q:\n%s", want, shown)
		}
	}
	set, err := relationfile.Load(saved)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"__proto__ right Bank of Japan|Japan", relation + " right " + name + "|東京", relation + " right Ana|Tom",
		relation + " wrong Eva|Max",
	}
	if got := verdicts(set); !slices.Equal(got, want) || set.Relations[1].Examples[1].Text != awkward {
		t.Errorf("got %q", got)
	}
}

func verdicts(set schemas.RelationSet) (lines []string) {
	for _, relation := range set.Relations {
		for verdict, examples := range map[string][]schemas.Example{"right": relation.Examples, "wrong": relation.Counterexamples} {
			for _, e := range examples {
				lines = append(lines, fmt.Sprintf("%s %s %s|%s", relation.Name, verdict, e.Text[e.Head.Start:e.Head.End], e.Text[e.Tail.Start:e.Tail.End]))
			}
		}
	}
	slices.Sort(lines)
	return lines
}
