package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"triplemill/connectors/files/input"
	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

// toFolder is a run that does only what its output folder lacks.
func (x *extraction) toFolder(ctx context.Context) error {
	format, err := formatFor(x.folder, x.format)
	if err != nil {
		return err
	}
	parts, err := store.Open(ctx, x.folder)
	if err != nil {
		return err
	}
	records, err := store.Open(ctx, cmp.Or(x.stateFolder, x.folder))
	if err != nil {
		return err
	}
	batch := &checkpoint.Batch{
		Parts: parts, Records: records, Extension: "." + string(format),
		Shard: x.shard, Prune: x.prune, KeepRepeats: x.keepRepeats, MaxRejected: float64(x.maxRejected),
	}
	var unlisted error
	if err := batch.Survey(ctx, func(ctx context.Context) (pieces []checkpoint.Piece, err error) {
		pieces, unlisted = x.listResumable(ctx)
		return pieces, unlisted
	}); err != nil {
		if unlisted == nil {
			return fmt.Errorf("%s: %w", x.folder, err)
		}
		if _, absent := records.Stat(ctx, batch.SummaryName()); absent == nil { // it would still say that all went well
			x.summary.keptIn, x.summary.keptAs = records, batch.SummaryName()
		}
		return err
	}
	batch.Files = x.listing
	x.listing.Rename(batch.KeepSources(ctx))
	if err := x.load(ctx); err != nil {
		return err
	}
	// Servers get each result before its part is published, so a kill can repeat one there but not lose it.
	servers, err := x.open(ctx, slices.DeleteFunc(slices.Clone(x.outputs), func(address string) bool { return !isServer(address) }))
	if err != nil {
		return err
	}
	for _, folder := range []*store.Folder{parts, records} {
		if err := folder.Prepare(ctx); err != nil {
			return servers.finish(ctx, err)
		}
	}
	ctx = pipeline.WithPatience(ctx, patienceAtWork)
	missing, err := batch.Start(ctx, x.settings(format), output.Parts{Folder: parts, Format: format, Run: x.extractor.Run()})
	if err != nil {
		return servers.finish(ctx, fmt.Errorf("%s: %w", x.folder, err))
	}
	x.summary.keptIn, x.summary.keptAs = records, batch.SummaryName()
	x.summary.RejectedIn = records.Address(checkpoint.RejectedFolder)
	pieceOf := func(document *schemas.Document) int { return document.Place.(input.Place).Range }
	err = batch.Write(ctx, pieceOf, func(ctx context.Context, sink pipeline.Sink) error { return x.process(ctx, missing, servers, sink) })
	if err := servers.finish(ctx, err); err != nil {
		return err
	}
	outcome, err := batch.Finish(ctx)
	x.summary.Folder = &folderSummary{parts.Address(""), outcome}
	if err != nil {
		return err
	}
	return x.copyToFiles(ctx, batch)
}

// copyToFiles fills the single files from the folder, so that they are whole after a resumed run too.
func (x *extraction) copyToFiles(ctx context.Context, batch *checkpoint.Batch) error {
	files, err := x.open(ctx, slices.DeleteFunc(slices.Clone(x.outputs), isServer))
	if err != nil || len(files) == 0 {
		return err
	}
	return files.finish(ctx, batch.Replay(ctx, files))
}

// settings are in the words of the command line, since an error quotes the ones that differ.
func (x *extraction) settings(format output.Format) checkpoint.Settings {
	columns := x.input.Columns
	return checkpoint.Settings{
		"the fingerprint of --model, --relations, --threshold, --markup and --dictionary": x.extractor.Run().Model,

		"--format":          string(format),
		"--input-format":    string(x.input.Format),
		"--encoding":        strings.ToLower(x.input.Encoding),
		"--text-column":     strings.ToLower(columns.Text),
		"--id-column":       strings.ToLower(cmp.Or(columns.ID, "id")),
		"--version-column":  strings.ToLower(columns.Version),
		"--entities-column": strings.ToLower(columns.Entities),
		"--keep-column":     strings.Join(columns.Keep, ","),
	}
}

// listResumable knows standard input by its content, since it has no path or version:
// the same text again adds nothing to the folder, and another is added to it.
func (x *extraction) listResumable(ctx context.Context) (pieces []checkpoint.Piece, err error) {
	if pieces, err = x.list(ctx); err != nil {
		return nil, err
	}
	for i, r := range x.listing.Ranges {
		if r.Pipe && r.Path != "-" {
			return nil, usagef("%s is a pipe, and an output folder must be able to tell what it has read: use a file or standard input", r.Name)
		}
		if r.Pipe {
			if x.stdin.digest == "" {
				if err := x.stdin.gather(ctx); err != nil {
					return nil, fmt.Errorf("reading standard input: %w", err)
				}
			}
			pieces[i].Path = "stdin:" + x.stdin.digest
		}
	}
	return pieces, nil
}

// gatheredStdin is standard input, which can be read ahead into a scratch file.
type gatheredStdin struct {
	io.Reader
	digest string
}

func (g *gatheredStdin) gather(ctx context.Context) error {
	scratch, err := store.Scratch()
	if err != nil {
		return err
	}
	hash, copied := sha256.New(), make(chan error, 1)
	go func() { // a read from a pipe cannot be interrupted
		_, err := io.Copy(io.MultiWriter(scratch, hash), os.Stdin)
		copied <- err
	}()
	select {
	case err = <-copied:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	_, unwound := scratch.Seek(0, io.SeekStart)
	g.Reader, g.digest = scratch, fmt.Sprintf("%x", hash.Sum(nil))
	return errors.Join(err, unwound)
}
