package neo4j

import "context"

var schema = []string{
	"CREATE CONSTRAINT triplemill_lock IF NOT EXISTS FOR (l:TriplemillLock) REQUIRE l.id IS UNIQUE",
	"CREATE CONSTRAINT triplemill_entity IF NOT EXISTS FOR (e:Entity) REQUIRE e.id IS UNIQUE",
	"CREATE CONSTRAINT triplemill_document IF NOT EXISTS FOR (d:TriplemillDocument) REQUIRE d.key IS UNIQUE",
	"CREATE INDEX triplemill_evidence IF NOT EXISTS FOR (v:TriplemillEvidence) ON (v.key)",
}

// Reach returns once the server has accepted the login and has the database.
func (db *Database) Reach(ctx context.Context) error {
	return db.transact(ctx, func(tx *transaction) { tx.finds("RETURN 1") })
}

// prepare creates the constraints. It comes before any writing.
func (db *Database) prepare(ctx context.Context) error {
	for _, statement := range schema {
		if err := db.transact(ctx, func(tx *transaction) { tx.finds(statement) }); err != nil {
			return err
		}
	}
	if err := db.transact(ctx, func(tx *transaction) { tx.finds("CALL db.awaitIndexes(100)") }); err != nil {
		return err
	}
	return db.followWipe(ctx)
}

// followWipe clears our own nodes if the user has deleted all of our relationships. Otherwise the next load
// would find every document in place, and write nothing. The evidence goes last: an interrupted run resumes.
func (db *Database) followWipe(ctx context.Context) error {
	for more := true; more; {
		err := db.locked(ctx, func(tx *transaction) {
			more = tx.finds("MATCH (v:TriplemillEvidence) RETURN 1 LIMIT 1") &&
				!tx.finds("MATCH (:Entity)-[r]->() WHERE r._best IS NOT NULL RETURN 1 LIMIT 1") &&
				(tx.finds("MATCH (d:TriplemillDocument) WITH d LIMIT 2000 DELETE d RETURN 1") ||
					tx.finds("MATCH (e:Entity) WHERE e._spellings <> '[]' WITH e LIMIT 5000 "+retireEntity+" RETURN 1") ||
					tx.finds("MATCH (v:TriplemillEvidence) WITH v LIMIT 5000 DELETE v RETURN 1"))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
