package output

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triplemill/schemas"
)

// A projection names the columns to read. Nil means all of them, with the kept ones.
type projection []string

// A layout says where each column of a stored file goes.
type layout []target

// A target is one of the triple's own columns, a kept column, or neither, when the column is not wanted.
type target struct {
	own  *schemas.Column
	kept bool
}

func (p projection) match(names []string) (layout, error) {
	targets := make(layout, len(names))
	for i := range targets {
		targets[i].kept = p == nil
	}
	for c, column := range schemas.Columns {
		if p != nil && !slices.Contains(p, column.Name) {
			continue
		}
		at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(strings.TrimSpace(name), column.Name) })
		if at < 0 {
			return nil, fmt.Errorf("these are not triples from triplemill extract: there is no column %q among %s",
				column.Name, Printable(fmt.Sprintf("%q", names), 300))
		}
		targets[at] = target{own: &schemas.Columns[c]}
	}
	return targets, nil
}

func (l layout) skips(column int) bool { return l[column] == target{} }

// A cell is a value of a text format.
type cell struct {
	text string
	null bool
}

func (l layout) fill(triple *schemas.Triple, cells []cell) error {
	for i, target := range l {
		if err := target.set(triple, cells[i]); err != nil {
			return err
		}
	}
	return nil
}

func (t target) set(triple *schemas.Triple, value cell) (err error) {
	switch {
	case t.kept && value.null:
		triple.Kept = append(triple.Kept, nil)
	case t.kept:
		triple.Kept = append(triple.Kept, new(value.text))
	case t.own == nil:
	case t.own.Text != nil:
		*t.own.Text(triple) = value.text
	case t.own.Integer != nil:
		if *t.own.Integer(triple), err = strconv.ParseInt(value.text, 10, 64); err != nil {
			return fmt.Errorf("%s is %.40q, and must be a whole number in plain digits", t.own.Name, value.text)
		}
	default:
		score, err := strconv.ParseFloat(value.text, 32)
		if err != nil || !(score >= 0 && score <= 1) {
			return fmt.Errorf("%s is %.40q, and must be a number from 0 to 1", t.own.Name, value.text)
		}
		*t.own.Real(triple) = float32(score)
	}
	return nil
}

// rowsPerBatch keeps a batch in the processor's cache while its columns are filled one by one.
const rowsPerBatch = 1024

// A rowBatch gathers the triples that are read, and hands them on in one reused slice.
type rowBatch struct {
	triples []schemas.Triple
	each    func([]schemas.Triple) error
}

func (b *rowBatch) next() *schemas.Triple {
	b.triples = append(b.triples, schemas.Triple{})
	return &b.triples[len(b.triples)-1]
}

func (b *rowBatch) flushIfFull() error {
	if len(b.triples) < rowsPerBatch {
		return nil
	}
	return b.flush()
}

func (b *rowBatch) flush() error {
	triples := b.triples
	if len(triples) == 0 {
		return nil
	}
	b.triples = triples[:0]
	return b.each(triples)
}
