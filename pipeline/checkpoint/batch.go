package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"golang.org/x/sync/errgroup"

	"triplemill/pipeline"
	"triplemill/schemas"
)

// A PartFormat makes the files of a batch. It is called from several goroutines at once.
type PartFormat interface {
	// Create starts a part, which nobody sees until it is published.
	Create(name string) (Part, error)
	// Replay gives a sink what a stored part holds of these sources. For a missing part, its error is fs.ErrNotExist.
	Replay(ctx context.Context, name string, sources map[string]bool, sink pipeline.Sink) error
	// AppendRejected adds one line with a rejected document's place, reason and bytes.
	AppendRejected(dst []byte, document *schemas.Document) []byte
}

// A Part is a file of triples that is being written.
type Part interface {
	pipeline.Sink
	// Publish ends the file and names it. If the name is taken it changes nothing, and its error is fs.ErrExist.
	Publish(ctx context.Context) error
	// Discard releases the part. One that was published stays.
	Discard()
}

// A Batch is one worker's run over a finite input. Any number of workers, of any shards, may share the folder.
// Call Survey, Start, Write and Finish, in that order. A worker may be killed at any moment: the next one goes on.
type Batch struct {
	Parts       Store
	Records     Store  // for every file but the parts; usually the same folder
	Files       Files  // of the input; needed from Start on
	Extension   string // of the parts, with its dot
	Shard       Shard
	Prune       bool    // remove what came of inputs that this run does not name
	KeepRepeats bool    // let new input repeat the triples of a file that is gone
	MaxRejected float64 // the share of new records

	pieces   []Piece
	named    map[string]bool     // the input's paths
	moved    map[string]bool     // the former paths of its files
	listed   []*receipt          // of the parts that were there before the input was listed
	receipts map[string]*receipt // all that have been read
	success  *partList           // as Survey found it

	oldReceipts []string // the names in receiptFolder before the input was listed

	format      PartFormat
	settings    Settings
	fingerprint string
	pinned      bool
	todo        []missingPart
}

// Survey lists the output, then the input. In that order, no listed part is newer than the worker's view of the
// input, so a slow worker never takes a newer part for a stale one. If the input cannot be listed, the folder
// no longer stands for it, and loses its _SUCCESS.
func (b *Batch) Survey(ctx context.Context, listInput func(context.Context) ([]Piece, error)) error {
	if err := b.refuseStreamFolder(ctx); err != nil {
		return err
	}
	b.receipts = map[string]*receipt{}
	// A listing takes time, and can miss both a part that is being cut and its copy. Two in a row cannot.
	first, err := b.listParts(ctx)
	if err != nil {
		return err
	}
	second, err := b.listParts(ctx)
	if err != nil {
		return err
	}
	if b.oldReceipts, err = b.Records.Names(ctx, receiptFolder); err != nil {
		return err
	}
	b.success = new(partList)
	if err := readRecord(ctx, b.Records, SuccessName, b.success); errors.Is(err, fs.ErrNotExist) {
		b.success = nil
	} else if err != nil {
		return err
	}
	if err := unless(fs.ErrNotExist, readRecord(ctx, b.Records, b.SummaryName(), new(Stamp))); err != nil {
		return err
	}
	if b.pieces, err = listInput(ctx); err != nil {
		if ctx.Err() != nil {
			return err
		}
		return errors.Join(err, b.retract(ctx))
	}
	b.named = map[string]bool{}
	for _, piece := range b.pieces {
		b.named[piece.identity().Path] = true
	}
	b.listed, err = b.readReceipts(ctx, slices.Compact(slices.Sorted(slices.Values(append(first, second...)))))
	return err
}

// SummaryName is where the worker's owner may keep a record of the run, opened by a Stamp.
func (b *Batch) SummaryName() string {
	if b.Shard.Count > 1 {
		return fmt.Sprintf("_summary-%d-of-%d.json", b.Shard.Index, b.Shard.Count)
	}
	return "_summary.json"
}

func (b *Batch) listParts(ctx context.Context) ([]string, error) {
	names, err := b.Parts.Names(ctx, "part-")
	return slices.DeleteFunc(names, func(name string) bool { return !partPattern.MatchString(name) }), err
}

const requestsAtOnce = 16

func inParallel[T any](ctx context.Context, items []T, do func(ctx context.Context, index int, item T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(requestsAtOnce)
	for index, item := range items {
		group.Go(func() error {
			if err := context.Cause(ctx); err != nil {
				return err
			}
			return do(ctx, index, item)
		})
	}
	return group.Wait()
}

func (b *Batch) readReceipts(ctx context.Context, parts []string) ([]*receipt, error) {
	receipts := make([]*receipt, len(parts))
	err := inParallel(ctx, parts, func(ctx context.Context, i int, part string) error {
		if receipts[i] = b.receipts[part]; receipts[i] != nil {
			return nil
		}
		receipts[i] = &receipt{name: part}
		err := readRecord(ctx, b.Records, receiptName(part), receipts[i])
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s has no receipt in %s, so its input is unknown: "+
				"give the --state-folder that it was written with, or delete the part and run again", part, receiptFolder)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, read := range receipts {
		b.receipts[read.name] = read
	}
	return receipts, nil
}

func (b *Batch) retract(ctx context.Context) error {
	if b.success == nil {
		return nil
	}
	b.success = nil
	return b.Records.Delete(ctx, SuccessName)
}
