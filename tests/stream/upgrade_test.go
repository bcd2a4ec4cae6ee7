package stream

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

// The chain covers five messages of a topic called docs. The copy gets the name and the id of the test's topic.
func TestAReleasedChainGoesOnUnderAnotherModel(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), newFolder(t)
	docs.produce(documents("a", "b", "c", "d", "e", "new")...)
	docs.produce(&kgo.Record{Key: []byte("bohr")})
	released := harness.Path("tests", "release", "testdata", "e2d936f", "stream")
	var record struct{ ID string }
	must(t, os.MkdirAll(folder, 0o755))
	for _, name := range []string{"_docs.json", fmt.Sprintf("docs-0-%020d.parquet", 0), fmt.Sprintf("docs-0-%020d.parquet", 2)} {
		data, err := os.ReadFile(filepath.Join(released, name))
		if must(t, err); json.Unmarshal(data, &record) == nil {
			data = []byte(strings.NewReplacer(record.ID, docs.id(), "docs", docs.name).Replace(string(data)))
		}
		must(t, os.WriteFile(folder+strings.Replace(name, "docs", docs.name, 1), data, 0o600))
	}
	start(t, docs.stream("--until-end", "-o", folder)...).exits(0)
	areOf(t, stored(t, folder), "curie", "turing", "bohr", "new")
	graph := start(t, "graph", folder, "--format", "nquads").exits(0).read("stdout")
	if !strings.Contains(graph, `documents> "2"`) || strings.Contains(graph, "Turing") || strings.Contains(graph, "Bohr") {
		t.Errorf("the graph is %s", graph)
	}
}
