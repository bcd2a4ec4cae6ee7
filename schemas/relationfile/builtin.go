package relationfile

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

// Builtin stands for the built-in pack wherever the path of a relation file is expected.
const Builtin = "builtin"

//go:embed builtin.yaml
var pack []byte

// PackSource returns the built-in pack as a relation file: all of it, or only the relations named.
func PackSource(names ...string) (string, error) {
	if len(names) == 0 {
		return string(pack), nil
	}
	// Blank lines part the pack's opening and its relations.
	blocks := strings.Split(strings.TrimSpace(string(pack)), "\n\n")
	chosen := []string{blocks[0]}
	var known []string
	for _, block := range blocks[1:] {
		name, _, _ := strings.Cut(strings.TrimSpace(block), ":")
		known = append(known, name)
		if slices.Contains(names, name) {
			chosen = append(chosen, block)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return "", fmt.Errorf("the built-in pack has no relation %q; it has %s", name, strings.Join(known, ", "))
		}
	}
	return strings.Join(chosen, "\n\n") + "\n", nil
}
