package triplemill

import (
	"context"

	"triplemill/models"
	"triplemill/stages/pairs"
	"triplemill/stages/scoring"
)

// pairsAtOnce bounds the vectors that one call to Process holds, at about 3 kB a pair.
const pairsAtOnce = 4096

// A candidate is a pair that some relation's types allow.
type candidate struct {
	*document
	window     window
	head, tail int // among the document's mentions
}

// scored is a candidate with its probability for each relation that its types allow.
type scored struct {
	candidate
	vector        models.Vector
	relations     []int
	probabilities []float32
}

// scorePairs adds each passage's facts to its document.
func (e *Extractor) scorePairs(ctx context.Context, round []passage) error {
	var queries []models.Query
	var candidates []candidate
	for _, p := range round {
		for i, w := range p.windows[p.first:p.end] {
			first, end := rangeIn(p.linked, w.Span())
			if first > 0 && p.linked[first-1].Overlaps(w.Span()) {
				first--
			}
			found := w.Pairs(p.linked[first:end], e.rules.AllowsAny)
			places := make([]pairs.Place, len(found))
			for j, pair := range found {
				places[j] = pair.Place
				candidates = append(candidates, candidate{p.document, w, first + pair.Head, first + pair.Tail})
			}
			if queries = append(queries, models.Query{Reading: p.readings[i], Places: places}); len(candidates) >= pairsAtOnce {
				if err := e.score(ctx, queries, candidates); err != nil {
					return err
				}
				queries, candidates = queries[:0], candidates[:0]
			}
		}
	}
	return e.score(ctx, queries, candidates)
}

// score compares each candidate with the prototypes of only those relations that its types allow.
func (e *Extractor) score(ctx context.Context, queries []models.Query, candidates []candidate) error {
	vectors, err := e.model.PairVectors(ctx, queries)
	if err != nil {
		return err
	}
	alike := make([][]int, len(e.rules.Choices()))
	for i, c := range candidates {
		choice := e.rules.Choice(c.linked[c.head].Type, c.linked[c.tail].Type)
		alike[choice] = append(alike[choice], i)
	}
	for choice, members := range alike {
		if len(members) == 0 {
			continue
		}
		relations := e.rules.Choices()[choice]
		scores, err := e.model.Score(ctx, e.prototypes, pick(e.prototypes.Relations, relations), pick(vectors, members))
		if err != nil {
			return err
		}
		for row, i := range members {
			e.keep(scored{candidates[i], vectors[i], relations, scores.Probabilities[row]})
		}
	}
	return nil
}

func (e *Extractor) keep(s scored) {
	for i, relation := range s.relations {
		if score := s.probabilities[i]; float64(score) >= e.rules.Threshold(relation) {
			s.facts = append(s.facts, scoring.Fact{
				Sentence: s.window.sentence, Evidence: s.evidence(s.window),
				Head: s.head, Tail: s.tail, Relation: relation, Score: score,
			})
		}
	}
	if s.observe != nil {
		s.observe(s)
	}
}

func pick[T any](items []T, indices []int) []T {
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = items[index]
	}
	return picked
}
