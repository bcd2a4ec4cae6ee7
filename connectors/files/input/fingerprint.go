package input

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"triplemill/schemas"
)

// endBytes is how much of each end of a file its fingerprint covers.
const endBytes = 32 << 10

// Fingerprint hashes the size and both ends of the file that has a range's Path. Unlike a version, it survives a copy.
func (l *Listing) Fingerprint(ctx context.Context, path string) (string, error) {
	index, found := slices.BinarySearchFunc(l.files, path, func(f *file, path string) int { return strings.Compare(f.path, path) })
	if !found {
		return "", fmt.Errorf("%s is not in the listing", path)
	}
	f := l.files[index]
	content, err := f.openAt(ctx)
	if err != nil {
		return "", fmt.Errorf("%s: %w", f.name, err)
	}
	defer content.Close()
	ends := make([]byte, min(f.size, 2*endBytes))
	if f.size == int64(len(ends)) {
		_, err = content.ReadAt(ends, 0)
	} else if _, err = content.ReadAt(ends[:endBytes], 0); err == nil {
		_, err = content.ReadAt(ends[endBytes:], f.size-endBytes)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", f.name, err)
	}
	return schemas.Hash(strconv.FormatInt(f.size, 10), string(ends)), nil
}

// Gone reports whether it is certain that no file has a path or an s3:// address.
func (*Listing) Gone(ctx context.Context, path string) bool {
	_, err := stat(ctx, path)
	return errors.Is(err, fs.ErrNotExist)
}
