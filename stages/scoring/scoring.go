// Package scoring turns the model's margins into facts: by types, rivals, thresholds and symmetry.
package scoring

import (
	"cmp"
	"slices"

	"triplemill/schemas"
)

// Rules are safe for concurrent use.
type Rules struct {
	relations []schemas.Relation
	threshold float64
	rivalry   Rivalry

	types   []string // that some relation names, from 1 on. A type's class is its index, and that of any other is 0
	choices [][]int  // the distinct sets of relations that a pair's types can allow; the first is empty
	choice  [][]int  // by the head's and the tail's class
}

// New takes the threshold for relations without their own.
func New(relations []schemas.Relation, threshold float64, rivalry Rivalry) *Rules {
	r := &Rules{relations: relations, threshold: threshold, rivalry: rivalry, types: []string{""}, choices: [][]int{nil}}
	for _, relation := range relations {
		for _, name := range slices.Concat(relation.Head, relation.Tail) {
			if r.class(name) == 0 {
				r.types = append(r.types, name)
			}
		}
	}
	for _, head := range r.types {
		row := make([]int, len(r.types))
		for i, tail := range r.types {
			var allowed []int
			for index := range relations {
				if r.Allows(index, head, tail) {
					allowed = append(allowed, index)
				}
			}
			if row[i] = slices.IndexFunc(r.choices, func(known []int) bool { return slices.Equal(known, allowed) }); row[i] < 0 {
				row[i], r.choices = len(r.choices), append(r.choices, allowed)
			}
		}
		r.choice = append(r.choice, row)
	}
	return r
}

// class is asked twice for each pair. Types are few and short, so a search beats a map, the more as most differ at once.
func (r *Rules) class(name string) int {
	for i := 1; i < len(r.types) && name != ""; i++ {
		if known := r.types[i]; known[0] == name[0] && known == name {
			return i
		}
	}
	return 0
}

// Allows reports whether a relation takes a head and a tail of these types.
func (r *Rules) Allows(relation int, head, tail string) bool {
	takes := func(types []string, name string) bool { return len(types) == 0 || slices.Contains(types, name) }
	return takes(r.relations[relation].Head, head) && takes(r.relations[relation].Tail, tail)
}

// Choices lists every set of relations that a pair can be scored against.
func (r *Rules) Choices() [][]int { return r.choices }

// Choice is the index in Choices of the relations that take these types.
func (r *Rules) Choice(head, tail string) int { return r.choice[r.class(head)][r.class(tail)] }

// AllowsAny reports whether some relation takes these types.
func (r *Rules) AllowsAny(head, tail string) bool { return r.Choice(head, tail) != 0 }

// Takes reports whether some relation takes this type, as its head or its tail.
func (r *Rules) Takes(name string) bool {
	class := r.class(name)
	for other := range r.choice {
		if r.choice[class][other] != 0 || r.choice[other][class] != 0 {
			return true
		}
	}
	return false
}

// Threshold is the lowest score that is kept for a relation.
func (r *Rules) Threshold(relation int) float64 {
	if own := r.relations[relation].Threshold; own != nil {
		return *own
	}
	return r.threshold
}

// A Fact is a relation between two of a document's mentions, by their indices.
type Fact struct {
	Sentence   int
	Further    int // the sentences after that one that it spans
	Evidence   schemas.Span
	Head, Tail int
	Relation   int
	Margin     float32 // the model's log-odds, before rivals
	Score      float32
}

// Settle leaves one fact for each sentence, relation and two entities: the best, if it reaches its threshold.
// A fact that spans sentences counts in each.
// A symmetric fact gets its earlier mention as head. The result is in the order of the text.
func (r *Rules) Settle(facts []Fact, mentions []schemas.Mention) []Fact {
	type statement struct {
		sentence, relation int
		head, tail         string
	}
	inOrder := func(a, b Fact) int {
		return cmp.Or(a.Sentence-b.Sentence, a.Head-b.Head, a.Tail-b.Tail, a.Relation-b.Relation)
	}
	facts = slices.DeleteFunc(facts, func(f Fact) bool { return float64(f.Score) < r.Threshold(f.Relation) })
	slices.SortFunc(facts, func(a, b Fact) int {
		if a.Score == b.Score {
			return inOrder(a, b)
		}
		return cmp.Compare(b.Score, a.Score)
	})
	// Supplied entities may share a span, and a triple's id tells only spans apart.
	type place struct {
		relation   int
		head, tail schemas.Span
	}
	stated, taken := make(map[statement]bool, len(facts)), make(map[place]bool, len(facts))
	kept := facts[:0]
	for _, fact := range facts {
		head, tail := &mentions[fact.Head], &mentions[fact.Tail]
		said := statement{relation: fact.Relation, head: head.ID, tail: tail.ID}
		if r.relations[fact.Relation].Symmetric {
			said.head, said.tail = min(head.ID, tail.ID), max(head.ID, tail.ID)
			if fact.Head > fact.Tail && r.Allows(fact.Relation, tail.Type, head.Type) {
				fact.Head, fact.Tail = fact.Tail, fact.Head
			}
		}
		// A long document is linked again at its end, which can unlink, join or retype mentions.
		if head.ID == "" || tail.ID == "" || head.ID == tail.ID || !r.Allows(fact.Relation, head.Type, tail.Type) {
			continue
		}
		repeated := false
		for said.sentence = fact.Sentence; said.sentence <= fact.Sentence+fact.Further; said.sentence++ {
			repeated = repeated || stated[said]
		}
		if at := (place{fact.Relation, mentions[fact.Head].Span, mentions[fact.Tail].Span}); !repeated && !taken[at] {
			for said.sentence = fact.Sentence; said.sentence <= fact.Sentence+fact.Further; said.sentence++ {
				stated[said] = true
			}
			taken[at], kept = true, append(kept, fact)
		}
	}
	slices.SortFunc(kept, inOrder)
	return kept
}

// Rivals lists the other relations that can hold for the same pair as this one.
func (r *Rules) Rivals(relation int) []int {
	var rivals []int
	for _, choice := range r.choices {
		if slices.Contains(choice, relation) {
			rivals = append(rivals, choice...)
		}
	}
	slices.Sort(rivals)
	return slices.DeleteFunc(slices.Compact(rivals), func(other int) bool { return other == relation })
}
