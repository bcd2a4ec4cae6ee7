package relationfile_test

import (
	"slices"
	"testing"

	"triplemill/schemas/relationfile"
)

func TestEachBuiltInRelationIsComplete(t *testing.T) {
	set := load(t)
	equal(t, set.Files, []string{"builtin"})
	for _, r := range set.Relations {
		if r.Description == "" || r.Head == nil || r.Tail == nil || len(r.Examples) < 6 || len(r.Counterexamples) < 2 {
			t.Errorf("%s needs a description, types, six examples and two counterexamples", r.Name)
		}
		for _, name := range slices.Concat(r.Head, r.Tail) {
			if !slices.Contains([]string{"PER", "ORG", "LOC", "TIME", "NUM", "MISC"}, name) {
				t.Errorf("%s has the type %s, which the tagger never gives", r.Name, name)
			}
		}
	}
}

func TestEachBuiltInRelationPrintsAsAFile(t *testing.T) {
	for _, want := range load(t).Relations {
		source, err := relationfile.PackSource(want.Name)
		equal(t, err, nil)
		set := parse(t, source)
		equal(t, names(set), []string{want.Name})
		equal(t, marked(set.Relations[0].Examples), marked(want.Examples))
		equal(t, marked(set.Relations[0].Counterexamples), marked(want.Counterexamples))
	}
	_, err := relationfile.PackSource("born_in", "bought")
	wantError(t, err, `no relation "bought"`, "acquired")
}
