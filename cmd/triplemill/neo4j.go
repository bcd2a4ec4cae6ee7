package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"triplemill/connectors/neo4j"
	"triplemill/graph"
	"triplemill/pipeline"
	"triplemill/schemas"
)

// A wrong address should show soon. A load that is under way waits out a restart of the server.
const (
	neo4jConnectPatience = 10 * time.Second
	neo4jLoadPatience    = 5 * time.Minute
)

func openNeo4jOutput(ctx context.Context, address string, run schemas.Run) (*neo4j.Sink, error) {
	db, err := neo4j.Dial(address)
	if err != nil {
		return nil, usageError{err}
	}
	sink, err := neo4j.NewSink(ctx, db, run)
	if err != nil {
		return nil, errors.Join(err, db.Close(ctx))
	}
	return sink, nil
}

func connectToNeo4j(ctx context.Context, address string) (*neo4j.Database, error) {
	db, err := neo4j.Dial(address)
	if err != nil {
		return nil, usageError{err}
	}
	if err := db.Prepare(pipeline.WithPatience(ctx, neo4jConnectPatience)); err != nil {
		return nil, errors.Join(err, db.Close(ctx))
	}
	return db, nil
}

func neo4jTarget(db *neo4j.Database, options neo4j.LoadOptions) graphTarget {
	return func(ctx context.Context, log *graph.Log, rules graph.Rules) (string, error) {
		changed, err := db.Load(pipeline.WithPatience(ctx, neo4jLoadPatience), log, rules, options)
		if err != nil {
			return "", fmt.Errorf("%w; the same command again completes the load", err)
		}
		return fmt.Sprintf("%d documents changed the graph in Neo4j", changed), nil
	}
}

// mirrorName names the inputs if all are folders, which extract keeps in step with their corpus.
// One file is often written anew with other documents, so what it lacks is not thereby gone.
func mirrorName(paths []string) string {
	folders := make([]string, len(paths))
	for i := range paths {
		if folders[i] = folderOf(paths[i]); folders[i] == "" {
			return ""
		}
	}
	slices.Sort(folders)
	return strings.Join(folders, "\n")
}
