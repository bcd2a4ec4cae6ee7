package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"
)

// A temporary file is hidden and has no format's extension, so that no reader's glob takes it.
var temporaryPattern = regexp.MustCompile(`^\.triplemill-[A-Z2-7]{26}\.tmp$`)

func temporaryName(folder string) string {
	return filepath.Join(folder, ".triplemill-"+rand.Text()[:26]+".tmp")
}

// abandonedAfter is how long a temporary file must have lain untouched to be taken for a killed writer's.
const abandonedAfter = 24 * time.Hour

// sweep removes abandoned temporary files. One that stays does no harm, so errors are dropped.
func sweep(folder string) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if !temporaryPattern.MatchString(file.Name()) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}

func localEntry(name string, info fs.FileInfo) Entry {
	version := fmt.Sprintf("%d-%d", info.Size(), info.ModTime().UnixNano())
	return Entry{Name: name, Size: info.Size(), Modified: info.ModTime(), Version: version}
}

// listLocal follows links to files, but not to folders, which could form a loop.
// Other workers delete as it goes, so a file that vanishes is left out.
func listLocal(ctx context.Context, root, under, prefix string) (entries []Entry, err error) {
	files, err := os.ReadDir(root + under)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		name := under + file.Name()
		switch {
		case file.IsDir() && file.Name() == "lost+found": // at the top of a volume, and closed to all but root
		case file.IsDir() && (strings.HasPrefix(name, prefix) || strings.HasPrefix(prefix, name+"/")):
			inner, err := listLocal(ctx, root, name+"/", prefix)
			if err != nil {
				return nil, err
			}
			entries = append(entries, inner...)
		case strings.HasPrefix(name, prefix):
			info, err := os.Stat(root + name)
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			if err == nil && info.Mode().IsRegular() {
				entries = append(entries, localEntry(name, info))
			}
		}
	}
	return entries, context.Cause(ctx)
}

// makeFolder is os.MkdirAll with each new folder made durable.
func makeFolder(path string) error {
	path = filepath.Clean(path)
	if info, err := os.Stat(path); err == nil {
		if !info.IsDir() {
			return syscall.ENOTDIR
		}
		return nil
	}
	parent := filepath.Dir(path)
	if parent != path {
		if err := makeFolder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(path, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return syncFolder(parent)
}

func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	// Some network file systems cannot sync a folder, and need not.
	if err = folder.Sync(); errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return errors.Join(err, folder.Close())
}
