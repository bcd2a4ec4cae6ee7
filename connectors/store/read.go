package store

import (
	"context"
	"errors"
	"io"
	"os"
)

// A File is open for reading. On S3 each read is one request, so give it a buffer of a megabyte or more;
// a read fails if the object has changed since it was opened.
type File struct {
	*io.SectionReader
	Entry Entry
	local *os.File
}

// Close releases the file.
func (f *File) Close() error {
	if f.local == nil {
		return nil
	}
	return f.local.Close()
}

// Open opens a file for reading at any offset, for as long as ctx lasts.
func (f *Folder) Open(ctx context.Context, name string) (*File, error) {
	if f.bucket != nil {
		entry, err := f.Stat(ctx, name)
		if err != nil {
			return nil, err
		}
		object := readerAt(func(into []byte, offset int64) (int, error) {
			if err := f.bucket.readAt(ctx, entry, into, offset); err != nil {
				return 0, f.failed("reading", name, err)
			}
			return len(into), nil
		})
		return &File{SectionReader: io.NewSectionReader(object, 0, entry.Size), Entry: entry}, nil
	}
	local, err := os.Open(f.Address(name))
	if err != nil {
		return nil, f.failed("reading", name, err)
	}
	info, err := local.Stat()
	if err != nil {
		return nil, errors.Join(f.failed("reading", name, err), local.Close())
	}
	return &File{io.NewSectionReader(local, 0, info.Size()), localEntry(name, info), local}, nil
}

type readerAt func(into []byte, offset int64) (int, error)

func (r readerAt) ReadAt(into []byte, offset int64) (int, error) { return r(into, offset) }

// Read returns a whole file.
func (f *Folder) Read(ctx context.Context, name string) (data []byte, err error) {
	if f.bucket != nil {
		data, err = f.bucket.read(ctx, name)
	} else {
		data, err = os.ReadFile(f.Address(name))
	}
	return data, f.failed("reading", name, err)
}
