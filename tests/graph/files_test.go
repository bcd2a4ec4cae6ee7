package graph

import (
	_ "embed"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triplemill/schemas"
	"triplemill/tests/harness"
)

//go:embed readers.py
var readers string

// blocks returns the code blocks of one language in a page of the manual.
func blocks(t *testing.T, page, language string) (code []string) {
	t.Helper()
	text, err := os.ReadFile(harness.Path("docs", page))
	must(t, err)
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllSubmatch(text, -1) {
		code = append(code, string(block[1]))
	}
	return code
}

func TestOtherToolsReadEachFormatAsTheSameGraph(t *testing.T) {
	triples, folder := storeInFolder(t, corpus(1, 200, 40)), t.TempDir()
	for _, name := range []string{"", "graph.nq", "graph.graphml"} {
		run(t, "graph", triples, "-o", filepath.Join(folder, name))
	}
	cypher := blocks(t, "graphs.md", "cypher")
	statements := cypher[slices.IndexFunc(cypher, func(block string) bool { return strings.Contains(block, "COPY") })]
	statements = strings.ReplaceAll(statements, "'graph/", "'"+folder+"/")
	must(t, os.WriteFile(filepath.Join(folder, "ladybug.cypher"), []byte(statements), 0o644))
	t.Log(harness.Python(t, readers, triples, folder))
}

func printed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	stdout, stderr, status := harness.Run(t, stdin, append([]string{"graph", "--format", "nquads"}, args...)...)
	if status != 0 {
		t.Fatalf("%q: status %d: %s", args, status, stderr)
	}
	return stdout
}

func TestEveryFormatAndOrderOfTriplesGivesTheSameBytes(t *testing.T) {
	results := corpus(2, 50, 20)
	want := printed(t, "", storeInFolder(t, results))
	slices.Reverse(results)
	for _, name := range []string{"t.arrow", "t.jsonl"} {
		path := filepath.Join(t.TempDir(), name)
		store(t, path, results)
		content, err := os.ReadFile(path)
		must(t, err)
		if printed(t, "", path, path) != want || printed(t, string(content), "-") != want {
			t.Errorf("%s gave another graph", name)
		}
	}
}

func TestControlCharactersAndAnEmptyGraphStillParse(t *testing.T) {
	results := corpus(3, 10, 20)
	for _, result := range results {
		for i := range result.Triples {
			result.Triples[i].Sentence += "\x00\x1b[2J\uFFFE\u2028"
		}
	}
	for _, results := range [][]schemas.Result{results, nil} {
		triples, folder := storeInFolder(t, results), t.TempDir()
		for _, format := range []string{"parquet", "nquads", "graphml"} {
			run(t, "graph", triples, "-o", folder+"/", "--format", format)
		}
		harness.Python(t, `
import duckdb, networkx, pyoxigraph, sys
[(edges,)] = duckdb.sql(f"SELECT count(*) FROM '{sys.argv[1]}/edges.parquet'").fetchall()
assert networkx.read_graphml(sys.argv[1] + "/graph.graphml").number_of_edges() == edges
quads = pyoxigraph.parse(path=sys.argv[1] + "/graph.nq")
assert sum(isinstance(quad.graph_name, pyoxigraph.NamedNode) for quad in quads) == edges`, folder)
	}
}

func TestMistakesAreNamedAndWriteNothing(t *testing.T) {
	triples, out := storeInFolder(t, corpus(4, 5, 9)), t.TempDir()
	conflict := writeFile(t, "aliases.csv", "alias,name\nIBM,IBM Corp\nibm,Intel\n")
	for _, c := range []struct {
		status  int
		message string
		args    []string
	}{
		{2, "give -o a folder", nil},
		{2, "give -o a folder", []string{"-o", out + "/graph.parquet"}},
		{2, "several files", []string{"-o", out + "/graph.csv", "--format", "neo4j-admin"}},
		{2, `not "gexf"`, []string{"-o", out, "--format", "gexf"}},
		{2, "inside the input folder", []string{"-o", triples + "/graph/"}},
		{2, "between 0 and 1", []string{"-o", out, "--min-score", "80"}},
		{2, "--prune is for", []string{"-o", out, "--prune"}},
		{2, "set NEO4J_USERNAME", []string{"-o", "neo4j://neo4j:hunter2@" + harness.FreeAddress(t)}},
		{2, "neo4j:// or bolt://", []string{"-o", "http://neo4j:hunter2@" + harness.FreeAddress(t)}},
		{1, "line 3", []string{"-o", out, "--aliases", conflict}},
		{1, "alias", []string{"-o", out, "--aliases", writeFile(t, "other.csv", "from,to\na,b\n")}},
		{1, "documents.jsonl", []string{"-o", out, writeFile(t, "documents.jsonl", `{"id": 1, "text": "Not triples."}`)}},
	} {
		_, stderr, status := harness.Run(t, "", append([]string{"graph", triples}, c.args...)...)
		if status != c.status || !strings.Contains(stderr, c.message) || strings.Contains(stderr, "hunter2") {
			t.Errorf("%q: status %d, want %d and %q: %s", c.args, status, c.status, c.message, stderr)
		}
	}
	if written, _ := os.ReadDir(out); len(written) > 0 {
		t.Errorf("wrote %v", written)
	}
}
