package checkpoint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A plan is what stands between the listed parts and a folder that holds each piece of the input exactly once.
// It is a pure function of the two listings, so workers that see the same input never work against each other.
type plan struct {
	sound   []*receipt // parts that stay
	cuts    []cut      // parts that go
	missing []missingPart
}

// A cut takes a part away. The pieces that it still holds rightly, if any, are first copied to a new one.
type cut struct{ from, to *receipt }

type missingPart struct {
	*receipt
	pieces []int // indexes into the input
	mine   bool
}

func (p *plan) done() bool { return len(p.cuts) == 0 && len(p.missing) == 0 }

func (b *Batch) plan(parts []*receipt) (*plan, error) {
	wanted := map[Piece]bool{}
	for _, piece := range b.pieces {
		wanted[piece.identity()] = true
	}
	// A copy has fewer pieces than its original, so where a kill has left both, it is the original that goes.
	slices.SortFunc(parts, func(a, b *receipt) int {
		return cmp.Or(len(a.Pieces)-len(b.Pieces), strings.Compare(a.name, b.name))
	})
	p, covered := new(plan), map[Piece]bool{}
	for _, part := range parts {
		if tally := part.tally(); part.Settings != b.fingerprint && tally.Rejected < tally.Documents {
			return nil, fmt.Errorf("%s was made with other settings: write to a new folder, or delete this one first", part.name)
		}
		var kept []countedPiece
		for _, piece := range part.Pieces {
			id := piece.identity()
			if part.Settings == b.fingerprint && !covered[id] && (wanted[id] || !b.governs(id)) {
				covered[id], kept = true, append(kept, piece)
			}
		}
		switch len(kept) {
		case len(part.Pieces):
			p.sound = append(p.sound, part)
		case 0:
			p.cuts = append(p.cuts, cut{from: part})
		default:
			rest := newReceipt(b.fingerprint, b.Extension, kept)
			rest.CutFrom = cmp.Or(part.CutFrom, part.name)
			p.cuts = append(p.cuts, cut{part, rest})
		}
	}
	for _, dealt := range b.Shard.deal(b.pieces) {
		part := missingPart{mine: dealt.mine}
		var pieces []countedPiece
		for _, i := range dealt.pieces {
			if !covered[b.pieces[i].identity()] {
				part.pieces, pieces = append(part.pieces, i), append(pieces, countedPiece{Piece: b.pieces[i]})
			}
		}
		if len(pieces) > 0 {
			part.receipt = newReceipt(b.fingerprint, b.Extension, pieces)
			p.missing = append(p.missing, part)
		}
	}
	return p, nil
}

// governs reports whether this run may take a piece's rows away. Those of inputs that it does not name stay.
func (b *Batch) governs(piece Piece) bool {
	return b.Prune || b.named[piece.Path] || b.moved[piece.Path]
}
