// Graphmemory runs `triplemill graph` on a tenth of the rows and on all of them, drawn from the same facts,
// and prints the time and the peak memory of each run.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"triplemill/bench/measure"
	"triplemill/bench/synthetic"
)

func main() {
	triples := flag.Int("triples", 10_000_000, "rows of the larger run")
	facts := flag.Int("facts", 100_000, "the most edges that the graph can have")
	flag.Parse()
	for _, rows := range []int{*triples / 10, *triples} {
		if err := run(synthetic.Corpus{Triples: rows, Facts: *facts, Entities: *facts / 2}); err != nil {
			log.Fatal(err)
		}
	}
}

func run(corpus synthetic.Corpus) error {
	folder, err := os.MkdirTemp("", "graphmemory")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	triples := filepath.Join(folder, "triples.parquet")
	if err := corpus.WriteParquet(context.Background(), triples); err != nil {
		return err
	}
	cost, _, err := measure.Run(measure.Command("graph", triples, "-o", folder+"/graph/"))
	if err == nil {
		fmt.Printf("%d triples: %v\n", corpus.Triples, cost)
	}
	return err
}
