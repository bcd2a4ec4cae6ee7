package checkpoint

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"triplemill/schemas"
)

const (
	// probesPerFile of a file's triples stand for all of them.
	probesPerFile = 32
	// A file with fewer triples than this may repeat another by chance, as a signature or a disclaimer does.
	tellingProbes = 5
)

// refuseRepeats fails if the fresh parts repeat the triples of a file that has gone from beside the input, as when a
// table is written again under new names. Only the user knows whether the rest of its rows are still wanted.
// It returns the files that are gone, for the next run to pass as judged.
func (b *Batch) refuseRepeats(ctx context.Context, fresh []*receipt, judged []string) ([]string, error) {
	gone, err := b.goneBesideInput(ctx, judged)
	if err != nil || b.KeepRepeats || len(fresh) == 0 {
		return gone, err
	}
	probes := map[string][]string{} // by path, the lowest keys
	newlyGone := func(file string) bool { return within(gone, file) && !within(judged, file) }
	if err := b.eachKey(ctx, b.listed, newlyGone, func(file, key string) {
		if at, found := slices.BinarySearch(probes[file], key); !found && at < probesPerFile {
			lowest := slices.Insert(probes[file], at, key)
			probes[file] = lowest[:min(len(lowest), probesPerFile)]
		}
	}); err != nil || len(probes) == 0 {
		return gone, err
	}
	repeated := map[string]bool{}
	for _, keys := range probes {
		for _, key := range keys {
			repeated[key] = false
		}
	}
	if err := b.eachKey(ctx, fresh, func(file string) bool { return b.named[file] }, func(_, key string) {
		if _, probed := repeated[key]; probed {
			repeated[key] = true
		}
	}); err != nil {
		return nil, err
	}
	if file := mostlyRepeated(probes, repeated); file != "" {
		return nil, fmt.Errorf("%s is gone, and new input repeats its triples, so the folder now holds them twice: "+
			"run again with --prune to keep only this run's input, or with --keep-repeats to keep both", file)
	}
	return gone, nil
}

func within(sorted []string, item string) bool {
	_, found := slices.BinarySearch(sorted, item)
	return found
}

// mostlyRepeated returns a file most of whose probes came again, if it has enough or that is true of most files.
func mostlyRepeated(probes map[string][]string, repeated map[string]bool) string {
	var small []string
	for _, file := range slices.Sorted(maps.Keys(probes)) {
		keys := probes[file]
		missed := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return repeated[key] })
		switch {
		case 2*len(missed) >= len(keys):
		case len(keys) >= tellingProbes:
			return file
		default:
			small = append(small, file)
		}
	}
	if 2*len(small) > len(probes) {
		return small[0]
	}
	return ""
}

// goneBesideInput asks only about the folders that hold this run's input, so that the history costs nothing
// where each night has a folder of its own.
func (b *Batch) goneBesideInput(ctx context.Context, judged []string) (gone []string, err error) {
	folders := map[string]bool{}
	for file := range b.named {
		folders[path.Dir(file)] = true
	}
	var mutex sync.Mutex
	err = inParallel(ctx, slices.Collect(maps.Values(b.unnamed())), func(ctx context.Context, _ int, piece countedPiece) error {
		if within(judged, piece.Path) || piece.Size > 0 && folders[path.Dir(piece.Path)] && b.Files.Gone(ctx, piece.Path) {
			mutex.Lock()
			defer mutex.Unlock()
			gone = append(gone, piece.Path)
		}
		return nil
	})
	slices.Sort(gone)
	return gone, err
}

// eachKey visits the triples that the parts hold of the wanted files, one at a time.
func (b *Batch) eachKey(ctx context.Context, parts []*receipt, wanted func(file string) bool, visit func(file, key string)) error {
	for _, part := range parts {
		sources, files := map[string]bool{}, map[string]string{}
		for _, piece := range part.Pieces {
			if piece.Triples > 0 && wanted(piece.Path) {
				sources[piece.Source], files[piece.Source] = true, piece.Path
			}
		}
		if len(sources) == 0 {
			continue
		}
		if err := b.format.Replay(ctx, part.name, sources, eachTriple(func(triple *schemas.Triple) {
			visit(files[triple.Source], repeatKey(triple))
		})); err != nil {
			return err
		}
	}
	return nil
}

// repeatKey is the same for a triple that comes again. An id that derives from the file's name would not be.
func repeatKey(t *schemas.Triple) string {
	if t.DocID == t.Source || strings.HasPrefix(t.DocID, t.Source+":") {
		return schemas.Hash(t.Sentence, fmt.Sprint(t.Head.Start, t.Tail.Start), t.Relation)
	}
	return schemas.Hash(t.ID, strconv.FormatInt(t.DocVersion, 10))
}

type eachTriple func(*schemas.Triple)

func (visit eachTriple) Write(_ context.Context, results []schemas.Result) error {
	for _, result := range results {
		for i := range result.Triples {
			visit(&result.Triples[i])
		}
	}
	return nil
}
