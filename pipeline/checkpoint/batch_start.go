package checkpoint

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"slices"
)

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
	err := b.Records.Publish(ctx, SettingsName, encodeRecord(settingsRecord{NewStamp(), b.settings}))
	if errors.Is(err, fs.ErrExist) {
		err = b.settings.match(ctx, b.Records)
	}
	if err != nil {
		return err
	}
	empty, err := b.format.Create(emptyPart + b.Extension)
	if err != nil {
		return err
	}
	defer empty.Discard()
	b.pinned = true
	return unless(fs.ErrExist, empty.Publish(ctx))
}
