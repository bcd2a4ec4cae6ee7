// Package eval measures a model: in few-shot episodes, and against gold triples.
package eval

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"triplemill/models"
	"triplemill/schemas"
)

// Episodes describe a few-shot test. Each has Ways relations, with Shots examples and one query apiece.
type Episodes struct {
	Ways, Shots, Count int
	Seed               uint64
}

// Accuracy is in percent.
type Accuracy struct {
	Accuracy float64 `json:"accuracy"`
	CI95     float64 `json:"ci95"` // half the width of the 95% interval, over episodes
}

// FewShot classifies each episode's queries among its relations, through the graphs that extraction uses.
// Every example is encoded once, and serves as support or query.
func FewShot(ctx context.Context, model *models.Model, relations []schemas.Relation, episodes Episodes) (Accuracy, error) {
	if len(relations) < episodes.Ways {
		return Accuracy{}, fmt.Errorf("%d-way episodes need %[1]d relations, and there are %d", episodes.Ways, len(relations))
	}
	for _, relation := range relations {
		if len(relation.Examples) <= episodes.Shots {
			return Accuracy{}, fmt.Errorf("%d-shot episodes need %d examples of each relation, and %s has %d",
				episodes.Shots, episodes.Shots+1, relation.Name, len(relation.Examples))
		}
	}
	prototypes, err := model.Encode(ctx, relations, false)
	if err != nil {
		return Accuracy{}, err
	}
	random := rand.New(rand.NewPCG(episodes.Seed, 0))
	var sum, squares float64
	for range episodes.Count {
		var supports []models.Definition
		var queries []models.Vector
		for _, relation := range draw(random, prototypes.Relations, episodes.Ways) {
			examples := draw(random, relation.Examples, episodes.Shots+1)
			supports = append(supports, models.Definition{Examples: examples[1:]})
			queries = append(queries, prototypes.Vector(examples[0].Pair))
		}
		scores, err := model.Score(ctx, prototypes, supports, queries)
		if err != nil {
			return Accuracy{}, err
		}
		right := 0.0
		for wanted, logits := range scores.Logits {
			if slices.Index(logits, slices.Max(logits)) == wanted {
				right += 100 / float64(episodes.Ways)
			}
		}
		sum, squares = sum+right, squares+right*right
	}
	count := float64(episodes.Count)
	mean := sum / count
	return Accuracy{mean, 1.96 * math.Sqrt(max(0, squares/count-mean*mean)/count)}, nil
}

// draw takes count different items.
func draw[T any](random *rand.Rand, items []T, count int) []T {
	var indices []int
	var drawn []T
	for len(drawn) < count {
		if index := random.IntN(len(items)); !slices.Contains(indices, index) {
			indices, drawn = append(indices, index), append(drawn, items[index])
		}
	}
	return drawn
}
