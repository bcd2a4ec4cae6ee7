package graph

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"triplemill/connectors/neo4j"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

// load runs graph into the server, and checks the result against the tables of the same arguments.
func (s server) load(what string, args ...string) (summary string) {
	s.t.Helper()
	summary = run(s.t, append([]string{"graph", "-o", s.address}, args...)...)
	s.want(what, tables(s.t, args...))
	return summary
}

func TestALoadItsRepeatAndAKilledLoadEndAlike(t *testing.T) {
	s, triples := emptyServer(t), storeInFolder(t, corpus(1, 3000, 300))
	command := exec.Command(harness.Binary(t), "graph", triples, "-o", s.address)
	must(t, command.Start())
	s.waitFor("MATCH (d:TriplemillDocument) RETURN count(d)")
	must(t, command.Process.Kill())
	if command.Wait() == nil {
		t.Fatal("the load ended before it was killed")
	}
	partial := s.count("MATCH (v:TriplemillEvidence) RETURN count(v)")
	s.load("after a kill", triples)
	if whole := s.count("MATCH (v:TriplemillEvidence) RETURN count(v)"); partial >= whole {
		t.Errorf("the killed load wrote %d of %d triples", partial, whole)
	}
	if summary := s.load("a repeat", triples); !strings.Contains(summary, "; 0 documents changed") {
		t.Errorf("a repeat said: %s", summary)
	}
}

func TestAReloadFollowsItsRules(t *testing.T) {
	s, results := emptyServer(t), corpus(2, 80, 12)
	triples := storeInFolder(t, results)
	s.load("a load", triples)
	s.load("stricter", triples, "--min-score", "0.7", "--min-documents", "2")
	s.load("with aliases", triples, "--aliases", writeFile(t, "aliases.csv", "alias,name,kb_id\n007,Bond,\nc++ 9,C Sharp,Q2370\nC# 10,C Sharp,\n"))
	if s.count("MATCH (e:Entity {id: 'Q2370', name: 'C Sharp'}) WHERE 'C++ 9' IN e.aliases AND 'C# 10' IN e.aliases RETURN count(e)") != 1 {
		t.Error("the alias table merged nothing")
	}
	s.load("as at first", triples)

	for i, edited := range corpus(3, 30, 12)[:30] {
		if len(edited.Triples) > 0 {
			results[i] = edited
		}
	}
	store(t, filepath.Join(triples, "part.parquet"), results)
	s.load("after edits", triples)

	other := storeInFolder(t, corpus(4, 100, 12)[85:100])
	run(t, "graph", other, "-o", s.address)
	s.want("another folder adds", tables(t, triples, other))
	run(t, "graph", other, "-o", s.address, "--prune")
	s.want("pruned", tables(t, other))

	s.query("MATCH (e:Entity) DETACH DELETE e")
	s.load("after the user deleted the entities", other)
}

func TestTheUsersOwnNodesAndRelationshipsStay(t *testing.T) {
	s, triples := emptyServer(t), storeInFolder(t, corpus(5, 40, 8))
	s.query("CREATE (:Entity:Mine {id: '007', name: 'mine'}), (:Entity {id: 'unmentioned'}), (:Note)")
	run(t, "graph", triples, "-o", s.address)
	if s.count("MATCH (:Mine)-[r]-() RETURN count(r)") == 0 {
		t.Error("no edge reached the user's entity")
	}
	s.query("MATCH (n:Note), (e:Entity {id: '7'}), (m:Mine) CREATE (n)-[:about]->(e), (e)-[:born_in]->(m)")
	run(t, "graph", storeInFolder(t, nil), "-o", s.address, "--prune")
	for cypher, want := range map[string]int64{
		"MATCH (n) WHERE NOT n:TriplemillLock RETURN count(n)": 4,
		"MATCH ()-[r]->() RETURN count(r)":                     2,
		"MATCH (e:Mine {name: 'mine'}) RETURN size(keys(e))":   2,
		"MATCH (e:Entity {id: '7'}) RETURN e.mentions":         0,
	} {
		if got := s.count(cypher); got != want {
			t.Errorf("%s: got %d, want %d", cypher, got, want)
		}
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	s := emptyServer(t)
	s.query("CREATE (:TriplemillLock {id: 0, format: 2})")
	_, stderr, status := harness.Run(t, "", "graph", storeInFolder(t, corpus(6, 5, 8)), "-o", s.address)
	if status != 1 || !strings.Contains(stderr, "upgrade") || s.count("MATCH (n) RETURN count(n)") != 1 {
		t.Errorf("status %d: %s", status, stderr)
	}
}

// One server of the test's own serves for the import, the password and the lack of memory, since a start takes long.
func TestABulkImportAndThenUpdatesBehindAPassword(t *testing.T) {
	const password = "correct horse"
	servers, triples, folder := harness.Private(t), storeInFolder(t, corpus(7, 1000, 400)), t.TempDir()
	run(t, "graph", triples, "-o", folder, "--format", "neo4j-admin")
	importer := servers.Command("neo4j-admin", "database", "import", "full", "@import.args")
	importer.Dir = folder
	harness.Output(t, importer)
	address := servers.Up(t, "neo4j", "dbms.security.auth_enabled=true", "db.memory.transaction.max=6m")
	first := connect(t, address, bolt.BasicAuth("neo4j", "neo4j", ""))
	_, err := bolt.ExecuteQuery(t.Context(), first.driver, "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $new",
		map[string]any{"new": password}, bolt.EagerResultTransformer, bolt.ExecuteQueryWithDatabase("system"))
	must(t, err)
	s := connect(t, address, bolt.BasicAuth("neo4j", password, ""))
	wantGraph(t, "imported", s.graph(), tables(t, triples))

	fails := func(message string, args ...string) {
		t.Helper()
		_, stderr, status := harness.Run(t, "Marie Curie was born in Warsaw.", args...)
		if status != 1 || !strings.Contains(stderr, message) || strings.Contains(stderr, "horse") {
			t.Errorf("%q: status %d, want %q: %s", args, status, message, stderr)
		}
	}
	fails("NEO4J_PASSWORD", "graph", triples, "-o", address)
	t.Setenv("NEO4J_PASSWORD", "wrong horse")
	fails("NEO4J_PASSWORD", "graph", triples, "-o", address)
	t.Setenv("NEO4J_PASSWORD", password)
	fails("nowhere", "graph", triples, "-o", address+"/nowhere")
	fails("first run `triplemill graph`", "extract", "-o", address)
	if messages := s.load("a load over the import", triples); !strings.Contains(messages, "halving") {
		t.Errorf("the load never ran out of memory: %s", messages)
	}

	db, err := neo4j.Dial(address)
	must(t, err)
	defer db.Close(t.Context())
	sink, err := neo4j.NewSink(t.Context(), db, theRun)
	must(t, err)
	for version, rounds := range []int{900, 0} {
		huge := schemas.Result{Document: schemas.Document{ID: "huge", Version: int64(version), Versioned: true, Source: fmt.Sprint("docs/0/", version)}}
		random := rand.New(rand.NewPCG(uint64(version), 0))
		for range rounds {
			huge.Triples = append(huge.Triples, record(random, huge.Document, 400).Triples...)
		}
		history := storeInFolder(t, []schemas.Result{huge})
		must(t, sink.Write(t.Context(), []schemas.Result{huge}))
		s.want("a document too large for one transaction", tables(t, triples, history))
	}
}
