package triplemill

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"unicode"

	"triplemill/schemas"
	"triplemill/stages/entities"
	"triplemill/stages/linking"
)

const entityRemedy = "give them with --dictionary, with patterns under `entities:`, or with --entities-column"

const mostTypesNamed = 20 // in warnings

// CheckEntities fails if the relations need entities that the tagger, the dictionary and the patterns do not find.
// New calls it, unless entities are supplied.
func (e *Extractor) CheckEntities() error {
	if !e.model.HasTagger() && len(e.givenTypes()) == 0 {
		return errors.New("this model finds no entities itself; " + entityRemedy)
	}
	if err := e.checkTypes(); err != nil {
		return err
	}
	return e.checkExamples()
}

// givenTypes are the types of the user's dictionary and patterns.
func (e *Extractor) givenTypes() []string {
	var types []string
	if e.dictionary != nil {
		types = slices.Clone(e.dictionary.Types())
	}
	for _, pattern := range e.relations.Patterns {
		types = append(types, pattern.Type)
	}
	return types
}

// warnOfUnusedGivenTypes explains the triples that Person in place of PER would cost: the user's entities win
// over the tagger's. It is no error, since that is also the way to keep a name out of the graph.
func (e *Extractor) warnOfUnusedGivenTypes() {
	unused := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(e.givenTypes()))), e.rules.Takes)
	const problem = "no relation takes these types of the dictionary or the patterns, so their names give no triple; "
	switch some := strings.Join(unused[:min(len(unused), mostTypesNamed)], ", "); {
	case len(unused) == 0:
	case e.model.HasTagger():
		slog.Warn(problem+"use the tagger's types, or add these to a relation's head or tail",
			"types", some, "tagger", strings.Join(e.model.EntityTypes, ", "))
	default:
		slog.Warn(problem+"add them to a relation's head or tail", "types", some)
	}
}

// checkTypes refuses a type that nothing can produce: its relation would silently give nothing.
func (e *Extractor) checkTypes() (err error) {
	known := slices.Compact(slices.Sorted(slices.Values(slices.Concat(e.model.EntityTypes, e.givenTypes()))))
	for _, relation := range e.relations.Relations {
		types := slices.Concat(relation.Head, relation.Tail)
		if at := slices.IndexFunc(types, func(name string) bool { return !slices.Contains(known, name) }); at >= 0 {
			err = errors.Join(err, fmt.Errorf("%s: %s takes entities of type %s, and nothing finds those; use one of %s, or %s",
				relation.Where, relation.Name, types[at], strings.Join(known, ", "), entityRemedy))
		}
	}
	return err
}

// A Miss is an example's head or tail that extraction would not find.
type Miss struct {
	Text    string
	FoundAs string // the type that it is found as, if that is all that keeps it from its relation
}

// misses returns, for each of a relation's examples, the arguments that the entity finders miss.
func (e *Extractor) misses(index int) [][]Miss {
	relation, given := e.relations.Relations[index], e.givenTypes()
	misses := make([][]Miss, len(relation.Examples))
	if !e.prototypes.Tagged {
		return misses
	}
	for i, example := range relation.Examples {
		tagged := slices.DeleteFunc(slices.Clone(e.prototypes.Relations[index].Examples[i].Tagged), func(m schemas.Mention) bool {
			return e.isForeign(example.Text[m.Start:m.End])
		})
		found := entities.Merge(e.findGiven(example.Text), tagged)
		found = append(found, linking.Anaphors(example.Text, schemas.Span{End: len(example.Text)}, found)...)
		look := func(span schemas.Span, types []string) {
			// An example's name need not be in the dictionary for the corpus's names to be.
			if slices.ContainsFunc(types, func(name string) bool { return slices.Contains(given, name) }) {
				return
			}
			miss := Miss{Text: example.Text[span.Start:span.End]}
			if at := slices.IndexFunc(found, func(m schemas.Mention) bool { return mostlyShared(m.Span, span) }); at >= 0 {
				if miss.FoundAs = found[at].Type; found[at].Anaphor || len(types) == 0 || slices.Contains(types, miss.FoundAs) {
					return
				}
			}
			misses[i] = append(misses[i], miss)
		}
		look(example.Head, relation.Head)
		look(example.Tail, relation.Tail)
	}
	return misses
}

// isForeign reports whether a name's letters are all of scripts in which the tagger can only guess.
func (e *Extractor) isForeign(name string) bool {
	return len(e.model.Scripts) > 0 && strings.ContainsFunc(name, unicode.IsLetter) && !slices.ContainsFunc(e.model.Scripts, func(script string) bool {
		table := unicode.Scripts[script]
		return table != nil && strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(table, r) })
	})
}

func mostlyShared(a, b schemas.Span) bool {
	return 5*(min(a.End, b.End)-max(a.Start, b.Start)) >= 2*max(a.End-a.Start, b.End-b.Start)
}

// checkExamples refuses a relation file whose examples mostly mark what would not be found, and warns of
// a relation whose examples all do, or all have types that it does not take.
func (e *Extractor) checkExamples() (err error) {
	type tally struct {
		examples int
		missed   []string
	}
	files := map[string]tally{}
	var hopeless, mistyped []schemas.Relation
	for index, relation := range e.relations.Relations {
		missed, unusable := 0, 0
		file := relation.Where[:max(0, strings.LastIndexByte(relation.Where, ':'))]
		for _, misses := range e.misses(index) {
			count := files[file]
			count.examples++
			if at := slices.IndexFunc(misses, func(miss Miss) bool { return miss.FoundAs == "" }); at >= 0 {
				count.missed, missed = append(count.missed, misses[at].Text), missed+1
			}
			files[file], unusable = count, unusable+min(1, len(misses))
		}
		if missed == len(relation.Examples) {
			hopeless = append(hopeless, relation)
		} else if unusable == len(relation.Examples) {
			mistyped = append(mistyped, relation)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if count := files[file]; 2*len(count.missed) > count.examples {
			err = errors.Join(err, fmt.Errorf("%s: %d of %d examples mark things that the model does not find as entities, such as %q; "+
				"%s, and for a language other than English use a --model trained for it",
				file, len(count.missed), count.examples, count.missed[:min(3, len(count.missed))], entityRemedy))
		}
	}
	if err == nil {
		for _, relation := range hopeless {
			slog.Warn("every example of this relation marks something that is not found as an entity; "+entityRemedy,
				"relation", relation.Name, "where", relation.Where)
		}
		for _, relation := range mistyped {
			slog.Warn("no example of this relation is found with the types of its head and tail; run 'triplemill check' to see them",
				"relation", relation.Name, "where", relation.Where)
		}
	}
	return err
}
