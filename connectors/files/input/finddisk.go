package input

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"triplemill/connectors/store"
)

// canonical gives every spelling of a place one form. A path that does not exist keeps its last step.
func canonical(address string) string {
	if store.IsS3(address) {
		return strings.TrimSuffix(address, "/")
	}
	absolute, _ := filepath.Abs(address) // findFiles has checked the working folder
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved
	}
	return absolute
}

func (f *finder) findOnDisk(ctx context.Context, name string) error {
	info, err := os.Stat(name)
	if err == nil && !info.IsDir() {
		absolute, _ := filepath.Abs(name) // findFiles has checked the working folder
		if !info.Mode().IsRegular() {
			return f.add(&file{path: absolute, name: f.shown(absolute), pipe: true}, absolute)
		}
		return f.addFromDisk(ctx, path.Join(canonical(path.Dir(absolute)), path.Base(absolute)), absolute, canonical(name))
	}
	w := walk{finder: f, root: name, visited: map[string]bool{}}
	if errors.Is(err, fs.ErrNotExist) {
		if w.root, w.glob, err = splitGlob(name); err != nil {
			return err
		}
		if _, err = os.Stat(w.root); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s: there is no such file or folder", name)
		}
	}
	if err != nil {
		return err
	}
	w.typed, _ = filepath.Abs(w.root)
	w.root = canonical(w.root)
	return w.folder(ctx, "", w.root)
}

// shown is relative to the working folder, never to the input that was named: then neither the way a file is
// named nor the other inputs change its ids, and mon/a.txt and tue/a.txt stay apart even in separate runs.
func (f *finder) shown(absolute string) string { return strings.TrimPrefix(absolute, f.home) }

func (f *finder) addFromDisk(ctx context.Context, address, typed, identity string) error {
	entry, err := stat(ctx, address)
	if err != nil {
		return err
	}
	return f.add(&file{path: address, name: f.shown(typed), version: entry.Version, size: entry.Size}, identity)
}

// A walk goes through one folder. Unlike a store's listing it follows links to folders, reports a broken link,
// and does not enter what it would skip.
type walk struct {
	*finder
	root, typed string // the folder with its links followed, and without
	glob        selection
	visited     map[string]bool
}

func (w *walk) folder(ctx context.Context, relative, identity string) error {
	if w.visited[identity] {
		return nil
	}
	w.visited[identity] = true
	entries, err := os.ReadDir(identity)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := w.entry(ctx, path.Join(relative, entry.Name()), path.Join(identity, entry.Name()), entry.Type()); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (w *walk) entry(ctx context.Context, relative, identity string, kind fs.FileMode) error {
	if !w.glob.enters(relative) {
		return nil
	}
	address, typed := path.Join(w.root, relative), path.Join(w.typed, relative)
	if skip, err := w.glob.skips(w.shown(typed)); skip || err != nil {
		return err
	}
	if kind&fs.ModeSymlink != 0 {
		identity = canonical(identity)
		if info, err := os.Stat(identity); err == nil {
			kind = info.Mode().Type()
		}
	}
	switch {
	case w.isOutput(identity):
		return nil
	case kind.IsDir():
		return w.folder(ctx, relative, identity)
	case !w.glob.takes(relative):
		return nil
	case !kind.IsRegular():
		return fmt.Errorf("%s is a broken link, a pipe or a device: remove it, or choose files with a glob", w.shown(typed))
	}
	return w.addFromDisk(ctx, address, typed, identity)
}
