package main

import (
	"os"
	"strings"
	"testing"
)

// inFolderOf moves the test into a new folder that holds these files.
func inFolderOf(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestGraphNeverReplacesAFileThatItReads(t *testing.T) {
	inFolderOf(t, map[string]string{"t.jsonl": "", "edges.parquet": "", "nodes.csv": "alias,name\n"})
	for input, flags := range map[string]graphFlags{
		"t.jsonl":       {output: "./t.jsonl", format: "nquads"},
		"edges.parquet": {output: "./"},
		"./t.jsonl":     {output: "./", format: "neo4j-admin", aliases: "nodes.csv"},
	} {
		flags.rules.MinDocuments = 1
		if err := flags.run(t.Context(), []string{input}); err == nil || !strings.Contains(err.Error(), "both an input and an output") {
			t.Errorf("%s with %+v: %v", input, flags, err)
		}
	}
	if _, err := (&graphFlags{output: "./"}).fileTarget([]string{"t.jsonl"}); err != nil {
		t.Errorf("an earlier graph could not be replaced: %v", err)
	}
}

func TestPruningRefusesWhatAFailedExtractLeaves(t *testing.T) {
	for name, c := range map[string]struct {
		files   map[string]string
		log     storedLog
		refusal string
	}{
		"an empty pipe":        {nil, storedLog{Footerless: true}, "the input is empty"},
		"an unfinished folder": {map[string]string{"_settings.json": "{}"}, storedLog{Rows: 1}, "has no _SUCCESS"},
		"a finished folder":    {map[string]string{"_settings.json": "{}", "_SUCCESS": "{}"}, storedLog{}, ""},
		"a stream's folder":    {map[string]string{"_docs.json": "{}"}, storedLog{Rows: 1}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			inFolderOf(t, c.files)
			err := (&graphFlags{prune: true}).checkWhole(t.Context(), []string{"."}, &c.log)
			if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("with --prune: %v, want %q", err, c.refusal)
			}
			if err := new(graphFlags).checkWhole(t.Context(), []string{"."}, &c.log); err != nil {
				t.Errorf("without --prune: %v", err)
			}
		})
	}
}
