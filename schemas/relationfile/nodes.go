package relationfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// A reader walks one YAML file. Each method reports what is wrong with its node and returns what is usable,
// so that one run shows every mistake.
type reader struct {
	*loader
	file string
}

func (r reader) at(node *yaml.Node) place { return place{r.file, node.Line} }

func (r reader) failAt(node *yaml.Node, format string, args ...any) {
	r.fail(r.at(node), format, args...)
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

// cutAtHash reports whether YAML took the end of unquoted text, as in "the #1 hit", for a comment.
func cutAtHash(node *yaml.Node) bool {
	return node.Style == 0 && node.LineComment != "" && !strings.HasPrefix(node.LineComment, "# ")
}

type entry struct{ key, value *yaml.Node }

// entries lists a map, with those that it merges (<<) after its own. The shape says what was expected.
func (r reader) entries(node *yaml.Node, shape string) (entries []entry) {
	if node.Kind != yaml.MappingNode {
		if !isNull(node) {
			r.failAt(node, "expected %s", shape)
		}
		return nil
	}
	lines := map[string]int{}
	var merged []entry
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := resolve(pair[0]), resolve(pair[1])
		switch {
		case key.ShortTag() == "!!merge":
			for _, other := range items(value) {
				merged = append(merged, r.entries(other, shape)...)
			}
		case lines[key.Value] != 0:
			r.failAt(key, "%.60q is also on line %d: join the two, or rename one", key.Value, lines[key.Value])
		default:
			lines[key.Value] = key.Line
			entries = append(entries, entry{key, value})
		}
	}
	for _, e := range merged {
		if lines[e.key.Value] == 0 {
			lines[e.key.Value] = e.key.Line
			entries = append(entries, e)
		}
	}
	return entries
}

// items lists a sequence. A lone value stands for a list of one.
func items(node *yaml.Node) (items []*yaml.Node) {
	if isNull(node) {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		return []*yaml.Node{node}
	}
	for _, item := range node.Content {
		items = append(items, resolve(item))
	}
	return items
}

// text returns a scalar as it was written, even if YAML takes it for a number.
func (r reader) text(node *yaml.Node, what string) (string, bool) {
	switch {
	case node.Kind != yaml.ScalarNode:
		r.failAt(node, "%s must be text, not a list or a map: put it in single quotes", what)
	case strings.TrimSpace(node.Value) == "":
		r.failAt(node, "%s is empty: remove it, or put it in single quotes if it starts with #", what)
	case node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str":
		r.failAt(node, "%s starts with !, which YAML reads as a tag: put it in single quotes", what)
	default:
		return node.Value, true
	}
	return "", false
}

// name returns a relation's or a type's name, which outputs and messages show as it is.
func (r reader) name(node *yaml.Node, what string) (string, bool) {
	text, ok := r.text(node, what)
	if ok && !isName(text) {
		r.failAt(node, "%s, %.60q, %s", what, text, notName)
		return "", false
	}
	return text, ok
}

const notName = "is blank, or has an invisible character or a space at either end: type it again"

func isName(text string) bool {
	return text != "" && text == strings.TrimSpace(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func (r reader) failUnknown(key *yaml.Node, known []string, otherwise string) {
	remedy, nearest := otherwise, 3
	for _, candidate := range known {
		if distance := editDistance(strings.ToLower(key.Value), candidate); distance < nearest {
			remedy, nearest = fmt.Sprintf("did you mean %q?", candidate), distance
		}
	}
	r.failAt(key, "unknown key %.60q: %s (the keys here are %s)", key.Value, remedy, strings.Join(known, ", "))
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			row[j+1], diagonal = min(diagonal, row[j]+1, row[j+1]+1), row[j+1]
		}
	}
	return row[len(b)]
}
