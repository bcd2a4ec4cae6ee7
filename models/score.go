package models

import (
	"context"
	"slices"
)

var scoreInputs = []string{"queries", "prototypes", "rows", "supports", "triples", "counters", "terms"}

const (
	scoreCells = 1 << 18 // bounds a call: its queries times the cells of its tables
	rowBlock   = 16
	termCount  = 4
)

// Scores hold a row for each query, with a value for each relation.
type Scores struct {
	Logits  [][]float32 // rank the relations against each other
	Margins [][]float32 // the log-odds that the relation holds, rather than none
}

// Score compares pair vectors with some relations, whose rows are those of prototypes.
func (m *Model) Score(ctx context.Context, prototypes *Prototypes, relations []Definition, queries []Vector) (Scores, error) {
	var layout layout
	supports := layout.table(relations, func(d Definition) []int64 { return d.pairRows(d.Examples) })
	triples := layout.table(relations, Definition.tripleRows)
	counters := layout.table(relations, func(d Definition) []int64 { return d.pairRows(d.Counterexamples) })
	size, count := 2*m.Width, len(relations)
	terms := make([]float32, 0, count*termCount)
	for _, relation := range relations {
		terms = append(terms, relation.Terms[:]...)
	}
	fixed := []tensor{
		tensorOf(prototypes.Matrix, len(prototypes.Matrix)/size, size), tensorOf(layout.rows, len(layout.rows)),
		supports, triples, counters, tensorOf(terms, count, termCount),
	}

	scores := Scores{make([][]float32, len(queries)), make([][]float32, len(queries))}
	atOnce := rowBlock * min(max(scoreCells/layout.cells/rowBlock, 1), 16)
	return scores, m.each(ctx, (len(queries)+atOnce-1)/atOnce, func(call int) error {
		first := call * atOnce
		some := queries[first:min(first+atOnce, len(queries))]
		// Rows past the last whole block would take scalar routines, which round differently.
		some = slices.Concat(some, slices.Repeat(some[:1], (rowBlock-len(some)%rowBlock)%rowBlock))
		logits, margins := make([]float32, len(some)*count), make([]float32, len(some)*count)
		for i := range min(len(some), len(queries)-first) {
			scores.Logits[first+i], scores.Margins[first+i] = logits[i*count:][:count], margins[i*count:][:count]
		}
		return m.score.run(
			append([]tensor{tensorOf(slices.Concat(some...), len(some), size)}, fixed...),
			[]tensor{tensorOf(logits, len(some), count), tensorOf(margins, len(some), count)})
	})
}

// Define sets a definition's Terms, which must follow any change to its examples.
func (m *Model) Define(prototypes *Prototypes, definition *Definition) error {
	gather := func(rows []int64) tensor {
		vectors := make([]float32, 0, len(rows)*2*m.Width)
		for _, row := range rows {
			vectors = append(vectors, m.Vector(prototypes, row)...)
		}
		return tensorOf(vectors, len(rows), 2*m.Width)
	}
	terms := make([]float32, termCount) // C may not see memory that holds Go's pointers, as a Definition does
	err := m.relation.run(
		[]tensor{gather(definition.pairRows(definition.Examples)), gather(definition.tripleRows())},
		[]tensor{tensorOf(terms, termCount)})
	terms[termCount-1] -= definition.Caution
	definition.Terms = [termCount]float32(terms)
	return err
}

// pairRows counts a symmetric relation's examples in both directions.
func (d Definition) pairRows(examples []Encoded) []int64 {
	var rows []int64
	for _, example := range examples {
		rows = append(rows, example.Pair)
		if d.Symmetric {
			rows = append(rows, example.Reversed)
		}
	}
	return rows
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
