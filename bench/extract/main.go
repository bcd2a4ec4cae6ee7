// Extract measures `triplemill extract` on a corpus in JSON Lines, and prints the figures.
//
//	go run ./bench/extract [flags] speed|rerun|scale|shards CORPUS RELATIONS
//
// Speed reads the corpus as Parquet written by pyarrow. Rerun compares a run with nothing new to the first.
// Scale compares ten times the corpus to the corpus. Shards compares two single-thread shards to one worker.
// Every time is that of the whole process, with the prototype cache warm.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

var (
	binary    = flag.String("binary", "bin/triplemill", "the command to measure")
	python    = flag.String("python", ".tools/readers/bin/python", "a Python with pyarrow and DuckDB, which `make readers` installs")
	documents = flag.Int("documents", 0, "use only this many of the corpus's documents (default: all)")
	threads   = flag.Int("threads", runtime.GOMAXPROCS(0), "the cores to use, but for shards")
)

func main() {
	flag.Parse()
	measure := map[string]func(*bench) error{"speed": speed, "rerun": rerun, "scale": scale, "shards": shards}[flag.Arg(0)]
	if measure == nil || flag.NArg() != 3 {
		log.Fatal("usage: extract [flags] speed|rerun|scale|shards CORPUS RELATIONS")
	}
	b, err := newBench(flag.Arg(1), flag.Arg(2))
	if err == nil {
		err = measure(b)
	}
	if _ = os.RemoveAll(b.folder); err != nil {
		log.Fatal(err)
	}
}

const (
	toParquet = `
import sys, pyarrow.json, pyarrow.parquet
pyarrow.parquet.write_table(pyarrow.json.read_json(sys.argv[1]), sys.argv[2])`
	countRows = `
import sys, duckdb, pyarrow.parquet
print("pyarrow reads", len(pyarrow.parquet.read_table(sys.argv[1])), "triples, and DuckDB",
      len(duckdb.read_parquet(sys.argv[1]).fetchall()))`
)

func runPython(script string, args ...string) error {
	command := exec.Command(*python, append([]string{"-c", script}, args...)...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}

func speed(b *bench) error {
	if err := runPython(toParquet, b.path("1.jsonl"), b.path("corpus.parquet")); err != nil {
		return err
	}
	run, err := b.extract("corpus.parquet", "triples.parquet", *threads)
	if err != nil {
		return err
	}
	fmt.Printf("%v\n%.0f sentences a second a core, on %d; %.0f for each second of CPU\n", run,
		float64(run.Sentences)/run.wall.Seconds()/float64(*threads), *threads, float64(run.Sentences)/run.cpu.Seconds())
	return runPython(countRows, b.path("triples.parquet"))
}

func rerun(b *bench) error {
	first, err := b.extract("1.jsonl", "out/", *threads)
	if err != nil {
		return err
	}
	second, err := b.extract("1.jsonl", "out/", *threads)
	if err != nil {
		return err
	}
	fmt.Printf("first: %v\nrerun: %v\nthe rerun takes %.2f%% of the first run's time\n", first, second, 100*ratio(second.wall, first.wall))
	return nil
}

func scale(b *bench) error {
	once, err := b.extract("1.jsonl", "once/", *threads)
	if err != nil {
		return err
	}
	tenfold, err := b.extract("10.jsonl", "tenfold/", *threads)
	if err != nil {
		return err
	}
	fmt.Printf("once:      %v\nten times: %v\n%.2f times the time, %.2f times the memory\n",
		once, tenfold, ratio(tenfold.wall, once.wall), ratio(tenfold.peak, once.peak))
	return nil
}

func shards(b *bench) error {
	alone, err := b.extract("1.jsonl", "alone/", 1)
	if err != nil {
		return err
	}
	var workers errgroup.Group
	var lines [2]string
	started := time.Now()
	for i := range lines {
		workers.Go(func() error {
			run, err := b.extract("1.jsonl", "shared/", 1, "--shard", strconv.Itoa(i)+"/2")
			lines[i] = fmt.Sprintf("shard %d/2: %v", i, run)
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	fmt.Printf("alone:     %v\n%s\ntwo shards are %.2f times as fast\n", alone, strings.Join(lines[:], "\n"), ratio(alone.wall, time.Since(started)))
	_, err = os.Stat(b.path("shared/_SUCCESS"))
	return err
}

func ratio[T ~int64](a, b T) float64 { return float64(a) / float64(b) }
