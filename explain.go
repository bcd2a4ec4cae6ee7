package triplemill

import (
	"cmp"
	"context"
	"slices"

	"triplemill/models"
	"triplemill/schemas"
	"triplemill/stages/scoring"
)

const explainedRelations = 3

// An Explanation says how a document's triples came about, and why no others did.
type Explanation struct {
	Sentences []ExplainedSentence
	Triples   []schemas.Triple
	// SentencesPerPair is the most that a pair may span. A pair is listed under the first of them.
	SentencesPerPair int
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
	Alone            float64 // the score without the stronger facts of its sentence
	Nearest          schemas.Example
	Counterexample   bool // Nearest is one
}

// workings are every pair's vector, by its mentions, and every fact, however weak.
type workings struct {
	vectors map[[2]int]models.Vector
	facts   []scoring.Fact
}

// Explain extracts from one document, and keeps what Process throws away.
func (e *Extractor) Explain(ctx context.Context, record schemas.Document) (Explanation, error) {
	work := []document{{Result: &schemas.Result{Document: record}, explaining: &workings{vectors: map[[2]int]models.Vector{}}}}
	d := &work[0]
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
	slices.SortStableFunc(d.explaining.facts, func(a, b scoring.Fact) int { return cmp.Compare(b.Score, a.Score) })
	places := map[[2]int]int{}
	for _, fact := range d.explaining.facts {
		sentence, key := &sentences[fact.Sentence], [2]int{fact.Head, fact.Tail}
		if _, ok := places[key]; !ok {
			places[key] = len(sentence.Pairs)
			sentence.Pairs = append(sentence.Pairs, ExplainedPair{Head: explained(d.linked[fact.Head]), Tail: explained(d.linked[fact.Tail])})
		}
		if pair := &sentence.Pairs[places[key]]; len(pair.Best) < explainedRelations {
			pair.Best = append(pair.Best, e.explainScore(fact, d.explaining.vectors[key]))
		}
	}
	return Explanation{sentences, d.Triples, max(1, e.model.SentencesPerPair)}, nil
}

func (e *Extractor) explainScore(fact scoring.Fact, vector models.Vector) ExplainedScore {
	relation, encoded := e.relations.Relations[fact.Relation], e.prototypes.Relations[fact.Relation]
	nearest := e.nearest(vector, slices.Concat(encoded.Examples, encoded.Counterexamples), relation.Symmetric)
	return ExplainedScore{
		Relation: relation.Name, Threshold: e.rules.Threshold(fact.Relation),
		Score: float64(fact.Score), Alone: float64(scoring.Probability(fact.Margin)),
		Nearest:        slices.Concat(relation.Examples, relation.Counterexamples)[nearest],
		Counterexample: nearest >= len(relation.Examples),
	}
}

func (e *Extractor) nearest(vector models.Vector, examples []models.Encoded, symmetric bool) int {
	likeness := make([]float32, len(examples))
	for i, example := range examples {
		if likeness[i] = e.model.Likeness(vector, e.prototypes.Vector(example.Pair)); symmetric {
			likeness[i] = max(likeness[i], e.model.Likeness(vector, e.prototypes.Vector(example.Reversed)))
		}
	}
	return slices.Index(likeness, slices.Max(likeness))
}
