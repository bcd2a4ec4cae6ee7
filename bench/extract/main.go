// Extract measures output folders, on a corpus in any form that `triplemill extract` reads.
//
//	go run ./bench/extract [flags] rerun|scale|shards CORPUS RELATIONS
//
// Rerun compares a run with nothing new to the first. Scale compares ten times the corpus to the corpus.
// Shards compares two single-thread shards to one worker.
// Every time is that of the whole process, with the prototype cache warm.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"triplemill/bench/measure"
)

var (
	documents = flag.Int("documents", math.MaxInt, "use only this many of the corpus's documents")
	threads   = flag.Int("threads", runtime.GOMAXPROCS(0), "the cores to use, but for shards")
)

func main() {
	flag.Parse()
	mode := map[string]func(*bench) error{"rerun": rerun, "scale": scale, "shards": shards}[flag.Arg(0)]
	if mode == nil || flag.NArg() != 3 || *documents < 1 {
		log.Fatal("usage: extract [flags] rerun|scale|shards CORPUS RELATIONS")
	}
	b, err := newBench(flag.Arg(1), flag.Arg(2))
	if err == nil {
		err = mode(b)
	}
	if _ = os.RemoveAll(b.folder); err != nil {
		log.Fatal(err)
	}
}

// A bench is a temporary folder with the corpus as 1.jsonl, and ten times over as 10.jsonl.
type bench struct{ folder, relations string }

func (b *bench) path(name string) string { return b.folder + "/" + name }

func newBench(corpus, relations string) (b *bench, err error) {
	b = &bench{relations: relations}
	texts, err := measure.ReadTexts(context.Background(), []string{corpus}, math.MaxInt)
	if err != nil {
		return b, err
	}
	if b.folder, err = os.MkdirTemp("", "bench-extract"); err != nil {
		return b, err
	}
	texts = texts[:min(*documents, len(texts))]
	if err := errors.Join(
		measure.WriteTexts(b.path("first.jsonl"), texts[:1]),
		measure.WriteTexts(b.path("1.jsonl"), texts),
		measure.WriteTexts(b.path("10.jsonl"), slices.Repeat(texts, 10)),
	); err != nil {
		return b, err
	}
	_, err = b.extract("first.jsonl", "warm.jsonl", *threads)
	return b, err
}

func (b *bench) extract(input, output string, threads int, flags ...string) (measure.Extraction, error) {
	return measure.Extract(measure.Command(append([]string{
		"extract", b.path(input), "-o", b.path(output), "--relations", b.relations,
		"--device", "cpu", "--threads", strconv.Itoa(threads),
	}, flags...)...))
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
	fmt.Printf("first: %v\nrerun: %v\nthe rerun takes %.2f%% of the first run's time\n", first, second, 100*measure.Ratio(second.Wall, first.Wall))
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
		once, tenfold, measure.Ratio(tenfold.Wall, once.Wall), measure.Ratio(tenfold.PeakMB, once.PeakMB))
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
	fmt.Printf("alone:     %v\n%s\ntwo shards are %.2f times as fast\n", alone, strings.Join(lines[:], "\n"), measure.Ratio(alone.Wall, time.Since(started)))
	_, err = os.Stat(b.path("shared/_SUCCESS"))
	return err
}
