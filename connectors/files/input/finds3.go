package input

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"triplemill/connectors/store"
)

// findOnS3 takes an address for an object if there is one, and otherwise for a prefix or a glob.
func (f *finder) findOnS3(ctx context.Context, address string) error {
	if _, key, _ := strings.Cut(strings.TrimPrefix(address, "s3://"), "/"); key != "" && !strings.HasSuffix(key, "/") {
		entry, err := stat(ctx, address)
		// Some tools, and some servers, stand an empty object in for a folder.
		if err == nil && (entry.Size > 0 || formatOf(key) != "") {
			return f.addFromS3(address, entry)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	root, glob, err := splitGlob(address)
	if err != nil {
		return err
	}
	folder, err := store.Open(ctx, root)
	if err != nil {
		return err
	}
	prefix := strings.Join(glob, "/")
	entries, err := folder.List(ctx, prefix[:strings.IndexAny(prefix+"*", `*?[{\`)])
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !glob.takes(entry.Name) {
			continue
		}
		skip, err := f.skipsKey(folder, entry.Name, glob)
		if err == nil && !skip {
			err = f.addFromS3(folder.Address(entry.Name), entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// skipsKey judges each step of a key as a walk on disk would.
func (f *finder) skipsKey(folder *store.Folder, key string, glob selection) (bool, error) {
	for end, letter := range key + "/" {
		if letter != '/' {
			continue
		}
		address := folder.Address(key[:end])
		if f.isOutput(address) {
			return true, nil
		}
		if skip, err := glob.skips(address); skip || err != nil {
			return skip, err
		}
	}
	return false, nil
}

func (f *finder) addFromS3(address string, entry store.Entry) error {
	return f.add(&file{path: address, name: address, version: entry.Version, size: entry.Size}, address)
}
