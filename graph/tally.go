package graph

import (
	"cmp"
	"slices"
	"strings"

	"triplemill/schemas"
)

// A Tally counts documents into entities and edges. With Remove, it holds the change to a graph that is
// kept elsewhere. It copies the strings that it keeps. The zero value is ready.
type Tally struct {
	spellings map[spellingKey]*int64
	edges     map[Fact]*Edge

	// Reused from one document to the next.
	mentions []mention
}

type spellingKey struct{ id, name, kind, alias string }

type mention struct {
	start, end int64
	spellingKey
}

// Add counts the triples of one document, which have been through Rules.
func (t *Tally) Add(triples []schemas.Triple) { t.count(triples, +1) }

// Remove takes away what Add counts. It leaves each edge's Best as the best of the added evidence.
func (t *Tally) Remove(triples []schemas.Triple) { t.count(triples, -1) }

func (t *Tally) count(triples []schemas.Triple, sign int64) {
	if t.edges == nil {
		t.spellings, t.edges = map[spellingKey]*int64{}, map[Fact]*Edge{}
	}
	inDocument := map[*Edge]bool{}
	t.mentions = t.mentions[:0]
	for i := range triples {
		triple := &triples[i]
		edge := t.edges[FactOf(triple)]
		if edge == nil {
			edge = &Edge{Fact: FactOf(triple).clone()}
			t.edges[edge.Fact] = edge
		}
		edge.Triples += sign
		if !inDocument[edge] {
			inDocument[edge] = true
			edge.Documents += sign
		}
		if e := EvidenceOf(triple); sign > 0 && e.beats(edge.Best) {
			edge.Best = Evidence{
				e.Score, strings.Clone(e.TripleID), strings.Clone(e.DocID), strings.Clone(e.Sentence), strings.Clone(e.Source),
			}
		}
		for _, a := range []*schemas.Argument{&triple.Head, &triple.Tail} {
			t.mentions = append(t.mentions, mention{a.Start, a.End, spellingKey{a.ID, a.Name, a.Type, a.Text}})
		}
	}
	t.countMentions(sign)
}

// countMentions counts a mention once, however many triples it is part of.
func (t *Tally) countMentions(sign int64) {
	slices.SortFunc(t.mentions, func(a, b mention) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return cmp.Or(cmp.Compare(a.end, b.end), cmp.Compare(a.id, b.id),
			cmp.Compare(a.name, b.name), cmp.Compare(a.kind, b.kind), cmp.Compare(a.alias, b.alias))
	})
	for _, m := range slices.Compact(t.mentions) {
		count := t.spellings[m.spellingKey]
		if count == nil {
			count = new(int64)
			key := spellingKey{strings.Clone(m.id), strings.Clone(m.name), strings.Clone(m.kind), strings.Clone(m.alias)}
			t.spellings[key] = count
		}
		*count += sign
	}
}

// Spellings returns, by entity id, the spellings whose count is not zero.
func (t *Tally) Spellings() map[string][]Spelling {
	byEntity := map[string][]Spelling{}
	for key, count := range t.spellings {
		if *count != 0 {
			byEntity[key.id] = append(byEntity[key.id], Spelling{key.name, key.kind, key.alias, *count})
		}
	}
	return byEntity
}

// Edges returns every edge that was added or removed, sorted.
func (t *Tally) Edges() []Edge {
	edges := make([]Edge, 0, len(t.edges))
	for _, edge := range t.edges {
		edges = append(edges, *edge)
	}
	slices.SortFunc(edges, func(a, b Edge) int {
		if a.Head != b.Head {
			return strings.Compare(a.Head, b.Head)
		}
		return cmp.Or(cmp.Compare(a.Relation, b.Relation), cmp.Compare(a.Tail, b.Tail))
	})
	return edges
}

// Graph returns the graph of the added documents.
func (t *Tally) Graph() *Graph {
	spellings := t.Spellings()
	entities := make([]Entity, 0, len(spellings))
	for id, list := range spellings {
		entities = append(entities, EntityOf(id, list))
	}
	slices.SortFunc(entities, func(a, b Entity) int { return strings.Compare(a.ID, b.ID) })
	return &Graph{entities, t.Edges()}
}
