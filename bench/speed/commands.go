package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"triplemill/bench/measure"
)

const outputFile = "triples.parquet"

// A system is a bundle with its settings.
type system struct {
	name, bundle, relations string
	threads                 int
}

func (b *bench) command(s system, input string) *exec.Cmd {
	command := measure.Command("extract", b.path(input), "-o", b.path(outputFile),
		"--model", s.bundle, "--relations", s.relations, "--threads", strconv.Itoa(s.threads), "--device", "cpu")
	// --threads limits only the model. The other stages and the collector would take a second core.
	command.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(s.threads))
	return command
}

// median runs a command five times, or less often if that would take over five seconds.
func median(command func() *exec.Cmd) (measure.Extraction, error) {
	var runs []measure.Extraction
	for started := time.Now(); len(runs) < 5 && (len(runs)%2 == 0 || time.Since(started) < 5*time.Second); {
		run, err := measure.Extract(command())
		if err != nil {
			return run, err
		}
		runs = append(runs, run)
	}
	slices.SortFunc(runs, func(a, b measure.Extraction) int { return cmp.Compare(a.Wall, b.Wall) })
	return runs[len(runs)/2], nil
}

// A timing is a whole process, and a like one that has next to no text.
type timing struct {
	measure.Extraction
	startUp measure.Cost
}

func (t timing) work() time.Duration { return t.Wall - t.startUp.Wall }

// time adds a row to the table of runs.
func (b *bench) time(s system, input string) (t timing, err error) {
	log.Printf("timing %s", s.name)
	if _, err := measure.Extract(b.command(s, wordFile)); err != nil { // fills the prototype cache
		return t, err
	}
	startUp, err := median(func() *exec.Cmd { return b.command(s, wordFile) })
	if err != nil {
		return t, err
	}
	t.startUp = startUp.Cost
	if t.Extraction, err = median(func() *exec.Cmd { return b.command(s, input) }); err != nil {
		return t, err
	}
	f1, err := b.labels.f1(b.ctx, b.path(input), b.path(outputFile))
	b.runs = append(b.runs, []any{
		s.name, s.threads, t.Sentences, t.Triples, t.Wall.Seconds(), t.startUp.Wall.Seconds(), t.CPU.Seconds(),
		float64(t.Sentences) / t.Wall.Seconds(), t.PeakMB, f1,
	})
	return t, err
}

func (b *bench) baselines() error {
	for _, c := range []struct {
		system
		ours, variable string
		least          float64
	}{
		{system{"(a) the usual recipe", *usual, *relations, *threads}, "triplemill", "USUAL", 100},
		{system{"(b) a pass for each pair, no types", *small, b.path(untypedFile), *threads}, "triplemill, no types", "SMALL", 14},
	} {
		ours, err := b.time(system{c.ours, *model, c.relations, c.threads}, sampleFile)
		if err != nil {
			return err
		}
		name, bound := "Against "+c.name, fmt.Sprintf("%.0f times", c.least)
		if c.bundle == "" {
			b.notRun(name, bound, "set "+c.variable+" to its bundle; docs/speed.md says how to make one")
			continue
		}
		theirs, err := b.time(c.system, sampleFile)
		if err != nil {
			return err
		}
		ratio := measure.Ratio(theirs.Wall, ours.Wall)
		b.target(name, bound, ratio >= c.least, "%.1f times on this sample; %.1f after start-up", ratio, measure.Ratio(theirs.work(), ours.work()))
	}
	return nil
}

func (b *bench) longCorpus() error {
	one, err := b.time(system{"triplemill, long corpus", *model, *relations, 1}, longFile)
	if err != nil {
		return err
	}
	two, err := b.time(system{"triplemill, long corpus", *model, *relations, 2}, longFile)
	if err != nil {
		return err
	}
	ratio := measure.Ratio(one.Wall, two.Wall)
	b.target("Two threads against one", "1.85 times", ratio >= 1.85, "%.2f times", ratio)
	b.target("Memory on two threads", "400 MB", two.PeakMB < 400, "%d MB", two.PeakMB)
	return nil
}

func (b *bench) oneSentence() error {
	command := func() *exec.Cmd {
		command := measure.Command("extract", "--model", *model, "--device", "cpu", "-o", b.path("sentence.jsonl"))
		command.Stdin = strings.NewReader("Marie Curie was born in Warsaw.")
		command.Env = append(os.Environ(), "XDG_CACHE_HOME="+b.path("cache"))
		return command
	}
	first, err := measure.Extract(command())
	if err != nil {
		return err
	}
	later, err := median(command)
	if err == nil {
		b.target("One sentence, from process start", "0.5 s", later.Wall < time.Second/2,
			"%.2f s; %.2f s the first time, which encodes the built-in relations", later.Wall.Seconds(), first.Wall.Seconds())
	}
	return err
}

var stubbedRate = regexp.MustCompile(`([\d.]+) sentences/CPU-s`)

// withoutModel runs a benchmark of the root package, since only there can the model be replaced.
func (b *bench) withoutModel() error {
	log.Print("timing the pipeline without the model")
	_, printed, err := measure.Run(exec.Command("go", "test", "-run", "^$", "-bench", "WithoutModel", "-cpu", "1", "-benchtime", "3s", ".",
		"-args", "-corpus", b.path(longFile), "-relations", *relations, "-model", *model))
	if err != nil {
		return err
	}
	match := stubbedRate.FindSubmatch(printed)
	if match == nil {
		return fmt.Errorf("BenchmarkWithoutModel gave no rate:\n%s", printed)
	}
	rate, err := strconv.ParseFloat(string(match[1]), 64)
	b.target("The pipeline without the model", "30,000 a second", rate >= 30_000, "%.0f sentences a second a core", rate)
	return err
}
