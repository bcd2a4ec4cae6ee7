// Package graphfiles writes a graph as files for other tools: Parquet, neo4j-admin's CSV, N-Quads and GraphML.
package graphfiles

import (
	"context"
	"fmt"
	"io"

	"triplemill/connectors/store"
	"triplemill/graph"
)

// A File is one file of a format.
type File struct {
	Name  string
	Write func(io.Writer, *graph.Graph) error
}

// Publish writes each file to prefix+Name. It replaces none until all are written, so that a full disk
// does not leave new entities beside old edges.
func Publish(ctx context.Context, prefix string, files []File, g *graph.Graph) error {
	drafts := make([]*store.Draft, len(files))
	for i, file := range files {
		draft, err := store.CreateFile(ctx, prefix+file.Name)
		if err != nil {
			return err
		}
		defer draft.Discard()
		if err := file.Write(draft, g); err != nil {
			return fmt.Errorf("writing %s: %w", prefix+file.Name, err)
		}
		drafts[i] = draft
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	for _, draft := range drafts {
		if err := draft.Replace(context.WithoutCancel(ctx)); err != nil {
			return err
		}
	}
	return nil
}
