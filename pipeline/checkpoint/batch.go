package checkpoint

import (
	"bytes"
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

// Start takes away what came of input that has changed or moved, and returns the indexes of the pieces that this worker
// has yet to do. Under settings other than the folder's it fails, and changes nothing.
func (b *Batch) Start(ctx context.Context, settings Settings, format PartFormat) (missing []int, err error) {
	b.settings, b.fingerprint, b.format = settings, settings.fingerprint(), format
	if err := settings.match(ctx, b.Records); err != nil {
		return nil, err
	}
	p, err := b.plan(b.listed)
	if err != nil || p.done() {
		return nil, err
	}
	if err := b.followMoves(ctx, p.missing); err != nil {
		return nil, err
	}
	if p, err = b.plan(b.listed); err != nil {
		return nil, err
	}
	if err := b.retract(ctx); err != nil {
		return nil, err
	}
	if err := inParallel(ctx, p.cuts, func(ctx context.Context, _ int, c cut) error { return b.cut(ctx, c) }); err != nil {
		return nil, err
	}
	for _, part := range p.missing {
		if part.mine {
			b.todo, missing = append(b.todo, part), append(missing, part.pieces...)
		}
	}
	return missing, nil
}

func (b *Batch) cut(ctx context.Context, c cut) error {
	// An original that is gone was deleted by a worker that had published the same copy.
	if c.to != nil {
		if err := unless(fs.ErrNotExist, b.copy(ctx, c)); err != nil {
			return err
		}
	}
	return b.Parts.Delete(ctx, c.from.name)
}

func (b *Batch) copy(ctx context.Context, c cut) error {
	sources := map[string]bool{}
	for _, piece := range c.to.Pieces {
		sources[piece.Source] = true
	}
	var rejected []byte
	if c.to.tally().Rejected > 0 {
		all, err := b.Records.Read(ctx, rejectedName(c.from.name))
		if err := unless(fs.ErrNotExist, err); err != nil { // users may clear them away
			return err
		}
		lines := slices.Collect(bytes.Lines(all))
		for _, piece := range c.from.Pieces {
			count := min(int(piece.Rejected), len(lines))
			if sources[piece.Source] {
				rejected = append(rejected, bytes.Join(lines[:count], nil)...)
			}
			lines = lines[count:]
		}
	}
	part, err := b.format.Create(c.to.name)
	if err != nil {
		return err
	}
	defer part.Discard()
	if err := b.format.Replay(ctx, c.from.name, sources, part); err != nil {
		return err
	}
	return b.publish(ctx, c.to, rejected, part)
}

// publish stores the part last, since its name is what tells every worker that its pieces are done.
// A name that is taken holds the same, from a worker that ran twice or one that was killed half-way.
func (b *Batch) publish(ctx context.Context, r *receipt, rejected []byte, part Part) error {
	if err := b.Records.Replace(ctx, receiptName(r.name), encodeRecord(r)); err != nil {
		return err
	}
	if len(rejected) > 0 {
		if err := unless(fs.ErrExist, b.Records.Publish(ctx, rejectedName(r.name), rejected)); err != nil {
			return err
		}
	}
	return unless(fs.ErrExist, part.Publish(ctx))
}

// pin binds the folder to the settings. It waits for the first usable document, so that a run which could
// read nothing does not block the one that corrects it. It also publishes a part without rows, so that readers
// find the columns from then on: DuckDB and Polars refuse a folder that has no part.
func (b *Batch) pin(ctx context.Context) error {
	if b.pinned {
		return nil
	}
	err := b.Records.Publish(ctx, settingsName, encodeRecord(settingsRecord{NewStamp(), b.settings}))
	if errors.Is(err, fs.ErrExist) {
		err = b.settings.match(ctx, b.Records)
	}
	if err != nil {
		return err
	}
	empty, err := b.format.Create("part-empty" + b.Extension)
	if err != nil {
		return err
	}
	defer empty.Discard()
	b.pinned = true
	return unless(fs.ErrExist, empty.Publish(ctx))
}
