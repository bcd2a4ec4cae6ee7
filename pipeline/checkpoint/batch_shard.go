package checkpoint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Piece is a range of one input file at one version. The same Path, Version, Start and End give the same documents.
type Piece struct {
	Path    string `json:"path"`
	Version string `json:"version"`
	Start   int64  `json:"start"`
	End     int64  `json:"end"`
	Source  string `json:"source"` // as its documents give it
	Size    int64  `json:"size"`   // of the whole file; 0 for a pipe
	Bytes   int64  `json:"-"`      // an estimate of the work
}

// identity leaves out what depends on how a file was named. It also survives JSON, which a path need not.
func (p Piece) identity() Piece {
	return Piece{Path: string([]rune(p.Path)), Version: p.Version, Start: p.Start, End: p.End}
}

// A Shard is one worker's share of a batch. The zero value is all of it.
type Shard struct{ Index, Count int }

// ParseShard reads "i/n", with i from 0 to n-1.
func ParseShard(text string) (Shard, error) {
	index, count, _ := strings.Cut(text, "/")
	i, badIndex := strconv.ParseUint(index, 10, 20)
	n, badCount := strconv.ParseUint(count, 10, 20)
	if badIndex != nil || badCount != nil || i >= n {
		return Shard{}, fmt.Errorf("%q is not a shard: write i/n, with i from 0 to n-1, as in 0/4", text)
	}
	return Shard{int(i), int(n)}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, max(1, s.Count)) }

// Share returns, in order, the indexes of the pieces that are this shard's.
func (s Shard) Share(pieces []Piece) (indexes []int) {
	for _, b := range s.deal(pieces) {
		if b.mine {
			indexes = append(indexes, b.pieces...)
		}
	}
	return indexes
}

const (
	// Up to ownParts files get a part each. More than that share parts, up to bundleBytes of input in one:
	// a part costs a footer, two syncs and a request from every reader, which a few sentences do not repay.
	ownParts    = 128
	bundleBytes = 512 << 10
)

// A bundle is the pieces that go into one part: a range of a large file, or several whole small files.
type bundle struct {
	pieces []int
	bytes  int64
	mine   bool
}

// deal bundles the pieces, and gives each bundle to the shard that has the least so far. It looks at the
// input alone, so that workers agree however far the others have come.
func (s Shard) deal(pieces []Piece) (bundles []bundle) {
	rangesOf := map[string]int{}
	for _, piece := range pieces {
		rangesOf[piece.Path]++
	}
	most, open := (len(rangesOf)+ownParts-1)/ownParts, false
	for i, piece := range pieces {
		whole := rangesOf[piece.Path] == 1
		if last := len(bundles) - 1; !open || !whole || len(bundles[last].pieces) == most || bundles[last].bytes+piece.Bytes > bundleBytes {
			bundles = append(bundles, bundle{})
		}
		last := &bundles[len(bundles)-1]
		last.pieces, last.bytes, open = append(last.pieces, i), last.bytes+piece.Bytes, whole
	}
	loads := make([]int64, max(1, s.Count))
	for i := range bundles {
		lightest := slices.Index(loads, slices.Min(loads))
		loads[lightest] += bundles[i].bytes + 1
		bundles[i].mine = lightest == s.Index
	}
	return bundles
}
