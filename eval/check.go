package eval

import (
	"fmt"
	"slices"

	"triplemill"
	"triplemill/schemas/relationfile"
)

const (
	// An example that scores under this, against two or more others, is unlike them.
	strangeScore = 0.05
	// A reversed example must gain this much from a swap: some wordings score alike either way.
	reversalGain = 0.3
)

// A Verdict is what holding out its examples says of one relation.
type Verdict struct {
	Relation string `json:"relation"`
	Examples int    `json:"examples"`
	// Recognised counts the examples that the others would have found.
	Recognised int       `json:"recognised"`
	Findings   []Finding `json:"findings"`
}

// A Finding is something to look at. Its Kind is single, symmetric, reversed, confused, strange, missed or mistyped.
type Finding struct {
	Kind    string `json:"kind"`
	Where   string `json:"where"`
	Example string `json:"example,omitempty"`
	Message string `json:"message"`
}

// Check judges each relation by its held-out examples, which come grouped by relation.
// With supplied entities, what the tagger would miss does not matter.
func Check(examples []triplemill.HeldOut, supplied bool) []Verdict {
	var verdicts []Verdict
	for len(examples) > 0 {
		count := len(examples[0].Relation.Examples)
		verdicts, examples = append(verdicts, judge(examples[:count], supplied)), examples[count:]
	}
	return verdicts
}

func judge(examples []triplemill.HeldOut, supplied bool) Verdict {
	relation := examples[0].Relation
	verdict := Verdict{Relation: relation.Name, Examples: len(examples), Findings: []Finding{}}
	eitherWay := !slices.ContainsFunc(examples, func(held triplemill.HeldOut) bool { return min(held.Score, held.Reversed) < held.Threshold })
	sameTypes := slices.Equal(relation.Head, relation.Tail)
	switch {
	case len(examples) == 1:
		verdict.Findings = append(verdict.Findings, Finding{Kind: "single", Where: relation.Where,
			Message: "one example cannot be checked against others; add a few with other wordings"})
	case eitherWay && sameTypes && !relation.Symmetric:
		verdict.Findings = append(verdict.Findings, Finding{Kind: "symmetric", Where: relation.Where,
			Message: "every example scores in both directions; if the order does not matter, set symmetric: true"})
	}
	for _, held := range examples {
		add := func(kind, format string, args ...any) {
			verdict.Findings = append(verdict.Findings, Finding{kind, held.Example.Where, relationfile.Mark(held.Example), fmt.Sprintf(format, args...)})
		}
		if len(examples) > 1 && held.Score >= held.Threshold {
			verdict.Recognised++
		}
		switch {
		case !relation.Symmetric && held.Reversed > held.Score+reversalGain:
			add("reversed", "looks reversed: it scores %.2f as marked, and %.2f with <h> and <t> swapped", held.Score, held.Reversed)
		case held.Rival != "":
			add("confused", "is confused with %q, which outranks %q; reword it, or make it a counterexample there", held.Rival, relation.Name)
		case len(examples) > 2 && held.Score < strangeScore:
			add("strange", "is unlike the other examples (it scores %.2f); if it is right, it is a useful one", held.Score)
		}
		for _, miss := range held.Misses {
			switch {
			case supplied:
			case miss.FoundAs == "":
				add("missed", "the tagger would miss %q; give such names in a dictionary or a pattern", miss.Text)
			default:
				add("mistyped", "the tagger takes %q for a %s, which this relation does not allow there", miss.Text, miss.FoundAs)
			}
		}
	}
	return verdict
}
