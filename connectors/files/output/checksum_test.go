package output_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"triplemill/connectors/files/output"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

func TestAFlippedBitInParquetNeverGivesAnotherResult(t *testing.T) {
	want, tombstone := manyTriples(3), schemas.Document{ID: "gone", Source: "docs/0/8", Deleted: true}
	content := encode(t, output.Parquet, append(resultsOf(want...), schemas.Result{Document: tombstone}))
	for at := 0; at < len(content); at += 3 {
		damaged := bytes.Clone(content)
		damaged[at] ^= 1 << (at % 8)
		got, err := readAll(damaged, nil)
		if err != nil {
			continue
		}
		stored, err := piped(damaged)
		must(t, err)
		if footer, err := stored.Footer(background); err != nil || footer == nil ||
			!reflect.DeepEqual(got, want) || !reflect.DeepEqual(footer.Documents(), []schemas.Document{tombstone}) {
			t.Errorf("byte %d of %d: got %+v and %+v", at, len(content), got, footer)
		}
	}
}

func TestAFilteredCopyThatKeepsTheFooterIsNoDamage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "triples.parquet")
	must(t, os.WriteFile(path, encode(t, output.Parquet, resultsOf(manyTriples(3)...)), 0o600))
	harness.Python(t, `
import sys, pyarrow.parquet as pq
pq.write_table(pq.read_table(sys.argv[1]).slice(1).replace_schema_metadata(pq.read_metadata(sys.argv[1]).metadata), sys.argv[1])`, path)
	content, err := os.ReadFile(path)
	must(t, err)
	if got, err := readAll(content, nil); err != nil || len(got) != 2 {
		t.Errorf("got %d triples, %v", len(got), err)
	}
}
