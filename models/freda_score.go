package models

import (
	"context"
	"errors"
	"slices"
	"sync"
)

const (
	scoreCells = 1 << 18 // bounds a call: its queries times the cells of its tables
	rowBlock   = 16
	termCount  = 4
)

// A fredaHead is FREDA's attention and fusion, which its two families share.
type fredaHead struct {
	model           *Model
	relation, score *session
	scoreOnCPU      func() (*session, error)
}

func loadFredaHead(m *Model) (*fredaHead, error) {
	openScore := func(device Device) (*session, error) {
		inputs := []string{"queries", "prototypes", "rows", "supports", "triples", "counters", "terms"}
		return m.open(m.Bundle, device, "score", inputs, []string{"logits", "margins"})
	}
	h := &fredaHead{model: m}
	h.scoreOnCPU = sync.OnceValues(func() (*session, error) {
		if m.Device.cuda == "" {
			return h.score, nil
		}
		return openScore(Device{})
	})
	var failures [2]error
	h.score, failures[0] = openScore(m.Device)
	h.relation, failures[1] = m.open(m.Bundle, Device{}, "relation", []string{"supports", "triples"}, []string{"terms"})
	return h, errors.Join(failures[:]...)
}

func (*fredaHead) likeness(query, example Vector) (product float32) {
	for i, value := range example {
		product += value * query[i]
	}
	return product
}

// A fredaScorer holds the inputs of the score graph that are the same for every query.
type fredaScorer struct {
	model             *Model
	graph             *session
	fixed             []tensor
	relations, atOnce int
}

func (h *fredaHead) scorer(prototypes *Prototypes, relations []Definition, brief bool) (_ Scorer, err error) {
	s := &fredaScorer{model: h.model, graph: h.score, relations: len(relations)}
	if brief {
		if s.graph, err = h.scoreOnCPU(); err != nil {
			return nil, err
		}
	}
	terms := make([]float32, len(relations)*termCount)
	for i, relation := range relations {
		if err := h.terms(prototypes, relation, terms[i*termCount:][:termCount]); err != nil {
			return nil, err
		}
	}
	var layout layout
	supports := layout.table(relations, func(d Definition) []int64 { return d.pairRows(d.Examples) })
	triples := layout.table(relations, Definition.tripleRows)
	counters := layout.table(relations, func(d Definition) []int64 { return d.pairRows(d.Counterexamples) })
	s.fixed = []tensor{
		tensorOf(prototypes.Matrix, len(prototypes.Ends), 2*h.model.Width), tensorOf(layout.rows, len(layout.rows)),
		supports, triples, counters, tensorOf(terms, len(relations), termCount),
	}
	s.atOnce = rowBlock * min(max(scoreCells/layout.cells/rowBlock, 1), 16)
	return s, nil
}

// terms sets the numbers that adapt the score to a relation's examples. The last is added to its log-odds.
func (h *fredaHead) terms(prototypes *Prototypes, relation Definition, terms []float32) error {
	size := 2 * h.model.Width
	gather := func(rows []int64) tensor {
		vectors := make([]float32, 0, len(rows)*size)
		for _, row := range rows {
			vectors = append(vectors, prototypes.Vector(row)...)
		}
		return tensorOf(vectors, len(rows), size)
	}
	err := h.relation.run(
		[]tensor{gather(relation.pairRows(relation.Examples)), gather(relation.tripleRows())},
		[]tensor{tensorOf(terms, termCount)})
	terms[termCount-1] -= relation.Caution
	return err
}

func (s *fredaScorer) Score(ctx context.Context, queries []Vector) (Scores, error) {
	size, count := 2*s.model.Width, s.relations
	scores := Scores{make([][]float32, len(queries)), make([][]float32, len(queries))}
	return scores, s.model.each(ctx, (len(queries)+s.atOnce-1)/s.atOnce, func(call int) error {
		first := call * s.atOnce
		some := queries[first:min(first+s.atOnce, len(queries))]
		// Rows past the last whole block would take scalar routines, which round differently.
		some = slices.Concat(some, slices.Repeat(some[:1], (rowBlock-len(some)%rowBlock)%rowBlock))
		logits, margins := make([]float32, len(some)*count), make([]float32, len(some)*count)
		for i := range min(len(some), len(queries)-first) {
			scores.Logits[first+i], scores.Margins[first+i] = logits[i*count:][:count], margins[i*count:][:count]
		}
		return s.graph.run(
			append([]tensor{tensorOf(slices.Concat(some...), len(some), size)}, s.fixed...),
			[]tensor{tensorOf(logits, len(some), count), tensorOf(margins, len(some), count)})
	})
}

func (d Definition) tripleRows() []int64 {
	var rows []int64
	for _, example := range d.Examples {
		rows = append(rows, example.Triple)
	}
	return rows
}

// A layout gathers the rows of the matrix that a call multiplies.
type layout struct {
	rows  []int64
	cells int
}

// table lists, for each relation, where its rows stand in the layout, padded with -1.
func (l *layout) table(relations []Definition, rowsOf func(Definition) []int64) tensor {
	lists, width := make([][]int64, len(relations)), 1
	for i, relation := range relations {
		lists[i] = rowsOf(relation)
		width = max(width, len(lists[i]))
	}
	table := slices.Repeat([]int64{-1}, len(relations)*width)
	for i, list := range lists {
		for j, row := range list {
			table[i*width+j] = int64(len(l.rows))
			l.rows = append(l.rows, row)
		}
	}
	l.cells += len(table)
	return tensorOf(table, len(relations), width)
}
