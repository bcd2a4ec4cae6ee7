package graph

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"triplemill/connectors/neo4j"
	"triplemill/graph"
	"triplemill/tests/harness"
)

// A server is a test's own connection to Neo4j.
type server struct {
	t       *testing.T
	address string
	driver  bolt.DriverWithContext
}

func connect(t *testing.T, address string, login bolt.AuthToken) server {
	t.Helper()
	driver, err := bolt.NewDriverWithContext(address, login)
	must(t, err)
	t.Cleanup(func() { must(t, driver.Close(context.Background())) })
	return server{t, address, driver}
}

// emptyServer is the shared one, so tests that take it do not run in parallel.
func emptyServer(t *testing.T) server {
	t.Helper()
	s := connect(t, harness.Neo4j(t), bolt.NoAuth())
	s.empty()
	return s
}

func (s server) empty() {
	s.t.Helper()
	for s.count("MATCH (n) WITH n LIMIT 5000 DETACH DELETE n RETURN count(*)") > 0 {
		continue
	}
}

func (s server) query(cypher string) []*bolt.Record {
	s.t.Helper()
	result, err := bolt.ExecuteQuery(s.t.Context(), s.driver, cypher, nil, bolt.EagerResultTransformer)
	must(s.t, err)
	return result.Records
}

func (s server) count(cypher string) int64 {
	s.t.Helper()
	return s.query(cypher)[0].Values[0].(int64)
}

func (s server) waitFor(cypher string) {
	s.t.Helper()
	for deadline := time.Now().Add(5 * time.Minute); s.count(cypher) == 0; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", cypher)
		}
	}
}

// graph reads the entities and every relationship, and checks their labels and ids on the way.
func (s server) graph() *graph.Graph {
	s.t.Helper()
	g := new(graph.Graph)
	for _, row := range s.query("MATCH (e:Entity) RETURN e.id, e.name, e.type, coalesce(e.aliases, []), e.mentions, labels(e)") {
		v := row.Values
		e := graph.Entity{ID: v[0].(string), Name: v[1].(string), Type: v[2].(string), Aliases: []string{}, Mentions: v[4].(int64)}
		for _, alias := range v[3].([]any) {
			e.Aliases = append(e.Aliases, alias.(string))
		}
		own := slices.DeleteFunc(v[5].([]any), func(label any) bool { return label == "Entity" })
		if want := neo4j.Label(e.Type); len(own) != min(1, len(want)) || want != "" && own[0] != want {
			s.t.Fatalf("an entity of type %q has the labels %q", e.Type, own)
		}
		g.Entities = append(g.Entities, e)
	}
	for _, row := range s.query(`MATCH (h)-[r]->(t)
		RETURN h.id, type(r), t.id, r.documents, r.triples, r.score, r.triple_id, r.doc_id, r.sentence, r.source, r.id`) {
		v := row.Values
		e := graph.Edge{
			Fact:      graph.Fact{Head: v[0].(string), Relation: v[1].(string), Tail: v[2].(string)},
			Documents: v[3].(int64), Triples: v[4].(int64),
			Best: graph.Evidence{
				Score: float32(v[5].(float64)), TripleID: v[6].(string), DocID: v[7].(string), Sentence: v[8].(string), Source: v[9].(string),
			},
		}
		if v[10] != e.ID() {
			s.t.Fatalf("the edge %q has the id %v", e.Fact, v[10])
		}
		g.Edges = append(g.Edges, e)
	}
	slices.SortFunc(g.Entities, func(a, b graph.Entity) int { return strings.Compare(a.ID, b.ID) })
	slices.SortFunc(g.Edges, func(a, b graph.Edge) int {
		return cmp.Or(cmp.Compare(a.Head, b.Head), cmp.Compare(a.Relation, b.Relation), cmp.Compare(a.Tail, b.Tail))
	})
	return g
}

// want checks the graph, and that it has a node of evidence for each triple and no more.
func (s server) want(what string, want *graph.Graph) {
	s.t.Helper()
	wantGraph(s.t, what, s.graph(), want)
	var triples int64
	for _, edge := range want.Edges {
		triples += edge.Triples
	}
	if got := s.count("MATCH (v:TriplemillEvidence) RETURN count(v)"); got != triples {
		s.t.Fatalf("%s: %d nodes of evidence for %d triples", what, got, triples)
	}
}
