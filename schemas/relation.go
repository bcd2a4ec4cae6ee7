package schemas

import "regexp"

// A RelationSet is the pooled content of a run's relation files.
type RelationSet struct {
	Relations []Relation // sorted by name
	Patterns  []Pattern  // sorted by type
	Files     []string   // the files that were asked for, as absolute paths, or "builtin"
}

// A Relation is defined by its examples.
type Relation struct {
	Name            string
	Description     string
	Head, Tail      []string // the entity types allowed; none means any
	Symmetric       bool
	Threshold       *float64 // overrides the run's
	Caution         float32  // is taken off the log-odds of every score
	Examples        []Example
	Counterexamples []Example
	Where           string `json:"-"` // file:line
}

// An Example is a sentence with its head and tail marked. The marks are not in Text.
type Example struct {
	Text       string
	Head, Tail Span
	Where      string `json:"-"` // file:line
}

// A Pattern finds the entities of one type.
type Pattern struct {
	Type   string
	Regexp *regexp.Regexp
}
