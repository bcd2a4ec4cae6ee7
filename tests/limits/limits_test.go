// Package limits gives the command input past its stated limits, and awkward input within them, under caps on its
// memory and processor time. The caps are several times what it needs, and far below a quadratic cost.
package limits

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"triplemill/tests/harness"
)

const (
	capSeconds   = 30
	capKilobytes = 2 << 20

	fact      = "Marie Curie was born in Warsaw."
	relations = "relations: {born_in: {head: PER, tail: LOC, threshold: 0, examples: [<h>Ada Byron</h> was born in <t>London</t>.]}}"
)

// extract runs on one document or, for a name that ends in .yaml, with one relation file.
func extract(t *testing.T, name, content string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	folder := t.TempDir()
	files := map[string]string{"relations.yaml": relations, "fact.txt": fact}
	files[name] = content
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if name == "relations.yaml" {
		name = "fact.txt"
	}
	capped := fmt.Sprintf(`ulimit -t %d; ulimit -d %d 2>/dev/null; exec "$@"`, capSeconds, capKilobytes) // macOS has no cap on data
	command := exec.Command("sh", append([]string{"-c", capped, "sh", harness.Binary(t),
		"extract", name, "--relations", "relations.yaml", "--threads", "1", "--device", "cpu"}, args...)...)
	command.Dir = folder
	return harness.Capture(t, command)
}

// packed is a gzip file of a start and then so many MiB of a filler, as members that each hold one.
func packed(start, filler string, mebibytes int) string {
	member := func(text string) string {
		var file bytes.Buffer
		writer := gzip.NewWriter(&file)
		_, _ = writer.Write([]byte(text)) // to memory
		_ = writer.Close()
		return file.String()
	}
	return member(start) + strings.Repeat(member(strings.Repeat(filler, 1<<20/len(filler))), mebibytes)
}

func joined(count int, separator string, item func(int) string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, separator)
}

func TestInputPastALimitIsRefused(t *testing.T) {
	laughs := "a0: &a0 [x]\n" + joined(12, "\n", func(i int) string {
		return fmt.Sprintf("a%d: &a%[1]d [%s]", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	})
	nested := joined(300, ",", func(i int) string {
		return fmt.Sprintf(`{"start": %d, "end": %d, "type": "PER"}`, i/50*2, i/50*2+i%50*2+1)
	})
	for _, c := range []struct{ what, name, content, mentions string }{
		{"a document", "long.txt.gz", packed("", "word", 65), "limit of 64 MiB"},
		{"a line", "long.jsonl.gz", packed(`{"text": "`, "a", 129), "limit of 128 MiB"},
		{"a row", "long.csv.gz", packed("text\n\"", "a", 129), "limit of 128 MiB"},
		{"decompressed size", "bomb.jsonl.gz", packed("", strings.Repeat(" ", 1023)+"\n", 4000), "expands past the limit"},
		{"nested JSON", "deep.jsonl", `{"text": "", "x": ` + strings.Repeat("[", 1e6), "max depth"},
		{"mentions", "nested.json", `{"text": "` + strings.Repeat("a ", 60) + `", "spans": [` + nested + `]}`, "the limit is 256"},
		{"a relation file", "relations.yaml", strings.Repeat("# a comment\n", 1<<20), "larger than 4 MiB"},
		{"its nesting", "relations.yaml", "relations: " + strings.Repeat("[", 1e6), "nesting"},
		{"its aliases", "relations.yaml", laughs, "aliases make the file larger"},
	} {
		t.Run(c.what, func(t *testing.T) {
			var args []string
			if c.what == "mentions" {
				args = []string{"--entities-column", "spans"}
			}
			if _, stderr, status := extract(t, c.name, c.content, args...); status != 1 || !strings.Contains(stderr, c.mentions) {
				t.Errorf("status %d, want 1 and %q in: %.2000s", status, c.mentions, stderr)
			}
		})
	}
}

func TestAwkwardInputWithinTheLimitsIsReadToItsEnd(t *testing.T) {
	name := func(i int) string {
		return fmt.Sprintf("%s %c%c%cson", []string{"Anna", "Peter", "Omar"}[i%3], 'A'+i%26, 'a'+i/26%26, 'a'+i/676)
	}
	for what, start := range map[string]string{
		"a page of 10 MB":           strings.Repeat(`<div class="`+strings.Repeat("wide ", 2000)+`">It rained.</div>`, 1000),
		"a megabyte without spaces": strings.Repeat("a", 1<<20),
		"a megabyte of accents":     "e" + strings.Repeat("\u0301", 1<<19),
		"a megabyte of blank lines": strings.Repeat(" \n", 1<<19),
		"tags that never close":     strings.Repeat("<div>", 200_000),
		"a list of 5,000 names":     joined(5000, "\n", name),
	} {
		t.Run(what, func(t *testing.T) {
			if stdout, stderr, status := extract(t, "text.txt", start+"\n\n"+fact); status != 0 || !strings.Contains(stdout, `"tail_text":"Warsaw"`) {
				t.Errorf("status %d: %.2000s", status, stderr)
			}
		})
	}
}
