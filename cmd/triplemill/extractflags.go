package main

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"triplemill/connectors/files/input"
	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/pipeline/checkpoint"
)

type extractFlags struct {
	model   *extractorFlags
	columns *columnFlags

	outputs                   []string // once settled, all but the folder
	format, shardText         string
	stateFolder               string
	rejectedFile, summaryFile string
	maxRejected               share
	prune, keepRepeats        bool
	explain                   bool

	// Settle fills in these.
	input   input.Options
	several bool // outputs were given
	folder  string
	shard   checkpoint.Shard
}

func addExtractFlags(command *cobra.Command) *extractFlags {
	f, flags := &extractFlags{maxRejected: 0.05}, command.Flags()
	flags.SortFlags = false
	flags.StringArrayVarP(&f.outputs, "output", "o", nil,
		"a file, a folder/, s3://, kafka:// or neo4j:// `address`; repeatable (default: standard output)")
	flags.StringVar(&f.format, "format", "",
		"the `format`: parquet, arrow, jsonl, csv or table (default: by extension; a folder: parquet; a pipe: jsonl; a terminal: table)")
	f.model, f.columns = addExtractorFlags(command), addColumnFlags(command)
	flags.BoolVar(&f.explain, "explain", false, "for one text, show the entities, each pair's best scores and the nearest example")
	flags.Var(&f.maxRejected, "max-rejected", "fail if more than this share of the records is rejected")
	flags.StringVar(&f.rejectedFile, "rejected", "", "a `file` for the rejected records, as JSON Lines (default: beside the output)")
	flags.StringVar(&f.summaryFile, "summary", "", "a `file` for the closing summary, as JSON; an output folder always gets one")
	flags.StringVar(&f.shardText, "shard", "", "this worker's share, as `i/n`; with only n, i is JOB_COMPLETION_INDEX (default 0/1)")
	flags.BoolVar(&f.prune, "prune", false, "remove from the output folder what came of inputs that this run does not name")
	flags.BoolVar(&f.keepRepeats, "keep-repeats", false, "keep the rows of a file that is gone, even where new input repeats them")
	flags.StringVar(&f.stateFolder, "state-folder", "", "keep the output folder's _ files in this `folder`, so that it holds only triples")
	addKafkaSecurityFlags(command)
	return f
}

// settle finds every mistake on the command line that shows without reading anything.
func (f *extractFlags) settle(command *cobra.Command, names []string) (err error) {
	if len(names) == 0 && isTerminal(os.Stdin) {
		return usagef("extract needs documents. Name files or folders, or pipe in a text:\n\n%s\n", command.Example)
	}
	if f.input, err = f.columns.options(); err != nil {
		return err
	}
	if f.shard, err = parseShard(f.shardText); err != nil {
		return usagef("--shard: %w", err)
	}
	if f.explain && len(f.outputs) > 0 {
		return usagef("--explain prints on standard output, and takes no --output")
	}
	if len(f.outputs) == 0 {
		f.outputs = []string{standardOutput}
	}
	for _, file := range []*string{&f.rejectedFile, &f.summaryFile} {
		if *file == standardOutput {
			*file = "/dev/stdout"
		}
	}
	f.several = len(f.outputs) > 1
	if err := f.checkOutputs(); err != nil {
		return err
	}
	f.outputs = slices.DeleteFunc(f.outputs, isFolder)
	switch {
	case f.folder == "" && (f.prune || f.keepRepeats || f.stateFolder != ""):
		return usagef("--prune, --keep-repeats and --state-folder need an output folder, as in -o triples/")
	case f.folder != "" && f.rejectedFile != "":
		return usagef("--rejected is for a run without an output folder, which keeps them in %s", checkpoint.RejectedFolder)
	}
	withoutFiles := *f.model
	withoutFiles.dictionary = ""
	_, err = withoutFiles.settle(command.Context())
	return err
}

func (f *extractFlags) checkOutputs() error {
	for _, address := range f.outputs {
		switch scheme := schemeOf(address); {
		case address == "":
			return usagef("--output is empty")
		case isServer(address):
			continue
		case scheme != "" && !store.IsS3(address):
			return errUnknownScheme(scheme)
		case isFolder(address) && f.folder != "":
			return usagef("a run has one output folder, since the folder is its checkpoint: copy it afterwards")
		case isFolder(address):
			f.folder = address
		}
		if _, err := formatFor(address, f.formatOf(address)); err != nil {
			return err
		}
	}
	if _, err := output.ParseFormat(f.format); f.format != "" && err != nil {
		return usagef("--format: %w", err)
	}
	return nil
}

// formatOf lets a file's extension overrule --format if there are several outputs, since one flag serves them all.
func (f *extractFlags) formatOf(address string) string {
	if f.several && !isFolder(address) && output.FormatOf(address) != "" {
		return ""
	}
	return f.format
}
