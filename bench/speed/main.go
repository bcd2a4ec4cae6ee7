// Speed is `make bench`: the built-in model against its baselines and its own limits, in one run.
//
//	go run ./bench/speed [flags] [CORPUS...]
//
// A corpus is whatever `triplemill extract` reads. docs/speed.md gives the method.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"text/tabwriter"

	"github.com/klauspost/cpuid/v2"

	"triplemill/bench/measure"
	"triplemill/schemas/relationfile"
)

var (
	relations = flag.String("relations", relationfile.Builtin, "a relation `file`")
	model     = flag.String("model", "", "the bundle to measure (default: the built-in model)")
	usual     = flag.String("usual", "", "baseline (a): a freda bundle on BERT-base, with a BERT-base tagger")
	small     = flag.String("small", "", "baseline (b): a freda bundle on the built-in model's encoder")
	threads   = flag.Int("threads", runtime.GOMAXPROCS(0), "of every system in the comparisons")
	sampleKB  = flag.Int("sample", 48, "kB of the corpus's text for the comparisons")
	longKB    = flag.Int("long", 1024, "kB of text for the rows on threads and memory; a shorter corpus is repeated")
)

// The inputs, in the bench's folder.
const (
	wordFile    = "word.parquet" // a document of one word, which times start-up
	sampleFile  = "sample.parquet"
	longFile    = "long.parquet"
	untypedFile = "untyped.yaml"
)

type bench struct {
	ctx    context.Context
	folder string
	sample []string
	labels labels

	runs, targets [][]any // the rows of the two tables
}

func (b *bench) path(name string) string { return filepath.Join(b.folder, name) }

func main() {
	flag.Parse()
	if min(*threads, *sampleKB, *longKB) < 1 {
		log.Fatal("-threads, -sample and -long must be 1 or more")
	}
	folder, err := os.MkdirTemp("", "bench-speed")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{ctx: context.Background(), folder: folder}
	// The last two load a model into this process, so they follow all that measures another's memory.
	for _, step := range []func() error{b.prepare, b.baselines, b.longCorpus, b.oneSentence, b.withoutModel, b.bareProducts, b.outsideRuntime} {
		if err = step(); err != nil {
			break
		}
	}
	if err = errors.Join(err, b.print(), os.RemoveAll(folder)); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) prepare() error {
	corpus := flag.Args()
	if len(corpus) == 0 {
		corpus = measure.DefaultCorpus
	}
	texts, err := measure.ReadTexts(b.ctx, corpus, max(*sampleKB, *longKB)<<10)
	if err != nil {
		return err
	}
	set, err := relationfile.Load(*relations)
	if err != nil {
		return err
	}
	if b.labels, err = readLabels(b.ctx, corpus, set); err != nil {
		return err
	}
	for i := range set.Relations {
		set.Relations[i].Head, set.Relations[i].Tail = nil, nil
	}
	b.sample = spread(texts, *sampleKB<<10)
	return errors.Join(
		measure.WriteTexts(b.path(wordFile), []string{"Hello"}),
		measure.WriteTexts(b.path(sampleFile), b.sample),
		measure.WriteTexts(b.path(longFile), measure.Fill(texts, *longKB<<10)),
		measure.WriteRelations(b.path(untypedFile), set))
}

// spread takes documents at even steps, so that they hold about so many bytes.
func spread(texts []string, size int) (some []string) {
	total := 0
	for _, text := range texts {
		total += len(text)
	}
	count := min(len(texts), max(1, len(texts)*size/total))
	for i := range count {
		some = append(some, texts[i*len(texts)/count])
	}
	return some
}

func hasVNNI() bool { return cpuid.CPU.Has(cpuid.AVX512VNNI) || cpuid.CPU.Has(cpuid.AVXVNNI) }

// target adds a row that says whether a figure is on the right side of its bound.
func (b *bench) target(name, bound string, met bool, format string, figures ...any) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
	}
	b.targets = append(b.targets, []any{name, bound, verdict, fmt.Sprintf(format, figures...)})
}

func (b *bench) notRun(name, bound, why string) {
	b.targets = append(b.targets, []any{name, bound, "not run", why})
}

func (b *bench) print() error {
	if len(b.runs) == 0 {
		return nil
	}
	fmt.Printf("\n%s, %d cores, VNNI: %t. Relations: %s.\n\n", cmp.Or(cpuid.CPU.BrandName, runtime.GOARCH), runtime.NumCPU(), hasVNNI(), *relations)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "System\tThreads\tSentences\tTriples\tSeconds\tStart-up\tCPU\tSentences/s\tPeak MB\tF1")
	for _, row := range b.runs {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%.2f\t%.2f\t%.2f\t%.1f\t%d\t%s\n", row...)
	}
	fmt.Fprintln(table, "\nMeasure\tTarget\t\tFigure")
	for _, row := range b.targets {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", row...)
	}
	return table.Flush()
}
