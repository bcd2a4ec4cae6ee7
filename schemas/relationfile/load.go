// Package relationfile reads the files in which users define relations, and holds the built-in pack.
package relationfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"triplemill/schemas"
)

// The limits that docs/relations.md states.
const (
	formatVersion  = 1
	maxYAMLBytes   = 4 << 20 // also with every alias written out
	maxFewRelBytes = 64 << 20
	maxDepth       = 16
	maxFiles       = 1000
	maxMistakes    = 20 // reported at once
)

// Load pools the relation files at paths and those that they extend, in whatever order they come.
// No path, or the path Builtin, is the built-in pack. The error has a line for each mistake.
func Load(paths ...string) (schemas.RelationSet, error) {
	if len(paths) == 0 {
		paths = []string{Builtin}
	}
	l := loader{seen: map[string]bool{}}
	for _, path := range paths {
		if err := l.open(path); err != nil {
			l.mistakes = append(l.mistakes, err)
		}
	}
	return l.finish(paths)
}

// Parse is Load for a file that is already read. Its name is the path that messages show and extends starts from.
func Parse(name string, data []byte) (schemas.RelationSet, error) {
	l := loader{seen: map[string]bool{identity(name): true}}
	l.parse(name, data)
	return l.finish([]string{name})
}

// A place is a line of a file.
type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", p.file, p.line) }

// A loader gathers what the files say, and their mistakes.
type loader struct {
	seen        map[string]bool
	definitions []definition
	patterns    []schemas.Pattern
	mistakes    []error
}

func (l *loader) fail(at place, format string, args ...any) {
	if len(l.mistakes) <= maxMistakes {
		l.mistakes = append(l.mistakes, fmt.Errorf("%s: %w", at, fmt.Errorf(format, args...)))
	}
}

// open reads each file once, which is all that cycles and diamonds of extends need, since pooling has no order.
func (l *loader) open(path string) error {
	id := identity(path)
	if l.seen[id] {
		return nil
	}
	l.seen[id] = true
	if len(l.seen) > maxFiles {
		return fmt.Errorf("more than %d relation files: merge some of them", maxFiles)
	}
	if path == Builtin {
		l.parse(Builtin, pack)
		return nil
	}
	data, err := readFile(path)
	if err != nil {
		return fmt.Errorf("%w: give the path of a relation file, or %q for the built-in pack", err, Builtin)
	}
	l.parse(path, data)
	return nil
}

func identity(path string) string {
	if absolute, err := filepath.Abs(path); err == nil && path != Builtin {
		return absolute
	}
	return path
}

// readFile stops just past the largest size allowed, for parse to refuse.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFewRelBytes+1))
	return data, errors.Join(err, file.Close())
}

func (l *loader) parse(name string, data []byte) {
	data, line, err := decodeText(data)
	switch {
	case err != nil:
		l.fail(place{name, line}, "%w", err)
	case looksLikeFewRel(data):
		l.readFewRel(name, data)
	case len(data) > maxYAMLBytes:
		l.fail(place{name, 1}, "the file is larger than %d MiB: a relation needs only a few examples", maxYAMLBytes>>20)
	default:
		reader{l, name}.read(data)
	}
}

// decodeText gives a file as UTF-8, or an error and its line.
func decodeText(data []byte) ([]byte, int, error) {
	if len(data) > maxFewRelBytes {
		return nil, 1, fmt.Errorf("the file is larger than %d MiB: check that it is a relation file", maxFewRelBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, 1, fmt.Errorf("%w: save the file as UTF-8", err)
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, number, errors.New("this is not UTF-8 text: save the file as UTF-8")
		}
	}
	return text, 0, nil
}

func (l *loader) finish(paths []string) (schemas.RelationSet, error) {
	var set schemas.RelationSet
	if len(l.mistakes) == 0 { // or a broken example would also be reported as a missing one
		set = l.pool()
	}
	if len(l.mistakes) == 0 && len(set.Relations) == 0 {
		l.fail(place{paths[0], 1}, `no relation is defined: add one under "relations:", or add "extends: [%s]"`, Builtin)
	}
	if len(l.mistakes) > maxMistakes {
		l.mistakes = append(l.mistakes[:maxMistakes], errors.New("and more mistakes"))
	}
	if len(l.mistakes) > 0 {
		return schemas.RelationSet{}, errors.Join(l.mistakes...)
	}
	for _, path := range paths {
		set.Files = append(set.Files, identity(path))
	}
	slices.Sort(set.Files)
	set.Files = slices.Compact(set.Files)
	return set, nil
}
