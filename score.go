package triplemill

import (
	"context"
	"slices"

	"triplemill/models"
	"triplemill/schemas"
	"triplemill/stages/pairs"
	"triplemill/stages/scoring"
)

// These are near the means in an encyclopedia. They size buffers, and so only spare copying.
const (
	bytesPerToken     = 4
	mentionsPerWindow = 6
	pairsPerWindow    = 16
	factsPerWindow    = 6
)

// A candidate is a pair that some relation's types allow.
type candidate struct {
	*document
	sentence, further int // its first sentence, and how many more it spans
	evidence          schemas.Span
	head, tail        int // among the document's mentions
}

// scorePairs adds each passage's facts to its document.
func (e *Extractor) scorePairs(ctx context.Context, round []passage) error {
	if e.model.SentencesPerPair > 0 {
		return e.scoreAcross(ctx, round)
	}
	pairsAtOnce := e.model.RoundTokens() / 2 // bounds the vectors that are held, at about 3 kB a pair
	var queries []models.Query
	var found []pairs.Pair
	room := 0
	for _, p := range round {
		p.facts = slices.Grow(p.facts, len(p.readings)*factsPerWindow)
		room += pairsPerWindow * (p.end - p.first)
	}
	candidates := make([]candidate, 0, min(room, pairsAtOnce+pairsAtOnce/8))
	for _, p := range round {
		for i, w := range p.windows[p.first:p.end] {
			first, end := rangeIn(p.linked, w.read)
			if first > 0 && p.linked[first-1].Overlaps(w.Span()) {
				first--
			}
			found = w.Pairs(found[:0], p.linked[first:end], e.rules.AllowsAny)
			places := make([]pairs.Place, len(found))
			for j, pair := range found {
				places[j] = pair.Place
				candidates = append(candidates, candidate{p.document, w.sentence, 0, p.evidence(w), first + pair.Head, first + pair.Tail})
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
	vectors, err := e.network.PairVectors(ctx, queries)
	if err != nil {
		return err
	}
	alike, floor := make([][]int, len(e.rules.Choices())), e.rules.Floor()
	for i, c := range candidates {
		choice := e.rules.Choice(c.linked[c.head].Type, c.linked[c.tail].Type)
		alike[choice] = append(alike[choice], i)
	}
	for choice, members := range alike {
		if len(members) == 0 {
			continue
		}
		scorer, err := e.scorers[choice]()
		if err != nil {
			return err
		}
		relations := e.rules.Choices()[choice]
		scores, err := scorer.Score(ctx, pick(vectors, members))
		if err != nil {
			return err
		}
		for row, i := range members {
			candidates[i].keep(vectors[i], relations, scores.Margins[row], floor)
		}
	}
	return nil
}

// keep adds the candidate's facts that reach the floor, or all of them if its document is being explained.
func (c *candidate) keep(vector models.Vector, relations []int, margins []float32, floor float32) {
	explaining := c.explaining != nil
	if explaining {
		c.explaining.vectors[[2]int{c.head, c.tail}] = vector
	}
	for i, margin := range margins {
		if margin >= floor || explaining {
			c.facts = append(c.facts, scoring.Fact{
				Sentence: c.sentence, Further: c.further, Evidence: c.evidence,
				Head: c.head, Tail: c.tail, Relation: relations[i], Margin: margin,
			})
		}
	}
}

func pick[T any](items []T, indices []int) []T {
	picked := make([]T, len(indices))
	for i, index := range indices {
		picked[i] = items[index]
	}
	return picked
}
