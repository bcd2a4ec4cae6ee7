package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"triplemill/pipeline"
	"triplemill/schemas"
)

const (
	// listingLife must be well under the day after which users may delete files. A consumer that slept for longer
	// than that would find its next name free again.
	listingLife = time.Hour
	filesAtOnce = 8
	chainSuffix = ".parquet"
	startDigits = 20
)

// A ChainFormat makes and reads the files of a stream. It is called from several goroutines at once.
type ChainFormat interface {
	// Encode returns a file that holds the results, and records next: the first offset that it does not cover.
	Encode(ctx context.Context, results []schemas.Result, next int64) ([]byte, error)
	// Next returns what a stored file records, or an error that is fs.ErrNotExist.
	Next(ctx context.Context, name string) (int64, error)
	// EncodeRejected returns a file that holds a rejected document's bytes, its place and the reason.
	EncodeRejected(document *schemas.Document) []byte
}

// A StreamFolder stores each partition as a chain of files, in which a file's next names the one that follows.
// Only one file can take a name, so each offset is in exactly one file, however many consumers believe it theirs.
type StreamFolder struct {
	Store          Store
	Format         ChainFormat
	AcceptNewTopic bool // go on when a topic has been created again

	listed time.Time // by the wall clock, which also runs while the machine sleeps
}

// A chain is one partition's progress.
type chain struct {
	prefix  string // of its files' names
	start   int64  // names the file to come; 0 for the first, whichever offset that begins at
	end     int64  // the first offset that is not yet recorded
	written int64  // the first offset past the results that every other output has
	held    []schemas.Result
}

func (c *chain) name(start int64) string {
	return fmt.Sprintf("%s%0*d%s", c.prefix, startDigits, start, chainSuffix)
}

// moveTo puts the chain's end at the next of a stored file, and drops the results that are thereby covered.
func (c *chain) moveTo(next int64) {
	c.start, c.end, c.written = next, next, max(c.written, next)
	c.held = slices.Clone(slices.DeleteFunc(c.held, func(r schemas.Result) bool { return r.Document.Place.(Message).Offset < next }))
}

// list moves each chain to the end of its last stored file.
func (f *StreamFolder) list(ctx context.Context, chains map[Partition]*chain) error {
	began := time.Now().Round(0)
	names, err := f.Store.Names(ctx, "")
	if err != nil {
		return err
	}
	lastStart := map[string]int64{}
	for _, name := range names {
		name, found := strings.CutSuffix(name, chainSuffix)
		if cut := len(name) - startDigits; found && cut > 0 {
			if start, err := strconv.ParseInt(name[cut:], 10, 64); err == nil {
				lastStart[name[:cut]] = max(lastStart[name[:cut]], start)
			}
		}
	}
	err = eachChain(ctx, chains, func(ctx context.Context, _ Partition, c *chain) error {
		if start, found := lastStart[c.prefix]; found && start >= c.start {
			return f.follow(ctx, c, start)
		}
		return nil
	})
	if err == nil {
		f.listed = began
	}
	return err
}

// follow moves a chain past one of its stored files.
func (f *StreamFolder) follow(ctx context.Context, c *chain, start int64) error {
	next, err := f.Format.Next(ctx, c.name(start))
	if err != nil {
		return fmt.Errorf("finding where %s ends: %w", c.name(start), err)
	}
	if next <= start {
		return fmt.Errorf("%s says that it ends at offset %d, which is not past its start: restore it, or choose another folder", c.name(start), next)
	}
	c.moveTo(next)
	return nil
}

// publish extends each chain to its offset in covered.
func (f *StreamFolder) publish(ctx context.Context, chains map[Partition]*chain, covered Offsets) error {
	for {
		if time.Since(f.listed) >= listingLife {
			if err := f.list(ctx, chains); err != nil {
				return err
			}
		}
		// The store retries for as long as it is down, which must not outlast the listing.
		fresh, cancel := context.WithDeadline(ctx, f.listed.Add(listingLife))
		err := eachChain(fresh, chains, func(ctx context.Context, p Partition, c *chain) error { return f.extend(ctx, c, covered[p]) })
		expired := errors.Is(fresh.Err(), context.DeadlineExceeded)
		cancel()
		if err == nil || !expired || ctx.Err() != nil {
			return err
		}
	}
}

// extend publishes what a chain holds. If the name is taken, by another consumer or by a write of this one whose
// reply was lost, the stored file stands, and only what lies past it is tried again, under the next name.
func (f *StreamFolder) extend(ctx context.Context, c *chain, next int64) error {
	for c.end < next {
		data, err := f.Format.Encode(ctx, c.held, next)
		if err != nil {
			return err
		}
		switch err = f.create(ctx, c.name(c.start), data); {
		case err == nil:
			c.moveTo(next)
		case errors.Is(err, fs.ErrExist):
			slog.Info("the name is taken; going on from the end of that file", "file", c.name(c.start))
			err = f.follow(ctx, c, c.start)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// setAside stores a file for each rejected document. Its name comes of its offset, so a replay adds nothing.
func (f *StreamFolder) setAside(ctx context.Context, chains map[Partition]*chain, rejected []schemas.Result) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(filesAtOnce)
	for i := range rejected {
		group.Go(func() error {
			document := &rejected[i].Document
			message := document.Place.(Message)
			name := fmt.Sprintf("%s%s%0*d.json", RejectedFolder, chains[message.Partition].prefix, startDigits, message.Offset)
			if err := f.create(ctx, name, f.Format.EncodeRejected(document)); !errors.Is(err, fs.ErrExist) {
				return err
			}
			return nil
		})
	}
	return group.Wait()
}

// create publishes a file, and waits for room if the disk is full.
func (f *StreamFolder) create(ctx context.Context, name string, data []byte) error {
	return pipeline.Retry(ctx, "publishing", func() error { return f.Store.Publish(ctx, name, data) })
}

func eachChain(ctx context.Context, chains map[Partition]*chain, do func(context.Context, Partition, *chain) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(filesAtOnce)
	for partition, c := range chains {
		group.Go(func() error { return do(ctx, partition, c) })
	}
	return group.Wait()
}
