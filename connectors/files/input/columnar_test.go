package input_test

import (
	"bytes"
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"testing"

	"triplemill/connectors/files/input"
	"triplemill/tests/harness"
)

const writeColumnar = `
import os, sys, duckdb, polars as pl, pyarrow as pa, pyarrow.parquet as pq
os.chdir(sys.argv[1])
duckdb.sql("""COPY (SELECT 'Al' AS text, 18446744073709551615::UBIGINT AS big, 123456789012345678901234567890::DECIMAL(38,0) AS wide,
    12.50::DECIMAL(6,2) AS price, 20000000::DOUBLE AS whole, 'NaN'::DOUBLE AS nan, true AS flag, DATE '2024-03-01' AS day,
    TIMESTAMP '2024-03-01 12:00:00.25' AS moment, '0190f1c2-7a00-7000-8000-00000000abcd'::UUID AS uuid, ['a', 'b'] AS tags,
    {'n': 1, 'inner': {'x': 1, 'body': 'deep'}} AS meta, NULL AS nothing, INTERVAL 1 DAY AS unread, MAP {'k': 'v'} AS also_unread,
    '{"a": 1}'::JSON AS json) TO 'kinds.parquet'""")
rows = pa.table({"text": ["Al", "Bo", "Cy"], "day": ["2024/03 01", None, "x"]})
pq.write_to_dataset(rows, "pyarrow", partition_cols=["day"])
duckdb.sql("COPY rows TO 'duckdb' (FORMAT parquet, PARTITION_BY day)")
pl.from_arrow(rows).write_parquet("polars", partition_by="day")
pq.write_table(rows.slice(0, 0), "pyarrow/empty.parquet")
pq.write_metadata(rows.schema, "pyarrow/_common_metadata")
pq.write_table(pa.table({"text": [b"Zo\xeb", b"Bo"]}), "bytes.parquet")
pq.write_table(pa.table({"text": [None], "entities": pa.array([[]])}), "nulls.parquet")
`

func TestParquetValuesAndFolders(t *testing.T) {
	folder := t.TempDir()
	harness.Python(t, writeColumnar, folder)
	t.Chdir(folder)
	kept := func(name, column string) string {
		var values []string
		for _, document := range mustRead(t, input.Options{Columns: input.Columns{Keep: []string{column}}}, name) {
			value := "null"
			if document.Kept[0] != nil {
				value = *document.Kept[0]
			}
			values = append(values, document.Text+" "+value)
		}
		slices.Sort(values)
		return strings.Join(values, ", ")
	}
	for column, want := range map[string]string{
		"big": "18446744073709551615", "wide": "123456789012345678901234567890", "price": "12.50", "whole": "20000000",
		"nan": "null", "flag": "true", "day": "2024-03-01", "moment": "2024-03-01T12:00:00.25", "tags": `["a","b"]`,
		"uuid": "0190f1c2-7a00-7000-8000-00000000abcd", "Meta.Inner.Body": "deep", "meta.inner": `{"body":"deep","x":1}`,
		"nothing": "null", "json": `{"a": 1}`,
	} {
		if got := kept("kinds.parquet", column); got != "Al "+want {
			t.Errorf("%s: got %q, want %q", column, got, want)
		}
	}
	for _, name := range []string{"pyarrow", "duckdb", "polars"} {
		if got := kept(name, "day"); got != "Al 2024/03 01, Bo null, Cy x" {
			t.Errorf("partitions by %s: got %q", name, got)
		}
	}
	_, err := read(t, input.Options{Columns: input.Columns{Text: "big"}}, "kinds.parquet")
	wantError(t, err, `"big" holds uint64, not text`)
	if documents := mustRead(t, input.Options{}, "bytes.parquet"); brief(documents) != "row 1! | bytes.parquet:2=Bo" ||
		string(documents[0].Raw) != `{"text":{"base64":"Wm/r"}}` {
		t.Errorf("got %+v", documents)
	}
	if documents := mustRead(t, input.Options{Columns: input.Columns{Entities: "entities"}}, "nulls.parquet"); brief(documents) != "nulls.parquet:1=" ||
		documents[0].Entities == nil {
		t.Errorf("got %+v", documents)
	}
}

func TestDamagedFiles(t *testing.T) {
	want, _ := sources(t, 8, 1)
	options := input.Options{Columns: everyColumn}
	readAs := func(name string, content []byte) (string, int, error) {
		must(t, os.WriteFile("damaged-"+name, content, 0o600))
		documents, err := read(t, options, "damaged-"+name)
		var texts []string
		for _, document := range documents {
			texts = append(texts, document.Text)
		}
		return strings.Join(texts, "|"), len(documents), err
	}
	for _, name := range []string{"spark.snappy.parquet", "duckdb.parquet", "polars.parquet", "lz4.feather", "view.arrow", "stream.arrows", "python.CSV.GZ"} {
		content, err := os.ReadFile(name)
		must(t, err)
		texts, _, err := readAs(name, content)
		must(t, err)
		for at := 4; at < len(content); at += 19 {
			damaged := bytes.Clone(content)
			damaged[at] ^= byte(1 + at*37%255)
			got, count, err := readAs(name, damaged)
			// Parquet has no checksum for its footer.
			footer := len(content) - 8 - int(binary.LittleEndian.Uint32(content[len(content)-8:]))
			checked := name == "spark.snappy.parquet" && at < footer || name == "python.CSV.GZ"
			if err == nil && (count != len(want) || checked && got != texts) {
				t.Errorf("%s with byte %d of %d changed gives %d documents and no error", name, at, len(content), count)
			}
			if _, count, err := readAs(name, content[:at]); err == nil && count != len(want) {
				t.Errorf("%s cut at byte %d of %d gives %d documents and no error", name, at, len(content), count)
			}
		}
	}
}
