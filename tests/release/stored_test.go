package release

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triplemill/connectors/store"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas/relationfile"
	"triplemill/tests/harness"
)

// inStored moves the test into a copy of what the release of commit e2d936f read and wrote: batch/ by extract,
// stream/ by stream, and the .nq files by graph. Never write those again with a later build.
func inStored(t *testing.T) {
	t.Helper()
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(harness.Path("tests", "release", "testdata", "e2d936f"))))
	t.Chdir(folder)
}

func contents(t *testing.T, address string) map[string]string {
	t.Helper()
	folder, err := store.Open(t.Context(), address)
	must(t, err)
	names, err := folder.Names(t.Context(), "")
	must(t, err)
	files := map[string]string{}
	for _, name := range names {
		files[name] = read(t, address, name)
	}
	return files
}

func TestReleasedFoldersGiveTheSameGraphAndAReviewPage(t *testing.T) {
	inStored(t)
	for _, folder := range []string{"batch", "stream"} {
		if got, stderr, _ := harness.Run(t, "", "graph", folder, "--format", "nquads"); got != read(t, folder+".nq") {
			t.Errorf("the graph of %s is now:\n%s%s", folder, got, stderr)
		}
		if _, stderr, status := harness.Run(t, "", "review", folder); status != 0 || !strings.Contains(stderr, "lists 2 of 2 triples") {
			t.Errorf("the review of %s: status %d, %s", folder, status, stderr)
		}
	}
}

func TestAReleasedBatchIsCompleteUnderItsOwnSettings(t *testing.T) {
	inStored(t)
	before := contents(t, "batch")
	var stored struct{ Settings checkpoint.Settings }
	must(t, json.Unmarshal([]byte(before[checkpoint.SettingsName]), &stored))
	folder, err := store.Open(t.Context(), "batch")
	must(t, err)
	batch := &checkpoint.Batch{Parts: folder, Records: folder, Extension: ".parquet"}
	must(t, batch.Survey(t.Context(), func(ctx context.Context) ([]checkpoint.Piece, error) { return checkpoint.Inputs(ctx, folder) }))
	missing, err := batch.Start(t.Context(), stored.Settings, nil)
	must(t, err)
	outcome, err := batch.Finish(t.Context())
	must(t, err)
	want := checkpoint.Outcome{Tally: checkpoint.Tally{Documents: 5, Rejected: 1, Sentences: 4, Triples: 3}, Parts: 1, Complete: true}
	if len(missing) > 0 || outcome != want || !maps.Equal(contents(t, "batch"), before) {
		t.Errorf("%v is missing, and the outcome is %+v", missing, outcome)
	}
}

func TestAReleasedBatchUnderAnotherModelStaysAsItIsAndANewOneHasItsIDs(t *testing.T) {
	inStored(t)
	before := contents(t, "batch")
	nightly := strings.Fields("extract corpus --relations relations.yaml --version-column v --keep-column desk --max-rejected 50% -o")
	// The threshold changes the fingerprint as a model does, and changes no triple, since the relations have their own.
	_, stderr, status := harness.Run(t, "", append(nightly, "batch/", "--threshold", "0.4")...)
	if status != 1 || !strings.Contains(stderr, "built-in model") || !strings.Contains(stderr, "new folder") || !maps.Equal(contents(t, "batch"), before) {
		t.Errorf("status %d, %s", status, stderr)
	}
	if _, stderr, status := harness.Run(t, "", append(nightly, "new/")...); status != 0 {
		t.Fatal(stderr)
	}
	ids := func(folder string) string {
		return harness.Python(t, `
import duckdb, sys
print(duckdb.execute("select triple_id, doc_id, head_id, tail_id from read_parquet(?) order by all", [sys.argv[1]]).fetchall())`,
			filepath.Join(folder, "*.parquet"))
	}
	if got, want := ids("new"), ids("batch"); got != want {
		t.Errorf("the ids are now %s and were %s", got, want)
	}
}

func TestAReleasedRelationFileMeansWhatItDid(t *testing.T) {
	inStored(t)
	set, err := relationfile.Load("relations.yaml")
	must(t, err)
	if len(set.Relations) != 2 || len(set.Patterns) != 1 || !set.Patterns[0].Regexp.MatchString("INC-7") {
		t.Fatalf("got %+v", set)
	}
	born, duplicates := set.Relations[0], set.Relations[1]
	var examples []string
	for _, example := range slices.Concat(born.Examples, born.Counterexamples) {
		examples = append(examples, example.Text[example.Head.Start:example.Head.End]+"|"+example.Text)
	}
	if !slices.Equal(examples, []string{
		"Ada Lovelace|Ada Lovelace was born in London.",
		"Albert Einstein|Ulm: the birthplace of Albert Einstein, as <h> says.",
		"Ada Lovelace|Ada Lovelace never saw Lima.",
	}) || born.Caution != 0.25 || *born.Threshold != 0 || born.Tail[0] != "LOC" || born.Description == "" || !duplicates.Symmetric {
		t.Errorf("got %q and %+v", examples, set.Relations)
	}
}
