package input_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"

	"go.uber.org/goleak"

	"triplemill/connectors/files/input"
	"triplemill/connectors/store"
	"triplemill/tests/harness"
)

var tree = map[string]string{
	"c/mon/a.txt": "1", "c/tue/a.txt": "2", "c/tue/b.jsonl": `{"text":"3"}`, "c/_day=1/a.md": "4",
	"c/_SUCCESS": "done", "c/.a.txt.crc": "x", "c/_temporary/0/a.txt": "x", "c/.git/HEAD": "x", "c/mon/Thumbs.db": "x",
	"c/out/part.parquet": "x", "c/out/_settings.json": "{}",
	"odd/a.txt": "5", "odd/b.pdf": "6", "delta/a.txt": "x", "delta/_delta_log/0.json": "{}", "markers/_SUCCESS": "",
}

func TestFoldersAndGlobs(t *testing.T) {
	bucket := harness.S3Folder(t)
	folder, err := store.Open(t.Context(), bucket)
	must(t, err)
	for name, content := range tree {
		must(t, folder.Publish(t.Context(), name, []byte(content)))
	}
	inFolder(t, tree)
	const all = "c/_day=1/a.md=4 | c/mon/a.txt=1 | c/tue/a.txt=2 | c/tue/b.jsonl:1=3"
	for _, root := range []string{"", bucket} {
		for _, c := range []struct{ names, want, failure string }{
			{names: "c", want: all},
			{names: "c/tue/a.txt c/ c/mon", want: all},
			{names: "c/*", want: all},
			{names: "c/_SUCCESS c/mon c/out", want: "c/mon/a.txt=1"},
			{names: "c/**/*.txt", want: "c/mon/a.txt=1 | c/tue/a.txt=2"},
			{names: "c/t?e/*.{txt,jsonl}", want: "c/tue/a.txt=2 | c/tue/b.jsonl:1=3"},
			{names: "odd/*.txt", want: "odd/a.txt=5"},
			{names: "odd", failure: "odd/b.pdf: its extension"},
			{names: "c/mon c/*.csv", failure: "c/*.csv: no file"},
			{names: "markers", failure: "no file"},
			{names: "nowhere", failure: "nowhere: "},
			{names: "delta", failure: "Delta table"},
			{names: "c/out/", failure: "both an input and the output"},
		} {
			names := strings.Fields(c.names)
			for i := range names {
				names[i] = root + names[i]
			}
			documents, err := read(t, input.Options{Outputs: []string{root + "c/out/"}}, names...)
			if c.failure != "" {
				wantError(t, err, c.failure)
			} else if got := strings.ReplaceAll(brief(documents), bucket, ""); err != nil || got != c.want {
				t.Errorf("%s: got %q, %v, want %q", names, got, err, c.want)
			}
		}
	}
}

func TestLinksAndOddNames(t *testing.T) {
	inFolder(t, map[string]string{"c/a [1].txt": "1", "far/b.txt": "2", "plain/part-0": `{"text":"3"}`, "plain/_SUCCESS": ""})
	for link, target := range map[string]string{"c/far": "../far", "c/loop": ".", "c/twin.txt": "a [1].txt"} {
		must(t, os.Symlink(target, link))
	}
	if got := brief(mustRead(t, input.Options{}, "c", "c/a [1].txt")); got != "c/a [1].txt=1 | c/far/b.txt=2" {
		t.Errorf("got %q", got)
	}
	if got := brief(mustRead(t, input.Options{Format: input.JSONL}, "plain")); got != "plain/part-0:1=3" {
		t.Errorf("got %q", got)
	}
	must(t, os.Symlink("gone", "c/broken.txt"))
	_, err := read(t, input.Options{}, "c")
	wantError(t, err, "c/broken.txt is a broken link")
}

func TestRangesAreTheSameHoweverAFileIsNamed(t *testing.T) {
	inFolder(t, map[string]string{"c/a.jsonl": strings.Repeat(`{"text":"Ana Silva was born in Porto."}`+"\n", 50_000)})
	absolute, err := filepath.Abs("c")
	must(t, err)
	first, err := input.List(t.Context(), []string{"c"}, input.Options{})
	must(t, err)
	for _, name := range []string{"./c/", "c/../c/a.jsonl", "*/*.jsonl", absolute} {
		if other, err := input.List(t.Context(), []string{name}, input.Options{}); err != nil || !reflect.DeepEqual(other.Ranges, first.Ranges) {
			t.Errorf("%s: got %v, %v, want %v", name, other, err, first.Ranges)
		}
	}
	reader := first.Read(first.Ranges[2:3])
	documents, err := drain(t.Context(), reader)
	must(t, err)
	if len(documents) != 12_500 || documents[0].ID != "c/a.jsonl:25001" || reader.IDs() != "path and row" {
		t.Errorf("the third of %d ranges has %d documents from %s, by %s", len(first.Ranges), len(documents), documents[0].ID, reader.IDs())
	}
}

func TestAFileThatChanges(t *testing.T) {
	content := strings.Repeat(`{"id":1,"text":"Ana Silva was born in Porto."}`+"\n", 5000)
	for name, change := range map[string]func() error{
		"grows":   func() error { return os.WriteFile("a.jsonl", []byte(content+content), 0o600) },
		"shrinks": func() error { return os.Truncate("a.jsonl", 10) },
		"goes":    func() error { return os.Remove("a.jsonl") },
	} {
		for _, midway := range []bool{false, true} {
			inFolder(t, map[string]string{"a.jsonl": content})
			listing, err := input.List(t.Context(), []string{"a.jsonl"}, input.Options{})
			must(t, err)
			reader := listing.Read(listing.Ranges)
			if midway {
				_, err := reader.Read(t.Context())
				must(t, err)
			}
			must(t, change())
			_, err = drain(t.Context(), reader)
			if err == nil || !strings.Contains(err.Error(), "a.jsonl: it changed") {
				t.Errorf("a file that %s, midway %t: got %v", name, midway, err)
			}
		}
	}
}

func TestADroppedConnectionIsNotTheEnd(t *testing.T) {
	for format, start := range map[input.Format]string{input.Text: "Al", input.JSONL: `{"text":"Al"}` + "\n", input.CSV: "text\nAl\n"} {
		stdin := io.MultiReader(strings.NewReader(start), iotest.ErrReader(fmt.Errorf("dropped: %w", io.EOF)))
		_, err := read(t, input.Options{Format: format, Stdin: stdin})
		wantError(t, err, "dropped")
	}
}

func TestAPipeYieldsEachRecordAsItComes(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	for format, pieces := range map[input.Format][]string{
		input.JSONL: {`{"id":1,"text":"Al"}` + "\n" + `{"id":2,`, `"text":"Bo"}` + "\r\n"},
		input.JSON:  {`[{"id":1,"text":"Al"}`, `,{"id":2,"text":"Bo"}`},
		input.CSV:   {"id,text\n1,Al\n", "2,\"Bo\"\n"},
	} {
		stdin, feed, err := os.Pipe()
		must(t, err)
		listing, err := input.List(t.Context(), nil, input.Options{Format: format, Stdin: stdin})
		must(t, err)
		reader := listing.Read(listing.Ranges)
		ctx, cancel := context.WithCancel(t.Context())
		for i, want := range []string{"1=Al", "2=Bo"} {
			_, err := io.WriteString(feed, pieces[i])
			must(t, err)
			if documents, err := reader.Read(ctx); err != nil || brief(documents) != want {
				t.Errorf("%s: got %q, %v, want %q", format, brief(documents), err, want)
			}
		}
		cancel()
		if _, err := reader.Read(ctx); !errors.Is(err, context.Canceled) || reader.IDs() != `column "id"` {
			t.Errorf("%s: after an interrupt, got %v, and ids from %s", format, err, reader.IDs())
		}
		must(t, errors.Join(feed.Close(), stdin.Close()))
	}
}

func TestStandardInputAndNamedPipesAreText(t *testing.T) {
	inFolder(t, nil)
	must(t, syscall.Mkfifo("pipe", 0o600))
	written := make(chan error)
	go func() { written <- os.WriteFile("pipe", []byte("Bo"), 0o600) }()
	if got := brief(mustRead(t, input.Options{Stdin: strings.NewReader("Al\nran.\n")}, "-", "pipe")); got != "stdin=Al\nran.\n | pipe=Bo" {
		t.Errorf("got %q", got)
	}
	must(t, <-written)
}
