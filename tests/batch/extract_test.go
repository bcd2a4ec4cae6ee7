package batch

import (
	"bufio"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"triplemill/tests/harness"
)

func TestEveryOutputOfARunHoldsTheSameTriples(t *testing.T) {
	w := newWorkspace(t)
	w.write("in.jsonl", records("a", 3))
	outputs := []string{"t.parquet", "t.arrow", "sub/t.jsonl", "t.csv", harness.S3Folder(t) + "t.parquet"}
	args := []string{"in.jsonl", "--keep-column", "v", "-o", "-"}
	for _, name := range outputs {
		args = append(args, "-o", name)
	}
	w.write("piped.jsonl", w.ends(0, "3 documents, 3 sentences, 3 triples, 0 rejected", args...))
	w.holds("piped.jsonl", "a0 a1 a2")
	for _, name := range outputs {
		if got, want := w.rows(name), w.rows("piped.jsonl"); !slices.Equal(got, want) {
			t.Errorf("%s holds %v, want %v", name, got, want)
		}
	}
}

func TestMistakesOfUsageEndWithStatusTwoBeforeTheModelLoads(t *testing.T) {
	w := newWorkspace(t)
	w.write("in.jsonl", records("a", 1))
	w.write("docs/a.jsonl", records("a", 1))
	w.ok(os.Link(w.path("in.jsonl"), w.path("link.jsonl")))
	for args, mentions := range map[string]string{
		"-o out.xlsx":                     "does not say how to write it",
		"--format xml":                    "not an output format",
		"-o ftp://u:secret@h/x":           "cannot write to ftp://:",
		"-o a/ -o b/":                     "one output folder",
		"-o a.csv -o ./a.csv":             "twice",
		"-o link.jsonl":                   "both an input and an output",
		"docs -o docs/a.jsonl":            "both an input and an output",
		"--summary relations.yaml":        "both an input and an output",
		"-o a/ -o a/all.csv":              "inside the output folder",
		"--shard 4/4":                     "from 0 to n-1",
		"--max-rejected 5":                "in percent",
		"--prune":                         "need an output folder",
		"--threshold 7 missing.txt":       "from 0 to 1",
		"--explain docs":                  "exactly one document",
		"--format table -o out/":          "cannot hold a table",
		"--rejected bad.jsonl -o folder/": "_rejected/",
	} {
		w.ends(2, mentions, append(strings.Fields(args), "in.jsonl", "--model", "missing")...)
	}
	if w.read("in.jsonl") != records("a", 1) || w.read("docs/a.jsonl") != records("a", 1) || w.read("relations.yaml") != relations {
		t.Error("an input was overwritten")
	}
}

func TestARunThatCannotListItsInputReplacesAnOldSummaryAndNothingElse(t *testing.T) {
	w := newWorkspace(t)
	w.write("in.jsonl", records("a", 1))
	w.write("old.json", `{"written_by": "triplemill", "version": 1, "status": "done"}`)
	for _, summary := range []string{"in.jsonl", "old.json"} {
		w.ends(1, "missing.txt", "in.jsonl", "missing.txt", "--summary", summary)
	}
	if w.read("in.jsonl") != records("a", 1) || !strings.Contains(w.read("old.json"), `"failed"`) {
		t.Errorf("the input is now %s, and the summary %s", w.read("in.jsonl"), w.read("old.json"))
	}
}

func TestAnOutputFileInsideTheInputFolderIsNotReadOnARerun(t *testing.T) {
	w := newWorkspace(t)
	w.write("docs/a.jsonl", records("a", 2))
	for range 2 {
		w.ends(0, "2 documents", "docs", "-o", "docs/triples.jsonl")
	}
}

func TestRejectedRecordsAreSetAsideAndTooManyKeepTheOldFile(t *testing.T) {
	w := newWorkspace(t)
	w.write("in.jsonl", records("a", 3)+"{broken\x1b[2J\n")
	w.write("out.csv", "")
	w.ends(1, "1 of 4 records were rejected", "in.jsonl", "-o", "out.csv", "--summary", "summary.json")
	aside := w.read("_out.csv.rejected.jsonl")
	if w.read("out.csv") != "" || !strings.Contains(aside, `"place":"line 4"`) || !strings.Contains(aside, "{broken") {
		t.Errorf("the output is %q, and the rejected records are %s", w.read("out.csv"), aside)
	}
	if summary := w.read("summary.json"); !strings.Contains(summary, `"status": "failed"`) || !strings.Contains(summary, `"rejected": 1`) {
		t.Errorf("the summary is %s", summary)
	}
	w.ends(0, "Rejected in.jsonl, line 4: ", "in.jsonl", "-o", "out.csv", "--max-rejected", "25%")
	w.holds("out.csv", "a0 a1 a2")
	w.write("in.jsonl", records("a", 3))
	if w.ends(0, `Document ids: column "id"`, "in.jsonl", "-o", "out.csv"); w.exists("_out.csv.rejected.jsonl") {
		t.Error("the rejected records of the run before are still there")
	}
}

// started returns a run that has given its first triple, and waits for more on standard input.
func started(w workspace, args ...string) (stdin io.Writer, stdout io.Closer, interrupt func(), wait func() (int, string)) {
	command := w.command(append(args, "--input-format", "jsonl", "-o", "-")...)
	var stderr strings.Builder
	command.Stderr = &stderr
	stdin, err := command.StdinPipe()
	w.ok(err)
	lines, err := command.StdoutPipe()
	w.ok(err)
	w.ok(command.Start())
	w.Cleanup(func() { _ = command.Process.Kill() })
	_, err = io.WriteString(stdin, records("a", 1))
	w.ok(err)
	_, err = bufio.NewReader(lines).ReadString('\n')
	w.ok(err)
	return stdin, lines, func() { w.ok(command.Process.Signal(os.Interrupt)) }, func() (int, string) {
		_ = command.Wait()
		return command.ProcessState.ExitCode(), stderr.String()
	}
}

func TestAnInterruptEndsTheRunAndLeavesNoFile(t *testing.T) {
	w := newWorkspace(t)
	_, _, interrupt, wait := started(w, "-o", "out.parquet")
	interrupt()
	status, stderr := wait()
	left, err := os.ReadDir(w.root)
	if status != 1 || !strings.Contains(stderr, "interrupted") || err != nil || len(left) != 1 {
		t.Errorf("it ended with %d and left %v:\n%s", status, left, stderr)
	}
}

func TestAClosedPipeEndsTheRunQuietly(t *testing.T) {
	w := newWorkspace(t)
	stdin, stdout, _, wait := started(w)
	w.ok(stdout.Close())
	_, err := io.WriteString(stdin, records("b", 1))
	w.ok(err)
	if status, stderr := wait(); status != 0 || stderr != "" {
		t.Errorf("it ended with %d:\n%s", status, stderr)
	}
}

func TestOnATerminal(t *testing.T) {
	w := newWorkspace(t)
	w.write("in.jsonl", records("a", 2))
	harness.Python(t, `
import os, pty, subprocess, sys, termios
os.chdir(sys.argv[2])

def shown(*args):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 60))
    run = subprocess.Popen([sys.argv[1], "extract", "--relations", "relations.yaml", *args], stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    text = b""
    try:
        while more := os.read(ours, 4096):
            text += more
    except OSError:
        pass
    return run.wait(), text.decode()

status, text = shown()
assert status == 2 and "pipe in a text" in text, text
status, text = shown("in.jsonl", "--format", "parquet")
assert status == 2 and "binary" in text, text
status, text = shown("in.jsonl")
table = text.splitlines()[:3]
assert status == 0 and table[1].split()[:4] == ["Marie", "Curie", "born_in", "Warsaw"] and max(map(len, table)) <= 60, text
status, text = shown("in.jsonl", "-o", "out/")
assert status == 0 and text.rstrip().endswith("and is complete."), text
`, w.binary, w.root)
}

func TestExplainShowsOneText(t *testing.T) {
	w := newWorkspace(t)
	command := w.command("--explain")
	command.Stdin = strings.NewReader("Marie Curie was born in Warsaw.")
	if shown := w.endsAs(command, 0, ""); !strings.Contains(shown, "born_in") || !strings.Contains(shown, "Ada Lovelace") {
		t.Errorf("got %s", shown)
	}
}
