package review

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"triplemill/schemas"
)

var _ = flag.Set("rapid.seed", "1")

type offered struct{ relation, id string }

func sampleOf(size int, seed uint64, triples []offered) (kept []offered) {
	s := newSample(size, seed)
	for _, triple := range triples {
		s.offer(triple.relation, triple.id, func() *card { return &card{relation: triple.relation, id: triple.id} })
	}
	for _, c := range s.inTurns() {
		kept = append(kept, offered{c.relation, c.id})
	}
	return kept
}

// dealt is the sample's definition, with everything in memory.
func dealt(size int, seed uint64, triples []offered) (kept []offered) {
	hands := map[string][]offered{}
	key := func(triple offered) string { return schemas.Hash(fmt.Sprint(seed), triple.id) }
	for _, triple := range slices.SortedFunc(slices.Values(triples), func(a, b offered) int { return cmp.Compare(key(a), key(b)) }) {
		hands[triple.relation] = append(hands[triple.relation], triple)
	}
	for round := range triples {
		for _, relation := range slices.Sorted(maps.Keys(hands)) {
			if round < len(hands[relation]) {
				kept = append(kept, hands[relation][round])
			}
		}
	}
	return kept[:min(size, len(kept))]
}

func TestSampleIsTheSameInAnyArrivalOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var triples []offered
		for i, relation := range rapid.SliceOfN(rapid.IntRange(0, 6), 1, 120).Draw(t, "relations") {
			triples = append(triples, offered{fmt.Sprint(relation), fmt.Sprint(i)})
		}
		size, seed := rapid.IntRange(1, 40).Draw(t, "size"), rapid.Uint64().Draw(t, "seed")
		got := sampleOf(size, seed, rapid.Permutation(triples).Draw(t, "arrival"))
		if want := dealt(size, seed, triples); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestRareRelationsAreWholeAndSeedsDiffer(t *testing.T) {
	var triples []offered
	for i := range 20_000 {
		triples = append(triples, offered{[]string{"common", "usual"}[i%2], fmt.Sprint(i)})
	}
	triples = append(triples, offered{"rare", "x"}, offered{"rare", "y"})
	kept, counts := sampleOf(100, 1, triples), map[string]int{}
	for _, triple := range kept {
		counts[triple.relation]++
	}
	if !maps.Equal(counts, map[string]int{"common": 49, "usual": 49, "rare": 2}) {
		t.Errorf("got %v", counts)
	}
	if slices.Equal(kept, sampleOf(100, 2, triples)) {
		t.Error("another seed gave the same sample")
	}
}
