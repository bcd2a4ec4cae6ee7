package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"triplemill/connectors/files/output"
	"triplemill/connectors/neo4j"
	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/schemas"
)

const standardOutput = "-"

// A destination is an output other than a folder. A server's Write returns only once it has acknowledged.
type destination interface {
	pipeline.Sink
	// Close completes the output. Under a context that has ended it only lets go, and a file does not appear.
	Close(ctx context.Context) error
}

// openOutput opens standard output, a file on disk or S3, or a server. The format is that of --format, or "".
func openOutput(ctx context.Context, address, format string, run schemas.Run) (destination, error) {
	switch scheme := schemeOf(address); {
	case scheme == "" || scheme == "s3":
		return openFileOutput(ctx, address, format, run)
	case scheme == "kafka":
		return openKafkaOutput(ctx, address, run)
	case neo4j.IsAddress(address):
		return openNeo4jOutput(ctx, address, run)
	default:
		return nil, errUnknownScheme(scheme)
	}
}

func schemeOf(address string) string {
	if scheme, _, found := strings.Cut(address, "://"); found {
		return scheme
	}
	return ""
}

// errUnknownScheme leaves the rest of the address out, since it may hold a password.
func errUnknownScheme(scheme string) error {
	return usagef("--output cannot write to %s://: name a file, a folder/, s3://, kafka:// or neo4j://", scheme)
}

func isServer(address string) bool {
	return schemeOf(address) == "kafka" || neo4j.IsAddress(address)
}

// isStoredFile is false for standard output, a server, a link and a device, beside which nothing is to be put.
func isStoredFile(address string) bool {
	info, err := os.Lstat(address)
	return address != standardOutput && !isServer(address) && (err != nil || info.Mode().IsRegular())
}

// isFolder takes an address for a folder if it ends in a slash, is one already, or is on S3 and names no format.
func isFolder(address string) bool {
	if store.IsS3(address) {
		return strings.HasSuffix(address, "/") || output.FormatOf(address) == "" || strings.Count(address, "/") == 2
	}
	if address == standardOutput || schemeOf(address) != "" {
		return false
	}
	info, err := os.Stat(address)
	return strings.HasSuffix(address, "/") || err == nil && info.IsDir()
}

// A fileOutput is one file of triples, or standard output, which has no draft.
type fileOutput struct {
	*output.Writer
	draft *store.Draft
}

func openFileOutput(ctx context.Context, address, flag string, run schemas.Run) (destination, error) {
	format, err := formatFor(address, flag)
	if err != nil {
		return nil, err
	}
	if address == standardOutput {
		writer, err := output.NewWriter(os.Stdout, format, run)
		return fileOutput{Writer: writer}, err
	}
	draft, err := store.CreateFile(ctx, address)
	if err != nil {
		return nil, err
	}
	writer, err := output.NewWriter(draft, format, run)
	if err != nil {
		draft.Discard()
		return nil, err
	}
	return fileOutput{writer, draft}, nil
}

func (f fileOutput) Close(ctx context.Context) error {
	if f.draft != nil {
		defer f.draft.Discard()
	}
	if ctx.Err() != nil {
		return nil
	}
	if err := f.Writer.Close(); err != nil || f.draft == nil {
		return err
	}
	return f.draft.Replace(ctx)
}

// destinations are several outputs as one.
type destinations []destination

func (d destinations) Write(ctx context.Context, results []schemas.Result) error {
	for _, each := range d {
		if err := each.Write(ctx, results); err != nil {
			return err
		}
	}
	return nil
}

// finish completes the outputs of a run that ended with outcome, or lets go of them if that is an error.
func (d destinations) finish(ctx context.Context, outcome error) error {
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	for _, each := range d {
		if outcome != nil {
			abandon()
			_ = each.Close(ctx) // the first error is the one to report
		} else {
			outcome = errors.Join(each.Close(ctx), context.Cause(ctx))
		}
	}
	return outcome
}
