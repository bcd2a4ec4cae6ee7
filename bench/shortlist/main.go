// Shortlist measures what a mascot-pa model gains in speed, and loses in accuracy, when only the relations with the
// nearest prototypes get paired attention. Each query is encoded, and then classified among all the relations.
//
//	go run ./bench/shortlist -model BUNDLE train.json test.json
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"triplemill/eval"
	"triplemill/models"
	"triplemill/schemas"
)

var (
	folder        = flag.String("model", "", "a mascot-pa bundle's `folder`")
	relationCount = flag.Int("relations", 32, "how many relations, from the files in FewRel's format, in their order")
	exampleCount  = flag.Int("examples", 5, "of each relation")
	queryCount    = flag.Int("queries", 15, "of each relation, in each draw")
	draws         = flag.Int("draws", 3, "of examples and queries")
	seed          = flag.Uint64("seed", 1, "for the draws")
	lengths       = flag.String("shortlist", "", "lengths to measure, such as 3,5 (default: the bundle's)")
)

// A trial is one length of shortlist, where 0 is every relation.
type trial struct {
	length int
	spent  time.Duration
	right  []float64 // 100 or 0, for each query
}

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	relations, err := readRelations(flag.Args())
	if err != nil {
		return err
	}
	bundle, err := models.OpenBundle(*folder)
	if err != nil {
		return err
	}
	if !bundle.Paired {
		return errors.New("-model must name a mascot-pa bundle with paired attention")
	}
	trials := []*trial{{}}
	for field := range strings.SplitSeq(*lengths, ",") {
		length := bundle.Shortlist
		if field != "" {
			if length, err = strconv.Atoi(field); err != nil {
				return err
			}
		}
		trials = append(trials, &trial{length: length})
	}
	model, err := models.Load(bundle, models.Device{}, 0)
	if err != nil {
		return err
	}
	defer model.Close()
	random := rand.New(rand.NewPCG(*seed, 0))
	for range *draws {
		if err := measure(ctx, model, relations, random, trials); err != nil {
			return err
		}
	}
	printTable(trials)
	return nil
}

func readRelations(paths []string) (relations []schemas.Relation, err error) {
	for _, path := range paths {
		some, err := eval.ReadFewRel(path, "")
		if err != nil {
			return nil, err
		}
		relations = append(relations, some...)
	}
	relations = slices.DeleteFunc(relations, func(r schemas.Relation) bool { return len(r.Examples) < *exampleCount+*queryCount })
	if len(relations) < *relationCount {
		return nil, fmt.Errorf("the files hold %d relations with enough examples, and -relations is %d", len(relations), *relationCount)
	}
	return relations[:*relationCount], nil
}

// measure adds one draw to every trial. The examples' encodings are cached in use, so they are not timed.
func measure(ctx context.Context, model *models.Model, relations []schemas.Relation, random *rand.Rand, trials []*trial) error {
	var supports, queries []schemas.Relation
	for _, relation := range relations {
		rows := relation.Examples
		random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		supports = append(supports, schemas.Relation{Examples: rows[:*exampleCount]})
		queries = append(queries, schemas.Relation{Examples: rows[*exampleCount:][:*queryCount]})
	}
	prototypes, err := model.Encode(ctx, supports, false)
	if err != nil {
		return err
	}
	scorer, err := model.Scorer(prototypes, prototypes.Relations)
	if err != nil {
		return err
	}
	for wanted := range queries { // the trials take turns, so that a change in the machine's speed meets them all
		for _, t := range trials {
			model.Shortlist = t.length
			start := processorTime()
			encoded, err := model.Encode(ctx, queries[wanted:][:1], false)
			if err != nil {
				return err
			}
			var vectors []models.Vector
			for _, query := range encoded.Relations[0].Examples {
				vectors = append(vectors, encoded.Vector(query.Pair))
			}
			scores, err := scorer.Score(ctx, vectors)
			if err != nil {
				return err
			}
			t.spent += processorTime() - start
			for _, logits := range scores.Logits {
				if t.right = append(t.right, 0); slices.Index(logits, slices.Max(logits)) == wanted {
					t.right[len(t.right)-1] = 100
				}
			}
		}
	}
	return nil
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func printTable(trials []*trial) {
	all := trials[0]
	fmt.Printf("%d relations of %d examples, %d queries; 95%% intervals over queries\n\n", *relationCount, *exampleCount, len(all.right))
	fmt.Println("| Paired attention on | CPU ms a pair | Times as fast | Accuracy | Points lost |\n|---|---|---|---|---|")
	for _, t := range trials {
		name, lost := "every relation", slices.Clone(all.right)
		if t.length > 0 {
			name = fmt.Sprintf("the nearest %d", t.length)
		}
		for i, right := range t.right {
			lost[i] -= right
		}
		fmt.Printf("| %s | %.1f | %.1f | %s | %s |\n",
			name, 1000*t.spent.Seconds()/float64(len(t.right)), all.spent.Seconds()/t.spent.Seconds(), interval(t.right), interval(lost))
	}
}

func interval(values []float64) string {
	var mean, square float64
	count := float64(len(values))
	for _, value := range values {
		mean, square = mean+value/count, square+value*value/count
	}
	return fmt.Sprintf("%.2f ± %.2f", mean, 1.96*math.Sqrt(max(0, square-mean*mean)/count))
}
