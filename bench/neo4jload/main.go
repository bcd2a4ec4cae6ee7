// Neo4jload compares `triplemill graph -o neo4j://` with one MERGE for each triple, on one server without a
// password. Both run once to warm the server before they are timed. It adds made-up entities to the database.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"triplemill/bench/synthetic"
	"triplemill/schemas"
)

var (
	address = flag.String("address", "", "a Neo4j to fill, as `deploy/local up neo4j` prints it")
	binary  = flag.String("binary", "bin/triplemill", "the command to measure")
	triples = flag.Int("triples", 100_000, "rows that the command loads")
	singly  = flag.Int("singly", 5000, "rows that are merged one at a time")
)

func main() {
	if flag.Parse(); *address == "" {
		log.Fatal(`give -address "$(deploy/local up neo4j)"`)
	}
	for _, round := range []string{"warm-up", "timed"} {
		corpus := synthetic.Corpus{Triples: *triples, Facts: *triples, Entities: *triples / 4, Seed: rand.Uint64N(1e6)}
		batched, err := load(corpus)
		if err != nil {
			log.Fatal(err)
		}
		corpus.Triples, corpus.Seed = *singly, corpus.Seed+1
		single, err := mergeEach(context.Background(), corpus)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: graph %.0f triples/s, one MERGE each %.0f triples/s, ratio %.1f\n", round, batched, single, batched/single)
	}
}

// load times the whole command, from reading the file to the last commit.
func load(corpus synthetic.Corpus) (rate float64, err error) {
	folder, err := os.MkdirTemp("", "neo4jload")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "triples.parquet")
	if err := corpus.WriteParquet(context.Background(), path); err != nil {
		return 0, err
	}
	command := exec.Command(*binary, "graph", path, "-o", *address)
	command.Stderr = os.Stderr
	started := time.Now()
	err = command.Run()
	return float64(corpus.Triples) / time.Since(started).Seconds(), err
}

// mergeEach is the usual script: parameters, one session, the uniqueness constraint, and a transaction for each
// triple. It keeps no counts, and cannot take a document back.
func mergeEach(ctx context.Context, corpus synthetic.Corpus) (rate float64, err error) {
	driver, err := neo4j.NewDriverWithContext(*address, neo4j.NoAuth())
	if err != nil {
		return 0, err
	}
	defer driver.Close(ctx)
	session := driver.NewSession(ctx, neo4j.SessionConfig{})
	defer session.Close(ctx)
	started := time.Now()
	err = corpus.Each(func(document schemas.Result) error {
		for _, t := range document.Triples {
			result, err := session.Run(ctx, `
				MERGE (h:Entity {id: $head}) ON CREATE SET h.name = $headName, h.type = $headType
				MERGE (t:Entity {id: $tail}) ON CREATE SET t.name = $tailName, t.type = $tailType
				MERGE (h)-[r:`+t.Relation+` {triple_id: $id}]->(t) SET r.score = $score, r.doc_id = $doc, r.sentence = $sentence`,
				map[string]any{
					"head": t.Head.ID, "headName": t.Head.Name, "headType": t.Head.Type,
					"tail": t.Tail.ID, "tailName": t.Tail.Name, "tailType": t.Tail.Type,
					"id": t.ID, "score": t.Score, "doc": t.DocID, "sentence": t.Sentence,
				})
			if err == nil {
				_, err = result.Consume(ctx)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return float64(corpus.Triples) / time.Since(started).Seconds(), err
}
