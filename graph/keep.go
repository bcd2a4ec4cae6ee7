package graph

import "triplemill/schemas"

// Keep drops the triples for which wanted returns false. The document's version and places stay.
func (d *Document) Keep(wanted func(*schemas.Triple) bool) { d.rewrite(wanted) }
