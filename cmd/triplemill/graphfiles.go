package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"triplemill/connectors/graphfiles"
	"triplemill/connectors/store"
	"triplemill/graph"
)

var (
	graphFolderFormats = map[string][]graphfiles.File{"parquet": graphfiles.Parquet, "neo4j-admin": graphfiles.Neo4jAdmin}
	graphFileFormats   = map[string]func(io.Writer, *graph.Graph) error{
		"nquads": graphfiles.WriteNQuads, "graphml": graphfiles.WriteGraphML,
	}
	graphExtensions = map[string]string{".nq": "nquads", ".nquads": "nquads", ".graphml": "graphml"}
)

func (f *graphFlags) fileTarget(inputs []string) (graphTarget, error) {
	if strings.Contains(f.output, "://") && !store.IsS3(f.output) {
		return nil, usagef("a graph goes to a path, or to an s3://, neo4j:// or bolt:// address")
	}
	toStdout := f.output == "" || f.output == "-"
	isFolder := strings.HasSuffix(f.output, "/") || folderOf(f.output) != "" || !toStdout && path.Ext(f.output) == ""
	format := f.format
	if format == "" {
		if format = graphExtensions[strings.ToLower(path.Ext(f.output))]; isFolder {
			format = "parquet"
		}
	}
	files, write := graphFolderFormats[format], graphFileFormats[format]
	prefix := strings.TrimSuffix(f.output, "/") + "/"
	switch {
	case format == "":
		return nil, usagef("give -o a folder for Parquet tables (graph/), a .nq or .graphml file, or neo4j://host:7687")
	case files == nil && write == nil:
		return nil, usagef("--format is parquet, neo4j-admin, nquads or graphml, not %q", format)
	case files != nil && !isFolder:
		return nil, usagef("the format %s is several files: give -o a folder, such as graph/", format)
	case files != nil && isWithin(f.output, inputs):
		return nil, usagef("%s would pass for triples inside the input folder: give -o a folder beside it", f.output)
	case write != nil && (strings.HasSuffix(f.output, "/") || !store.IsS3(f.output) && folderOf(f.output) != ""):
		files = []graphfiles.File{{Name: map[string]string{"nquads": "graph.nq", "graphml": "graph.graphml"}[format], Write: write}}
	case write != nil:
		prefix, files = f.output, []graphfiles.File{{Write: write}}
	}
	for _, file := range files {
		if err := refuseIfRead(cmp.Or(prefix+file.Name, standardOutput), slices.Concat(inputs, f.relations, []string{f.aliases})); err != nil {
			return nil, err
		}
	}
	return func(ctx context.Context, log *graph.Log, rules graph.Rules) (string, error) {
		g, err := rules.Build(log)
		if err != nil {
			return "", err
		}
		if toStdout {
			err = write(os.Stdout, g)
		} else {
			err = graphfiles.Publish(ctx, prefix, files, g)
		}
		return fmt.Sprintf("wrote %d entities and %d edges", len(g.Entities), len(g.Edges)), err
	}, nil
}

func isWithin(address string, inputs []string) bool {
	if !store.IsS3(address) {
		address, _ = filepath.Abs(address)
	}
	return slices.ContainsFunc(inputs, func(input string) bool {
		folder := folderOf(input)
		return folder != "" && strings.HasPrefix(address+"/", folder)
	})
}

// folderOf returns one spelling for each folder, ending in a slash, or "" for what is not a folder that exists.
func folderOf(address string) string {
	if store.IsS3(address) {
		if path.Ext(address) != "" && !strings.HasSuffix(address, "/") {
			return ""
		}
		return strings.TrimRight(address, "/") + "/"
	}
	if info, err := os.Stat(address); err != nil || !info.IsDir() {
		return ""
	}
	absolute, _ := filepath.Abs(address) // Stat has found it
	return absolute + "/"
}
