// Package neo4j keeps a graph in a live Neo4j, document by document.
//
// Beside the entities and their relationships, the database holds three kinds of node that have no relationships:
// a TriplemillDocument with each document's current triples, a TriplemillEvidence for each of those triples, and
// one TriplemillLock. A transaction takes the lock, compares a batch of documents with the stored ones, and writes
// the difference. So a repeat changes nothing, and workers take turns where they would deadlock on common entities.
package neo4j

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"

	"triplemill/pipeline"
)

// format is the version of the nodes and properties that this package stores.
const format = 1

// The server ends a transaction after this long, so that a frozen worker cannot hold the lock for ever.
const transactionTimeout = 2 * time.Minute

// A Database is a connection to one Neo4j database.
type Database struct {
	driver bolt.DriverWithContext
	name   string // "" is the user's home database
	host   string
}

// IsAddress reports whether an output's address is a Neo4j's.
func IsAddress(address string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(address), "://")
	scheme, _, _ = strings.Cut(scheme, "+")
	return found && (scheme == "neo4j" || scheme == "bolt")
}

// Dial takes scheme://host[:port][/database], and NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE from the
// environment. It does not reach the server yet. Its errors never repeat the address, which may hold a password.
func Dial(address string) (*Database, error) {
	if strings.ContainsAny(address, "@?") {
		return nil, errors.New("a Neo4j address takes no user, password or query: set NEO4J_USERNAME and NEO4J_PASSWORD")
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" {
		return nil, errors.New("a Neo4j address looks like neo4j://localhost:7687 or neo4j+s://host/database")
	}
	credentials := bolt.NoAuth()
	if password := os.Getenv("NEO4J_PASSWORD"); password != "" {
		credentials = bolt.BasicAuth(cmp.Or(os.Getenv("NEO4J_USERNAME"), "neo4j"), password, "")
	}
	driver, err := bolt.NewDriverWithContext(parsed.Scheme+"://"+parsed.Host, credentials, func(c *config.Config) {
		c.UserAgent = "triplemill"
		c.TelemetryDisabled = true
		c.FetchSize = 10_000
		c.NotificationsMinSeverity = "OFF"
	})
	if err != nil {
		return nil, fmt.Errorf("Neo4j at %s: %w", parsed.Host, err)
	}
	return &Database{driver, cmp.Or(strings.Trim(parsed.Path, "/"), os.Getenv("NEO4J_DATABASE")), parsed.Host}, nil
}

// Close ends the connections.
func (db *Database) Close(ctx context.Context) error { return db.driver.Close(ctx) }

// A transaction keeps its first error, after which it runs nothing and returns no rows.
type transaction struct {
	ctx   context.Context
	inner bolt.ExplicitTransaction
	err   error
}

// each calls visit with the values of each row of a query that reads its parameter as $in.rows.
// A list that was a parameter by itself would have its query planned anew for each order of size.
func (tx *transaction) each(query string, rows any, visit func(values []any) error) {
	if tx.err != nil {
		return
	}
	var result bolt.ResultWithContext
	result, tx.err = tx.inner.Run(tx.ctx, query, map[string]any{"in": map[string]any{"rows": rows}})
	for tx.err == nil && result.Next(tx.ctx) {
		tx.err = visit(result.Record().Values)
	}
	if tx.err == nil {
		tx.err = result.Err()
	}
}

// as returns a value from the server, or the zero value for a null or what a user has put in its place.
func as[T any](value any) T {
	typed, _ := value.(T)
	return typed
}

// finds runs a query, and reports whether it returned a row.
func (tx *transaction) finds(query string) (found bool) {
	tx.each(query, nil, func([]any) error { found = true; return nil })
	return found
}

// write runs a query for each of the rows, if there are any.
func (tx *transaction) write(query string, rows []any) {
	if len(rows) > 0 {
		tx.each("UNWIND $in.rows AS row "+query, rows, func([]any) error { return nil })
	}
}

// transact commits what work does, and repeats it after a deadlock or any other passing fault.
func (db *Database) transact(ctx context.Context, work func(*transaction)) error {
	err := pipeline.Retry(ctx, "writing to Neo4j at "+db.host, func() error {
		session := db.driver.NewSession(ctx, bolt.SessionConfig{DatabaseName: db.name})
		defer session.Close(ctx) // rolls back what was not committed
		inner, err := session.BeginTransaction(ctx, bolt.WithTxTimeout(transactionTimeout))
		if err != nil {
			return db.explain(err)
		}
		tx := &transaction{ctx: ctx, inner: inner}
		if work(tx); tx.err == nil {
			tx.err = inner.Commit(ctx)
		}
		return db.explain(tx.err)
	})
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("writing to Neo4j at %s: %w", db.host, context.Cause(ctx))
	}
	return err
}

// locked is transact while no other worker writes.
func (db *Database) locked(ctx context.Context, work func(*transaction)) error {
	return db.transact(ctx, func(tx *transaction) {
		tx.each(`MERGE (l:TriplemillLock {id: 0}) ON CREATE SET l.format = $in.rows SET l.taken = randomUUID() RETURN l.format`,
			format, func(values []any) error {
				if values[0] != int64(format) {
					return fmt.Errorf("the graph has format %v and this triplemill writes %d: upgrade it", values[0], format)
				}
				return nil
			})
		work(tx)
	})
}

var errTooLarge = errors.New("the transaction does not fit in the server's memory; raise server.memory.heap.max_size")

// explain sorts an error into passing or fatal, and says what to do about it.
func (db *Database) explain(err error) error {
	var code string
	if refusal := new(bolt.Neo4jError); errors.As(err, &refusal) {
		code = refusal.Code[strings.LastIndex(refusal.Code, ".")+1:]
	}
	switch {
	case err == nil:
		return nil
	case code == "Unauthorized" || code == "AuthenticationRateLimit" || code == "CredentialsExpired":
		return fmt.Errorf("Neo4j at %s refused the login (%s): set NEO4J_USERNAME and NEO4J_PASSWORD", db.host, code)
	case strings.Contains(code, "Memory"):
		err = errTooLarge
	case bolt.IsRetryable(err), errors.As(err, new(*bolt.ConnectivityError)),
		strings.HasPrefix(code, "TransactionTimedOut"), code == "LockClientStopped", code == "Terminated",
		strings.Contains(err.Error(), "label `Entity` and property `id`"), // the user made it while we wrote
		code == "EquivalentSchemaRuleAlreadyExists":                       // two workers made the same constraint at once
		return pipeline.Passing(err)
	}
	return fmt.Errorf("Neo4j at %s: %w", db.host, err)
}
