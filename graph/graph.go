package graph

import (
	"cmp"
	"slices"
	"strings"

	"triplemill/schemas"
)

// A Graph is what every target holds. Entities are sorted by id, and edges by head, relation and tail.
type Graph struct {
	Entities []Entity
	Edges    []Edge
}

// An Entity is a node: the head or tail of at least one edge.
type Entity struct {
	ID       string
	Name     string   // the commonest of its names
	Type     string   // the commonest of its types
	Aliases  []string // its other names and mentions, sorted
	Mentions int64    // the distinct mentions in the evidence of its edges
}

// A Fact is what an edge states. Head and Tail are entity ids.
type Fact struct{ Head, Relation, Tail string }

// FactOf is the fact for which a triple is evidence.
func FactOf(t *schemas.Triple) Fact { return Fact{t.Head.ID, t.Relation, t.Tail.ID} }

// ID is stable across runs.
func (f Fact) ID() string { return schemas.Hash(f.Head, f.Relation, f.Tail) }

func (f Fact) clone() Fact {
	return Fact{strings.Clone(f.Head), strings.Clone(f.Relation), strings.Clone(f.Tail)}
}

// An Edge is a fact, with the counts of its evidence and the best of it.
type Edge struct {
	Fact
	Documents, Triples int64
	Best               Evidence
}

// Evidence is the part of a triple that an edge shows.
type Evidence struct {
	Score                             float32
	TripleID, DocID, Sentence, Source string
}

// EvidenceOf shares the triple's strings.
func EvidenceOf(t *schemas.Triple) Evidence {
	return Evidence{t.Score, t.ID, t.DocID, t.Sentence, t.Source}
}

// beats ranks by score, then by triple id, so that the order of arrival never matters.
func (e Evidence) beats(other Evidence) bool {
	return other.TripleID == "" || e.Score > other.Score || e.Score == other.Score && e.TripleID < other.TripleID
}

// A Spelling is one way in which mentions name an entity, and how many do.
type Spelling struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Alias string `json:"alias,omitempty"`
	Count int64  `json:"count"`
}

// AddSpellings returns the sum of two lists, sorted, without the spellings that no mention is left of.
func AddSpellings(a, b []Spelling) []Spelling {
	order := func(a, b Spelling) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Type, b.Type), cmp.Compare(a.Alias, b.Alias))
	}
	all := slices.Concat(a, b)
	slices.SortFunc(all, order)
	sum := all[:0]
	for _, spelling := range all {
		if last := len(sum) - 1; last >= 0 && order(sum[last], spelling) == 0 {
			sum[last].Count += spelling.Count
		} else {
			sum = append(sum, spelling)
		}
	}
	return slices.DeleteFunc(sum, func(s Spelling) bool { return s.Count <= 0 })
}

// EntityOf sums up an entity's spellings.
func EntityOf(id string, spellings []Spelling) Entity {
	entity := Entity{
		ID:      id,
		Name:    commonest(spellings, func(s Spelling) string { return s.Name }),
		Type:    commonest(spellings, func(s Spelling) string { return s.Type }),
		Aliases: []string{},
	}
	for _, spelling := range spellings {
		entity.Mentions += spelling.Count
		for _, name := range []string{spelling.Name, spelling.Alias} {
			if name != "" && name != entity.Name {
				entity.Aliases = append(entity.Aliases, name)
			}
		}
	}
	slices.Sort(entity.Aliases)
	entity.Aliases = slices.Compact(entity.Aliases)
	return entity
}

// commonest breaks a tie for the longer value, and then for the first in byte order.
func commonest(spellings []Spelling, field func(Spelling) string) (best string) {
	counts := map[string]int64{}
	for _, spelling := range spellings {
		value := field(spelling)
		counts[value] += spelling.Count
		if cmp.Or(cmp.Compare(counts[value], counts[best]), cmp.Compare(len(value), len(best)), cmp.Compare(best, value)) > 0 {
			best = value
		}
	}
	return best
}
