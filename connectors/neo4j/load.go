package neo4j

import (
	"context"
	"slices"

	"triplemill/graph"
)

// A batch is large enough to hide a transaction's fixed cost, and small enough for a heap of 512 MB.
const (
	batchRows  = 5000 // documents and triples
	batchBytes = 8 << 20
)

// LoadOptions say what a load takes away besides the old versions of its documents.
type LoadOptions struct {
	// Coverage takes away the documents that the files which it covers no longer give.
	Coverage Coverage
	// Prune makes the database hold this load's documents as they are, and no others.
	Prune bool
}

// Load writes a log's documents, and returns how many changed the graph. After a failure, a repeat completes it.
func (db *Database) Load(ctx context.Context, log *graph.Log, rules graph.Rules, options LoadOptions) (int, error) {
	if err := db.prepare(ctx); err != nil {
		return 0, err
	}
	if err := db.nameStored(ctx, log, options); err != nil {
		return 0, err
	}
	merge := func(stored, incoming *graph.Document) *graph.Document {
		if options.Prune {
			stored = &graph.Document{ID: stored.ID}
		}
		stored.Forget(options.Coverage.covers)
		stored.Merge(incoming, graph.Load{ByFile: options.Coverage.bySource})
		return stored
	}
	b := batcher{db: db, merge: merge}
	err := rules.Each(log, func(d *graph.Document) error { return b.add(ctx, d) })
	if err == nil {
		err = b.flush(ctx)
	}
	return b.changed, err
}

// nameStored puts into the log the ids of the stored documents that this load may have to take away.
func (db *Database) nameStored(ctx context.Context, log *graph.Log, options LoadOptions) error {
	if !options.Prune && options.Coverage.tags == nil {
		return nil
	}
	const page = `MATCH (d:TriplemillDocument) USING INDEX d:TriplemillDocument(key) WHERE d.key > $in.rows
		WITH d ORDER BY d.key LIMIT 20000 RETURN d.key, d.id, d.loads`
	covered := func(load any) bool { return options.Coverage.covers(as[string](load)) }
	for after, last := "", " "; after != last; {
		after = last
		err := db.transact(ctx, func(tx *transaction) {
			tx.each(page, after, func(values []any) error {
				if last = as[string](values[0]); options.Prune || slices.ContainsFunc(as[[]any](values[2]), covered) {
					return log.Name(as[string](values[1]))
				}
				return nil
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// A batcher gathers documents into transactions.
type batcher struct {
	db          *Database
	merge       mergeFunc
	documents   []*graph.Document
	rows, bytes int
	changed     int
}

func (b *batcher) add(ctx context.Context, d *graph.Document) error {
	triples := d.Triples()
	b.documents, b.rows = append(b.documents, d), b.rows+1+len(triples)
	for i := range triples {
		b.bytes += len(triples[i].Sentence)
	}
	if b.rows < batchRows && b.bytes < batchBytes {
		return nil
	}
	return b.flush(ctx)
}

func (b *batcher) flush(ctx context.Context) error {
	changed, err := b.db.commit(ctx, b.documents, b.merge)
	b.documents, b.rows, b.bytes, b.changed = nil, 0, 0, b.changed+changed
	return err
}
