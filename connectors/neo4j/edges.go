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

// A relationship without _best is new, or came from a bulk import: either way its counts start from zero.
const mergeEdge = `MATCH (h:Entity {id: row[0]}) MATCH (t:Entity {id: row[1]})
	MERGE (h)-[r:%s {id: row[2]}]->(t)
	WITH r, row, row[6] AS best, r._best AS old
	SET r.documents = row[3] + CASE WHEN old IS NULL THEN 0 ELSE r.documents END,
		r.triples = row[4] + CASE WHEN old IS NULL THEN 0 ELSE r.triples END
	WITH r, best WHERE row[5] OR old IS NULL OR best[0] < old
	SET r._best = best[0], r.score = best[1], r.triple_id = best[2], r.doc_id = best[3],
		r.sentence = best[4], r.source = best[5]`

const deleteEdge = `MATCH (h:Entity {id: row[0]}) MATCH (t:Entity {id: row[1]})
	MATCH (h)-[r:%s {id: row[2]}]->(t) DELETE r`

// writeEdges applies changes in the edges' counts, once the evidence and the entities are written.
func writeEdges(tx *transaction, changes []graph.Edge, grown, shrunk map[graph.Fact]bool) {
	remaining := bestEvidence(tx, shrunk)
	merged, deleted := map[string][]any{}, map[string][]any{} // by relation, since a type cannot be a parameter
	for i := range changes {
		e := &changes[i]
		if !grown[e.Fact] && !shrunk[e.Fact] {
			continue
		}
		id := e.ID()
		best := remaining[id]
		if !shrunk[e.Fact] {
			best = evidenceRow(id, e.Best)
		}
		if best == nil {
			deleted[e.Relation] = append(deleted[e.Relation], []any{e.Head, e.Tail, id})
		} else {
			row := []any{e.Head, e.Tail, id, e.Documents, e.Triples, shrunk[e.Fact], best}
			merged[e.Relation] = append(merged[e.Relation], row)
		}
	}
	for relation, rows := range deleted {
		tx.write(fmt.Sprintf(deleteEdge, quote(relation)), rows)
	}
	for relation, rows := range merged {
		tx.write(fmt.Sprintf(mergeEdge, quote(relation)), rows)
	}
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
	tx.each(`UNWIND $rows AS id
		CALL { WITH id MATCH (v:TriplemillEvidence) WHERE v.key STARTS WITH id RETURN v ORDER BY v.key LIMIT 1 }
		RETURN id, v.key, v.score, v.triple_id, v.doc_id, v.sentence, v.source`, ids, func(values []any) error {
		best[values[0].(string)] = values[1:]
		return nil
	})
	return best
}
