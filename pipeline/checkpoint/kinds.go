package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// A folder is a batch's or a stream's, never both: _SUCCESS would vouch for files that it knows nothing of,
// and a document that came both ways would be there twice.

var chainPattern = regexp.MustCompile(`^[^/]+-[0-9]+-[0-9]{20}\.parquet$`)

func refuseBatchFolder(ctx context.Context, folder Reader) error {
	names, err := folder.Names(ctx, emptyPart+".")
	if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, emptyPart+".") }) {
		return errors.New("the output folder is extract's: give the stream one of its own; graph and review read several")
	}
	return err
}

// refuseStreamFolder looks only at a folder that no batch has begun, so that a nightly run pays nothing for it.
func (b *Batch) refuseStreamFolder(ctx context.Context) error {
	if _, err := b.Records.Read(ctx, SettingsName); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	names, err := b.Parts.Names(ctx, "")
	if err != nil {
		return err
	}
	for _, name := range names {
		if chainPattern.MatchString(name) || isTopicFile(ctx, b.Parts, name) {
			return fmt.Errorf("it is a stream's folder, with %s: give extract one of its own; graph and review read several", name)
		}
	}
	return nil
}
