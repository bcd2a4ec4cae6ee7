package relationfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"triplemill/schemas"
)

var relationKeys = []string{"description", "head", "tail", "symmetric", "threshold", "caution", "examples", "counterexamples"}

// A definition is what one file says of one relation.
type definition struct {
	name                      string
	at                        place
	settings                  []setting
	examples, counterexamples []schemas.Example
}

// A setting is a key that a file gave a value. Files agree on it when they show the same.
type setting struct {
	key, shown string
	at         place
	apply      func(*schemas.Relation)
}

func (r reader) relation(key, value *yaml.Node) {
	name, _ := r.name(key, "a relation's name")
	d := definition{name: name, at: r.at(key)}
	set := func(key *yaml.Node, shown string, apply func(*schemas.Relation)) {
		d.settings = append(d.settings, setting{key.Value, shown, r.at(key), apply})
	}
	if slices.Contains([]string{"examples", "counterexamples"}, name) && value.Kind == yaml.SequenceNode {
		r.failAt(key, "%q is in line with the relations' names: indent it under its relation", name)
		return
	}
	for _, e := range r.entries(value, fmt.Sprintf(`a line "examples:" under %.60q, and the examples below that`, name)) {
		if !slices.Contains(relationKeys, e.key.Value) {
			r.failUnknown(e.key, relationKeys, "check its spelling and its indentation")
			continue
		}
		if isNull(e.value) {
			continue
		}
		switch e.key.Value {
		case "description":
			description := r.description(e.value)
			set(e.key, fmt.Sprintf("%q", description), func(to *schemas.Relation) { to.Description = description })
		case "head":
			types := r.types(e.value)
			set(e.key, fmt.Sprintf("%q", types), func(to *schemas.Relation) { to.Head = types })
		case "tail":
			types := r.types(e.value)
			set(e.key, fmt.Sprintf("%q", types), func(to *schemas.Relation) { to.Tail = types })
		case "symmetric":
			symmetric := r.symmetric(e.value)
			set(e.key, fmt.Sprint(symmetric), func(to *schemas.Relation) { to.Symmetric = symmetric })
		case "threshold":
			threshold := r.threshold(e.value)
			set(e.key, fmt.Sprint(threshold), func(to *schemas.Relation) { to.Threshold = &threshold })
		case "caution":
			caution := r.caution(e.value)
			set(e.key, fmt.Sprint(caution), func(to *schemas.Relation) { to.Caution = caution })
		case "examples":
			d.examples = r.examples(e.value)
		case "counterexamples":
			d.counterexamples = r.examples(e.value)
		}
	}
	r.definitions = append(r.definitions, d)
}

func (r reader) description(node *yaml.Node) string {
	if node.Kind == yaml.ScalarNode && node.Value == "" {
		return ""
	}
	if cutAtHash(node) {
		r.failAt(node, `YAML reads " #" as the start of a comment: put the description in single quotes`)
	}
	text, _ := r.text(node, "the description")
	return strings.Join(strings.Fields(text), " ")
}

func (r reader) types(node *yaml.Node) (types []string) {
	if node.Style == 0 && strings.Contains(node.Value, ",") {
		r.failAt(node, "several types need brackets, as in [PER, ORG]")
	}
	for _, item := range items(node) {
		if name, ok := r.name(item, "an entity type"); ok {
			types = append(types, name)
		}
	}
	slices.Sort(types)
	return slices.Compact(types)
}

func (r reader) symmetric(node *yaml.Node) bool {
	switch strings.ToLower(node.Value) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		r.failAt(node, "symmetric is %.60q: write true or false", node.Value)
	}
	return false
}

func (r reader) threshold(node *yaml.Node) float64 {
	threshold, err := strconv.ParseFloat(node.Value, 64)
	if inRange := threshold >= 0 && threshold <= 1; err != nil || !inRange {
		r.failAt(node, "the threshold is %.60q: write a number from 0 to 1, such as 0.6", node.Value)
	}
	return threshold
}

func (r reader) caution(node *yaml.Node) float32 {
	caution, err := strconv.ParseFloat(node.Value, 32)
	if inRange := caution >= -10 && caution <= 10; err != nil || !inRange {
		r.failAt(node, "the caution is %.60q: write a number from -10 to 10, such as 1", node.Value)
	}
	return float32(caution)
}

func (r reader) examples(node *yaml.Node) (examples []schemas.Example) {
	for _, item := range items(node) {
		if item.Kind == yaml.MappingNode {
			r.failAt(item, `YAML reads an example with ": " in it as a map: %s`, quoteExample)
			continue
		}
		marked, ok := r.text(item, "an example")
		if !ok {
			continue
		}
		if cutByComment(item) {
			r.failAt(item, `YAML reads " #" as the start of a comment, and drops the rest of the example: %s`, quoteExample)
			continue
		}
		example, err := parseExample(marked)
		switch {
		case err != nil && item.Style == 0 && node.Style == yaml.FlowStyle:
			r.failAt(item, "%w; in brackets a comma ends an example, so %s", err, quoteExample)
		case err != nil:
			r.failAt(item, "%w", err)
		default:
			example.Where = r.at(item).String()
			examples = append(examples, example)
		}
	}
	return examples
}

var sentenceEnd = regexp.MustCompile(`[.!?。！？]["'\p{Pe}\p{Pf}]*(</[ht]>)?$`)

// cutByComment tells "reached # 1 in May" from a real comment, which follows a whole sentence.
func cutByComment(node *yaml.Node) bool {
	return cutAtHash(node) || node.Style == 0 && node.LineComment != "" && !sentenceEnd.MatchString(node.Value)
}
