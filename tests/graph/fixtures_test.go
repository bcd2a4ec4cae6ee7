// Package graph tests graphs against a real Neo4j and Kafka, and against independent readers of each file format.
package graph

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"triplemill/connectors/files/output"
	"triplemill/graph"
	"triplemill/schemas"
	"triplemill/stages/linking"
	"triplemill/tests/harness"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// awkward is text that is syntax in one of Cypher, CSV, RDF and XML.
var awkward = []string{
	`O'Brien "Bob"`, "two\nlines\r\nand a\ttab", "<b>AT&T</b> ]]> &amp;", "東京都 🎉", `back\slash\`, "a;b,c|d", "=1+1",
	"tick`s `` $rows {x}", `\u0060 \u005C \\u0060 %s %41`, "C++", "C#", "null",
}

var (
	types     = append([]string{"PER", "Entity", "TriplemillLock"}, awkward[:9]...)
	relations = []string{"born_in", "spouse", awkward[0] + awkward[1] + awkward[2] + awkward[3] + awkward[5] + awkward[7] + awkward[8] + awkward[4]}
	theRun    = schemas.Run{Model: "test", Symmetric: []string{"spouse"}}
)

// entity n is the same in every document, and the first ones have a kb_id, so their names and types may vary.
func entity(random *rand.Rand, n int) schemas.Argument {
	a := schemas.Argument{Name: fmt.Sprint(awkward[n%len(awkward)], " ", n), Type: types[n%len(types)], Start: 10 * random.Int64N(4)}
	a.ID = linking.GlobalID(a.Type, a.Name)
	if kbIDs := []string{"http://www.wikidata.org/entity/Q90", "http://not an <address>", "Q\"1\",\n2", "007", "7"}; n < len(kbIDs) {
		a.ID, a.Name, a.Type = kbIDs[n], awkward[random.IntN(len(awkward))], types[random.IntN(3)]
	}
	if a.Text, a.End = a.Name, a.Start+5; random.IntN(4) == 0 {
		a.Text = "Short; name"
	}
	return a
}

// record is one version of a document, with up to four triples among so many entities.
func record(random *rand.Rand, document schemas.Document, entities int) schemas.Result {
	result := schemas.Result{Document: document}
	for range random.IntN(5) {
		head := random.IntN(entities)
		t := schemas.Triple{
			DocID: document.ID, DocVersion: document.Version, Source: document.Source, Model: theRun.Model,
			Relation: relations[random.IntN(len(relations))], Score: float32(5+random.IntN(6)) / 10,
			Head: entity(random, head), Tail: entity(random, (head+1+random.IntN(2))%entities),
		}
		t.Sentence = fmt.Sprint(" ", t.Head, t.Tail, awkward[random.IntN(len(awkward))])
		t.ID = schemas.Hash(t.DocID, t.Sentence, t.Relation)
		result.Triples = append(result.Triples, t)
	}
	return result
}

// corpus is a batch's results, without versions. Its first document is there twice.
func corpus(seed uint64, documents, entities int) (results []schemas.Result) {
	random := rand.New(rand.NewPCG(seed, 0))
	for n := range documents {
		id := fmt.Sprint(awkward[n%len(awkward)], n)
		results = append(results, record(random, schemas.Document{ID: id, Source: "corpus.jsonl"}, entities))
	}
	return append(results, results[0])
}

// store writes results to a file whose extension says how, and returns its folder.
func store(t *testing.T, path string, results []schemas.Result) string {
	t.Helper()
	file, err := os.Create(path)
	must(t, err)
	writer, err := output.NewWriter(file, output.FormatOf(path), theRun)
	must(t, err)
	must(t, errors.Join(writer.Write(t.Context(), results), writer.Close(), file.Close()))
	return filepath.Dir(path)
}

func storeInFolder(t *testing.T, results []schemas.Result) string {
	t.Helper()
	return store(t, filepath.Join(t.TempDir(), "part.parquet"), results)
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// run runs a command line that must succeed, and returns its standard error.
func run(t *testing.T, args ...string) string {
	t.Helper()
	_, stderr, status := harness.Run(t, "", args...)
	if status != 0 {
		t.Fatalf("%q ended with status %d:\n%s", args, status, stderr)
	}
	return stderr
}

// tables runs graph with these arguments into Parquet tables, and returns what DuckDB reads from them.
func tables(t *testing.T, args ...string) (g *graph.Graph) {
	t.Helper()
	folder := t.TempDir()
	run(t, append([]string{"graph", "-o", folder}, args...)...)
	must(t, json.Unmarshal([]byte(harness.Python(t, `
import duckdb, json, sys
def rows(query, name):
    result = duckdb.execute(query, [f"{sys.argv[1]}/{name}.parquet"])
    return [dict(zip([column[0] for column in result.description], row)) for row in result.fetchall()]
print(json.dumps({"entities": rows("FROM read_parquet(?)", "entities"), "edges": rows("""
    SELECT head_id AS head, relation, tail_id AS tail, documents, triples,
        {score: score, tripleid: triple_id, docid: doc_id, sentence: sentence, source: source} AS best
    FROM read_parquet(?)""", "edges")}))`, folder)), &g))
	return g
}

func wantGraph(t *testing.T, what string, got, want *graph.Graph) {
	t.Helper()
	wantRows(t, what+": entities", got.Entities, want.Entities)
	wantRows(t, what+": edges", got.Edges, want.Edges)
}

func wantRows[Row any](t *testing.T, what string, got, want []Row) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Fatalf("%s: %d against %d, and at %d:\n got %#v\nwant %#v", what, len(got), len(want), i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("%s: got %d, want %d", what, len(got), len(want))
	}
}
