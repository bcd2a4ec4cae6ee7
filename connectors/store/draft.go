package store

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A Draft is a file being written, which nobody sees until Publish or Replace. Always call Discard, to release it.
type Draft struct {
	folder    *Folder
	name      string
	file      *os.File
	size      int64
	temporary string // the file's hidden name, if it has one
	direct    bool   // the file is a device or a pipe, written in place
}

// Create starts a file. One for S3 is gathered in the temporary folder, so that a failed upload can be repeated.
func (f *Folder) Create(name string) (*Draft, error) {
	draft := &Draft{folder: f, name: name}
	var err error
	if f.bucket != nil {
		draft.file, err = Scratch()
		return draft, f.failed("writing", name, err)
	}
	parent := filepath.Dir(f.Address(name))
	if err := makeFolder(parent); err != nil {
		return nil, f.failed("writing", name, err)
	}
	if draft.file = createUnnamed(parent); draft.file == nil {
		err = draft.createHidden(parent)
	}
	return draft, f.failed("writing", name, err)
}

func (d *Draft) createHidden(parent string) (err error) {
	d.temporary = temporaryName(parent)
	d.file, err = os.OpenFile(d.temporary, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	return err
}

// CreateFile starts the one file that a user named, for Replace. It treats the path as a shell's > would: it follows
// a link, keeps the old file's permissions, and writes straight into a device, a pipe or an open descriptor.
func CreateFile(ctx context.Context, address string) (*Draft, error) {
	old, err := os.Stat(address)
	exists := err == nil && !IsS3(address)
	direct := exists && (!old.Mode().IsRegular() || strings.HasPrefix(address, "/dev/std") || strings.HasPrefix(address, "/dev/fd/"))
	if exists && !direct {
		if address, err = filepath.EvalSymlinks(address); err != nil {
			return nil, err
		}
	}
	folder, name, err := OpenParent(ctx, address)
	if err != nil {
		return nil, err
	}
	if direct {
		file, err := os.OpenFile(address, os.O_WRONLY|os.O_APPEND, 0)
		return &Draft{folder: folder, name: name, file: file, direct: true}, folder.failed("writing", name, err)
	}
	if folder.bucket == nil {
		sweep(folder.address)
	} else if _, err := folder.List(ctx, name); err != nil { // a wrong bucket should not show only at the end
		return nil, err
	}
	draft, err := folder.Create(name)
	if err == nil && exists {
		_ = draft.file.Chmod(old.Mode().Perm()) // fails only on file systems that have no permissions
	}
	return draft, err
}

// WriteFile replaces the file at a path or an S3 address with what write writes, whole or not at all.
func WriteFile(ctx context.Context, address string, write func(io.Writer) error) error {
	draft, err := CreateFile(ctx, address)
	if err != nil {
		return err
	}
	defer draft.Discard()
	buffered := bufio.NewWriterSize(draft, 256<<10)
	if err := write(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return draft.Replace(ctx)
}

// Scratch returns a private file in the temporary folder, which is gone once it is closed or the process ends.
func Scratch() (*os.File, error) {
	file, err := os.CreateTemp("", "triplemill-")
	if err != nil {
		return nil, fmt.Errorf("%w: set TMPDIR to a writable folder", err)
	}
	return file, os.Remove(file.Name())
}

func (d *Draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	d.size += int64(n)
	return n, d.folder.failed("writing", d.name, err)
}

// Publish gives the file its name. If the name is taken it changes nothing, and its error is fs.ErrExist.
func (d *Draft) Publish(ctx context.Context) error { return d.publish(ctx, false) }

// Replace gives the file its name, in place of any file that has it.
func (d *Draft) Replace(ctx context.Context) error { return d.publish(ctx, true) }

// Discard releases the draft. A file that was published stays.
func (d *Draft) Discard() {
	_ = d.file.Close() // whatever mattered has been synced
	if d.temporary != "" {
		_ = os.Remove(d.temporary) // or else a later sweep does
	}
}

// publish is the one way in which a file gets its name: sync the content, link it, sync the folder.
func (d *Draft) publish(ctx context.Context, replace bool) (err error) {
	defer func() { err = d.folder.failed("writing", d.name, err) }()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case d.direct:
		return nil
	case d.folder.bucket != nil:
		return d.folder.bucket.upload(ctx, d.name, d.file, d.size, replace)
	}
	if err := d.file.Sync(); err != nil {
		return err
	}
	path := d.folder.Address(d.name)
	err = d.link(path, replace)
	// The loser of a race syncs too: it goes on to rely on a name whose writer may have died before syncing it.
	if err == nil || errors.Is(err, fs.ErrExist) {
		if err := syncFolder(filepath.Dir(path)); err != nil {
			return err
		}
	}
	return err
}

func (d *Draft) link(path string, replace bool) error {
	if d.temporary == "" {
		err := linkUnnamed(d.file, path)
		if !replace || !errors.Is(err, fs.ErrExist) {
			return err
		}
		d.temporary = temporaryName(filepath.Dir(path))
		if err := linkUnnamed(d.file, d.temporary); err != nil {
			return err
		}
	}
	if replace {
		return os.Rename(d.temporary, path)
	}
	err := os.Link(d.temporary, path)
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w: an output folder needs a file system with hard links, or use s3://", err)
	}
	return err
}
