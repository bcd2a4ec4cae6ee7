package review

import (
	"fmt"
	"slices"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

// A basis is what a download builds on.
type basis struct {
	extends   []string
	earlier   map[markedExample]string    // the verdicts of earlier rounds, which the download repeats
	relations map[string]schemas.Relation // what extends defines; nil if that is not known
	doubt     string
}

// A markedExample is an example of a relation, in its <h>…</h> form.
type markedExample struct{ relation, example string }

// The verdicts, as the page's scripts spell them.
const (
	right = "right"
	wrong = "wrong"
)

// chooseBasis finds the relation files behind triples of the named relations.
func chooseBasis(options Options, names []string) basis {
	if len(options.RelationFiles) > 0 {
		return loadBasis(options.RelationFiles)
	}
	var files []string
	for _, run := range options.Runs {
		files = append(files, run.RelationFiles...)
	}
	if len(files) == 0 {
		return guessBasis(names)
	}
	if all := loadBasis(files); all.relations != nil {
		return all
	}
	// A stream's relation files may have been replaced, by ones that do not agree with them.
	return loadBasis(options.Runs[len(options.Runs)-1].RelationFiles)
}

// guessBasis has extract's default, unless the triples show that the run did not.
func guessBasis(names []string) basis {
	const unrecorded = "The triples do not record their relation files, so the downloaded marks extend "
	pack := loadBasis([]string{relationfile.Builtin})
	if slices.ContainsFunc(names, func(name string) bool { return !pack.defines(name) }) {
		return basis{doubt: unrecorded + "none."}
	}
	pack.doubt = unrecorded + "the built-in pack."
	return pack
}

func loadBasis(files []string) basis {
	b := basis{earlier: map[markedExample]string{}}
	for _, file := range files {
		extends := []string{file}
		if round, isRound := readRound(file); isRound {
			extends = round.Extends
			round.addTo(b.earlier)
		}
		for _, extended := range extends {
			if !slices.Contains(b.extends, extended) {
				b.extends = append(b.extends, extended)
			}
		}
	}
	if len(b.extends) == 0 {
		return b
	}
	set, err := relationfile.Load(b.extends...)
	if err != nil {
		b.doubt = fmt.Sprintf("The downloaded marks extend relation files that do not load here:\n%v", err)
		return b
	}
	b.relations = map[string]schemas.Relation{}
	for _, relation := range set.Relations {
		b.relations[relation.Name] = relation
	}
	return b
}

func (b basis) defines(relation string) bool {
	_, defined := b.relations[relation]
	return defined
}

// settled gives the verdicts that the extended files hold. A download that contradicted one would not load.
func (b basis) settled() map[markedExample]string {
	verdicts := map[markedExample]string{}
	for name, relation := range b.relations {
		for verdict, examples := range map[string][]schemas.Example{right: relation.Examples, wrong: relation.Counterexamples} {
			for _, example := range examples {
				verdicts[markedExample{name, relationfile.Mark(example)}] = verdict
				if relation.Symmetric {
					example.Head, example.Tail = example.Tail, example.Head
					verdicts[markedExample{name, relationfile.Mark(example)}] = verdict
				}
			}
		}
	}
	return verdicts
}
