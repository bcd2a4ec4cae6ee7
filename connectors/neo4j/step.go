package neo4j

import (
	"slices"

	"triplemill/graph"
	"triplemill/schemas"
)

// stepTriples keeps one transaction well within transactionTimeout, however long a document is.
const stepTriples = 4 * batchRows

// limitStep holds a document back so that it differs from the stored one by at most limit triples: first the old
// ones go, then the new ones come. It reports whether there was no need. Each step leaves a sound graph, so a
// repeat, by any worker, goes on from there.
func (d *storedDocument) limitStep(limit int) (whole bool) {
	wanted := d.Triples()
	if len(d.oldTriples)+len(wanted) <= limit {
		return true
	}
	stale, fresh := lackedBy(wanted, d.oldTriples), lackedBy(d.oldTriples, wanted)
	if len(stale)+len(fresh) <= limit {
		return true
	}
	var without []schemas.Triple
	if len(stale) > 0 {
		d.Document, _ = graph.Decode(d.oldState) // as readDocuments has
		without = stale[:min(limit, len(stale))]
	} else {
		without = fresh[limit:]
	}
	d.Keep(func(triple *schemas.Triple) bool { return !holds(without, triple) })
	return false
}

// lackedBy returns those of the triples that the sorted ones do not hold.
func lackedBy(sorted, triples []schemas.Triple) []schemas.Triple {
	return slices.DeleteFunc(slices.Clone(triples), func(triple schemas.Triple) bool { return holds(sorted, &triple) })
}
