package batch

import (
	"os"
	"strings"
	"testing"

	"triplemill/tests/harness"
)

const oneFact = "Marie Curie was born in Warsaw."

func TestAFolderKeepsItsIDsWhateverTheWorkingFolder(t *testing.T) {
	w := newWorkspace(t)
	from := func(folder string, args ...string) {
		t.Helper()
		command := w.command(append(args, "-o", w.path("out/"))...)
		command.Dir, command.Args[3] = w.path(folder), w.path("relations.yaml")
		w.endsAs(command, 0, "is complete")
	}
	w.write("home/corpus/a.txt", oneFact)
	from("home", "corpus")
	w.write("home/corpus/a.txt", "Alan Turing was born in London.")
	w.write("home/corpus/b.txt", "Niels Bohr was born in Copenhagen.")
	from("home/corpus", ".")
	w.holds("out", "corpus/a.txt corpus/b.txt")

	w.ok(os.Rename(w.path("home"), w.path("moved")))
	from("moved", "corpus")
	w.holds("out", "corpus/a.txt corpus/b.txt")

	w.write("other/corpus/a.txt", oneFact)
	from("other", "corpus")
	w.holds("out", w.path("other/corpus/a.txt")+" corpus/a.txt corpus/b.txt")

	w.write("other/x.txt", "Ada Lovelace was born in London.")
	from("other", "x.txt")
	w.write("moved/x.txt", "Lise Meitner was born in Vienna.")
	from("moved", "x.txt")
	w.holds("out", w.path("moved/x.txt")+" "+w.path("other/corpus/a.txt")+" corpus/a.txt corpus/b.txt x.txt")
}

func TestATableThatIsWrittenAgainUnderNewNamesIsNeverSilentlyHeldTwice(t *testing.T) {
	w := newWorkspace(t)
	replace := func(old, name, content string) {
		w.ok(os.Remove(w.path("table/" + old)))
		w.write("table/"+name, content)
	}
	w.write("table/first.jsonl", records("a", 2))
	w.ends(0, "", "table", "-o", "out/")
	replace("first.jsonl", "second.jsonl", records("a", 3))
	for range 2 {
		if w.ends(1, "first.jsonl is gone, and new input repeats", "table", "-o", "out/"); w.exists("out/_SUCCESS") {
			t.Fatal("there is a _SUCCESS")
		}
	}
	w.ends(0, "Nothing new", "table", "-o", "out/", "--prune")
	w.holds("out", "a0 a1 a2")

	replace("second.jsonl", "inbox.jsonl", records("b", 1))
	w.ends(0, "", "table", "-o", "out/")
	replace("inbox.jsonl", "window.jsonl", records("b", 2))
	w.ends(0, "", "table", "-o", "out/", "--keep-repeats")
	w.holds("out", "a0 a1 a2 b0 b0 b1")
}

func TestRepeatsAreSeenWithoutAnIDColumnToo(t *testing.T) {
	w := newWorkspace(t)
	w.write("corpus/a.csv", "text\n"+oneFact+"\n")
	w.ends(0, "", "corpus", "-o", "out/")
	w.ok(os.Remove(w.path("corpus/a.csv")))
	w.write("corpus/a.jsonl", `{"text": "`+oneFact+`"}`)
	w.ends(1, "a.csv is gone", "corpus", "-o", "out/")
}

func TestShardsNeverReplaceEachOthersFile(t *testing.T) {
	w := newWorkspace(t)
	w.write("corpus/a.jsonl", records("a", 1))
	w.write("corpus/b.jsonl", records("b", 1))
	w.ends(0, "", "corpus", "--shard", "0/2", "-o", "t.parquet")
	w.ends(2, "shard 0 writes t.parquet too", "corpus", "--shard", "1/2", "-o", "t.parquet")
	w.ends(0, "", "corpus", "--shard", "0/2", "-o", "t.parquet")
	w.ends(0, "", "corpus", "--shard", "1/2", "-o", "t1.parquet")
	w.holds("t.parquet", "a0")
	w.holds("t1.parquet", "b0")
}

func TestAFilesNameCannotSteerTheTerminalThroughAnError(t *testing.T) {
	w := newWorkspace(t)
	w.write("corpus/a\x1b[2J.unknown", "")
	if _, stderr, status := harness.Capture(t, w.command("corpus")); status != 1 || strings.Contains(stderr, "\x1b") {
		t.Errorf("status %d: %q", status, stderr)
	}
}
