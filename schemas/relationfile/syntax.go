package relationfile

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"
)

const quoteExample = "put the whole example in single quotes, and write each ' inside it twice"

// parseYAML returns the root of each document in a file.
func parseYAML(data []byte) (roots []*yaml.Node, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		roots = append(roots, document.Content...)
	}
}

var (
	libraryPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)
	// In an indent, or after a dash or a key, as pasting from a web page leaves them. The file fails on a later line.
	noBreakSyntax = regexp.MustCompile(`(?m)^ *(-|\w+:)?\x{a0}`)
)

// failSyntax reports the first line at which the file fails as it does as a whole.
// The library's own line is often where the enclosing list began, or is missing.
func (r reader) failSyntax(data []byte, err error) {
	ends := []int{0}
	for line := range bytes.Lines(data) {
		ends = append(ends, ends[len(ends)-1]+len(line))
	}
	number := 1 + sort.Search(len(ends)-2, func(i int) bool {
		_, early := parseYAML(data[:ends[i+1]])
		return early != nil && early.Error() == err.Error()
	})
	if found := noBreakSyntax.FindIndex(data[:ends[number]]); found != nil {
		r.fail(place{r.file, sort.SearchInts(ends, found[1])}, "YAML needs plain spaces here: replace the no-break spaces")
		return
	}
	problem := libraryPrefix.ReplaceAllString(err.Error(), "")
	line := string(data[ends[number-1]:ends[number]])
	r.fail(place{r.file, number}, "not valid YAML (%s): %s", problem, syntaxRemedy(problem, line))
}

func syntaxRemedy(problem, line string) string {
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	switch {
	case strings.Contains(problem, "max depth"):
		return "remove the extra levels of nesting"
	case strings.Contains(problem, "control characters"):
		return "delete the invisible character on this line"
	case strings.Contains(indent, "\t"):
		return "indent with spaces, not tabs"
	case strings.HasPrefix(line, "```"):
		return "remove the ``` lines around the file"
	case strings.Contains(problem, "escape"):
		return "use single quotes around text that has a backslash"
	case mark.MatchString(line):
		return `start the line with "- ", in line with its neighbours; ` + quoteExample
	default:
		return "check the indentation, the colon after each key, that quotes and brackets are closed, " +
			"and that comments start with #"
	}
}

// withinLimits walks a document as if its aliases were written out, until it has spent the budget of bytes.
func (r reader) withinLimits(node *yaml.Node, depth int, budget *int) bool {
	target := resolve(node)
	*budget -= max(1, len(target.Value))
	if *budget < 0 {
		r.failAt(node, "aliases make the file larger than %d MiB: use fewer of them", maxYAMLBytes>>20)
		return false
	}
	if depth > maxDepth {
		r.failAt(node, "nested more than %d deep: remove the extra levels, or the alias that refers to itself", maxDepth)
		return false
	}
	for _, child := range target.Content {
		if !r.withinLimits(child, depth+1, budget) {
			return false
		}
	}
	return true
}
