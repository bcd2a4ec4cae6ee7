package neo4j

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"github.com/klauspost/compress/s2"

	"triplemill/graph"
	"triplemill/schemas"
)

// A mergeFunc returns what a document is to be, from what the database has, which it may change, and what came.
type mergeFunc func(stored, incoming *graph.Document) *graph.Document

// commit writes a batch of documents, and returns how many of them changed the graph. Where the server lacks the
// memory, it halves the batch, and then the steps in which a single document is written.
func (db *Database) commit(ctx context.Context, batch []*graph.Document, merge mergeFunc) (changed int, err error) {
	for limit, done := stepTriples, len(batch) == 0; !done; {
		var stepped int
		stepped, done, err = db.commitStep(ctx, batch, merge, limit)
		switch half := len(batch) / 2; {
		case err == nil:
			changed = max(changed, stepped)
		case !errors.Is(err, errTooLarge) || limit == 1:
			return changed, err
		case half == 0:
			slog.WarnContext(ctx, "halving the steps of a document that Neo4j lacks the memory for", "triples", limit)
			limit, done = limit/2, false
		default:
			slog.WarnContext(ctx, "halving a batch that Neo4j lacks the memory for", "documents", len(batch))
			first, err := db.commit(ctx, batch[:half], merge)
			if err != nil {
				return first, err
			}
			second, err := db.commit(ctx, batch[half:], merge)
			return first + second, err
		}
	}
	return changed, nil
}

// commitStep changes at most limit triples of each document, and reports whether that was all.
func (db *Database) commitStep(ctx context.Context, batch []*graph.Document, merge mergeFunc, limit int) (changed int, done bool, err error) {
	err = db.locked(ctx, func(tx *transaction) {
		var c change
		documents := readDocuments(tx, batch)
		for _, incoming := range batch {
			d := documents[incoming.ID]
			d.Document = merge(d.Document, incoming)
		}
		var created, updated, deleted []any
		done = true
		for _, d := range documents {
			done = d.limitStep(limit) && done
			c.replace(d.oldTriples, d.Triples())
			switch state := d.Encode(nil); {
			case d.Blank() && d.oldState != nil:
				deleted = append(deleted, d.key)
			case d.Blank() || bytes.Equal(state, d.oldState):
			case d.oldState == nil:
				created = append(created, d.row(state))
			default:
				updated = append(updated, d.row(state))
			}
		}
		tx.write("MATCH (d:TriplemillDocument {key: row}) DELETE d", deleted)
		tx.write("MATCH (d:TriplemillDocument {key: row[0]}) SET d.loads = row[1], d.state = row[2]", updated)
		tx.write("CREATE (:TriplemillDocument {key: row[0], loads: row[1], state: row[2], id: row[3]})", created)
		c.write(tx)
		changed = c.documents
	})
	return changed, done, err
}

type storedDocument struct {
	*graph.Document
	key        string // a hash, since an id may be too long for an index
	oldState   []byte
	oldTriples []schemas.Triple
}

func (d *storedDocument) row(state []byte) any {
	return []any{d.key, d.Loads(), s2.Encode(nil, state), d.ID}
}

// readDocuments returns an entry for each id in the batch, empty where the database has none.
func readDocuments(tx *transaction, batch []*graph.Document) map[string]*storedDocument {
	documents := make(map[string]*storedDocument, len(batch))
	keys := make([]string, 0, len(batch))
	for _, incoming := range batch {
		if documents[incoming.ID] == nil {
			d := &storedDocument{Document: &graph.Document{ID: incoming.ID}, key: schemas.Hash(incoming.ID)}
			documents[d.ID], keys = d, append(keys, d.key)
		}
	}
	tx.each("UNWIND $in.rows AS key MATCH (d:TriplemillDocument {key: key}) RETURN d.state", keys, func(values []any) error {
		state, err := s2.Decode(nil, as[[]byte](values[0]))
		var document *graph.Document
		if err == nil {
			document, err = graph.Decode(state)
		}
		if err != nil {
			return fmt.Errorf("a TriplemillDocument node is damaged (%w): delete the graph and load it again", err)
		}
		if d := documents[document.ID]; d != nil {
			d.Document, d.oldState, d.oldTriples = document, state, slices.Clone(document.Triples())
		}
		return nil
	})
	return documents
}
