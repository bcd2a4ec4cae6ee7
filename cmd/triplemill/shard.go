package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"slices"
	"strconv"
	"strings"

	"triplemill/connectors/store"
	"triplemill/pipeline/checkpoint"
)

// parseShard takes the index from a Kubernetes Indexed Job, which does not tell a pod how many there are.
func parseShard(text string) (checkpoint.Shard, error) {
	index := os.Getenv("JOB_COMPLETION_INDEX")
	count, onlyCount := strings.CutPrefix(text, "/")
	switch {
	case text == "":
		if index != "" && index != "0" {
			slog.Warn("each pod of this Indexed Job reads the whole input: give --shard the number of completions")
		}
		return checkpoint.Shard{}, nil
	case (onlyCount || !strings.Contains(text, "/")) && index != "":
		return checkpoint.ParseShard(index + "/" + count)
	}
	return checkpoint.ParseShard(text)
}

// claimFiles keeps the shards of a batch from replacing each other's single file. Each leaves an empty, hidden
// marker beside it, and then looks for another's: of two that start together, at least one sees both.
func (f *extractFlags) claimFiles(ctx context.Context) error {
	if f.shard.Count <= 1 {
		return nil
	}
	for _, address := range append(slices.Clone(f.outputs), f.rejectedFile) {
		if address == "" || !isStoredFile(address) {
			continue
		}
		folder, name, err := store.OpenParent(ctx, address)
		if err != nil {
			return err
		}
		prefix := "." + name + ".shard-"
		mine := prefix + strconv.Itoa(f.shard.Index)
		if err := folder.Replace(ctx, mine, nil); err != nil {
			return err
		}
		markers, err := folder.Names(ctx, prefix)
		if err != nil {
			return err
		}
		if others := slices.DeleteFunc(markers, func(marker string) bool { return marker == mine }); len(others) > 0 {
			return errors.Join(usagef("shard %s writes %s too, and one would replace the other's triples: give them all a folder, "+
				"ending in /, or each a file of its own. If that shard's file is no longer wanted, delete %s",
				strings.TrimPrefix(others[0], prefix), address, folder.Address(others[0])), folder.Delete(ctx, mine))
		}
	}
	return nil
}
