package triplemill_test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"triplemill"
	"triplemill/schemas"
)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "triplemill-cache")
	if err != nil {
		panic(err)
	}
	if err := os.Setenv("XDG_CACHE_HOME", cache); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m, goleak.Cleanup(func(status int) {
		os.RemoveAll(cache)
		os.Exit(status)
	}))
}

var openBuiltin = sync.OnceValues(func() (*triplemill.Extractor, error) {
	return triplemill.New(context.Background(), triplemill.Options{})
})

func builtin(t testing.TB) *triplemill.Extractor {
	t.Helper()
	extractor, err := openBuiltin()
	if err != nil {
		t.Fatal(err)
	}
	return extractor
}

func open(t testing.TB, options triplemill.Options) *triplemill.Extractor {
	t.Helper()
	extractor, err := triplemill.New(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := extractor.Close(); err != nil {
			t.Error(err)
		}
	})
	return extractor
}

func relationFile(t testing.TB, content string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "relations.yaml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{path}
}

type failer interface {
	Helper()
	Fatal(...any)
}

func process(t failer, extractor *triplemill.Extractor, documents ...schemas.Document) []schemas.Result {
	t.Helper()
	results, err := extractor.Process(context.Background(), documents)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func extract(t failer, extractor *triplemill.Extractor, text string) []schemas.Triple {
	t.Helper()
	result := process(t, extractor, schemas.Document{ID: "d", Text: text})[0]
	if result.Document.Rejected != nil {
		t.Fatal(result.Document.Rejected)
	}
	return result.Triples
}

func statements(triples []schemas.Triple) []string {
	var said []string
	for _, triple := range triples {
		said = append(said, triple.Head.Name+" "+triple.Relation+" "+triple.Tail.Name)
	}
	return said
}

const bornIn = `
  born_in:
    head: [PER]
    tail: [LOC]
    examples:
      - <h>Greta Lind</h> was born in <t>Malmö</t>.
      - Born in <t>Quito</t>, <h>Pablo Vera</h> studied law.
      - <h>Omar Said</h> is a native of <t>Cairo</t>.
`

const bought = `
  bought:
    head: [ORG]
    tail: [ORG]
    examples:
      - <h>Orbis Group</h> bought <t>Lumen Labs</t> last spring.
      - <t>Pixar</t> was taken over by <h>Disney</h>.
`
