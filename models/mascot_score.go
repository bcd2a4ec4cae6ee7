package models

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

const (
	// unlisted is the logit and the margin of a relation off the shortlist. It is finite, since rivals subtract margins.
	unlisted = -1e4
	// nearCounterexamples are those of a relation that a query is compared with.
	nearCounterexamples = 2
	mostMatchesKept     = 1 << 20
)

// A mascotScorer shortlists relations by their prototypes, and runs paired attention on their examples alone.
type mascotScorer struct {
	*mascot
	relations []mascotRelation
	known     *matches // nil where queries do not come again
}

type mascotRelation struct {
	examples, counterexamples []Vector
	prototype                 []float32 // the mean of the examples' summaries
	caution                   float32
}

// matches remembers paired attention, by the addresses of the two vectors: episodes over a small set of examples
// meet the same two again and again.
type matches struct {
	sync.Mutex
	of map[[2]*float32]float32
}

func (f *mascot) scorer(prototypes *Prototypes, relations []Definition, brief bool) (Scorer, error) {
	s := &mascotScorer{mascot: f}
	if brief {
		s.known = &prototypes.matches
	}
	vectors := func(rows []int64) (vectors []Vector) {
		for _, row := range rows {
			vectors = append(vectors, prototypes.Vector(row))
		}
		return vectors
	}
	for _, d := range relations {
		r := mascotRelation{vectors(d.pairRows(d.Examples)), vectors(d.pairRows(d.Counterexamples)), make([]float32, f.model.VectorWidth), d.Caution}
		for _, example := range r.examples {
			for i, value := range f.summary(example) {
				r.prototype[i] += value / float32(len(r.examples))
			}
		}
		s.relations = append(s.relations, r)
	}
	return s, nil
}

func (s *mascotScorer) Score(ctx context.Context, queries []Vector) (Scores, error) {
	scores := Scores{make([][]float32, len(queries)), make([][]float32, len(queries))}
	return scores, s.model.each(ctx, len(queries), func(i int) (err error) {
		logits := slices.Repeat([]float32{unlisted}, len(s.relations))
		margins := slices.Clone(logits)
		for _, relation := range s.shortlist(queries[i]) {
			if logits[relation], margins[relation], err = s.compare(queries[i], s.relations[relation]); err != nil {
				return err
			}
		}
		scores.Logits[i], scores.Margins[i] = logits, margins
		return nil
	})
}

func (s *mascotScorer) shortlist(query Vector) []int {
	count := len(s.relations)
	if s.model.Paired && s.model.Shortlist > 0 {
		count = s.model.Shortlist
	}
	return nearest(len(s.relations), count, func(i int) float32 { return s.likeness(query, s.relations[i].prototype) })
}

// nearest returns up to count of the items 0 to total-1, the most alike first. Of equals, the earlier is first.
func nearest(total, count int, likeness func(item int) float32) []int {
	items, values := make([]int, total), make([]float32, total)
	for i := range items {
		items[i], values[i] = i, likeness(i)
	}
	slices.SortStableFunc(items, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
	return items[:min(total, count)]
}

func (s *mascotScorer) compare(query Vector, relation mascotRelation) (logit, margin float32, err error) {
	compared, counters := slices.Clip(relation.examples), relation.counterexamples
	for _, i := range nearest(len(counters), nearCounterexamples, func(i int) float32 { return s.likeness(query, counters[i]) }) {
		compared = append(compared, counters[i])
	}
	count, width := len(compared), s.model.VectorWidth
	summaries, matches, against := make([]float32, 0, count*width), make([]float32, count), make([]float32, count)
	for i, example := range compared {
		if summaries = append(summaries, s.summary(example)...); i >= len(relation.examples) {
			against[i] = 1
		}
		if s.model.Paired {
			if matches[i], err = s.pairedAttention(query, example); err != nil {
				return 0, 0, err
			}
		}
	}
	made := make([]float32, 2)
	err = s.score.run(
		[]tensor{tensorOf(s.summary(query), width), tensorOf(summaries, count, width), tensorOf(matches, count), tensorOf(against, count)},
		[]tensor{tensorOf(made[:1], 1), tensorOf(made[1:], 1)})
	return made[0], made[1] - relation.caution, err
}

func (s *mascotScorer) pairedAttention(query, example Vector) (float32, error) {
	key := [2]*float32{&query[0], &example[0]}
	if match, ok := s.known.get(key); ok {
		return match, nil
	}
	match := make([]float32, 1)
	if err := s.match.run([]tensor{s.states(query), s.states(example)}, []tensor{tensorOf(match, 1)}); err != nil {
		return 0, err
	}
	s.known.put(key, match[0])
	return match[0], nil
}

func (m *matches) get(key [2]*float32) (match float32, ok bool) {
	if m != nil {
		m.Lock()
		defer m.Unlock()
		match, ok = m.of[key]
	}
	return match, ok
}

func (m *matches) put(key [2]*float32, match float32) {
	if m == nil {
		return
	}
	m.Lock()
	defer m.Unlock()
	if m.of == nil {
		m.of = map[[2]*float32]float32{}
	}
	if len(m.of) < mostMatchesKept {
		m.of[key] = match
	}
}
