package eval

import (
	"cmp"
	"maps"
	"slices"
)

// Outcomes that are no relation.
const (
	none     = -1 // as wanted: a prediction that the gold file lacks; as got: a fact that was missed
	reversed = -2 // as got: the right relation from the tail to the head
)

// A Confusion counts what was got for what was wanted.
type Confusion struct {
	names []string
	cells map[outcome]int
	// predicted counts each relation's predictions, right or wrong. It is nil for episodes.
	predicted map[int]int
}

// An outcome holds two indices of names, or none or reversed.
type outcome struct{ wanted, got int }

func (c *Confusion) index(name string) int {
	if !slices.Contains(c.names, name) {
		c.names = append(c.names, name)
	}
	return slices.Index(c.names, name)
}

// addDocument pairs each missed fact with a wrong prediction between the same two entities, where there is one.
func (c *Confusion) addDocument(wanted map[Fact]bool, predicted map[Fact]float32) {
	inOrder := func(a, b Fact) int {
		return cmp.Or(cmp.Compare(a.Relation, b.Relation), cmp.Compare(a.Head, b.Head), cmp.Compare(a.Tail, b.Tail))
	}
	between := func(f Fact) [2]string { return [2]string{min(f.Head, f.Tail), max(f.Head, f.Tail)} }
	wrong := map[[2]string][]Fact{}
	for _, fact := range slices.SortedFunc(maps.Keys(predicted), inOrder) {
		if c.predicted[c.index(fact.Relation)]++; !wanted[fact] {
			wrong[between(fact)] = append(wrong[between(fact)], fact)
		}
	}
	for _, fact := range slices.SortedFunc(maps.Keys(wanted), inOrder) {
		result := outcome{c.index(fact.Relation), none}
		if _, found := predicted[fact]; found {
			result.got = result.wanted
		} else if instead := wrong[between(fact)]; len(instead) > 0 {
			at := slices.IndexFunc(instead, func(other Fact) bool { return other.Relation == fact.Relation })
			if result.got = reversed; at < 0 {
				at, result.got = 0, c.index(instead[0].Relation)
			}
			wrong[between(fact)] = slices.Delete(instead, at, at+1)
		}
		c.cells[result]++
	}
	for _, facts := range wrong {
		for _, fact := range facts {
			c.cells[outcome{none, c.index(fact.Relation)}]++
		}
	}
}
