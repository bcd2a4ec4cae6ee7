// Accuracy prints the model's figures on the gold sets, through the code that `triplemill eval` runs.
//
//	go run ./bench/accuracy [-model FOLDER] DATA
//
// DATA holds gold/SET/{gold.jsonl,relations-1.yaml,relations-2.yaml,relations-3.yaml} and ner/wikigold.conll.txt.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"os"
	"path/filepath"

	"triplemill"
	"triplemill/eval"
	"triplemill/schemas/relationfile"
)

const relationFiles = 3

var model = flag.String("model", "", "a bundle's folder")

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A row is the mean over a set's three relation files.
type row struct {
	set       string
	supplied  bool
	examples  int
	threshold float64
}

func main() {
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: accuracy [-model FOLDER] DATA")
	}
	slog.SetLogLoggerLevel(slog.LevelError)
	rows := []row{{"redocred", false, 5, 0.5}, {"crossre-music", true, 5, 0.5}}
	for _, supplied := range []bool{false, true} {
		for _, examples := range []int{1, 2, 5, 10} {
			rows = append(rows, row{"conll04", supplied, examples, 0.5})
		}
		rows = append(rows, row{"conll04", supplied, 5, 0.2})
	}
	for _, r := range rows {
		r.print(filepath.Join(flag.Arg(0), "gold", r.set))
	}
	for _, kind := range []string{"unrelated", "direction", "two-facts", "denial"} {
		quality := measure(filepath.Join("eval", "cases", "test", kind+".jsonl"), triplemill.Options{})
		fmt.Printf("%s: %.1f%% of the sentences are right\n", kind, quality.Exact)
	}
	printTagger(filepath.Join(flag.Arg(0), "ner", "wikigold.conll.txt"))
}

func (r row) print(folder string) {
	var mean eval.Quality
	for file := range relationFiles {
		path := r.writeRelations(folder, file)
		quality := measure(filepath.Join(folder, "gold.jsonl"),
			triplemill.Options{Relations: []string{path}, SuppliedEntities: r.supplied, Threshold: &r.threshold})
		must(0, os.Remove(path))
		mean.Precision += quality.Precision / relationFiles
		mean.Recall += quality.Recall / relationFiles
		mean.F1 += quality.F1 / relationFiles
		mean.CalibrationError += quality.CalibrationError / relationFiles
	}
	fmt.Printf("%+v: precision %.1f, recall %.1f, F1 %.1f, calibration error %.3f\n",
		r, mean.Precision, mean.Recall, mean.F1, mean.CalibrationError)
}

// writeRelations takes a file's first examples and, past its five, those of the next file.
func (r row) writeRelations(folder string, file int) string {
	path := func(file int) string {
		return filepath.Join(folder, fmt.Sprintf("relations-%d.yaml", file%relationFiles+1))
	}
	next, relations := must(relationfile.Load(path(file+1))).Relations, map[string]map[string]any{}
	for i, relation := range must(relationfile.Load(path(file))).Relations {
		pool := relation.Examples
		if r.examples > 5 {
			pool = append(pool, next[i].Examples...)
		}
		var marked []string
		for _, example := range pool[:min(r.examples, len(pool))] {
			marked = append(marked, relationfile.Mark(example))
		}
		relations[relation.Name] = map[string]any{
			"description": relation.Description, "head": relation.Head, "tail": relation.Tail,
			"symmetric": relation.Symmetric, "examples": marked,
		}
	}
	written := must(os.CreateTemp("", "relations-*.yaml"))
	must(0, json.NewEncoder(written).Encode(map[string]any{"relations": relations}))
	must(0, written.Close())
	return written.Name()
}

func measure(gold string, options triplemill.Options) eval.Quality {
	options.Model = *model
	extractor := must(triplemill.New(context.Background(), options))
	defer extractor.Close()
	return must(eval.Triples(context.Background(), extractor, must(eval.ReadGold(gold)), options.SuppliedEntities, extractor.Run().Symmetric))
}
