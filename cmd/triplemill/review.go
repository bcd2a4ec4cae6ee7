package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triplemill/connectors/review"
	"triplemill/connectors/store"
	"triplemill/graph"
	"triplemill/schemas/relationfile"
)

func init() { root.AddCommand(reviewCommand()) }

func reviewCommand() *cobra.Command {
	var options review.Options
	var address string
	command := &cobra.Command{
		Use:   "review TRIPLES...",
		Short: "Write a web page for looking at triples and marking them right or wrong",
		Long: "Review writes one HTML file, which needs no network, from files or folders of triples (- is standard\n" +
			"input). Mark some triples there and download the marks: they are a relation file for the next run.",
		Example: "  triplemill review triples/ -o review.html\n" +
			"  triplemill extract corpus/ --relations ~/Downloads/marks-3fa9c1.yaml -o better/",
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			if address == "" {
				if address = "-"; isTerminal(os.Stdout) {
					address = "review.html"
				}
			}
			if address != "-" && !slices.Contains([]string{".html", ".htm"}, strings.ToLower(path.Ext(address))) {
				return usagef("--output %q: the page is one file, whose name must end in .html", address)
			}
			if options.Sample < 1 || options.Sample > review.MaxSample {
				return usagef("--sample must be from 1 to %d", review.MaxSample)
			}
			if len(options.RelationFiles) > 0 {
				set, err := relationfile.Load(options.RelationFiles...)
				if err != nil {
					return err
				}
				options.RelationFiles = set.Files
			}
			return writeReview(command, paths, address, options)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&address, "output", "o", "", "the page's `file` (default: standard output, or review.html at a terminal)")
	flags.IntVar(&options.Sample, "sample", review.DefaultSample, "the most triples to list; counts and histograms cover all")
	flags.Uint64Var(&options.Seed, "seed", 1, "chooses the sample and its order")
	flags.StringArrayVar(&options.RelationFiles, "relations", nil,
		"a relation `file` that the downloaded marks extend; repeatable (default: those that the triples record)")
	return command
}

func writeReview(command *cobra.Command, paths []string, address string, options review.Options) error {
	page, err := readPage(command.Context(), paths, options)
	if err != nil {
		return err
	}
	var summary review.Summary
	write := func(w io.Writer) (err error) {
		summary, err = page.Write(w)
		return err
	}
	if address == "-" {
		address, err = "the page", write(command.OutOrStdout())
	} else {
		err = store.WriteFile(command.Context(), address, write)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(command.ErrOrStderr(), "Wrote %s, which lists %d of %d triples.\n", address, summary.Listed, summary.Triples)
	if summary.Doubt != "" {
		fmt.Fprintf(command.ErrOrStderr(), "%s\nTo choose the files that they extend, give review --relations.\n", summary.Doubt)
	}
	return nil
}

func readPage(ctx context.Context, paths []string, options review.Options) (*review.Page, error) {
	log, err := readLog(ctx, paths)
	if err != nil {
		return nil, err
	}
	options.Runs = log.Runs
	page := review.New(options)
	err = log.Each(func(document *graph.Document) error {
		page.Add(document.Triples())
		return ctx.Err()
	})
	return page, errors.Join(err, log.Close())
}
