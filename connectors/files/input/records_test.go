package input_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"triplemill/connectors/files/input"
	"triplemill/schemas"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "1=Zoë, here | 2=Bo"
	for _, c := range []struct{ why, name, content, want string }{
		{"byte-order mark and CRLF", "a.csv", "\uFEFFid,text\r\n1,\"Zoë, here\"\r\n2,Bo\r\n", clean},
		{"CR alone", "a.csv", "id,text\r1,\"Zoë, here\"\r2,Bo", clean},
		{"semicolons", "a.csv", "sep=;\nid;text\n1;Zoë, here\n2;Bo\n", clean},
		{"tabs in a .csv", "a.csv", "id\ttext\n1\tZoë, here\n2\tBo\n", clean},
		{"blank rows", "a.csv", "\nid,text\n,\n1,\"Zoë, here\"\n  \n2,Bo\n\n,\n", clean},
		{"titles", "a.csv", "Export of \"May\",\nRows,2\nid,text\n1,\"Zoë, here\"\n2,Bo\n", clean},
		{"a wrapped heading", "a.csv", "id,\"Seen\non\",text\n1,,\"Zoë, here\"\n2,,Bo\n", clean},
		{"spaces and case", "a.csv", " ID, Text \n1, \"Zoë, here\"\n2, Bo\n", clean},
		{"trailing separators", "a.csv", "id,text\n1,\"Zoë, here\",,\n2,Bo,\n", clean},
		{"a repeated header", "a.csv", "id,text\n1,\"Zoë, here\"\nid,text\n2,Bo\n", clean},
		{"one column", "a.csv", "text\nZoë, here\n\"Bo, \"\"B\"\"\"\n\"Hi\" said Al\n", `a.csv:1=Zoë, here | a.csv:2=Bo, "B" | a.csv:3="Hi" said Al`},
		{"rows do not count titles or blanks", "a.csv", "Title\n\nn,text\n\n1,Al\n\n2,Bo\n", "a.csv:1=Al | a.csv:2=Bo"},
		{"an inch mark", "a.csv", "id,text\n1,a 5\" disk\n", `1=a 5" disk`},
		{"TSV without quoting", "a.tsv", "id\ttext\n1\t\"Hi\" said Al\n2\t\"Oh\n3\tBo\n", `1="Hi" said Al | 2="Oh | 3=Bo`},
		{"an unquoted comma", "a.csv", "id,text\n1,Zoë, here\n2,Bo\n", "line 2! | 2=Bo"},
		{"a short row", "a.csv", "id,text\n1\n2,\n", "line 2! | 2="},
		{"a stray quote loses one row", "a.csv", "id,text\n1,\"Al\n2,Bo\n3,\"Cy\"\n4,\"Di\n5,Ed", "line 2! | 2=Bo | 3=Cy | line 5! | 5=Ed"},
		{"empty lines of every kind are counted", "a.csv", "id,text\n0,Al\n\r\n\r\r\n\n\r1\n" + strings.Repeat("\r\n", 70_000) + "2\n", "0=Al | line 8! | line 70009!"},
		{"a bad byte", "a.csv", "id,text\n1,Zo\xeb\n2,Bo\n", "line 2! | 2=Bo"},
		{"only a header", "a.csv", "id,text\n", ""},
		{"nothing", "a.csv", "", ""},

		{"marks, CRLF, blanks and case", "a.jsonl", "\uFEFF{\"ID\":1,\"Text\":\"Zoë, here\"}\r\n\r\n\uFEFF{\"id\":\"2\",\"text\":\"Bo\"}", clean},
		{"an array", "a.jsonl", ` [{"id":1,"text":"Zo\u00eb, here"},` + "\n" + `{"id":2,"text":"Bo"}]`, clean},
		{"indented objects", "a.json", "{\n \"id\": 1,\n \"text\": \"Zoë, here\"\n}\n{\"id\":2,\"text\":\"Bo\"}", clean},
		{"an empty array", "a.json", "[ ]", ""},
		{"an array's bad records", "a.json", "[{\"text\":\"\xff\"}, 7, {\"text\":\"Bo\"}]", "row 1! | row 2! | a.json:3=Bo"},
		{"exact case wins", "a.jsonl", `{"TEXT":"no","text":"Bo","id":18446744073709551617}`, "18446744073709551617=Bo"},
		{"a whole number with a point", "a.jsonl", `{"id":7.0,"text":"Al"}` + "\n" + `{"id":"7.0","text":"Bo"}`, "7=Al | 7.0=Bo"},
		{"null and blank", "a.jsonl", `{"id":null,"text":null}` + "\n" + `{"text":" "}`, "a.jsonl:1= | a.jsonl:2= "},
		{"a first line cut short", "a.jsonl", `{"id":1,` + "\n" + `{"id":2,"text":"Bo"}`, "line 1! | 2=Bo"},

		{"a text keeps its line ends", "a.TXT", "\uFEFFZoë\r\n\r\nBo\r\n", "a.TXT=Zoë\r\n\r\nBo\r\n"},
		{"UTF-16", "a.md", "\xff\xfeZ\x00o\x00\xeb\x00", "a.md=Zoë"},
		{"a text that is not UTF-8", "a.html", "<p>Zo\xeb", "row 1!"},
	} {
		t.Run(c.why, func(t *testing.T) {
			inFolder(t, map[string]string{c.name: c.content})
			if got := brief(mustRead(t, input.Options{}, c.name)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAmbiguousFilesNameTheCause(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"a.csv", "Text,TEXT\na,b\n", `could mean the column "Text" or the column "TEXT"`},
		{"a.csv", "id,kind,body\n1,text,Al\n2,html,Bo\n", `the columns are "id", "kind", "body"`},
		{"a.csv", "Report\nid;body\n1;Al\n", `the columns are "id", "body"`},
		{"a.json", `{"data":[{"text":"Al"}]}`, `the columns are "data"`},
		{"a.json", `[{"text":"Al"},{"text":"Bo"}`, "not valid JSON"},
		{"a.json", `[{"text":"Al"} {"text":"Bo"}]`, "not valid JSON after 15 bytes"},
		{"a.jsonl.gz", "\x1f\x8b\x08\x00", "cannot be decompressed"},
		{"a.parquet", "", "not Parquet"},
		{"a.arrow", "", "not Arrow"},
	} {
		inFolder(t, map[string]string{c.name: c.content})
		_, err := read(t, input.Options{}, c.name)
		wantError(t, err, c.name, c.want)
	}
}

func TestBrokenRecordsKeepTheirBytesPlaceAndReason(t *testing.T) {
	columns := input.Columns{ID: "id", Version: "v", Entities: "e"}
	decoder, err := input.NewDecoder(input.Options{Columns: columns})
	must(t, err)
	for record, reason := range map[string]string{
		`{"id":1,"body":"Al"}`:                     `no value for "text"; its fields are "id", "body"`,
		`{"text":"Al"}`:                            `no value for "id"`,
		`{"id":1,"text":"Al"`:                      "not valid JSON",
		`{"id":1,"text":"Al"}{"id":2,"text":"Bo"}`: "follows the object",
		`["Al"]`:                                            "not a JSON object",
		`{"id":1,"text":["Al"]}`:                            "not a string",
		`{"id":1,"text":"Al","text":"Bo"}`:                  "could mean",
		"{\"id\":1,\"text\":\"Zo\xeb\"}":                    "--encoding",
		`{"id":1,"text":"\ud83d"}`:                          "half a character",
		`{"id":1,"text":"Al","v":"01/02/2024"}`:             `version "01/02/2024"`,
		`{"id":1,"text":"Al","v":1.5}`:                      `version "1.5"`,
		`{"id":1,"text":"Al","e":"Al"}`:                     "not a JSON list",
		`{"id":1,"text":"Al","e":[{"end":2,"type":"PER"}]}`: "entity 1 needs",
		`{"id":1,"text":` + strings.Repeat("[", 1e5):        "depth",
	} {
		const good = `{"id":0,"text":"Bo","v":1,"e":[]}`
		inFolder(t, map[string]string{"a.jsonl": good + "\n\n" + record + "\r\n" + good})
		documents := mustRead(t, input.Options{Columns: columns}, "a.jsonl")
		if got := brief(documents); got != "0=Bo | line 3! | 0=Bo" {
			t.Fatalf("%.80s: got %q", record, got)
		}
		for _, document := range []schemas.Document{documents[1], decoder.Decode(nil, []byte(record), "topic/0/1")} {
			if wantError(t, document.Rejected, reason); string(document.Raw) != record {
				t.Errorf("%.80s: set aside as %.80s", record, document.Raw)
			}
		}
	}
}

func TestVersions(t *testing.T) {
	decoder, err := input.NewDecoder(input.Options{Columns: input.Columns{Version: "v"}})
	must(t, err)
	for value, want := range map[string]int64{
		`9007199254740993`: 9007199254740993, `"-3"`: -3, `7.0`: 7, `"1970-01-02"`: 86_400_000, `null`: 0,
		`"1970/01/01 00:00:04"`:         4000,
		`"1970-01-01T01:00:01.5+01:00"`: 1500, `"1970-01-01 00:00:02"`: 2000, `"1970-01-01 00:00:03 UTC"`: 3000,
	} {
		got := decoder.Decode(nil, []byte(`{"text":"","v":`+value+`}`), "")
		if got.Rejected != nil || got.Version != want || got.Versioned != (value != "null") {
			t.Errorf("%s: got %+v, want %d", value, got, want)
		}
	}
}

func TestMessages(t *testing.T) {
	for _, c := range []struct {
		options          input.Options
		key, value, want string
	}{
		{input.Options{}, "k", `{"id":7,"text":"Al"}`, "7=Al"},
		{input.Options{}, "k", `{"text":"Al"}`, "topic/0/1=Al"},
		{input.Options{Columns: input.Columns{ID: "@key", Text: "After.Body"}}, "k", `{"id":7,"after":{"body":"Al"}}`, "k=Al"},
		{input.Options{Columns: input.Columns{ID: "@key"}, Format: input.Text, Encoding: "latin1"}, "k", "Zo\xeb", "k=Zoë"},
	} {
		decoder, err := input.NewDecoder(c.options)
		must(t, err)
		if got := brief([]schemas.Document{decoder.Decode([]byte(c.key), []byte(c.value), "topic/0/1")}); got != c.want {
			t.Errorf("%s: got %q, want %q", c.value, got, c.want)
		}
	}
	_, err := input.NewDecoder(input.Options{Format: input.Text, Columns: input.Columns{Keep: []string{"url"}}})
	wantError(t, err, "--keep-column")
	_, err = input.NewDecoder(input.Options{Format: input.Parquet})
	wantError(t, err, "json or text")
}

func TestEncodings(t *testing.T) {
	inFolder(t, map[string]string{"a.csv": "id,text\n1,\x93Zo\xeb\x94\n"})
	for encoding, want := range map[string]string{"Windows-1252": "1=“Zoë”", "utf-8": "line 2!"} {
		if got := brief(mustRead(t, input.Options{Encoding: encoding}, "a.csv")); got != want {
			t.Errorf("%s: got %q, want %q", encoding, got, want)
		}
	}
	_, err := read(t, input.Options{Encoding: "ansi"}, "a.csv")
	wantError(t, err, `unknown encoding "ansi"`)
}

func TestASparseColumnIsNotAWrongName(t *testing.T) {
	inFolder(t, map[string]string{"a.jsonl": `{"text":"Al"}`, "b.txt": "Bo", "c.jsonl": `{"text":"Cy","url":"u"}`})
	documents := mustRead(t, input.Options{Columns: input.Columns{Keep: []string{"url"}}}, ".")
	if len(documents) != 3 || documents[0].Kept[0] != nil || documents[1].Kept[0] != nil || *documents[2].Kept[0] != "u" {
		t.Errorf("got %+v", documents)
	}
	piped := input.Options{Format: input.JSONL, Columns: input.Columns{Keep: []string{"url"}}, Stdin: strings.NewReader(`{"text":"Al"}`)}
	_, err := read(t, piped)
	wantError(t, err, "stdin", `no column "url"`)
}

func TestReadTable(t *testing.T) {
	inFolder(t, map[string]string{
		"a.csv": "Our names\nType;Name\nORG;Acme, Inc.\n", "a.jsonl": `{"name":"Acme, Inc.","type":"ORG","kb_id":null}`,
		"wrong.csv": "label,type\nAcme,ORG\n", "broken.jsonl": "\n{", "a.txt": "Acme",
	})
	readTable := func(name string, fail error) (rows [][]string, err error) {
		err = input.ReadTable(t.Context(), name, []string{"name", "type"}, []string{"kb_id"}, func(row []string) error {
			rows = append(rows, row)
			return fail
		})
		return rows, err
	}
	for _, name := range []string{"a.csv", "a.jsonl"} {
		if rows, err := readTable(name, nil); err != nil || !reflect.DeepEqual(rows, [][]string{{"Acme, Inc.", "ORG", ""}}) {
			t.Errorf("%s: got %q, %v", name, rows, err)
		}
	}
	for name, want := range map[string]string{
		"a.csv": "a.csv: line 3: refused", "wrong.csv": `"label", "type"`, "broken.jsonl": "line 2: it is not valid JSON", "a.txt": "no columns",
	} {
		_, err := readTable(name, fmt.Errorf("refused"))
		wantError(t, err, want)
	}
}

func TestCSVGivesBackWhatWasWritten(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		texts := rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("aé🎉\",;\t \r\n")))).Draw(r, "texts")
		var file bytes.Buffer
		writer := csv.NewWriter(&file)
		writer.Comma = rapid.SampledFrom([]rune(",;\t|")).Draw(r, "separator")
		rows, want := [][]string{{"id", "text", "more"}}, []string{}
		for i, text := range texts {
			rows, want = append(rows, []string{fmt.Sprint(i), text, text}), append(want, fmt.Sprint(i, "=", text))
		}
		must(t, writer.WriteAll(rows))
		documents, err := read(t, input.Options{Format: input.CSV, Stdin: iotest.OneByteReader(&file)})
		if got := brief(documents); err != nil || got != strings.Join(want, " | ") {
			r.Fatalf("got %q, %v", got, err)
		}
	})
}

func FuzzRecords(f *testing.F) {
	for _, seed := range []string{"id,text\n1,\"a\"\"\r\nb\"\n2,\"c\n", "text\t\n\"\t\r", `[{"text":"a"},[]]`, "{\n\"text\":\"\\u00e9\"}\n{"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		for _, format := range []input.Format{input.CSV, input.TSV, input.JSON, input.JSONL} {
			whole, wholeErr := read(t, input.Options{Format: format, Stdin: strings.NewReader(content)})
			slow, slowErr := read(t, input.Options{Format: format, Stdin: iotest.OneByteReader(strings.NewReader(content))})
			if (wholeErr == nil) != (slowErr == nil) || wholeErr == nil && brief(whole) != brief(slow) {
				t.Errorf("%s: at once %q, %v; byte by byte %q, %v", format, brief(whole), wholeErr, brief(slow), slowErr)
			}
		}
	})
}

func TestAHeaderInWordsNamesItsColumn(t *testing.T) {
	path := t.TempDir() + "/aliases.csv"
	if err := os.WriteFile(path, []byte("Name,KB ID\nIBM,Q37156\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	var id string
	err := input.ReadTable(t.Context(), path, []string{"name"}, []string{"kb_id"}, func(row []string) error {
		id = row[1]
		return nil
	})
	if err != nil || id != "Q37156" {
		t.Errorf("got %q, %v", id, err)
	}
}
