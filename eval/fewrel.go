// Package eval measures a model: in few-shot episodes, and against gold triples.
package eval

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/errgroup"

	"triplemill/models"
	"triplemill/schemas"
)

const episodesAtOnce = 512

// Episodes describe a few-shot test. Each has Ways relations, with Shots examples and one query apiece.
type Episodes struct {
	Ways, Shots, Count int
	Seed               uint64
}

// Accuracy is in percent.
type Accuracy struct {
	Accuracy  float64    `json:"accuracy"`
	CI95      float64    `json:"ci95"` // half the width of the 95% interval, over episodes
	Confusion *Confusion `json:"-"`
}

// A way is one relation of an episode. Its first example is the query.
type way struct {
	relation int
	examples []int
}

// FewShot classifies each episode's queries among its relations, through the graphs that extraction uses, and
// reports on each test as it ends. The examples that are drawn are encoded once, for all the tests.
func FewShot(ctx context.Context, model *models.Model, relations []schemas.Relation, tests []Episodes, report func(Episodes, Accuracy) error) error {
	for _, test := range tests {
		if err := test.check(relations); err != nil {
			return err
		}
	}
	drawn, places := onlyDrawn(relations, tests)
	prototypes, err := model.Encode(ctx, drawn, false)
	if err != nil {
		return err
	}
	classify := func(ctx context.Context, episode []way) ([][]float32, error) {
		supports, queries := make([]models.Definition, len(episode)), make([]models.Vector, len(episode))
		for i, w := range episode {
			examples := make([]models.Encoded, len(w.examples))
			for j, example := range w.examples {
				examples[j] = prototypes.Relations[w.relation].Examples[places[w.relation][example]]
			}
			queries[i], supports[i].Examples = prototypes.Vector(examples[0].Pair), examples[1:]
		}
		scores, err := model.Score(ctx, prototypes, supports, queries)
		return scores.Logits, err
	}
	for _, test := range tests {
		accuracy, err := test.run(ctx, relations, model.Threads(), classify)
		if err != nil {
			return err
		}
		if err := report(test, accuracy); err != nil {
			return err
		}
	}
	return nil
}

func (e Episodes) check(relations []schemas.Relation) error {
	if len(relations) < e.Ways {
		return fmt.Errorf("%d-way episodes need %[1]d relations, and there are %d", e.Ways, len(relations))
	}
	for _, relation := range relations {
		if len(relation.Examples) <= e.Shots {
			return fmt.Errorf("%d-shot episodes need %d examples of each relation, and %q has %d",
				e.Shots, e.Shots+1, relation.Name, len(relation.Examples))
		}
	}
	return nil
}

// onlyDrawn leaves out the examples that no episode has. Places say where each of the others now stands.
func onlyDrawn(relations []schemas.Relation, tests []Episodes) (drawn []schemas.Relation, places []map[int]int) {
	drawn, places = slices.Clone(relations), make([]map[int]int, len(relations))
	for i := range drawn {
		drawn[i].Examples, places[i] = nil, map[int]int{}
	}
	for _, test := range tests {
		for episodes := range test.draw(relations) {
			for _, w := range slices.Concat(episodes...) {
				for _, example := range w.examples {
					if _, known := places[w.relation][example]; !known {
						places[w.relation][example] = len(drawn[w.relation].Examples)
						drawn[w.relation].Examples = append(drawn[w.relation].Examples, relations[w.relation].Examples[example])
					}
				}
			}
		}
	}
	return drawn, places
}

// run takes a function that gives each query of an episode a logit for each way.
func (e Episodes) run(ctx context.Context, relations []schemas.Relation, threads int,
	classify func(context.Context, []way) ([][]float32, error),
) (Accuracy, error) {
	confusion := &Confusion{cells: map[outcome]int{}}
	for _, relation := range relations {
		confusion.names = append(confusion.names, relation.Name)
	}
	var sum, squares float64
	for episodes := range e.draw(relations) {
		logits := make([][][]float32, len(episodes))
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(threads)
		for i, episode := range episodes {
			group.Go(func() (err error) {
				logits[i], err = classify(ctx, episode)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return Accuracy{}, err
		}
		for i, episode := range episodes {
			right := 0.0
			for wanted, row := range logits[i] {
				got := slices.Index(row, slices.Max(row))
				if got < 0 {
					return Accuracy{}, errors.New("the model's scores are not numbers; train or export it again")
				}
				if confusion.cells[outcome{episode[wanted].relation, episode[got].relation}]++; got == wanted {
					right += 100 / float64(e.Ways)
				}
			}
			sum, squares = sum+right, squares+right*right
		}
	}
	count := float64(e.Count)
	mean := sum / count
	return Accuracy{mean, 1.96 * math.Sqrt(max(0, squares/count-mean*mean)/count), confusion}, nil
}

// draw yields the episodes, some at a time. They are the same on every call.
func (e Episodes) draw(relations []schemas.Relation) iter.Seq[[][]way] {
	return func(yield func([][]way) bool) {
		random := rand.New(rand.NewPCG(e.Seed, 0))
		for left := e.Count; left > 0; left -= episodesAtOnce {
			episodes := make([][]way, min(left, episodesAtOnce))
			for i := range episodes {
				for _, relation := range different(random, len(relations), e.Ways) {
					episodes[i] = append(episodes[i], way{relation, different(random, len(relations[relation].Examples), e.Shots+1)})
				}
			}
			if !yield(episodes) {
				return
			}
		}
	}
}

// different draws count different numbers under total.
func different(random *rand.Rand, total, count int) []int {
	drawn := make([]int, 0, count)
	for len(drawn) < count {
		if index := random.IntN(total); !slices.Contains(drawn, index) {
			drawn = append(drawn, index)
		}
	}
	return drawn
}
