// Package store reads and publishes files in a local folder or under an S3 prefix.
//
// A published file appears whole and durable, or not at all. A missing file is fs.ErrNotExist and a taken name is
// fs.ErrExist. Passing faults are retried inside, through pipeline.Retry. A full disk is only marked as passing:
// a stream waits for room, and a batch fails.
package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"triplemill/pipeline"
)

// An Entry describes a file.
type Entry struct {
	Name     string // relative to the folder, with forward slashes
	Size     int64
	Modified time.Time
	Version  string // changes when the content does
}

// A Folder is a local folder or an S3 prefix. It is safe for concurrent use.
type Folder struct {
	address string  // ends in a slash
	bucket  *bucket // nil for a local folder
}

// IsS3 reports whether an address is on S3.
func IsS3(address string) bool { return strings.HasPrefix(address, "s3://") }

// Open returns the folder at a path or at s3://bucket/prefix. It creates nothing.
func Open(ctx context.Context, address string) (*Folder, error) {
	if address == "" {
		address = "."
	}
	if !strings.HasSuffix(address, "/") {
		address += "/"
	}
	folder := &Folder{address: address}
	if !IsS3(address) {
		return folder, nil
	}
	if host, _, _ := strings.Cut(address[len("s3://"):], "/"); strings.ContainsAny(host, "@:") {
		// The address is left out, since it may hold a key.
		return nil, errors.New("an s3:// address starts with the bucket: keys go in AWS_ACCESS_KEY_ID and " +
			"AWS_SECRET_ACCESS_KEY, and a server in AWS_ENDPOINT_URL")
	}
	var err error
	if folder.bucket, err = openBucket(ctx, address); err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	return folder, nil
}

// OpenParent returns the folder that holds a file, and the file's name in it.
func OpenParent(ctx context.Context, address string) (*Folder, string, error) {
	parent, name := filepath.Split(address)
	if name == "" || parent == "s3://" {
		return nil, "", fmt.Errorf("%s names a folder, and a file is needed", address)
	}
	folder, err := Open(ctx, parent)
	return folder, name, err
}

// Address is a file's path or URL, as a user would type it.
func (f *Folder) Address(name string) string {
	if f.address == "./" && name != "" {
		return name
	}
	return f.address + name
}

// Prepare creates the folder, clears what killed writers left in it, and makes sure that it refuses a taken name.
func (f *Folder) Prepare(ctx context.Context) error {
	if f.bucket != nil {
		return f.failed("preparing", "", f.bucket.probe(ctx))
	}
	if err := makeFolder(f.address); err != nil {
		return f.failed("creating", "", err)
	}
	sweep(f.address)
	return nil
}

// List returns, sorted by name, the files at any depth whose names start with the prefix.
// A folder that does not exist is empty.
func (f *Folder) List(ctx context.Context, prefix string) (entries []Entry, err error) {
	if f.bucket != nil {
		entries, err = f.bucket.list(ctx, prefix)
	} else {
		entries, err = listLocal(ctx, f.address, "", prefix)
	}
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return entries, f.failed("listing", prefix, err)
}

// Names is List with only the names.
func (f *Folder) Names(ctx context.Context, prefix string) ([]string, error) {
	entries, err := f.List(ctx, prefix)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	return names, err
}

// Stat describes one file.
func (f *Folder) Stat(ctx context.Context, name string) (Entry, error) {
	if f.bucket != nil {
		entry, err := f.bucket.stat(ctx, name)
		return entry, f.failed("reading", name, err)
	}
	info, err := os.Stat(f.Address(name))
	if err != nil {
		return Entry{}, f.failed("reading", name, err)
	}
	return localEntry(name, info), nil
}

// Publish creates a file. If the name is taken it changes nothing, and its error is fs.ErrExist.
func (f *Folder) Publish(ctx context.Context, name string, data []byte) error {
	return f.put(ctx, name, data, false)
}

// Replace creates a file, or takes the place of the one that has the name.
func (f *Folder) Replace(ctx context.Context, name string, data []byte) error {
	return f.put(ctx, name, data, true)
}

func (f *Folder) put(ctx context.Context, name string, data []byte, replace bool) error {
	if f.bucket != nil {
		return f.failed("writing", name, f.bucket.upload(ctx, name, bytes.NewReader(data), int64(len(data)), replace))
	}
	draft, err := f.Create(name)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := draft.Write(data); err != nil {
		return err
	}
	return draft.publish(ctx, replace)
}

// Delete removes a file. One that is already gone is no error.
func (f *Folder) Delete(ctx context.Context, name string) (err error) {
	if f.bucket != nil {
		err = f.bucket.delete(ctx, name)
	} else if err = os.Remove(f.Address(name)); err == nil {
		err = syncFolder(filepath.Dir(f.Address(name)))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return f.failed("deleting", name, err)
}

// failed names the file as the user knows it, in place of a temporary one.
func (f *Folder) failed(doing, name string, err error) error {
	if err == nil {
		return nil
	}
	if onPath, ok := errors.AsType[*fs.PathError](err); ok && doing != "listing" && f.bucket == nil {
		err = onPath.Err
	}
	if errors.Is(err, io.EOF) { // from a dropped connection; a reader would take it for the end of the file
		err = errors.New(err.Error())
	}
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		err = pipeline.Passing(err)
	}
	return fmt.Errorf("%s %s: %w", doing, f.Address(name), err)
}
