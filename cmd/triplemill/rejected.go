package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/schemas"
)

// A rejectedFile sets aside the rejected records of a run that has no folder.
type rejectedFile struct {
	address string       // empty if there is nowhere to put them
	draft   *store.Draft // nil until there is something to publish
}

// openRejectedFile takes the file that --rejected names or else, should it be needed, one beside the first output file.
func openRejectedFile(ctx context.Context, named string, outputs []string) (*rejectedFile, error) {
	if named != "" {
		draft, err := store.CreateFile(ctx, named)
		return &rejectedFile{named, draft}, err
	}
	first := slices.IndexFunc(outputs, isStoredFile)
	if first < 0 {
		return new(rejectedFile), nil
	}
	parent, name := filepath.Split(outputs[first])
	return &rejectedFile{address: parent + "_" + name + ".rejected.jsonl"}, nil
}

func (r *rejectedFile) Write(ctx context.Context, results []schemas.Result) (err error) {
	var lines []byte
	for i := range results {
		if r.address != "" && results[i].Document.Rejected != nil {
			lines = output.AppendRejected(lines, &results[i].Document)
		}
	}
	if len(lines) == 0 {
		return nil
	}
	if r.draft == nil {
		if r.draft, err = store.CreateFile(ctx, r.address); err != nil {
			return err
		}
	}
	_, err = r.draft.Write(lines)
	return err
}

// publish returns where the records are. If there are none, it removes those of the run before.
func (r *rejectedFile) publish(ctx context.Context) (string, error) {
	if r.draft != nil {
		return r.address, r.draft.Replace(ctx)
	}
	if r.address == "" {
		return "", nil
	}
	folder, name, err := store.OpenParent(ctx, r.address)
	if err != nil {
		return "", err
	}
	if _, absent := folder.Stat(ctx, name); absent == nil {
		err = folder.Delete(ctx, name)
	}
	return "", err
}

func (r *rejectedFile) discard() {
	if r.draft != nil {
		r.draft.Discard()
	}
}

// rejectedMessages sets a stream's rejected messages aside, a file each. The folder appears with the first.
type rejectedMessages struct{ folder *store.Folder }

// Write names a file by its message's place and bytes: a replay adds nothing, and streams may share the folder.
func (r rejectedMessages) Write(ctx context.Context, rejected []schemas.Result) error {
	for i := range rejected {
		document := &rejected[i].Document
		name := fmt.Sprintf("%s-%.8s.json", strings.ReplaceAll(document.Source, "/", "-"), schemas.Hash(string(document.Raw)))
		if err := pipeline.Retry(ctx, "setting a message aside", func() error {
			return r.folder.Replace(ctx, name, output.AppendRejected(nil, document))
		}); err != nil {
			return fmt.Errorf("%w: give rejected messages a place with --rejected-folder or --dead-letter-topic", err)
		}
	}
	return nil
}
