// Package review_test runs the review command, and uses its page in Chromium.
package review_test

import (
	"bytes"
	_ "embed"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"triplemill/connectors/files/output"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

//go:embed browser.py
var browser string

// found is a document of one sentence, with a triple between the first occurrences of two names.
func found(text, head, relation, tail string, score float32) schemas.Result {
	argument := func(name, entityType string) schemas.Argument {
		start := int64(utf8.RuneCountInString(text[:strings.Index(text, name)]))
		end := start + int64(utf8.RuneCountInString(name))
		return schemas.Argument{Text: name, Start: start, End: end, Name: name, Type: entityType, ID: name}
	}
	document := schemas.Document{ID: schemas.Hash(text)[:6], Source: "news.jsonl"}
	return schemas.Result{Document: document, Triples: []schemas.Triple{{
		ID: schemas.Hash(text, head, relation, tail), DocID: document.ID, Relation: relation, Score: score,
		Head: argument(head, "PER"), Tail: argument(tail, "ORG"), Sentence: text, Source: document.Source, Model: "m",
	}}}
}

func save(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func saveTriples(t *testing.T, path string, run schemas.Run, results ...schemas.Result) string {
	t.Helper()
	var content bytes.Buffer
	run.Model, run.Threshold = "m", 0.5
	writer, err := output.NewWriter(&content, output.FormatOf(path), run)
	if err == nil {
		err = writer.Write(t.Context(), results)
	}
	if err == nil {
		err = writer.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	return save(t, path, content.String())
}

func succeed(t *testing.T, stdin string, args ...string) (stdout, stderr string) {
	t.Helper()
	stdout, stderr, status := harness.Run(t, stdin, args...)
	if status != 0 {
		t.Fatalf("%v ended with status %d: %s", args, status, stderr)
	}
	return stdout, stderr
}

func pageOf(t *testing.T, args ...string) string {
	t.Helper()
	page := filepath.Join(t.TempDir(), "review.html")
	succeed(t, "", append([]string{"review", "-o", page}, args...)...)
	return page
}

// markAndSave makes marks such as "right:search words", saves the download, and returns the text that was shown.
func markAndSave(t *testing.T, page, saved string, marks ...string) string {
	t.Helper()
	return harness.Browser(t, browser, append([]string{"mark", page, saved}, marks...)...)
}
