package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/pipeline/checkpoint"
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

// storedFile finds a file that has content to lose. A pipe or a device has none, and to look into it would be to wait.
func storedFile(ctx context.Context, address string) (folder *store.Folder, name string, found bool) {
	if info, err := os.Stat(address); err == nil && !info.Mode().IsRegular() {
		return nil, "", false
	}
	folder, name, err := store.OpenParent(ctx, address)
	if err == nil {
		_, err = folder.Stat(ctx, name)
	}
	return folder, name, err == nil
}

// mayHoldInput stands in for protectInputs where the input could not be listed: only an old summary is surely none.
func mayHoldInput(ctx context.Context, summaryFile string) bool {
	folder, name, found := storedFile(ctx, summaryFile)
	if !found {
		return false
	}
	var stamp checkpoint.Stamp
	file, err := folder.Open(ctx, name)
	if err == nil {
		err = errors.Join(json.NewDecoder(io.LimitReader(file, 1<<20)).Decode(&stamp), file.Close())
	}
	return err != nil || stamp != checkpoint.NewStamp()
}

func holdsTriples(ctx context.Context, address string) bool {
	folder, name, found := storedFile(ctx, address)
	if !found {
		return false
	}
	enough := errors.New("one batch is enough")
	err := output.InFolder(folder, name).Read(ctx, []string{"triple_id"}, func([]schemas.Triple) error { return enough })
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
		if x.folder != "" && address != standardOutput && slices.Contains(x.outputs, address) &&
			strings.HasPrefix(absolute(address), strings.TrimSuffix(absolute(x.folder), "/")+"/") {
			return usagef("%s is inside the output folder, whose readers would get each triple twice", address)
		}
		if err := refuseIfRead(address, read); err != nil {
			return err
		}
	}
	return nil
}

// refuseIfRead fails if an output is, by any name or link, one of the files that are read.
func refuseIfRead(address string, read []string) error {
	target, onDisk := regularFile(address, os.Stdout)
	if slices.ContainsFunc(read, func(path string) bool {
		if !onDisk {
			return store.IsS3(address) && path == address
		}
		source, found := regularFile(path, os.Stdin)
		return found && os.SameFile(source, target)
	}) {
		return usagef("%s is both an input and an output: write to another place", address)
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
