package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"triplemill/connectors/neo4j"
	"triplemill/connectors/store"
	"triplemill/graph"
	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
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
	if err := db.Reach(pipeline.WithPatience(ctx, neo4jConnectPatience)); err != nil {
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

// coverageOf gathers the input files of those paths that are complete folders of extract.
func coverageOf(ctx context.Context, paths []string) (coverage neo4j.Coverage, err error) {
	for _, path := range paths {
		if path = folderOf(path); path == "" {
			continue
		}
		folder, err := store.Open(ctx, path)
		if err != nil {
			return coverage, err
		}
		var pieces []checkpoint.Piece
		settings, err := folder.Stat(ctx, checkpoint.SettingsName) // as old as the folder, so it tells a new one of the same name
		if err == nil {
			pieces, err = checkpoint.Inputs(ctx, folder)
		}
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return coverage, fmt.Errorf("%s: %w", path, err)
		}
		identity := fmt.Sprintln(path, settings.Modified.UnixNano())
		coverage.AddFolder(identity)
		for _, piece := range pieces {
			coverage.Add(identity, fmt.Sprintln(piece.Path, piece.Version), piece.Source)
		}
	}
	return coverage, nil
}
