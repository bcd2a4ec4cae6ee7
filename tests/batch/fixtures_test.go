// Package batch tests the extract command from outside, with independent readers.
package batch

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triplemill/connectors/files/output"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

// relations is small, so that the model is soon ready.
const relations = `relations:
  born_in:
    head: [PER]
    tail: [LOC]
    threshold: 0 # every pair gives a triple, whatever the weights
    examples:
      - <h>Ada Lovelace</h> was born in <t>London</t>.
`

// A workspace is a folder in which the command runs.
type workspace struct {
	*testing.T
	root, binary string
}

func newWorkspace(t *testing.T) workspace {
	w := workspace{t, t.TempDir(), harness.Binary(t)}
	w.write("relations.yaml", relations)
	return w
}

func (w workspace) ok(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w workspace) path(name string) string {
	if strings.Contains(name, "://") {
		return name
	}
	return w.root + "/" + name
}

func (w workspace) write(name, content string) {
	w.Helper()
	w.ok(os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	w.ok(os.WriteFile(w.path(name), []byte(content), 0o644))
}

func (w workspace) read(name string) string {
	w.Helper()
	content, err := os.ReadFile(w.path(name))
	w.ok(err)
	return string(content)
}

func (w workspace) exists(name string) bool {
	_, err := fs.Stat(os.DirFS(w.root), name)
	return err == nil
}

// records returns JSON Lines in which each document gives one triple, and has the id prefix0, prefix1 and so on.
func records(prefix string, count int) string {
	var lines strings.Builder
	for i := range count {
		city := []string{"Warsaw", "Paris", "Berlin"}[i%3]
		fmt.Fprintf(&lines, `{"id": "%s%d", "text": "Marie Curie was born in %s.", "v": 7}`+"\n", prefix, i, city)
	}
	return lines.String()
}

func (w workspace) command(args ...string) *exec.Cmd {
	command := exec.Command(w.binary, append([]string{"extract", "--relations", "relations.yaml"}, args...)...)
	command.Dir = w.root
	return command
}

// ends runs extract, which must end with the status and mention a text on standard error. It returns standard output.
func (w workspace) ends(status int, mentions string, args ...string) string {
	w.Helper()
	return w.endsAs(w.command(args...), status, mentions)
}

func (w workspace) endsAs(command *exec.Cmd, status int, mentions string) string {
	w.Helper()
	stdout, stderr, got := harness.Capture(w, command)
	if got != status || !strings.Contains(stderr, mentions) {
		w.Fatalf("%v ended with %d, want %d and a mention of %q:\n%s", command.Args[1:], got, status, mentions, stderr)
	}
	return stdout
}

// rows returns the triples at an address as sorted JSON.
func (w workspace) rows(name string) (rows []string) {
	w.Helper()
	files, err := output.Find(w.Context(), []string{w.path(name)}, nil)
	w.ok(err)
	for _, file := range files {
		w.ok(file.Read(w.Context(), nil, func(triples []schemas.Triple) error {
			for _, triple := range triples {
				row, err := json.Marshal(triple)
				w.ok(err)
				rows = append(rows, string(row))
			}
			return nil
		}))
	}
	slices.Sort(rows)
	return rows
}

// holds checks which documents the triples at an address came from.
func (w workspace) holds(name, ids string) {
	w.Helper()
	var got []string
	for _, row := range w.rows(name) {
		var triple schemas.Triple
		w.ok(json.Unmarshal([]byte(row), &triple))
		got = append(got, triple.DocID)
	}
	if slices.Sort(got); strings.Join(got, " ") != ids {
		w.Fatalf("%s holds triples of %q, want %q", name, got, ids)
	}
}
