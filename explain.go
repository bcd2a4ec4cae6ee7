package triplemill

import (
	"cmp"
	"context"
	"slices"

	"triplemill/models"
	"triplemill/schemas"
)

const explainedRelations = 3

// An Explanation says how a document's triples came about, and why no others did.
type Explanation struct {
	Sentences []ExplainedSentence
	Triples   []schemas.Triple
}

// An ExplainedSentence lists every mention, and every pair whose types some relation takes, best first.
type ExplainedSentence struct {
	Text     string
	Mentions []ExplainedMention
	Pairs    []ExplainedPair
}

// An ExplainedMention has no Name if it is a pronoun that could not be linked.
type ExplainedMention struct{ Text, Type, Name string }

// An ExplainedPair holds its best relations, best first.
type ExplainedPair struct {
	Head, Tail ExplainedMention
	Best       []ExplainedScore
}

// An ExplainedScore comes with the relation's example that is nearest to the pair.
type ExplainedScore struct {
	Relation         string
	Score, Threshold float64
	Nearest          schemas.Example
	Counterexample   bool // Nearest is one
}

// Explain extracts from one document, and keeps what Process throws away.
func (e *Extractor) Explain(ctx context.Context, record schemas.Document) (Explanation, error) {
	type seen struct {
		candidate
		best []ExplainedScore
	}
	var pairs []seen
	work := []document{{Result: &schemas.Result{Document: record}}}
	d := &work[0]
	d.observe = func(s scored) { pairs = append(pairs, seen{s.candidate, e.best(s)}) }
	if err := cmp.Or(e.process(ctx, work), d.Document.Rejected); err != nil {
		return Explanation{}, err
	}

	explained := func(m schemas.Mention) ExplainedMention {
		return ExplainedMention{d.text.Plain[m.Start:m.End], m.Type, m.Name}
	}
	sentences := make([]ExplainedSentence, len(d.sentences))
	for i, span := range d.sentences {
		sentences[i].Text = d.text.Plain[span.Start:span.End]
		for _, mention := range startingIn(d.linked, span) {
			sentences[i].Mentions = append(sentences[i].Mentions, explained(mention))
		}
	}
	slices.SortStableFunc(pairs, func(a, b seen) int { return cmp.Compare(b.best[0].Score, a.best[0].Score) })
	for _, pair := range pairs {
		sentence := &sentences[pair.window.sentence]
		sentence.Pairs = append(sentence.Pairs, ExplainedPair{explained(d.linked[pair.head]), explained(d.linked[pair.tail]), pair.best})
	}
	return Explanation{sentences, d.Triples}, nil
}

func (e *Extractor) best(s scored) []ExplainedScore {
	var best []ExplainedScore
	for _, at := range ranked(s.probabilities)[:min(explainedRelations, len(s.relations))] {
		index := s.relations[at]
		relation, encoded := e.relations.Relations[index], e.prototypes.Relations[index]
		nearest := e.nearest(s.vector, slices.Concat(encoded.Examples, encoded.Counterexamples), relation.Symmetric)
		best = append(best, ExplainedScore{
			Relation: relation.Name, Score: float64(s.probabilities[at]), Threshold: e.rules.Threshold(index),
			Nearest:        slices.Concat(relation.Examples, relation.Counterexamples)[nearest],
			Counterexample: nearest >= len(relation.Examples),
		})
	}
	return best
}

func (e *Extractor) nearest(vector models.Vector, examples []models.Encoded, symmetric bool) int {
	product := func(row int64) (sum float32) {
		for i, value := range e.model.Vector(e.prototypes, row) {
			sum += value * vector[i]
		}
		return sum
	}
	products := make([]float32, len(examples))
	for i, example := range examples {
		if products[i] = product(example.Pair); symmetric {
			products[i] = max(products[i], product(example.Reversed))
		}
	}
	return ranked(products)[0]
}

// ranked returns the indices of the values, highest first.
func ranked(values []float32) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
	return order
}
