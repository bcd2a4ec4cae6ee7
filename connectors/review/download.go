package review

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

const (
	// firstLine opens every download, and is how a later round knows one.
	firstLine    = "# Marks from triplemill review: right ones are examples, and wrong ones counterexamples."
	fileVersion  = 1
	maxRoundSize = 8 << 20 // more than any relation file that loads
)

// A download is the material from which page/download.js puts the relation file together.
type download struct {
	Name    string        `json:"name"`
	Opening string        `json:"opening"` // the file up to its relations
	Extends []string      `json:"extends"`
	Earlier []earlierMark `json:"earlier"`
	// Undefined are the keys of relations that no extended file defines, and that therefore need an example.
	Undefined []string `json:"undefined"`
}

type earlierMark struct {
	Key     string `json:"key"`
	Example string `json:"example"`
	Verdict string `json:"verdict"`
}

// quote gives a YAML scalar on one line: each of Go's escapes means the same there.
func quote(text string) string { return strconv.Quote(text) }

func newDownload(b basis, names, models []string) download {
	d := download{
		// Each round has its own name, or a browser would save the second as "marks (1).yaml".
		Name:    "marks-" + schemas.Hash(models...)[:6] + ".yaml",
		Opening: fmt.Sprintf("%s\nversion: %d\n", firstLine, fileVersion),
		Extends: b.extends,
	}
	if len(b.extends) > 0 {
		d.Opening += "extends:\n"
	}
	for _, file := range b.extends {
		d.Opening += "  - " + quote(file) + "\n"
	}
	inOrder := func(x, y markedExample) int {
		return cmp.Or(cmp.Compare(x.relation, y.relation), cmp.Compare(x.example, y.example))
	}
	for _, mark := range slices.SortedFunc(maps.Keys(b.earlier), inOrder) {
		d.Earlier = append(d.Earlier, earlierMark{quote(mark.relation), quote(mark.example), b.earlier[mark]})
	}
	for _, name := range names {
		if b.relations != nil && !b.defines(name) {
			d.Undefined = append(d.Undefined, quote(name))
		}
	}
	return d
}

// A round is an earlier download. The next one repeats its marks in place of extending it,
// so that it may be saved over it, and may reverse one of its marks.
type round struct {
	Version   int
	Extends   []string
	Relations map[string]struct{ Examples, Counterexamples []string }
}

// readRound is false for any other file, and for a download that has since been given more than marks.
func readRound(path string) (r round, isRound bool) {
	if path == relationfile.Builtin {
		return r, false
	}
	file, err := os.Open(path)
	if err != nil {
		return r, false
	}
	defer func() { _ = file.Close() }()
	text := bufio.NewReader(io.LimitReader(file, maxRoundSize))
	if line, _ := text.ReadString('\n'); !strings.Contains(line, firstLine) {
		return r, false
	}
	decoder := yaml.NewDecoder(text)
	decoder.KnownFields(true)
	if decoder.Decode(&r) != nil || r.Version != fileVersion || !errors.Is(decoder.Decode(new(yaml.Node)), io.EOF) {
		return r, false
	}
	for i, extended := range r.Extends {
		if extended != relationfile.Builtin && !filepath.IsAbs(extended) {
			r.Extends[i] = filepath.Join(filepath.Dir(path), extended)
		}
	}
	return r, true
}

func (r round) addTo(verdicts map[markedExample]string) {
	for name, relation := range r.Relations {
		for _, example := range relation.Examples {
			verdicts[markedExample{name, example}] = right
		}
		for _, example := range relation.Counterexamples {
			verdicts[markedExample{name, example}] = wrong
		}
	}
}
