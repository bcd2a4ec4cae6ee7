package neo4j

import (
	"fmt"
	"math"

	"triplemill/graph"
)

// evidenceKey sorts an edge's evidence together and best first, so one index serves to find and to rank it.
func evidenceKey(edgeID string, e graph.Evidence) string {
	return fmt.Sprintf("%s%08x%s", edgeID, ^math.Float32bits(e.Score), e.TripleID)
}

func evidenceRow(edgeID string, e graph.Evidence) []any {
	return []any{evidenceKey(edgeID, e), float64(e.Score), e.TripleID, e.DocID, e.Sentence, e.Source}
}

// A relationship is an edge as one transaction finds it. One from a bulk import has no best, and counts from zero.
type relationship struct {
	element, best      string // best is the key of its evidence
	documents, triples int64
}

const matchEnds = "MATCH (h) WHERE elementId(h) = row[0] MATCH (t) WHERE elementId(t) = row[1] "

// writeEdges applies changes in the edges' counts, once the evidence and the entities are written.
// The edges in shrunk have lost evidence, which may have been their best.
func writeEdges(tx *transaction, nodes map[string]node, changes []graph.Edge, shrunk map[graph.Fact]bool) {
	stored, remaining := readEdges(tx, nodes, changes), bestEvidence(tx, shrunk)
	created := map[string][]any{} // by relation, since a type cannot be a parameter
	var recounted, bettered, deleted []any
	for i := range changes {
		e := &changes[i]
		id := e.ID()
		old, exists := stored[id]
		best := remaining[id]
		if !shrunk[e.Fact] {
			best = evidenceRow(id, e.Best)
		}
		documents, triples := max(1, old.documents+e.Documents), max(1, old.triples+e.Triples)
		switch {
		case best == nil && exists:
			deleted = append(deleted, old.element)
		case best == nil:
		case !exists:
			row := []any{nodes[e.Head].element, nodes[e.Tail].element, id, documents, triples}
			created[e.Relation] = append(created[e.Relation], append(row, best...))
		case shrunk[e.Fact] || old.best == "" || as[string](best[0]) < old.best:
			bettered = append(bettered, append([]any{old.element, documents, triples}, best...))
		default:
			recounted = append(recounted, []any{old.element, documents, triples})
		}
	}
	const recount = "MATCH ()-[r]->() WHERE elementId(r) = row[0] SET r.documents = row[1], r.triples = row[2]"
	tx.write("MATCH ()-[r]->() WHERE elementId(r) = row DELETE r", deleted)
	tx.write(recount, recounted)
	tx.write(recount+`, r._best = row[3],
		r.score = row[4], r.triple_id = row[5], r.doc_id = row[6], r.sentence = row[7], r.source = row[8]`, bettered)
	for relation, rows := range created {
		tx.write(matchEnds+"CREATE (h)-[:"+quote(relation)+` {id: row[2], documents: row[3], triples: row[4], _best: row[5],
			score: row[6], triple_id: row[7], doc_id: row[8], sentence: row[9], source: row[10]}]->(t)`, rows)
	}
}

// readEdges returns, by id, those of the edges that the database has.
func readEdges(tx *transaction, nodes map[string]node, edges []graph.Edge) map[string]relationship {
	wanted := map[string][]any{}
	for i := range edges {
		e := &edges[i]
		if head, tail := nodes[e.Head], nodes[e.Tail]; !head.created && !tail.created {
			wanted[e.Relation] = append(wanted[e.Relation], []any{head.element, tail.element, e.ID()})
		}
	}
	stored := map[string]relationship{}
	for relation, rows := range wanted {
		// The subquery keeps the planner from starting at all the relationships of the type.
		tx.each("UNWIND $in.rows AS row "+matchEnds+"CALL { WITH h, t, row MATCH (h)-[r:"+quote(relation)+` {id: row[2]}]->(t) RETURN r }
			RETURN row[2], elementId(r), r._best, r.documents, r.triples`, rows, func(values []any) error {
			r := relationship{element: as[string](values[1]), best: as[string](values[2])}
			if r.best != "" {
				r.documents, r.triples = as[int64](values[3]), as[int64](values[4])
			}
			stored[as[string](values[0])] = r
			return nil
		})
	}
	return stored
}

// bestEvidence returns rows like evidenceRow's, by edge id, for the edges that have any evidence.
func bestEvidence(tx *transaction, facts map[graph.Fact]bool) map[string][]any {
	if len(facts) == 0 {
		return nil
	}
	ids := make([]string, 0, len(facts))
	for fact := range facts {
		ids = append(ids, fact.ID())
	}
	best := map[string][]any{}
	tx.each(`UNWIND $in.rows AS id CALL { WITH id
			MATCH (v:TriplemillEvidence) USING INDEX v:TriplemillEvidence(key) WHERE v.key STARTS WITH id
			RETURN v ORDER BY v.key LIMIT 1 }
		RETURN id, v.key, v.score, v.triple_id, v.doc_id, v.sentence, v.source`, ids, func(values []any) error {
		best[as[string](values[0])] = values[1:]
		return nil
	})
	return best
}
