package review

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triplemill/schemas"
)

func save(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func runsOf(files ...string) (runs []schemas.Run) {
	for _, file := range files {
		runs = append(runs, schemas.Run{RelationFiles: []string{file}})
	}
	return runs
}

const (
	metFile   = "relations:\n  met:\n    symmetric: true\n    examples: ['<t>A</t> met <h>B</h> 0 times.']\n"
	roundFile = firstLine + "\nversion: 1\nextends: [met.yaml]\nrelations:\n  met:\n" +
		"    counterexamples: ['<h>A</h> met <t>B</t> 1 times.']\n"
)

func TestWhatTheDownloadExtends(t *testing.T) {
	folder := t.TempDir()
	met, missing := save(t, folder, "met.yaml", metFile), filepath.Join(folder, "missing.yaml")
	conflicting := save(t, folder, "new.yaml", strings.Replace(metFile, "true", "false", 1))
	round := save(t, folder, "round.yaml", "\ufeff"+strings.ReplaceAll(roundFile, "\n", "\r\n"))
	edited := save(t, folder, "edited.yaml", roundFile+"    threshold: 0.7\n")
	for _, test := range []struct {
		name     string
		options  Options
		relation string
		extends  []string
		doubt    string
	}{
		{"every run's files", Options{Runs: runsOf(met, "builtin", met)}, "met", []string{met, "builtin"}, ""},
		{"the last of runs in conflict", Options{Runs: runsOf(met, conflicting)}, "met", []string{conflicting}, ""},
		{"the user's choice", Options{Runs: runsOf(missing), RelationFiles: []string{met}}, "met", []string{met}, ""},
		{"files on another machine", Options{Runs: runsOf(missing)}, "met", []string{missing}, "do not load here"},
		{"what an earlier round extends", Options{Runs: runsOf(round)}, "met", []string{met}, ""},
		{"a round with settings added", Options{Runs: runsOf(edited)}, "met", []string{edited}, ""},
		{"no record, the pack's relations", Options{}, "born_in", []string{"builtin"}, "the built-in pack"},
		{"no record, other relations", Options{}, "met", nil, "extend none"},
	} {
		test.options.Sample = 10
		_, data, summary := written(t, test.options, numbered(test.relation, 1)...)
		if !slices.Equal(data.Download.Extends, test.extends) || !strings.Contains(summary.Doubt, test.doubt) ||
			(summary.Doubt == "") != (test.doubt == "") {
			t.Errorf("%s: extends %q, with the doubt %q", test.name, data.Download.Extends, summary.Doubt)
		}
	}
}

func TestTriplesThatWereTaughtComeLast(t *testing.T) {
	folder := t.TempDir()
	save(t, folder, "met.yaml", metFile)
	options := Options{Sample: 20, Runs: runsOf(save(t, folder, "round.yaml", roundFile))}
	_, data, _ := written(t, options, append(numbered("met", 10), numbered("dropped", 1)...)...)
	examples := map[string]string{}
	for _, triple := range data.Triples[9:] {
		examples[triple.Note] = triple.Example
	}
	const earlier = `"<h>A</h> met <t>B</t> 1 times."`
	if example, found := examples["already an example in the relation files"]; !found || example != "" ||
		examples["marked wrong in an earlier round"] != earlier {
		t.Errorf("the last triples have %q", examples)
	}
	if !slices.Equal(data.Download.Earlier, []earlierMark{{`"met"`, earlier, wrong}}) ||
		!slices.Equal(data.Download.Undefined, []string{`"dropped"`}) {
		t.Errorf("got %+v", data.Download)
	}
}
