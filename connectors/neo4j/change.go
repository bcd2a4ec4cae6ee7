package neo4j

import (
	"slices"
	"strings"

	"triplemill/graph"
	"triplemill/schemas"
)

// A change is the difference that a batch of documents makes to the graph.
type change struct {
	tally          graph.Tally
	documents      int
	added, removed []any               // rows of evidence
	grown, shrunk  map[graph.Fact]bool // the edges that gained and lost evidence
}

// replace takes two lists that are sorted by id.
func (c *change) replace(before, after []schemas.Triple) {
	if slices.EqualFunc(before, after, func(a, b schemas.Triple) bool {
		return sameEvidence(&a, &b) && a.Head == b.Head && a.Tail == b.Tail
	}) {
		return
	}
	if c.documents == 0 {
		c.grown, c.shrunk = map[graph.Fact]bool{}, map[graph.Fact]bool{}
	}
	c.documents++
	c.tally.Remove(before)
	c.tally.Add(after)
	for i := range before {
		if t := &before[i]; !holds(after, t) {
			c.removed = append(c.removed, []any{evidenceKey(graph.FactOf(t).ID(), graph.EvidenceOf(t)), t.DocID})
			c.shrunk[graph.FactOf(t)] = true
		}
	}
	for i := range after {
		if t := &after[i]; !holds(before, t) {
			c.added = append(c.added, evidenceRow(graph.FactOf(t).ID(), graph.EvidenceOf(t)))
			c.grown[graph.FactOf(t)] = true
		}
	}
}

func sameEvidence(a, b *schemas.Triple) bool {
	return graph.FactOf(a) == graph.FactOf(b) && graph.EvidenceOf(a) == graph.EvidenceOf(b)
}

func holds(sorted []schemas.Triple, triple *schemas.Triple) bool {
	i, found := slices.BinarySearchFunc(sorted, triple.ID, func(t schemas.Triple, id string) int {
		return strings.Compare(t.ID, id)
	})
	return found && sameEvidence(&sorted[i], triple)
}

func (c *change) write(tx *transaction) {
	if c.documents == 0 {
		return
	}
	tx.write(`MATCH (v:TriplemillEvidence {key: row[0]}) USING INDEX v:TriplemillEvidence(key)
		WHERE v.doc_id = row[1] DELETE v`, c.removed)
	tx.write(`CREATE (:TriplemillEvidence {
		key: row[0], score: row[1], triple_id: row[2], doc_id: row[3], sentence: row[4], source: row[5]})`, c.added)
	spellings := c.tally.Spellings()
	edges := slices.DeleteFunc(c.tally.Edges(), func(e graph.Edge) bool { return !c.grown[e.Fact] && !c.shrunk[e.Fact] })
	nodes := readEntities(tx, spellings, edges)
	unmentioned := writeEntities(tx, nodes, spellings)
	writeEdges(tx, nodes, edges, c.shrunk)
	tx.write("MATCH (e) WHERE elementId(e) = row "+retireEntity, unmentioned)
}
