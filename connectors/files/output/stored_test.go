package output_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

var background = context.Background()

func piped(content []byte) (output.Stored, error) {
	files, err := output.Find(background, []string{"-"}, bytes.NewReader(content))
	if err != nil {
		return output.Stored{}, err
	}
	return files[0], nil
}

func readAll(content []byte, columns []string) (triples []schemas.Triple, err error) {
	stored, err := piped(content)
	if err == nil {
		err = stored.Read(background, columns, func(batch []schemas.Triple) error {
			triples = append(triples, batch...)
			return nil
		})
	}
	return triples, err
}

func TestRowsOfManyBatchesStayInOrderAndIntact(t *testing.T) {
	triples := manyTriples(12_000)
	for _, format := range formats {
		content := encode(t, format, resultsOf(triples...))
		if got, err := readAll(content, nil); err != nil || !reflect.DeepEqual(got, triples) {
			t.Errorf("%s: got %d rows, %v", format, len(got), err)
		}
		got, err := readAll(content, []string{"score", "triple_id"})
		if err != nil || !reflect.DeepEqual(got[11_999], schemas.Triple{ID: triples[11_999].ID, Score: 0.75}) {
			t.Errorf("%s with two columns: %v", format, err)
		}
	}
}

func TestFooterListsWhatNoRowStandsFor(t *testing.T) {
	results := []schemas.Result{
		{Document: schemas.Document{ID: "has rows", Versioned: true}, Triples: []schemas.Triple{triple("x")}},
		{Document: schemas.Document{ID: "has no version"}},
		{Document: schemas.Document{ID: "rejected", Versioned: true, Rejected: errors.New("broken")}},
	}
	var want []schemas.Document
	for i := range 45_000 { // enough to overflow twice
		want = append(want, schemas.Document{ID: fmt.Sprint(i), Version: 1<<62 + int64(i), Versioned: true, Source: "docs/0/7"})
	}
	want = append(want, schemas.Document{ID: "gone", Deleted: true, Source: "docs/0/8"})
	for _, document := range want {
		results = append(results, schemas.Result{Document: document})
	}
	var content bytes.Buffer
	writer, err := output.NewWriter(&content, output.Parquet, run)
	must(t, err)
	writer.SetNext(9)
	must(t, errors.Join(writer.Write(background, results), writer.Close()))
	stored, err := piped(content.Bytes())
	must(t, err)
	footer, err := stored.Footer(background)
	must(t, err)
	if *footer.Next != 9 || !reflect.DeepEqual(footer.Run, run) || !reflect.DeepEqual(footer.Documents(), want) {
		t.Errorf("got next %d, run %+v and %d documents", *footer.Next, footer.Run, len(footer.Documents()))
	}
}

func TestFilesThatCannotBeReadSayWhy(t *testing.T) {
	rows := resultsOf(triple("x"))
	parquet, lines, csv := encode(t, output.Parquet, rows), encode(t, output.JSONL, rows), encode(t, output.CSV, rows)
	newer := func(content []byte) []byte {
		return bytes.ReplaceAll(content, []byte(`{"version":1`), []byte(`{"version":2`))
	}
	for _, c := range []struct {
		content  []byte
		mentions string
	}{
		{newer(parquet), "upgrade"},
		{newer(encode(t, output.Arrow, rows)), "upgrade"},
		{parquet[:len(parquet)-9], "standard input"},
		{append(slices.Clone(lines), lines[:40]...), "row 2"},
		{bytes.Replace(lines, []byte("0.75"), []byte(`"high"`), 1), `score is "high"`},
		{[]byte(`{"id": 1, "text": "a document"}`), `no column "triple_id"`},
		{bytes.Replace(csv, []byte("0.75"), []byte("NaN"), 1), "from 0 to 1"},
		{bytes.ReplaceAll(csv, []byte(","), []byte(";")), "semicolons"},
		{csv[:len(csv)-2], "never closed"},
		{append(slices.Clone(csv), "a,b\n"...), "2 cells"},
		{[]byte("\x1f\x8b\x08\x00"), "decompress"},
	} {
		if _, err := readAll(c.content, nil); err == nil || !strings.Contains(err.Error(), c.mentions) {
			t.Errorf("%.40q: got %v, want an error about %q", c.content, err, c.mentions)
		}
	}
}

func TestDamagedColumnarFilesNeverPassForShorterOnes(t *testing.T) {
	want := manyTriples(3)
	for _, format := range []output.Format{output.Parquet, output.Arrow, output.ArrowStream} {
		content := encode(t, format, resultsOf(want...))
		for at := 7; at < len(content); at += 12 { // high bytes, where they fall in Arrow's counts
			damaged := bytes.Clone(content)
			damaged[at] ^= 0x7f
			if got, err := readAll(damaged, nil); err == nil && len(got) != len(want) {
				t.Errorf("%s with byte %d changed gives %d rows and no error", format, at, len(got))
			}
		}
		if _, err := readAll(content[:len(content)-8], nil); err == nil {
			t.Errorf("%s without its end gives no error", format)
		}
	}
}

func TestCopiesMadeByOtherToolsAreRead(t *testing.T) {
	folder, want := t.TempDir(), []schemas.Triple{triple("one, \"two\"")}
	must(t, os.WriteFile(filepath.Join(folder, "_original"), encode(t, output.Parquet, resultsOf(want...)), 0o644))
	harness.Python(t, `
import sys, duckdb, polars
folder = sys.argv[1]
table = polars.read_parquet(f"{folder}/_original")
table = table.select("model", polars.exclude("model")).with_columns(
    polars.col("score").cast(polars.Float64), polars.col("relation").cast(polars.Categorical), polars.col("head_start").cast(polars.Int32))
table.write_parquet(f"{folder}/polars.parquet")
table.write_ipc(f"{folder}/polars.arrow")
table.write_ndjson(f"{folder}/polars.jsonl")
table.write_csv(f"{folder}/polars.csv", include_bom=True, line_terminator="\r\n")
duckdb.sql(f"copy (from read_parquet('{folder}/_original')) to '{folder}/duckdb.parquet'")
`, folder)
	files, err := output.Find(background, []string{folder}, nil)
	if err != nil || len(files) != 5 {
		t.Fatalf("got %d files, %v", len(files), err)
	}
	for _, file := range files {
		var got []schemas.Triple
		err := file.Read(background, nil, func(batch []schemas.Triple) error { got = append(got, batch...); return nil })
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", file.Address, got, err)
		}
	}
}

func TestFindSkipsWhatIsNotTriples(t *testing.T) {
	for _, address := range []string{t.TempDir() + "/", harness.S3Folder(t)} {
		folder, err := store.Open(background, address)
		must(t, err)
		if _, err := output.Find(background, []string{address}, nil); err == nil {
			t.Errorf("%s: an empty folder was no error", address)
		}
		for _, name := range []string{"a.parquet", "day=1/b.parquet", "_summary.json", "_rejected/c.jsonl", ".d.csv", "page.html"} {
			must(t, folder.Publish(background, name, encode(t, output.Parquet, resultsOf(triple(name)))))
		}
		files, err := output.Find(background, []string{strings.TrimSuffix(address, "/"), address + "a.parquet"}, nil)
		must(t, err)
		var got []string
		for _, file := range files {
			must(t, file.Read(background, nil, func(batch []schemas.Triple) error { got = append(got, batch[0].Sentence); return nil }))
		}
		if want := []string{"a.parquet", "day=1/b.parquet", "a.parquet"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", address, got, want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	results := resultsOf(manyTriples(200_000)...)
	for _, format := range formats {
		stored, err := piped(encode(b, format, results))
		must(b, err)
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				must(b, stored.Read(background, nil, func([]schemas.Triple) error { return nil }))
			}
			b.ReportMetric(200_000*float64(b.N)/b.Elapsed().Seconds(), "rows/s")
		})
	}
}
