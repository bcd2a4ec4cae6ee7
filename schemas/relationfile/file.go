package relationfile

import (
	"errors"
	"path/filepath"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"triplemill/schemas"
)

var fileKeys = []string{"version", "extends", "relations", "entities"}

func (r reader) read(data []byte) {
	roots, err := parseYAML(data)
	if err != nil {
		r.failSyntax(data, err)
		return
	}
	if len(roots) == 0 {
		r.fail(place{r.file, 1}, `the file is empty: start from the output of "triplemill relations"`)
	}
	budget := maxYAMLBytes
	for _, root := range roots {
		if !r.withinLimits(root, 1, &budget) {
			return
		}
		r.document(resolve(root))
	}
}

func (r reader) document(root *yaml.Node) {
	entries := r.entries(root, `a relation file, which has a line "relations:" and the relations indented below it`)
	for _, e := range entries {
		// First, because the keys of a newer format are not mistakes.
		if e.key.Value == "version" && !r.knownVersion(e.value) {
			return
		}
	}
	for _, e := range entries {
		switch e.key.Value {
		case "version":
		case "extends":
			for _, item := range items(e.value) {
				r.extend(item)
			}
		case "relations":
			for _, relation := range r.entries(e.value, `a line such as "acquired:" for each relation, with no dash before it`) {
				r.relation(relation.key, relation.value)
			}
		case "entities":
			for _, entity := range r.entries(e.value, `a line such as TICKET: ['INC-\d+'] for each type`) {
				r.entity(entity.key, entity.value)
			}
		default:
			r.failUnknown(e.key, fileKeys, `if it is a relation, indent it under "relations:"`)
		}
	}
}

func (r reader) knownVersion(node *yaml.Node) bool {
	version, err := strconv.ParseFloat(node.Value, 64)
	switch {
	case err == nil && version == formatVersion:
		return true
	case err == nil && version > formatVersion:
		r.failAt(node, "the file has version %v, and this triplemill reads version %d: upgrade triplemill",
			version, formatVersion)
	default:
		r.failAt(node, `%.60q is no version of this format: write "version: %d"`, node.Value, formatVersion)
	}
	return false
}

func (r reader) extend(node *yaml.Node) {
	path, ok := r.name(node, "a path")
	if !ok {
		return
	}
	if path != Builtin && !filepath.IsAbs(path) {
		if path = filepath.Join(filepath.Dir(r.file), path); path == Builtin {
			path = "./" + path // a file of that name, not the pack
		}
	}
	if err := r.open(path); err != nil {
		r.failAt(node, "%w", err)
	}
}

func (r reader) entity(key, value *yaml.Node) {
	entityType, _ := r.name(key, "an entity type")
	if len(items(value)) == 0 {
		r.failAt(key, `%q has no pattern: give one in single quotes, as in ['INC-\d+']`, entityType)
	}
	for _, item := range items(value) {
		source, ok := r.text(item, "a pattern")
		if !ok {
			continue
		}
		compiled, err := regexp.Compile(source)
		var invalid *syntax.Error
		switch {
		case errors.As(err, &invalid):
			r.failAt(item, "%s in the pattern, at %#.60q: use RE2's syntax, which has no lookaround or backreferences",
				invalid.Code, invalid.Expr)
		case strings.Contains(source, "\b"):
			r.failAt(item, `in double quotes, \b is a backspace: put the pattern in single quotes`)
		case cutAtHash(item):
			r.failAt(item, `YAML reads " #" as the start of a comment: put the pattern in single quotes`)
		case matchesEmpty(source):
			r.failAt(item, "the pattern can match no text at all: make a part of it required, as with + for *")
		default:
			r.patterns = append(r.patterns, schemas.Pattern{Type: entityType, Regexp: compiled})
		}
	}
}

// matchesEmpty reads the expression, because one such as \b\d* matches nothing in "" yet matches "" within text.
func matchesEmpty(source string) bool {
	parsed, err := syntax.Parse(source, syntax.Perl)
	return err == nil && !needsText(parsed)
}

func needsText(e *syntax.Regexp) bool {
	switch e.Op {
	case syntax.OpLiteral, syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return true
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat:
		return slices.ContainsFunc(e.Sub, needsText)
	case syntax.OpRepeat:
		return e.Min > 0 && needsText(e.Sub[0])
	case syntax.OpAlternate:
		return !slices.ContainsFunc(e.Sub, func(choice *syntax.Regexp) bool { return !needsText(choice) })
	default:
		return false
	}
}
