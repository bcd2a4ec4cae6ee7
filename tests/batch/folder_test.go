package batch

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"triplemill/connectors/files/output"
	"triplemill/tests/harness"
)

func TestNightAfterNight(t *testing.T) {
	w := newWorkspace(t)
	w.write("corpus/a.jsonl", records("a", 2))
	w.write("corpus/b.jsonl", records("b", 1))
	w.write("out/notes.txt", "mine")
	w.ends(0, "3 documents", "corpus", "-o", "out/")
	w.ends(0, "Nothing new", "corpus", "-o", "out/", "-o", "all.csv")
	w.holds("all.csv", "a0 a1 b0")

	w.write("corpus/b.jsonl", records("changed", 1))
	w.write("corpus/c.jsonl", records("c", 1))
	w.ok(os.Remove(w.path("corpus/a.jsonl")))
	w.ends(0, "2 documents", "corpus", "-o", "out/")
	w.holds("out", "a0 a1 c0 changed0")
	w.ends(0, "Nothing new", "corpus", "-o", "out/", "--prune")
	w.holds("out", "c0 changed0")

	w.ends(1, `--keep-column was "" and is now "v"`, "corpus", "-o", "out/", "--keep-column", "v")
	w.write("relations.yaml", strings.Replace(relations, "London", "Leeds", 1))
	w.ends(1, "other settings", "corpus", "-o", "out/")
	if !w.exists("out/_SUCCESS") || w.read("out/notes.txt") != "mine" {
		t.Error("the folder was harmed")
	}
	if w.ends(1, "no file to read", "corpus/*.csv", "-o", "out/"); w.exists("out/_SUCCESS") || !strings.Contains(w.read("out/_summary.json"), `"failed"`) {
		t.Error("a sign of success outlived an empty glob")
	}
}

func TestACorpusInAnotherPlaceIsNeverHeldTwice(t *testing.T) {
	w := newWorkspace(t)
	w.write("corpus/a.jsonl", records("a", 2)+strings.Repeat("\n", 100_000))
	w.write("corpus/b.jsonl", records("b", 1))
	w.ends(0, "3 documents", "corpus", "-o", "out/")

	w.ok(os.CopyFS(w.path("copy"), os.DirFS(w.path("corpus"))))
	w.ends(1, "under other paths", "copy", "-o", "out/")
	w.ok(os.RemoveAll(w.path("corpus")))
	w.ends(0, "holds 3 triples", "copy", "-o", "out/")

	w.ok(os.Rename(w.path("copy/b.jsonl"), w.path("copy/renamed.jsonl")))
	w.ends(0, "1 earlier input that this run did not name", "copy/renamed.jsonl", "-o", "out/")
	w.holds("out", "a0 a1 b0")
}

func TestAFolderRecoversFromAWrongColumnButNotFromTooManyRejected(t *testing.T) {
	w := newWorkspace(t)
	w.write("in.jsonl", records("a", 3)+"{broken\n")
	w.ends(1, "body", "in.jsonl", "-o", "out/", "--text-column", "body")
	for range 2 {
		if w.ends(1, "1 of 4 records were rejected", "in.jsonl", "-o", "out/"); w.exists("out/_SUCCESS") {
			t.Fatal("there is a _SUCCESS")
		}
	}
	w.ends(0, "are in out/_rejected/", "in.jsonl", "-o", "out/", "--max-rejected", "0.25")
	aside, err := filepath.Glob(w.path("out/_rejected/*.jsonl"))
	if err != nil || len(aside) != 1 || !strings.Contains(w.read("out/_rejected/"+filepath.Base(aside[0])), `"place":"line 4"`) {
		t.Errorf("the rejected records are in %v, %v", aside, err)
	}
	if summary := w.read("out/_summary.json"); !strings.Contains(summary, `"complete": true`) {
		t.Errorf("the summary is %s", summary)
	}
}

func TestStandardInputIsKnownByItsContent(t *testing.T) {
	w := newWorkspace(t)
	for _, prefix := range []string{"a", "b", "a"} {
		command := w.command("--input-format", "jsonl", "-o", "out/", "--format", "csv")
		command.Stdin = strings.NewReader(records(prefix, 1))
		w.endsAs(command, 0, "is complete")
	}
	w.holds("out", "a0 b0")
}

func TestACopyOfABundleKeepsItsNeighboursRowsAndVersions(t *testing.T) {
	w := newWorkspace(t)
	w.write("corpus/a.jsonl", records("a", 1)+`{"id": "blank", "text": "", "v": 8}`)
	w.write("corpus/b.jsonl", records("b", 1))
	for i := range 200 {
		w.write("corpus/z"+strings.Repeat("z", i)+".jsonl", "")
	}
	w.ends(0, "in 101 parts", "corpus", "-o", "out/", "--version-column", "v")
	w.write("corpus/b.jsonl", records("changed", 1))
	w.ends(0, "1 document,", "corpus/b.jsonl", "-o", "out/", "--version-column", "v")
	w.holds("out", "a0 changed0")
	files, err := output.Find(t.Context(), []string{w.path("out")}, nil)
	w.ok(err)
	var empty []output.Revision
	for _, file := range files {
		footer, err := file.Footer(t.Context())
		w.ok(err)
		empty = append(empty, footer.Empty...)
	}
	if len(empty) != 1 || empty[0].ID != "blank" || empty[0].Version != 8 {
		t.Errorf("the footers list %v", empty)
	}
}

func TestAnIndexedJobGivesTheShardItsIndex(t *testing.T) {
	w := newWorkspace(t)
	w.write("corpus/a.jsonl", records("a", 1))
	w.write("corpus/b.jsonl", records("b", 1))
	command := w.command("corpus", "--shard", "2", "-o", "out/")
	command.Env = append(os.Environ(), "JOB_COMPLETION_INDEX=1")
	w.endsAs(command, 0, "1 left to other shards")
	if w.holds("out", "b0"); w.exists("out/_SUCCESS") || !w.exists("out/_summary-1-of-2.json") {
		t.Error("there is a _SUCCESS, or no summary")
	}
}

// A limit on the size of files stands in for a full disk, which a test cannot mount.
func TestAWriteThatFailsLeavesNoPartialFileAndNoSuccess(t *testing.T) {
	w := newWorkspace(t)
	w.write("in.jsonl", records("a", 20))
	w.ends(0, "", "in.jsonl") // fills the prototype cache
	for _, address := range []string{"out/", "out.jsonl"} {
		command := w.command("in.jsonl", "--format", "jsonl", "-o", address)
		limited := exec.Command("sh", append([]string{"-c", `ulimit -f 4; exec "$@"`, "sh"}, command.Args...)...)
		limited.Dir = w.root
		w.endsAs(limited, 1, "file too large")
	}
	if w.holds("out", ""); w.exists("out/_SUCCESS") || w.exists("out.jsonl") {
		t.Error("there is a _SUCCESS, or a partial file")
	}
}

const watchingReaders = `
import os, subprocess, sys
import duckdb, polars, pyarrow.parquet
os.chdir(sys.argv[1])
command = sys.argv[2:]

def counts(for_polars):
    return [
        pyarrow.parquet.read_table("out").num_rows,
        len(duckdb.sql("from 'out/*.parquet'").fetchall()),
        len(duckdb.sql("from read_parquet('out')").fetchall()),
        polars.read_parquet(for_polars).height,
    ]

for flags, for_polars in ([], "out/*.parquet"), (["--state-folder", "state"], "out/"):
    subprocess.run(["rm", "-rf", "out"], check=True)
    subprocess.run(command + flags + ["--shard", "0/4"], check=True)
    assert 0 < min(counts(for_polars)) < 120
    run = subprocess.Popen(command + flags)
    while run.poll() is None:
        assert max(counts(for_polars)) <= 120
    assert run.returncode == 0 and counts(for_polars) == [120] * 4
    os.utime("corpus/a.jsonl")
    subprocess.run(command + flags, check=True)
    assert counts(for_polars) == [120] * 4
`

func TestOtherToolsReadTheFolderDuringAFirstRunAndAfterAny(t *testing.T) {
	w := newWorkspace(t)
	for _, name := range strings.Split("abcdefghijklmnopqrst", "") {
		w.write("corpus/"+name+".jsonl", records(name, 6))
	}
	w.write("corpus/z.jsonl", `{"text": ""}`+"\n{broken\n")
	harness.Python(t, watchingReaders, append([]string{w.root}, w.command("corpus", "-o", "out/").Args...)...)
}
