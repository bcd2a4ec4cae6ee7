package graph

import (
	"encoding/base64"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"triplemill/schemas"
	"triplemill/tests/harness"
)

// restore creates the nodes and relationships of a dump, whose JSON hides which numbers are whole and which text is bytes.
func (s server) restore(path string) {
	dump, err := os.ReadFile(path)
	must(s.t, err)
	for line := range strings.Lines(string(dump)) {
		var item struct {
			Labels           []string
			Head, Type, Tail string
			Properties       map[string]any
		}
		must(s.t, json.Unmarshal([]byte(line), &item))
		for name, value := range item.Properties {
			if number, isNumber := value.(float64); isNumber && name != "score" {
				item.Properties[name] = int64(number)
			} else if name == "state" {
				item.Properties[name], err = base64.StdEncoding.DecodeString(value.(string))
				must(s.t, err)
			}
		}
		query := "CREATE (n:" + strings.Join(item.Labels, ":") + ") SET n = $properties"
		if item.Type != "" {
			query = "MATCH (h:Entity {id: $head}), (t:Entity {id: $tail}) CREATE (h)-[r:" + item.Type + "]->(t) SET r = $properties"
		}
		_, err := bolt.ExecuteQuery(s.t.Context(), s.driver, query,
			map[string]any{"properties": item.Properties, "head": item.Head, "tail": item.Tail}, bolt.EagerResultTransformer)
		must(s.t, err)
	}
}

func TestAGraphThatTheReleaseLoadedTakesUpdates(t *testing.T) {
	s, released := emptyServer(t), harness.Path("tests", "release", "testdata", "e2d936f")
	s.restore(filepath.Join(released, "neo4j.jsonl"))
	batch := filepath.Join(released, "batch")
	if messages := s.load("the same triples", batch); !strings.Contains(messages, " 0 documents changed") {
		t.Error(messages)
	}
	deletion := storeInFolder(t, []schemas.Result{{Document: schemas.Document{ID: "curie", Source: "docs/0/0", Deleted: true}}})
	run(t, "graph", deletion, "-o", s.address)
	s.want("after a deletion", tables(t, batch, deletion))
}
