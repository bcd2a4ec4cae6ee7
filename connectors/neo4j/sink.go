package neo4j

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"triplemill/graph"
	"triplemill/schemas"
)

// A Sink writes a run's results as they come.
type Sink struct {
	*Database
	rules graph.Rules
	load  graph.Load
}

// NewSink prepares the database. Closing the sink closes it.
func NewSink(ctx context.Context, db *Database, run schemas.Run) (*Sink, error) {
	if err := db.prepare(ctx); err != nil {
		return nil, err
	}
	err := db.locked(ctx, func(tx *transaction) {
		if !tx.finds("MATCH (d:TriplemillDocument) RETURN 1 LIMIT 1") &&
			tx.finds("MATCH (e:Entity) WHERE e._spellings = '[]' AND e.mentions > 0 RETURN 1 LIMIT 1") {
			tx.err = errors.New("the graph came from neo4j-admin and lacks the evidence that updates need: " +
				"first run `triplemill graph` on the same triples with this address")
		}
	})
	if err != nil {
		return nil, err
	}
	return &Sink{db, graph.Rules{Symmetric: run.Symmetric}, graph.Load{Name: rand.Text(), Piecemeal: true}}, nil
}

// Write returns once the database has committed the results. A rejected record leaves its document as it was.
func (s *Sink) Write(ctx context.Context, results []schemas.Result) error {
	b := batcher{db: s.Database, merge: func(stored, incoming *graph.Document) *graph.Document {
		load := s.load
		if incoming.ID == "stdin" || strings.HasPrefix(incoming.ID, "stdin:") {
			load.Name = "stdin" // the first line of another pipe is no new version of this one's
		}
		stored.Merge(incoming, load)
		return stored
	}}
	for i := range results {
		if results[i].Document.Rejected != nil {
			continue
		}
		d := graph.FromResult(&results[i])
		s.rules.Apply(d)
		if err := b.add(ctx, d); err != nil {
			return err
		}
	}
	return b.flush(ctx)
}
