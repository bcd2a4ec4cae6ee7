package checkpoint

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
)

// Files tell a batch what a listing cannot. They are called from several goroutines at once.
type Files interface {
	// Fingerprint stands for the content of a file of the input, wherever it lies.
	Fingerprint(ctx context.Context, path string) (string, error)
	// Gone reports whether it is certain that nothing has this path.
	Gone(ctx context.Context, path string) bool
}

// unnamed returns, by path, a piece of each file that gave documents to the listed parts and is beyond this run.
func (b *Batch) unnamed() map[string]countedPiece {
	files := map[string]countedPiece{}
	for _, part := range b.listed {
		for _, piece := range part.Pieces {
			if piece.Documents > 0 && !b.governs(piece.Piece) {
				files[piece.Path] = piece
			}
		}
	}
	return files
}

// An arrival is a file that the folder lacks, in whole or in part.
type arrival struct {
	Piece
	twins []string // the unnamed files that had its content
	moved bool     // one of them is gone
}

// arrivals reads only files that have the size of an unnamed one, so that an ordinary night pays nothing.
func (b *Batch) arrivals(ctx context.Context, missing []missingPart, unnamed map[string]countedPiece) ([]*arrival, error) {
	sizes, byContent := map[int64]bool{}, map[string][]string{}
	for address, piece := range unnamed {
		sizes[piece.Size], byContent[piece.Content] = piece.Size > 0, append(byContent[piece.Content], address)
	}
	var arrivals []*arrival
	for _, part := range missing {
		for _, piece := range part.Pieces {
			if len(arrivals) == 0 || arrivals[len(arrivals)-1].Path != piece.Path {
				arrivals = append(arrivals, &arrival{Piece: piece.Piece})
			}
		}
	}
	return arrivals, inParallel(ctx, arrivals, func(ctx context.Context, _ int, a *arrival) error {
		if !sizes[a.Size] {
			return nil
		}
		content, err := b.Files.Fingerprint(ctx, a.Path)
		a.twins = byContent[content]
		return err
	})
}

// followMoves puts under this run each file that is gone while its content arrives at another path, whose rows
// would otherwise be in the folder twice.
func (b *Batch) followMoves(ctx context.Context, missing []missingPart) error {
	unnamed := b.unnamed()
	arrivals, err := b.arrivals(ctx, missing, unnamed)
	if err != nil {
		return err
	}
	b.moved = map[string]bool{}
	var known int64
	for _, a := range arrivals {
		for _, twin := range a.twins {
			if _, asked := b.moved[twin]; !asked {
				b.moved[twin] = b.Files.Gone(ctx, twin)
			}
			a.moved = a.moved || b.moved[twin]
		}
		if len(a.twins) > 0 {
			known += a.Size
		}
	}
	// A few repeated files are ordinary input. Only where most are known is this the same corpus in another place.
	if 2*known <= b.size() {
		return nil
	}
	return refuseNamesakes(arrivals, b.unnamed())
}

func (b *Batch) size() (sum int64) {
	for i, piece := range b.pieces {
		if i == 0 || piece.Path != b.pieces[i-1].Path {
			sum += piece.Size
		}
	}
	return sum
}

// refuseNamesakes fails for a file of a known corpus that was copied, or changed as it moved: only the user can
// tell whether it takes the other's place.
func refuseNamesakes(arrivals []*arrival, unnamed map[string]countedPiece) error {
	byName := map[string]string{}
	for _, address := range slices.Sorted(maps.Keys(unnamed)) {
		byName[path.Base(address)] = address
	}
	for _, a := range arrivals {
		if other, found := byName[path.Base(a.Path)]; found && !a.moved {
			return fmt.Errorf("it already holds most of this input under other paths, and %s may repeat the triples of %s: "+
				"give --prune to keep only this run's input, or name both places to keep both", a.Path, other)
		}
	}
	return nil
}

// fingerprintFiles notes in a new part's receipt what a later run needs to know its files at another path.
func (b *Batch) fingerprintFiles(ctx context.Context, r *receipt) (err error) {
	for i := range r.Pieces {
		if piece := &r.Pieces[i]; piece.Size > 0 {
			if piece.Content, err = b.Files.Fingerprint(ctx, piece.Path); err != nil {
				return err
			}
		}
	}
	return nil
}
