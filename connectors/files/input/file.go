package input

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"triplemill/connectors/store"
)

const stdinPath = "-"

var errChanged = errors.New("it changed while it was being read: run again once it holds still")

// A file is one input, as it was listed.
type file struct {
	path, name string
	version    string
	size       int64
	format     Format
	pipe       bool

	extent int64 // about where the positions of its rows end
	work   int64 // about how many bytes of text it holds
}

func (f *file) openPipe(options Options) (io.ReadCloser, error) {
	switch {
	case f.path != stdinPath:
		return os.Open(f.path)
	case options.Stdin != nil:
		return io.NopCloser(options.Stdin), nil
	}
	return io.NopCloser(os.Stdin), nil
}

func (f *file) openAt(ctx context.Context) (*store.File, error) {
	folder, name, err := store.OpenParent(ctx, f.path)
	if err != nil {
		return nil, err
	}
	content, err := folder.Open(ctx, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errChanged
	}
	if err == nil && content.Entry.Version != f.version {
		return nil, errors.Join(errChanged, content.Close())
	}
	return content, err
}

func (f *file) checkUnchanged(ctx context.Context) error {
	if f.pipe {
		return nil
	}
	entry, err := stat(ctx, f.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && entry.Version != f.version {
		return errChanged
	}
	return err
}

func stat(ctx context.Context, address string) (store.Entry, error) {
	folder, name, err := store.OpenParent(ctx, address)
	if err != nil {
		return store.Entry{}, err
	}
	return folder.Stat(ctx, name)
}
