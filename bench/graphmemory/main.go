// Graphmemory runs `triplemill graph` on a tenth of the rows and on all of them, drawn from the same facts,
// and prints the time and the peak memory of each run.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"triplemill/bench/synthetic"
)

func main() {
	binary := flag.String("binary", "bin/triplemill", "the command to measure")
	triples := flag.Int("triples", 10_000_000, "rows of the larger run")
	facts := flag.Int("facts", 100_000, "the most edges that the graph can have")
	flag.Parse()
	for _, rows := range []int{*triples / 10, *triples} {
		if err := measure(*binary, synthetic.Corpus{Triples: rows, Facts: *facts, Entities: *facts / 2}); err != nil {
			log.Fatal(err)
		}
	}
}

func measure(binary string, corpus synthetic.Corpus) error {
	folder, err := os.MkdirTemp("", "graphmemory")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	triples := filepath.Join(folder, "triples.parquet")
	if err := corpus.WriteParquet(context.Background(), triples); err != nil {
		return err
	}
	command := exec.Command(binary, "graph", triples, "-o", folder+"/graph/")
	command.Stderr = os.Stderr
	started := time.Now()
	if err := command.Run(); err != nil {
		return err
	}
	state := command.ProcessState
	fmt.Printf("%d triples: %.1f s, %.1f s of CPU, peak memory %d MB\n", corpus.Triples, time.Since(started).Seconds(),
		(state.UserTime() + state.SystemTime()).Seconds(), state.SysUsage().(*syscall.Rusage).Maxrss>>10) // kB on Linux
	return nil
}
