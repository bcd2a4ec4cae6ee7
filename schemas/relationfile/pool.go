package relationfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triplemill/schemas"
)

// pool joins the definitions of each name. It sorts everything, so that no order of files, relations or examples
// changes a score or a fingerprint.
func (l *loader) pool() (set schemas.RelationSet) {
	slices.SortStableFunc(l.definitions, func(a, b definition) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.at.file, b.at.file))
	})
	for rest := l.definitions; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].name == rest[0].name {
			count++
		}
		set.Relations = append(set.Relations, l.poolRelation(rest[:count]))
		rest = rest[count:]
	}
	set.Patterns = sortedSet(l.patterns, func(a, b schemas.Pattern) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Regexp.String(), b.Regexp.String()))
	})
	return set
}

func (l *loader) poolRelation(definitions []definition) schemas.Relation {
	relation := schemas.Relation{Name: definitions[0].name}
	settings := map[string]setting{}
	for _, d := range definitions {
		for _, s := range d.settings {
			if other, found := settings[s.key]; found && other.shown != s.shown {
				l.fail(s.at, "the %s of %q is %s here, but %s at %s: make them agree, or leave one out",
					s.key, d.name, s.shown, other.shown, other.at)
				continue
			}
			settings[s.key] = s
			s.apply(&relation)
		}
		if relation.Where == "" && len(d.examples) > 0 {
			relation.Where = d.at.String()
		}
		relation.Examples = append(relation.Examples, d.examples...)
		relation.Counterexamples = append(relation.Counterexamples, d.counterexamples...)
	}
	if len(relation.Examples) == 0 {
		l.fail(definitions[0].at, `%q has no example: add one under "examples:", or name the file that defines it `+
			`under "extends:"`, relation.Name)
	}
	relation.Examples = sortedSet(relation.Examples, compareExamples)
	relation.Counterexamples = sortedSet(relation.Counterexamples, compareExamples)
	l.checkContradictions(relation)
	return relation
}

func (l *loader) checkContradictions(relation schemas.Relation) {
	for _, counter := range relation.Counterexamples {
		i, found := slices.BinarySearchFunc(relation.Examples, counter, compareExamples)
		if !found && relation.Symmetric {
			counter.Head, counter.Tail = counter.Tail, counter.Head
			i, found = slices.BinarySearchFunc(relation.Examples, counter, compareExamples)
		}
		if found {
			l.mistakes = append(l.mistakes, fmt.Errorf("%s: this counterexample of %q is also its example, at %s: remove one",
				counter.Where, relation.Name, relation.Examples[i].Where))
		}
	}
}

func compareExamples(a, b schemas.Example) int {
	return cmp.Or(strings.Compare(a.Text, b.Text),
		cmp.Compare(a.Head.Start, b.Head.Start), cmp.Compare(a.Head.End, b.Head.End),
		cmp.Compare(a.Tail.Start, b.Tail.Start), cmp.Compare(a.Tail.End, b.Tail.End))
}

// sortedSet keeps the first of equal values.
func sortedSet[T any](values []T, compare func(a, b T) int) []T {
	slices.SortStableFunc(values, compare)
	return slices.CompactFunc(values, func(a, b T) bool { return compare(a, b) == 0 })
}
