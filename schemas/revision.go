package schemas

// Where an output has only rows, a row with one of these relations and no arguments stands for a version of a
// document that has no triples, and so takes the older ones away.
const (
	DeletedRelation = "_deleted"
	EmptyRelation   = "_empty"
)

// RevisionRow returns the row for a tombstone, or for a versioned document that gave no triples.
func RevisionRow(result *Result, run Run) (Triple, bool) {
	document, relation := &result.Document, DeletedRelation
	if !document.Deleted {
		relation = EmptyRelation
	}
	if document.Rejected != nil || len(result.Triples) > 0 || !document.Deleted && !document.Versioned {
		return Triple{}, false
	}
	return Triple{
		ID: Hash(document.ID, relation, document.Source), DocID: document.ID, DocVersion: document.Version,
		Relation: relation, Source: document.Source, Model: run.Model, Kept: make([]*string, len(run.Kept)),
	}, true
}

// Revision returns the document of a row that RevisionRow made. A deletion at version 0 has no version.
func (t *Triple) Revision() (Document, bool) {
	deleted := t.Relation == DeletedRelation
	if t.Head.ID != "" || !deleted && t.Relation != EmptyRelation {
		return Document{}, false
	}
	return Document{ID: t.DocID, Source: t.Source, Version: t.DocVersion, Versioned: !deleted || t.DocVersion != 0, Deleted: deleted}, true
}
