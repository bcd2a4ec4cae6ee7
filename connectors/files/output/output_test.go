package output_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/mattn/go-runewidth"
	"pgregory.net/rapid"

	"triplemill/connectors/files/output"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

var (
	formats = []output.Format{output.Parquet, output.Arrow, output.ArrowStream, output.JSONL, output.CSV}
	run     = schemas.Run{Model: "m1", RelationFiles: []string{"builtin"}, Threshold: 0.5, Kept: []string{"url", "Source"}}
)

func triple(text string) schemas.Triple {
	return schemas.Triple{
		ID: "t1", DocID: "d1", DocVersion: 1<<62 + 1, Relation: "born_in", Score: 0.75,
		Head:     schemas.Argument{Text: text, Start: 1, End: 2, Name: "hn", Type: "PER", ID: "h"},
		Tail:     schemas.Argument{Text: "tt", Start: 3, End: 4, Name: "tn", Type: "LOC", ID: "ti"},
		Sentence: text, SentenceStart: 5, Source: "a.txt", Model: "m1", Kept: []*string{nil, &text},
	}
}

func resultsOf(triples ...schemas.Triple) []schemas.Result {
	return []schemas.Result{{Triples: triples}}
}

func write(w io.Writer, format output.Format, results []schemas.Result) error {
	writer, err := output.NewWriter(w, format, run)
	if err != nil {
		return err
	}
	return errors.Join(writer.Write(background, results), writer.Close())
}

func encode(t rapid.TB, format output.Format, results []schemas.Result) []byte {
	t.Helper()
	var encoded bytes.Buffer
	must(t, write(&encoded, format, results))
	return encoded.Bytes()
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const independentReaders = `
import csv, json, sys
import duckdb, polars, pyarrow.ipc, pyarrow.json, pyarrow.parquet

def sql(path):
    found = duckdb.sql(f"from '{path}'")
    return [dict(zip(found.columns, row)) for row in found.fetchall()]

readers = {
    "parquet": [lambda p: pyarrow.parquet.read_table(p).to_pylist(), lambda p: polars.read_parquet(p).to_dicts(), sql],
    "arrow": [lambda p: pyarrow.ipc.open_file(p).read_all().to_pylist(), lambda p: polars.read_ipc(p).to_dicts()],
    "arrows": [lambda p: pyarrow.ipc.open_stream(p).read_all().to_pylist(), lambda p: polars.read_ipc_stream(p).to_dicts()],
    "jsonl": [lambda p: [json.loads(line) for line in open(p)], lambda p: pyarrow.json.read_json(p).to_pylist(), sql],
    "csv": [lambda p: polars.read_csv(p).to_dicts(), sql],
}
folder, texts = sys.argv[1], sys.argv[2:]
want = [dict(
    triple_id="t1", doc_id="d1", doc_version=2**62 + 1, relation="born_in", score=0.75,
    head_text=text, head_start=1, head_end=2, head_name="hn", head_type="PER", head_id="h",
    tail_text="tt", tail_start=3, tail_end=4, tail_name="tn", tail_type="LOC", tail_id="ti",
    sentence=text, sentence_start=5, source="a.txt", model="m1", url=None, kept_Source=text,
) for text in texts + ["caf\ufffd"]]
for kind, each in readers.items():
    for read in each:
        got = read(f"{folder}/some.{kind}")
        assert got == want and list(got[0]) == list(want[0]), (kind, got)
        assert kind == "jsonl" or read(f"{folder}/none.{kind}") == [], kind
footer = json.loads(pyarrow.parquet.read_metadata(f"{folder}/some.parquet").metadata[b"triplemill"])
assert footer["version"] == 1 and footer["run"]["model"] == "m1", footer
`

func TestOtherToolsReadEveryFormat(t *testing.T) {
	texts := []string{"plain", "🎉 Zoë, \"Müller\"; 契", "one\r\ntwo\nthree", "\x1b[2J\\ \u2028"}
	var triples []schemas.Triple
	for _, text := range append(slices.Clone(texts), "caf\xe9") {
		triples = append(triples, triple(text))
	}
	folder := t.TempDir()
	for _, format := range formats {
		must(t, os.WriteFile(filepath.Join(folder, "some."+string(format)), encode(t, format, resultsOf(triples...)), 0o644))
		must(t, os.WriteFile(filepath.Join(folder, "none."+string(format)), encode(t, format, nil), 0o644))
	}
	harness.Python(t, independentReaders, append([]string{folder}, texts...)...)
}

func TestEveryFormatGivesBackWhatWasWritten(t *testing.T) {
	must(t, flag.Set("rapid.seed", "1"))
	text := rapid.StringOf(rapid.SampledFrom([]rune("'\"=+-@ ,;\t\r\n\\1.a\x00é🎉")))
	rapid.Check(t, func(t *rapid.T) {
		var triples []schemas.Triple
		for _, drawn := range rapid.SliceOfN(text, 0, 5).Draw(t, "texts") {
			next := triple(drawn)
			next.Score = rapid.Float32Range(0, 1).Draw(t, "score")
			triples = append(triples, next)
		}
		format := rapid.SampledFrom(formats).Draw(t, "format")
		got, err := readAll(encode(t, format, resultsOf(triples...)), nil)
		if err != nil || !reflect.DeepEqual(got, triples) {
			t.Fatalf("got %+v, %v, want %+v", got, err, triples)
		}
	})
}

type smallDisk struct{ room int }

func (d *smallDisk) Write(data []byte) (int, error) {
	written := min(len(data), d.room)
	if d.room -= written; written < len(data) {
		return written, syscall.ENOSPC
	}
	return written, nil
}

func TestAFullDiskIsAnErrorWhereverItFills(t *testing.T) {
	var triples []schemas.Triple
	for i := range 1500 {
		triples = append(triples, triple(schemas.Hash(fmt.Sprint(i))))
	}
	for _, format := range append(formats, output.Table) {
		size := len(encode(t, format, resultsOf(triples...)))
		for _, room := range []int{0, 3, size / 3, size / 2, size - 500, size - 5, size - 1} {
			if err := write(&smallDisk{room}, format, resultsOf(triples...)); !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("%s with room for %d of %d bytes: got %v", format, room, size, err)
			}
		}
	}
}

func TestRowGroupsAreBoundedByTheirText(t *testing.T) {
	long := triple(strings.Repeat("long ", 200_000))
	stored, err := file.NewParquetReader(bytes.NewReader(encode(t, output.Parquet, resultsOf(slices.Repeat([]schemas.Triple{long}, 24)...))))
	must(t, err)
	if stored.NumRowGroups() < 2 || stored.NumRows() != 24 {
		t.Errorf("72 MB of text gave %d rows in %d groups", stored.NumRows(), stored.NumRowGroups())
	}
}

func TestCSVCellsAreNoFormulas(t *testing.T) {
	for text, cell := range map[string]string{
		"=1+1": `"'=1+1"`, "+A1": `"'+A1"`, "-2+3": `"'-2+3"`, "@SUM(A1)": `"'@SUM(A1)"`, "\t=1": "\"'\t=1\"", " =1": `"' =1"`,
		"-5.5": `"-5.5"`, "a=b": `"a=b"`, "'s": `"'s"`,
	} {
		if got := string(encode(t, output.CSV, resultsOf(triple(text)))); strings.Count(got, ","+cell) != 3 {
			t.Errorf("%q: want the cell %s in\n%s", text, cell, got)
		}
	}
}

func TestTableFitsAndCannotSteerTheTerminal(t *testing.T) {
	row := triple("")
	row.Head.Name, row.Tail.Name, row.DocID = "\x1b]0;x\a\u009b2J\u202eAda\r\nByron", strings.Repeat("契", 80), strings.Repeat("d", 200)
	lines := strings.Split(strings.TrimSuffix(string(encode(t, output.Table, resultsOf(row))), "\n"), "\n")
	if len(lines) != 2 || !strings.Contains(lines[1], "Ada Byron") || strings.ContainsAny(lines[1], "\x1b\a\u009b\u202e\r") {
		t.Fatalf("got %q", lines)
	}
	before := func(line, text string) int { return runewidth.StringWidth(line[:strings.Index(line, text)]) }
	if runewidth.StringWidth(lines[1]) > 120 || before(lines[0], "SCORE") != before(lines[1], " 0.75") {
		t.Errorf("the columns are too wide, or out of line:\n%s\n%s", lines[0], lines[1])
	}
}

type line int

func (l line) String() string { return fmt.Sprint("line ", int(l)) }

func TestARejectedRecordKeepsItsPlaceReasonAndBytes(t *testing.T) {
	document := schemas.Document{Source: "a.jsonl", Place: line(7), Rejected: errors.New("why"), Raw: []byte("{x")}
	lines := output.AppendRejected(nil, &document)
	document.Raw, document.Text = nil, "\xff"
	const start = `{"version":1,"source":"a.jsonl","place":"line 7","reason":"why",`
	if got := string(output.AppendRejected(lines, &document)); got != start+`"record":"{x"}`+"\n"+start+`"record_base64":"/w=="}`+"\n" {
		t.Errorf("got %s", got)
	}
}

func TestKeptNamesNeverClash(t *testing.T) {
	got := schemas.KeptNames([]string{"url", "SCORE", "kept_score", "URL"})
	if want := []string{"url", "kept_SCORE", "kept_kept_score", "kept_URL"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func manyTriples(count int) (triples []schemas.Triple) {
	for i := range count {
		next := triple(fmt.Sprintf("Person %d was born in the town of %s, in the spring of a year long past.", i/3, schemas.Hash(fmt.Sprint(i/3))))
		next.ID, next.Head.Text, next.Kept[1] = schemas.Hash(fmt.Sprint(i)), "Person", nil
		triples = append(triples, next)
	}
	return triples
}

func BenchmarkWrite(b *testing.B) {
	results := resultsOf(manyTriples(200_000)...)
	for _, format := range formats {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				must(b, write(io.Discard, format, results))
			}
			b.ReportMetric(200_000*float64(b.N)/b.Elapsed().Seconds(), "rows/s")
		})
	}
}
