package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/schemas"
)

// writtenFiles are the single files that the run replaces, standard output among them.
func (f *extractFlags) writtenFiles() []string {
	files := append(slices.Clone(f.outputs), f.rejectedFile, f.summaryFile)
	return slices.DeleteFunc(files, func(address string) bool { return address == "" || isServer(address) })
}

// ownOutputs are what a listing leaves out, so that a rerun does not read the last run's output.
// A file that holds something other than triples stays in, for protectInputs to refuse.
func (f *extractFlags) ownOutputs(ctx context.Context) (own []string) {
	for _, address := range f.outputs {
		if address == standardOutput {
			own = append(own, "/dev/stdout")
		} else if !isServer(address) && holdsTriples(ctx, address) {
			own = append(own, address)
		}
	}
	return slices.DeleteFunc(append(own, f.folder, f.stateFolder), func(address string) bool { return address == "" })
}

func holdsTriples(ctx context.Context, address string) bool {
	if info, err := os.Stat(address); !store.IsS3(address) && (err != nil || !info.Mode().IsRegular()) {
		return false // to look into a pipe would be to wait for it
	}
	folder, name, err := store.OpenParent(ctx, address)
	if err != nil {
		return false
	}
	enough := errors.New("one batch is enough")
	err = output.InFolder(folder, name).Read(ctx, []string{"triple_id"}, func([]schemas.Triple) error { return enough })
	return err == nil || errors.Is(err, enough)
}

// protectInputs refuses an output that is, by any name or link, a file that the run reads or also writes.
func (x *extraction) protectInputs() error {
	read := append(slices.Clone(x.model.options.Relations), x.model.dictionary)
	for _, r := range x.listing.Ranges {
		read = append(read, r.Path)
	}
	read = slices.Compact(read)
	written := x.writtenFiles()
	for i, address := range written {
		if slices.ContainsFunc(written[:i], func(other string) bool { return absolute(other) == absolute(address) }) {
			return usagef("%s is named as an output twice", address)
		}
		target, onDisk := regularFile(address, os.Stdout)
		if !onDisk && !store.IsS3(address) {
			continue
		}
		if slices.ContainsFunc(read, func(path string) bool {
			if !onDisk {
				return path == address
			}
			source, found := regularFile(path, os.Stdin)
			return found && os.SameFile(source, target)
		}) {
			return usageError{fmt.Errorf("%s is both an input and an output: write to another place", address)}
		}
	}
	return nil
}

func absolute(address string) string {
	if path, err := filepath.Abs(address); err == nil && schemeOf(address) == "" {
		return path
	}
	return address
}

func regularFile(path string, standard *os.File) (os.FileInfo, bool) {
	info, err := os.Stat(path)
	if path == "-" {
		info, err = standard.Stat()
	}
	return info, err == nil && info.Mode().IsRegular()
}
