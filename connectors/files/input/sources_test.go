package input_test

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"triplemill/connectors/files/input"
	"triplemill/connectors/store"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

//go:embed testdata/write_sources.py
var writeSources string

var everyColumn = input.Columns{Version: "updated", Entities: "entities", Keep: []string{"meta.url"}}

// sources writes documents in every form into a new working folder, and returns them and the files' names.
func sources(t testing.TB, count, sentences int) (documents []schemas.Document, names []string) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	var lines bytes.Buffer
	for i := range count {
		updated := time.Date(2024, 3, 1, 12, 0, i, 250e6, time.UTC)
		id := int64(1<<53 + 1 + i)
		document := schemas.Document{
			ID: fmt.Sprint(id), Version: updated.UnixMilli(), Versioned: true, Entities: []schemas.Entity{}, Kept: []*string{nil},
		}
		record := map[string]any{"id": id, "text": nil, "updated": updated, "entities": nil, "unwanted": []int{i}}
		if i%50 != 7 {
			document.Text = "\"Zoë\" said; 🎉,\tand\r\nleft.\n"
			for range sentences {
				document.Text += fmt.Sprintf(" Ana Silva wrote report %x for the board of Northwind, in %d.", random.Uint64(), random.IntN(2000))
			}
			record["text"] = document.Text
		}
		if i%3 != 1 {
			document.Kept[0] = new(fmt.Sprint("https://example.org/", i))
			document.Entities = []schemas.Entity{{Start: 1, End: 4, Type: "PER", KBID: "Q1"}, {Start: 6, End: 10, Type: "MISC", ID: "e1"}}[:i%3]
			record["entities"] = document.Entities
		}
		record["meta"] = map[string]any{"author": "nobody", "url": document.Kept[0]}
		must(t, json.NewEncoder(&lines).Encode(record))
		documents = append(documents, document)
	}
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "records.jsonl"), lines.Bytes(), 0o600))
	harness.Python(t, writeSources, folder)
	t.Chdir(folder)
	names, err := filepath.Glob("*")
	must(t, err)
	return documents, names
}

func TestEverySource(t *testing.T) {
	want, names := sources(t, 1200, 15)
	bucket := harness.S3Folder(t)
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			options := input.Options{Columns: everyColumn}
			// The size of these two does not show that they hold more than one range's text.
			spreads := name != "packed.parquet.zst" && name != "polars.arrows"
			sameDocuments(t, readShards(t, name, options, spreads), want)

			formats := map[string]input.Format{
				"pyarrow.parquet": input.Parquet, "view.arrow": input.Arrow, "stream.arrows": input.Arrow,
				"members.jsonl.gz": input.JSONL, "indented.json": input.JSON, "excel.tsv": input.TSV,
			}
			if formats[name] == "" {
				return
			}
			content, err := os.ReadFile(name)
			must(t, err)
			must(t, store.WriteFile(t.Context(), bucket+name, func(w io.Writer) error { _, err := w.Write(content); return err }))
			sameDocuments(t, readShards(t, bucket+name, options, true), want)

			options.Format, options.Stdin = formats[name], bytes.NewReader(content)
			sameDocuments(t, mustRead(t, options), want)
		})
	}

	t.Run("a wrong name lists the columns", func(t *testing.T) {
		for _, name := range names {
			for _, columns := range []input.Columns{{Text: "body"}, {ID: "body"}, {Version: "body"}, {Entities: "body"}, {Keep: []string{"body"}}} {
				_, err := read(t, input.Options{Columns: columns}, name)
				wantError(t, err, name, `no column "body"`, `"meta.url"`, `"updated"`, "-column")
			}
		}
	})
}

// readShards reads a file as three workers would, and checks that their rows add up to the whole.
func readShards(t *testing.T, name string, options input.Options, spreads bool) (documents []schemas.Document) {
	t.Helper()
	listing, err := input.List(t.Context(), []string{name}, options)
	must(t, err)
	for shard := range 3 {
		var ranges []input.Range
		for i := shard; i < len(listing.Ranges); i += 3 {
			ranges = append(ranges, listing.Ranges[i])
		}
		part, err := drain(t.Context(), listing.Read(ranges))
		must(t, err)
		if spreads && len(part) > 800 {
			t.Errorf("shard %d has %d documents, from the ranges %v", shard, len(part), listing.Ranges)
		}
		if !slices.IsSortedFunc(part, func(a, b schemas.Document) int { return cmp.Compare(place(a).Done, place(b).Done) }) {
			t.Error("progress goes backwards")
		}
		documents = append(documents, part...)
	}
	slices.SortFunc(documents, func(a, b schemas.Document) int { return cmp.Compare(place(a).Row, place(b).Row) })
	for i, document := range documents {
		if place(document).Row != int64(i+1) || document.Source != name {
			t.Fatalf("document %d is row %d of %s", i+1, place(document).Row, document.Source)
		}
	}
	return documents
}

func BenchmarkRead(b *testing.B) {
	const count, sentences = 3000, 15
	sources(b, count, sentences)
	must(b, os.WriteFile("whole.txt", bytes.Repeat([]byte("Ana Silva wrote a long report for the board of Northwind, in May of 1990. "), count*sentences), 0o600))
	for _, name := range []string{
		"pyarrow.parquet", "lz4.feather", "stream.arrows", "records.jsonl", "members.jsonl.gz", "records.jsonl.zst",
		"polars.json", "python.csv", "excel.tsv", "whole.txt",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustRead(b, input.Options{}, name)
			}
			b.ReportMetric(float64(b.N*count*sentences)/b.Elapsed().Seconds(), "sentences/s")
		})
	}
}

func place(document schemas.Document) input.Place { return document.Place.(input.Place) }

func drain(ctx context.Context, reader *input.Reader) (documents []schemas.Document, err error) {
	defer reader.Close()
	for {
		batch, err := reader.Read(ctx)
		if errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return documents, err
		}
		documents = append(documents, batch...)
	}
}

func read(t testing.TB, options input.Options, names ...string) ([]schemas.Document, error) {
	listing, err := input.List(t.Context(), names, options)
	if err != nil {
		return nil, err
	}
	return drain(t.Context(), listing.Read(listing.Ranges))
}

func mustRead(t testing.TB, options input.Options, names ...string) []schemas.Document {
	t.Helper()
	documents, err := read(t, options, names...)
	must(t, err)
	return documents
}

func sameDocuments(t *testing.T, got, want []schemas.Document) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d documents, want %d", len(got), len(want))
	}
	for i, document := range got {
		if document.Source, document.Place = "", nil; !reflect.DeepEqual(document, want[i]) {
			t.Fatalf("document %d:\n got %+v\nwant %+v", i, document, want[i])
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantError ignores letter case, in which files spell their columns differently.
func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(strings.ToLower(err.Error()), strings.ToLower(phrase)) {
			t.Errorf("got the error %v, want one with %q", err, phrase)
			return
		}
	}
}

// inFolder makes a new working folder that holds the files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		must(t, os.MkdirAll(filepath.Dir(name), 0o700))
		must(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

// brief writes each document as id=text, or as its place and "!" if it is rejected.
func brief(documents []schemas.Document) string {
	var parts []string
	for _, document := range documents {
		if document.Rejected != nil {
			parts = append(parts, fmt.Sprint(document.Place, "!"))
		} else {
			parts = append(parts, document.ID+"="+document.Text)
		}
	}
	return strings.Join(parts, " | ")
}
