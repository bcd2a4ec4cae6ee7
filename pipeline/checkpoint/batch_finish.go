package checkpoint

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"time"

	"triplemill/pipeline"
)

// An Outcome is the folder as a worker left it.
type Outcome struct {
	Tally         // of every part, whichever run wrote it
	Parts    int  `json:"parts"`
	Pending  int  `json:"pending_parts"` // for other shards, or for a rerun if the input changed meanwhile
	Unnamed  int  `json:"unnamed_files"` // whose rows stay, though the run did not name them
	Complete bool `json:"complete"`      // _SUCCESS is there
}

// Finish lists the output again and, if it holds the whole input exactly once, publishes _SUCCESS.
// Every worker does so after its own last part, so the one that ends last sees them all.
func (b *Batch) Finish(ctx context.Context) (outcome Outcome, err error) {
	parts, err := b.listParts(ctx)
	if err != nil {
		return outcome, err
	}
	if b.listed, err = b.readReceipts(ctx, parts); err != nil {
		return outcome, err
	}
	p, err := b.plan(b.listed)
	if err != nil {
		return outcome, err
	}
	success := partList{Stamp: NewStamp()}
	for _, part := range p.sound {
		success.add(part.tally())
		success.Parts = append(success.Parts, part.name)
	}
	slices.Sort(success.Parts)
	outcome = Outcome{Tally: success.Tally, Parts: len(p.sound), Pending: len(p.missing) + len(p.cuts), Unnamed: len(b.unnamed())}
	if !p.done() {
		return outcome, nil
	}
	if err := b.tidy(ctx, success.Parts); err != nil {
		return outcome, err
	}
	if b.success == nil || !slices.Equal(b.success.Parts, success.Parts) {
		err = b.succeed(ctx, p.sound, success)
	}
	outcome.Complete = err == nil
	return outcome, err
}

// succeed holds the limit on rejections against the input that no earlier success covers. So a rerun fails as the
// run before it did, and a bad night is not hidden by a year of good ones.
func (b *Batch) succeed(ctx context.Context, parts []*receipt, success partList) error {
	var before acceptance
	if err := unless(fs.ErrNotExist, readRecord(ctx, b.Records, acceptedName, &before)); err != nil {
		return err
	}
	accepted := acceptance{partList: partList{Stamp: NewStamp(), Tally: success.Tally}}
	var fresh Tally
	var freshParts []*receipt
	for _, part := range parts {
		origin := cmp.Or(part.CutFrom, part.name)
		_, passed := slices.BinarySearch(before.Parts, origin)
		judged := false
		for _, piece := range part.Pieces {
			if !passed && b.named[piece.Path] {
				fresh.add(piece.Tally)
				judged = true
			}
		}
		if judged {
			freshParts = append(freshParts, part)
		}
		if passed || judged {
			accepted.Parts = append(accepted.Parts, origin)
		}
	}
	err := fresh.Check(b.MaxRejected)
	if err == nil {
		accepted.Gone, err = b.refuseRepeats(ctx, freshParts, before.Gone)
	}
	if err != nil {
		return errors.Join(err, b.retract(ctx))
	}
	if err := b.pin(ctx); err != nil {
		return err
	}
	slices.Sort(accepted.Parts)
	if err := b.Records.Replace(ctx, acceptedName, encodeRecord(accepted)); err != nil {
		return err
	}
	return b.Records.Replace(ctx, SuccessName, encodeRecord(success))
}

// retirement is how long a receipt outlives its part. Until then, a slow worker may still list that part,
// or even publish it, and the next run must be able to tell what it holds.
const retirement = 24 * time.Hour

// tidy removes the rejected records and, in time, the receipts of parts that are gone or were never published.
func (b *Batch) tidy(ctx context.Context, parts []string) error {
	return inParallel(ctx, b.oldReceipts, func(ctx context.Context, _ int, name string) error {
		part := strings.TrimSuffix(strings.TrimPrefix(name, receiptFolder), ".json")
		if _, stored := slices.BinarySearch(parts, part); stored || !partPattern.MatchString(part) {
			return nil
		}
		var orphan receipt
		if err := readRecord(ctx, b.Records, name, &orphan); err != nil {
			return unless(fs.ErrNotExist, err)
		}
		// A receipt for other inputs that still exist may be that of a part on its way, from a run beside this one.
		ours := slices.ContainsFunc(orphan.Pieces, func(piece countedPiece) bool {
			return b.governs(piece.Piece) || piece.Size > 0 && b.Files.Gone(ctx, piece.Path)
		})
		if !ours && orphan.Settings == b.fingerprint && orphan.Retired.IsZero() {
			return nil
		}
		if err := b.Records.Delete(ctx, rejectedName(part)); err != nil {
			return err
		}
		switch {
		case orphan.Retired.IsZero():
			orphan.Retired = time.Now().UTC()
			return b.Records.Replace(ctx, name, encodeRecord(orphan))
		case time.Since(orphan.Retired) > retirement:
			return b.Records.Delete(ctx, name)
		}
		return nil
	})
}

// Replay gives a sink all that the folder holds of this worker's share of the input, whichever run found it.
// It follows a Finish.
func (b *Batch) Replay(ctx context.Context, sink pipeline.Sink) error {
	type holding struct {
		part   *receipt
		source string
	}
	holders := map[Piece]holding{}
	for _, part := range b.listed {
		for _, piece := range part.Pieces {
			holders[piece.identity()] = holding{part, piece.Source}
		}
	}
	var order []*receipt
	sources := map[*receipt]map[string]bool{}
	for _, i := range b.Shard.Share(b.pieces) {
		holder, found := holders[b.pieces[i].identity()]
		if !found {
			return errors.New("another run took parts away, since the input has changed: run again")
		}
		if sources[holder.part] == nil {
			sources[holder.part], order = map[string]bool{}, append(order, holder.part)
		}
		sources[holder.part][holder.source] = true
	}
	for _, part := range order {
		if err := b.format.Replay(ctx, part.name, sources[part], sink); err != nil {
			return err
		}
	}
	return nil
}
