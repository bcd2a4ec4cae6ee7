// Package checkpoint makes output files the record of what has been done, so that each input record
// is stored exactly once, whatever is killed or started twice. It knows no file format and no broker.
package checkpoint

import "context"

// A Store is a folder that several workers share. Names are relative to it, with forward slashes.
// It retries passing faults itself, and a change shows to every worker as soon as its call returns.
type Store interface {
	Reader
	Writer
}

// A Reader is the half of a Store that changes nothing.
type Reader interface {
	// Names lists, sorted, the files at any depth whose names start with the prefix.
	Names(ctx context.Context, prefix string) ([]string, error)
	// Read returns a whole file, or an error that is fs.ErrNotExist.
	Read(ctx context.Context, name string) ([]byte, error)
}

// A Writer is the half of a Store that changes it. A file appears whole and durable, or not at all.
type Writer interface {
	// Publish creates a file. If the name is taken it changes nothing, and its error is fs.ErrExist.
	Publish(ctx context.Context, name string, data []byte) error
	// Replace creates a file, or takes the place of the one that has the name.
	Replace(ctx context.Context, name string, data []byte) error
	// Delete removes a file. One that is already gone is no error.
	Delete(ctx context.Context, name string) error
}
