package triplemill

import (
	"context"
	"slices"

	"triplemill/models"
	"triplemill/schemas"
	"triplemill/stages/scoring"
)

// A HeldOut example was scored as if it were text to extract from, and no part of its relation.
type HeldOut struct {
	Relation *schemas.Relation
	Example  schemas.Example
	Misses   []Miss

	// The rest is zero for a relation's only example.
	Threshold       float64
	Score, Reversed float64 // as marked, and with the head and the tail swapped
	Rival           string  // a relation that outranks the example's own and passes its threshold, if one does
}

// HoldOut scores every example against the others.
func (e *Extractor) HoldOut(ctx context.Context) ([]HeldOut, error) {
	var all []HeldOut
	for index := range e.relations.Relations {
		relation, misses := &e.relations.Relations[index], e.misses(index)
		rivals, err := e.rivals(ctx, index)
		if err != nil {
			return nil, err
		}
		reversed, err := e.reversed(ctx, index)
		if err != nil {
			return nil, err
		}
		for i, example := range relation.Examples {
			held := HeldOut{Relation: relation, Example: example, Misses: misses[i]}
			if len(relation.Examples) > 1 {
				if err := e.scoreWithout(ctx, append([]int{index}, rivals[i]...), i, reversed[i], &held); err != nil {
					return nil, err
				}
			}
			all = append(all, held)
		}
	}
	return all, nil
}

// rivals returns, for each example of a relation, the others to score it against. Only the strongest matters, and one
// call finds that for all the examples. With a shortlist every rival does, since together they can crowd a relation out.
func (e *Extractor) rivals(ctx context.Context, index int) ([][]int, error) {
	all, examples := e.rules.Rivals(index), e.prototypes.Relations[index].Examples
	rivals := slices.Repeat([][]int{all}, len(examples))
	if len(all) < 2 || len(examples) < 2 || e.model.Shortlist > 0 {
		return rivals, nil
	}
	queries := make([]models.Vector, len(examples))
	for i, example := range examples {
		queries[i] = e.prototypes.Vector(example.Pair)
	}
	scores, err := e.model.Score(ctx, e.prototypes, pick(e.prototypes.Relations, all), queries)
	if err != nil {
		return nil, err
	}
	for i, margins := range scores.Margins {
		rivals[i] = all[slices.Index(margins, slices.Max(margins)):][:1]
	}
	return rivals, nil
}

// reversed returns the vectors of a relation's examples with the head and the tail swapped, if it has more than one.
func (e *Extractor) reversed(ctx context.Context, index int) (vectors []models.Vector, err error) {
	relation := e.relations.Relations[index]
	if relation.Symmetric {
		for _, example := range e.prototypes.Relations[index].Examples {
			vectors = append(vectors, e.prototypes.Vector(example.Reversed))
		}
	} else if len(relation.Examples) > 1 {
		return e.model.Reversed(ctx, relation.Examples)
	}
	return vectors, nil
}

// scoreWithout holds out an example of the first of the relations.
func (e *Extractor) scoreWithout(ctx context.Context, relations []int, example int, reversed models.Vector, held *HeldOut) error {
	definitions := pick(e.prototypes.Relations, relations)
	encoded := definitions[0].Examples[example]
	definitions[0].Examples = slices.Delete(slices.Clone(definitions[0].Examples), example, example+1)
	queries := []models.Vector{e.prototypes.Vector(encoded.Pair), reversed}
	scores, err := e.model.Score(ctx, e.prototypes, definitions, queries)
	if err != nil {
		return err
	}
	score := func(query, relation int) float64 {
		return float64(scoring.Probability(scores.Margins[query][relation]))
	}
	held.Threshold, held.Score, held.Reversed = e.rules.Threshold(relations[0]), score(0, 0), score(1, 0)
	if best := slices.Index(scores.Margins[0], slices.Max(scores.Margins[0])); best != 0 && score(0, best) >= e.rules.Threshold(relations[best]) {
		held.Rival = e.relations.Relations[relations[best]].Name
	}
	return nil
}
