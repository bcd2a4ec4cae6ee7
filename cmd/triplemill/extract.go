package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"triplemill"
	"triplemill/connectors/files/input"
	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

func init() { root.AddCommand(extractCommand()) }

// How long a server may be down before a batch fails. At the start it is more likely that the address is wrong.
const (
	patienceAtStart = 20 * time.Second
	patienceAtWork  = 5 * time.Minute
)

// An extraction is one run of the extract command.
type extraction struct {
	*extractFlags
	names     []string // the inputs, as given
	listing   *input.Listing
	extractor *triplemill.Extractor
	summary   summary
	stdin     gatheredStdin
}

func extractCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "extract [file | folder | glob | s3://... | -]...",
		Short: "Find the triples in files, or in standard input",
		Long: "Extract reads documents and writes a row for each relation that it finds between two mentions.\n\n" +
			"An output file appears whole or not at all. An output folder, which ends in /, can be resumed: a rerun skips\n" +
			"what is done, adds new input and replaces what came of changed input. _SUCCESS marks it complete.",
		Example: "  echo \"Marie Curie was born in Warsaw.\" | triplemill extract\n" +
			"  triplemill extract news.parquet --relations relations.yaml -o triples.parquet\n" +
			"  triplemill extract s3://lake/corpus/ -o s3://lake/triples/ --shard 0/4\n" +
			"  echo \"Northwind bought Fabrikam.\" | triplemill extract --explain",
	}
	flags := addExtractFlags(command)
	command.RunE = func(command *cobra.Command, names []string) error {
		if err := flags.settle(command, names); err != nil {
			return err
		}
		x := &extraction{extractFlags: flags, names: names, summary: newSummary(flags.shard), stdin: gatheredStdin{Reader: os.Stdin}}
		return x.run(pipeline.WithPatience(command.Context(), patienceAtStart))
	}
	return command
}

func (x *extraction) run(ctx context.Context) (err error) {
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe is an error of Write, and the other outputs are let go
	defer func() {
		if x.extractor != nil {
			err = errors.Join(err, x.extractor.Close())
		}
	}()
	switch {
	case x.explain:
		return x.explainOne(ctx)
	case x.folder != "":
		err = x.toFolder(ctx)
	default:
		err = x.toOutputs(ctx)
	}
	if errors.Is(err, syscall.EPIPE) && x.folder == "" && slices.Equal(x.outputs, []string{standardOutput}) {
		return nil // the reader has what it wanted, as head does
	}
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted")
		if x.folder != "" {
			err = errors.New("interrupted: run the same command again to go on from the parts that are finished")
		}
	}
	return x.conclude(ctx, err)
}

// list finds the input, and makes sure that no output would destroy a part of it.
func (x *extraction) list(ctx context.Context) ([]checkpoint.Piece, error) {
	options := x.input
	options.Stdin, options.Outputs = &x.stdin, x.ownOutputs(ctx)
	listing, err := input.List(ctx, x.names, options)
	if err != nil {
		return nil, err
	}
	x.listing = listing
	pieces := make([]checkpoint.Piece, len(listing.Ranges))
	for i, r := range listing.Ranges {
		pieces[i] = checkpoint.Piece{Path: r.Path, Version: r.Version, Start: r.Start, End: r.End, Source: r.Name, Size: r.Size, Bytes: r.Bytes}
	}
	if err := x.protectInputs(); err != nil {
		return nil, err
	}
	return pieces, x.claimFiles(ctx)
}

func (x *extraction) load(ctx context.Context) (err error) {
	x.extractor, err = x.model.open(ctx, x.input.Columns.Entities != "", x.input.Columns.Keep)
	if err == nil {
		x.summary.Model, x.summary.Device = x.extractor.Run().Model, x.extractor.Device()
	}
	return err
}

func (x *extraction) open(ctx context.Context, addresses []string) (opened destinations, err error) {
	for _, address := range addresses {
		next, err := openOutput(ctx, address, x.formatOf(address), x.extractor.Run())
		if err != nil {
			return nil, opened.finish(ctx, err)
		}
		opened = append(opened, next)
	}
	return opened, nil
}

// process sends the results of some of the listing's ranges to each sink in turn.
func (x *extraction) process(ctx context.Context, indexes []int, to ...pipeline.Sink) error {
	ranges, total := make([]input.Range, len(indexes)), int64(0)
	for i, index := range indexes {
		ranges[i] = x.listing.Ranges[index]
		total += ranges[i].Bytes
	}
	reader := x.listing.Read(ranges)
	defer reader.Close()
	// Triples that go to a terminal, or to a program that prints on one, would tear the bar.
	bar := len(ranges) > 0 && isTerminal(os.Stderr) && (!slices.Contains(x.outputs, standardOutput) || isRegular(os.Stdout))
	progress := startProgress(total, bar)
	defer progress.stop()
	started := time.Now()
	err := pipeline.Run(ctx, reader, x.extractor, sinkFunc(func(ctx context.Context, results []schemas.Result) error {
		for _, sink := range to {
			if err := sink.Write(ctx, results); err != nil {
				return err
			}
		}
		x.summary.count(results)
		progress.update(results[len(results)-1].Document.Place.(input.Place).Done, x.summary.Tally)
		return nil
	}), x.extractor.PipelineOptions())
	x.summary.IDs = reader.IDs()
	x.summary.SentencesPerSecond = int64(float64(x.summary.Sentences) / time.Since(started).Seconds())
	return err
}

type sinkFunc func(context.Context, []schemas.Result) error

func (f sinkFunc) Write(ctx context.Context, results []schemas.Result) error { return f(ctx, results) }

// toOutputs is a run without a folder, which starts from the beginning each time.
func (x *extraction) toOutputs(ctx context.Context) error {
	pieces, err := x.list(ctx)
	if err != nil {
		return err
	}
	if err := x.load(ctx); err != nil {
		return err
	}
	aside, err := openRejectedFile(ctx, x.rejectedFile, x.outputs)
	if err != nil {
		return err
	}
	defer aside.discard()
	outputs, err := x.open(ctx, x.outputs)
	if err != nil {
		return err
	}
	ctx = pipeline.WithPatience(ctx, patienceAtWork)
	if err = x.process(ctx, x.shard.Share(pieces), outputs, aside); err == nil {
		x.summary.RejectedIn, err = aside.publish(ctx)
	}
	return outputs.finish(ctx, cmp.Or(err, x.summary.Check(float64(x.maxRejected))))
}
