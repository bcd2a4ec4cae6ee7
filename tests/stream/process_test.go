package stream

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"triplemill/tests/harness"
)

var binary = flag.String("binary", "", "the command to test, in place of a fresh build")

// A process is one run of the command. Its output is in files, so a stopped or killed one blocks nothing.
type process struct {
	t       *testing.T
	command *exec.Cmd
	folder  string
	ended   chan struct{}
}

// start runs the command. Arguments at the front of the form NAME=value are variables.
func start(t *testing.T, args ...string) *process {
	t.Helper()
	path, environment := *binary, os.Environ()
	if path == "" {
		path = harness.Binary(t)
	}
	for ; strings.Contains(args[0], "="); args = args[1:] {
		environment = append(environment, args[0])
	}
	p := &process{t: t, command: exec.Command(path, args...), folder: t.TempDir(), ended: make(chan struct{})}
	stdout, err := os.Create(filepath.Join(p.folder, "stdout"))
	must(t, err)
	defer stdout.Close()
	stderr, err := os.Create(filepath.Join(p.folder, "stderr"))
	must(t, err)
	defer stderr.Close()
	p.command.Dir = p.folder
	p.command.Env, p.command.Stdout, p.command.Stderr = environment, stdout, stderr
	must(t, p.command.Start())
	go func() {
		_ = p.command.Wait()
		close(p.ended)
	}()
	t.Cleanup(p.kill)
	return p
}

func (p *process) read(stream string) string {
	data, err := os.ReadFile(filepath.Join(p.folder, stream))
	must(p.t, err)
	return string(data)
}

func (p *process) signal(signal syscall.Signal) {
	p.t.Helper()
	p.mustLive()
	must(p.t, p.command.Process.Signal(signal))
}

func (p *process) kill() {
	_ = p.command.Process.Kill()
	<-p.ended
}

func (p *process) mustLive() {
	p.t.Helper()
	select {
	case <-p.ended:
		p.t.Fatalf("the consumer ended by itself, %s:\n%s", p.command.ProcessState, p.read("stderr"))
	default:
	}
}

// logs waits until the process has logged some text.
func (p *process) logs(text string) *process {
	p.t.Helper()
	eventually(p.t, "the log has "+text, func() bool { p.mustLive(); return strings.Contains(p.read("stderr"), text) })
	return p
}

const joined = `"msg":"reading"`

// exits waits for the process to end with a status, having logged each of some texts.
func (p *process) exits(status int, mentions ...string) *process {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.t.Fatalf("%s does not end:\n%s", p.command, p.read("stderr"))
	}
	log := p.read("stderr")
	if p.command.ProcessState.ExitCode() != status || slices.ContainsFunc(mentions, func(m string) bool { return !strings.Contains(log, m) }) {
		p.t.Fatalf("%s: %s, want status %d and %q in:\n%s", p.command, p.command.ProcessState, status, mentions, log)
	}
	return p
}

func (p *process) stop() *process {
	p.t.Helper()
	p.signal(syscall.SIGTERM)
	return p.exits(0)
}

type triple struct {
	ID       string `json:"triple_id"`
	DocID    string `json:"doc_id"`
	Version  int64  `json:"doc_version"`
	Relation string `json:"relation"`
	Source   string `json:"source"`
	Sentence string `json:"sentence"`
}

func parseTriples(t *testing.T, lines string) (triples []triple) {
	t.Helper()
	for line := range strings.Lines(lines) {
		triples = append(triples, triple{})
		must(t, json.Unmarshal([]byte(line), &triples[len(triples)-1]))
	}
	return triples
}

func (p *process) triples() []triple { return parseTriples(p.t, p.read("stdout")) }

// stored reads a folder as its users would.
func stored(t *testing.T, folder string) []triple {
	t.Helper()
	return parseTriples(t, harness.Python(t, `
import duckdb, sys
for (row,) in duckdb.execute("select to_json(t) from read_parquet(?) t", [sys.argv[1] + "**/*.parquet"]).fetchall():
    print(row)`, folder))
}

func newFolder(t *testing.T) string { return filepath.Join(t.TempDir(), "triples") + "/" }

// areOf requires triples of just these documents, and none twice.
func areOf(t *testing.T, triples []triple, want ...string) {
	t.Helper()
	var got []string
	seen := map[string]bool{}
	for _, triple := range triples {
		if seen[triple.ID] {
			t.Fatalf("triple %s of document %s is there twice", triple.ID, triple.DocID)
		}
		seen[triple.ID], got = true, append(got, triple.DocID)
	}
	slices.Sort(got)
	slices.Sort(want)
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Fatalf("there are triples of %q, want %q", got, want)
	}
}
