package checkpoint_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"triplemill/pipeline/checkpoint"
)

// A corpus maps a path to its content, which is also its version: ranges parted by "|", of words that are each
// a document. The word "bad" is rejected, and every other gives one row.
type corpus map[string]string

func (c corpus) pieces() (pieces []checkpoint.Piece) {
	for _, path := range slices.Sorted(maps.Keys(c)) {
		for i, text := range strings.Split(c[path], "|") {
			pieces = append(pieces, checkpoint.Piece{
				Path: path, Source: path, Version: c[path], Start: int64(i), End: int64(i + 1), Bytes: int64(len(text)),
				Size: int64(len(c[path])),
			})
		}
	}
	return pieces
}

func wordsOf(piece checkpoint.Piece) []string {
	return strings.Fields(strings.Split(piece.Version, "|")[piece.Start])
}

func tinyFiles(count int) corpus {
	c := corpus{}
	for i := range count {
		c[fmt.Sprintf("f%05d", i)] = "w"
	}
	return c
}

func (c corpus) with(path, content string) corpus {
	c = maps.Clone(c)
	c[path] = content
	return c
}

// A folder is a store in memory.
type folder map[string]string

func (f folder) lines(prefix string) (lines []string) {
	for name, content := range f {
		if strings.HasPrefix(name, prefix) {
			lines = append(lines, strings.Fields(content)...)
		}
	}
	slices.Sort(lines)
	return lines
}

func (f folder) succeeded() bool { return f[checkpoint.SuccessName] != "" }

// mustHold checks that the folder has each document exactly once, and nothing of any other.
func (f folder) mustHold(t *testing.T, c corpus) {
	t.Helper()
	var rows, rejected []string
	for _, piece := range c.pieces() {
		for _, word := range wordsOf(piece) {
			if word == "bad" {
				rejected = append(rejected, piece.Path+":"+word)
			} else {
				rows = append(rows, piece.Path+":"+word)
			}
		}
	}
	slices.Sort(rows)
	slices.Sort(rejected)
	if got := f.lines("part-"); !slices.Equal(got, rows) {
		t.Fatalf("the parts hold %v, want %v", got, rows)
	}
	if got := f.lines(checkpoint.RejectedFolder); !slices.Equal(got, rejected) {
		t.Fatalf("the rejected records are %v, want %v", got, rejected)
	}
	if !f.succeeded() {
		t.Fatal("there is no _SUCCESS")
	}
}
