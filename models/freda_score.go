package models

import (
	"context"
	"errors"
	"slices"
	"sync"
)

const (
	scoreCells = 1 << 18 // bounds a CPU's call: its queries times the cells of its tables
	// Rows past the last whole block would take a CPU's scalar routines, which round differently.
	rowBlock  = 16
	termCount = 4
	// With fewer prototypes than this, the CPU scores sooner than a GPU could be sent the vectors.
	gpuPrototypes = 1024
)

// A fredaHead is FREDA's attention and fusion, which its two families share.
type fredaHead struct {
	model           *Model
	relation, score *session // on the CPU
	scoreOnDevice   func() (*session, error)
}

func loadFredaHead(m *Model) (*fredaHead, error) {
	openScore := func(device Device) (*session, error) {
		inputs := []string{"queries", "prototypes", "rows", "supports", "triples", "counters", "terms"}
		return m.open(m.Bundle, device, "score", inputs, []string{"logits", "margins"})
	}
	h := &fredaHead{model: m, scoreOnDevice: sync.OnceValues(func() (*session, error) { return openScore(m.Device) })}
	var failures [2]error
	h.score, failures[0] = openScore(Device{})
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
	model            *Model
	graph            *session
	fixed            []tensor
	relations, cells int
}

func (h *fredaHead) scorer(prototypes *Prototypes, relations []Definition, brief bool) (_ Scorer, err error) {
	s := &fredaScorer{model: h.model, graph: h.score, relations: len(relations)}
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
	s.cells = layout.cells
	if h.model.Device.budget != nil && !brief && len(layout.rows) >= gpuPrototypes {
		s.graph, err = h.scoreOnDevice()
	}
	return s, err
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
	scores := Scores{make([][]float32, len(queries)), make([][]float32, len(queries))}
	return scores, s.graph.device.withinMemory(ctx, func(budget int) error {
		atOnce := rowBlock * min(max(scoreCells/s.cells/rowBlock, 1), 16)
		block := rowBlock
		if s.graph.device.budget != nil { // every call has one shape
			atOnce = roundUp(min(budget/4, budget*gpuPrototypes/s.cells+1), rowBlock)
			block = atOnce
		}
		return s.model.each(ctx, (len(queries)+atOnce-1)/atOnce, func(call int) error {
			first, end := call*atOnce, min((call+1)*atOnce, len(queries))
			return s.run(queries[first:end], roundUp(end-first, block), Scores{scores.Logits[first:], scores.Margins[first:]})
		})
	})
}

// run fills up its rows with the last query.
func (s *fredaScorer) run(queries []Vector, rows int, into Scores) error {
	size, count := 2*s.model.Width, s.relations
	joined, done := scratch(rows * size)
	defer done()
	for row := range rows {
		copy(joined[row*size:], queries[min(row, len(queries)-1)])
	}
	logits, margins := make([]float32, rows*count), make([]float32, rows*count)
	for i := range queries {
		into.Logits[i], into.Margins[i] = logits[i*count:][:count], margins[i*count:][:count]
	}
	return s.graph.run(
		append([]tensor{tensorOf(joined, rows, size)}, s.fixed...),
		[]tensor{tensorOf(logits, rows, count), tensorOf(margins, rows, count)})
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
