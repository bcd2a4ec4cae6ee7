package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"triplemill/connectors/files/input"
	"triplemill/connectors/neo4j"
	"triplemill/connectors/store"
	"triplemill/graph"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas/relationfile"
)

func init() { root.AddCommand(graphCommand()) }

type graphFlags struct {
	output, format, aliases string
	relations               []string
	prune                   bool
	rules                   graph.Rules
}

func graphCommand() *cobra.Command {
	var f graphFlags
	command := &cobra.Command{
		Use:   "graph TRIPLES... -o TARGET",
		Short: "Merge triples into entities and edges, as files or in Neo4j",
		Long: "Graph reads the files or folders that extract and stream wrote, or - for standard input. It keeps each\n" +
			"document's latest version, merges entities across documents, and gives each fact one edge.\n" +
			"Neo4j's login comes from NEO4J_USERNAME and NEO4J_PASSWORD.",
		Example: "  triplemill graph triples/ -o graph/\n" +
			"  triplemill graph triples/ -o neo4j://localhost:7687 --min-score 0.8 --aliases aliases.csv\n" +
			"  triplemill graph triples/ -o import/ --format neo4j-admin\n" +
			"  triplemill graph triples/ -o graph.graphml",
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error { return f.run(command.Context(), paths) },
	}
	flags := command.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "a folder, a .nq or .graphml file, either on s3://, or neo4j://")
	flags.StringVar(&f.format, "format", "", "parquet, neo4j-admin, nquads or graphml (default: by extension; a folder: parquet)")
	flags.Float32Var(&f.rules.MinScore, "min-score", 0, "leave out the triples that score lower")
	flags.Int64Var(&f.rules.MinDocuments, "min-documents", 1, "leave out the edges that fewer documents state")
	flags.StringVar(&f.aliases, "aliases", "", "a `table` of alias, name, and optionally type and kb_id, which overrides merging")
	flags.StringArrayVar(&f.relations, "relations", nil,
		"the relation `file` that says which relations of JSONL or CSV triples are symmetric (default: builtin)")
	flags.BoolVar(&f.prune, "prune", false, "in Neo4j, also take away every document that the input lacks")
	return command
}

// A graphTarget writes a log's graph, and returns a phrase for the summary.
type graphTarget func(context.Context, *graph.Log, graph.Rules) (string, error)

func (f *graphFlags) run(ctx context.Context, paths []string) (err error) {
	if !(f.rules.MinScore >= 0 && f.rules.MinScore <= 1) || f.rules.MinDocuments < 1 {
		return usagef("--min-score is between 0 and 1, and --min-documents is 1 or more")
	}
	var target graphTarget
	switch {
	case neo4j.IsAddress(f.output) && f.format != "":
		return usagef("--format is for files: leave it out with a Neo4j address")
	case neo4j.IsAddress(f.output):
		coverage, err := coverageOf(ctx, paths)
		if err != nil {
			return err
		}
		db, err := connectToNeo4j(ctx, f.output)
		if err != nil {
			return err
		}
		defer db.Close(ctx)
		target = neo4jTarget(db, neo4j.LoadOptions{Coverage: coverage, Prune: f.prune})
	case f.prune:
		return usagef("--prune is for a Neo4j address: files are always written anew")
	default:
		if target, err = f.fileTarget(paths); err != nil {
			return err
		}
	}
	if f.aliases != "" {
		if f.rules.Aliases, err = readAliases(ctx, f.aliases); err != nil {
			return err
		}
	}
	log, err := readLog(ctx, paths)
	if err != nil {
		return err
	}
	defer log.Close()
	if err := f.checkWhole(ctx, paths, log); err != nil {
		return err
	}
	if f.rules.Symmetric, err = symmetricRelations(log, f.relations); err != nil {
		return err
	}
	outcome, err := target(ctx, log.Log, f.rules)
	if err != nil {
		return err
	}
	if summary := fmt.Sprintf("Read %d triples; %s.", log.Rows, outcome); isTerminal(os.Stderr) {
		fmt.Fprintln(os.Stderr, summary)
	} else {
		slog.InfoContext(ctx, summary)
	}
	return nil
}

// checkWhole looks for signs of an extract that failed or is still running. --prune would take what it has
// not written for deleted.
func (f *graphFlags) checkWhole(ctx context.Context, paths []string, log *storedLog) error {
	if f.prune && log.Footerless && log.Rows == 0 {
		return errors.New("the input is empty, as after a failed extract, and --prune would take the whole graph away: " +
			"if you mean that, give it a Parquet file without triples")
	}
	for _, path := range paths {
		unfinished, err := isUnfinished(ctx, path)
		switch {
		case err != nil:
			return err
		case unfinished && f.prune:
			return fmt.Errorf("%s has no %s, so --prune would take away the documents that extract has not reached: let it finish first",
				path, checkpoint.SuccessName)
		case unfinished:
			slog.WarnContext(ctx, "extract has not finished this folder, so the graph may lack documents", "folder", path)
		}
	}
	return nil
}

// isUnfinished reports whether a path is a folder that a batch has begun and not completed.
func isUnfinished(ctx context.Context, path string) (bool, error) {
	if path = folderOf(path); path == "" {
		return false, nil
	}
	folder, err := store.Open(ctx, path)
	if err != nil {
		return false, err
	}
	_, err = folder.Stat(ctx, checkpoint.SettingsName)
	begun := err == nil
	if begun {
		_, err = folder.Stat(ctx, checkpoint.SuccessName)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return begun, nil
	}
	return false, err
}

func readAliases(ctx context.Context, table string) (*graph.Aliases, error) {
	aliases := new(graph.Aliases)
	return aliases, input.ReadTable(ctx, table, []string{"alias", "name"}, []string{"type", "kb_id"}, func(row []string) error {
		return aliases.Add(graph.Alias{Alias: row[0], Name: row[1], Type: row[2], KBID: row[3]})
	})
}

func symmetricRelations(log *storedLog, relationFiles []string) (names []string, err error) {
	for _, run := range log.Runs {
		names = append(names, run.Symmetric...)
	}
	if log.Footerless || len(relationFiles) > 0 {
		set, err := relationfile.Load(relationFiles...)
		if err != nil {
			return nil, err
		}
		for _, relation := range set.Relations {
			if relation.Symmetric {
				names = append(names, relation.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}
