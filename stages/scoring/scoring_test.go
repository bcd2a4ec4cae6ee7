package scoring

import (
	"slices"
	"testing"

	"triplemill/schemas"
)

const bornIn, diedIn, married, knows = 0, 1, 2, 3

var rules = New([]schemas.Relation{
	bornIn:  {Head: []string{"PER"}, Tail: []string{"LOC"}},
	diedIn:  {Head: []string{"PER"}, Tail: []string{"LOC"}, Threshold: new(0.9)},
	married: {Head: []string{"PER"}, Tail: []string{"PER"}, Symmetric: true},
	knows:   {Head: []string{"PER"}},
}, 0.5, Rivalry{SamePair: 1, ReversedPair: 2, SameFactReversed: 4, SharedMention: 0.5})

func TestTypesChooseTheRelations(t *testing.T) {
	for types, want := range map[[2]string][]int{
		{"PER", "LOC"}: {bornIn, diedIn, knows}, {"PER", "PER"}: {married, knows}, {"PER", "GENE"}: {knows}, {"LOC", "PER"}: nil,
	} {
		if got := rules.Choices()[rules.Choice(types[0], types[1])]; !slices.Equal(got, want) || rules.AllowsAny(types[0], types[1]) != (want != nil) {
			t.Errorf("%v: got %v", types, got)
		}
	}
	if got := rules.Rivals(bornIn); !slices.Equal(got, []int{diedIn, knows}) {
		t.Errorf("the rivals of born_in are %v", got)
	}
}

func TestAFactLosesOnlyToAStrongerRival(t *testing.T) {
	for kind, c := range map[string]struct {
		weaker Fact
		lost   float32
	}{
		"the same pair":          {Fact{Head: 0, Tail: 1, Relation: bornIn}, 1},
		"the reversed pair":      {Fact{Head: 1, Tail: 0, Relation: bornIn}, 2},
		"the same fact reversed": {Fact{Head: 1, Tail: 0, Relation: knows}, 2 + 4},
		"a shared head":          {Fact{Head: 0, Tail: 2, Relation: knows}, 0.5},
		"a symmetric reversal":   {Fact{Head: 1, Tail: 0, Relation: married}, 0},
		"other mentions":         {Fact{Head: 2, Tail: 3, Relation: knows}, 0},
	} {
		c.weaker.Margin = 2
		facts := []Fact{c.weaker, {Head: 0, Tail: 1, Relation: knows, Margin: 3}}
		if rules.Compete(facts); facts[0].Score != Probability(2-c.lost) || facts[1].Score != Probability(3) {
			t.Errorf("%s: got %+v", kind, facts)
		}
	}
}

func TestSettleKeepsTheBestStatementOfEachFact(t *testing.T) {
	mentions := []schemas.Mention{{ID: "oslo", Type: "LOC"}, {ID: "ana", Type: "PER"}, {ID: "oslo", Type: "LOC"}, {ID: "tom", Type: "PER"}}
	got := rules.Settle([]Fact{
		{Head: 1, Tail: 0, Relation: bornIn, Score: 0.6}, {Head: 1, Tail: 2, Relation: bornIn, Score: 0.8},
		{Head: 1, Tail: 2, Relation: diedIn, Score: 0.8},
		{Head: 3, Tail: 1, Relation: married, Score: 0.9}, {Head: 1, Tail: 3, Relation: married, Score: 0.7},
		{Head: 3, Tail: 1, Relation: knows, Score: 0.4},
	}, mentions)
	if want := []Fact{{Head: 1, Tail: 2, Relation: bornIn, Score: 0.8}, {Head: 1, Tail: 3, Relation: married, Score: 0.9}}; !slices.Equal(got, want) {
		t.Fatalf("got %+v", got)
	}
}

func TestFactsWhoseSentencesOverlapAreOneStatement(t *testing.T) {
	var mentions []schemas.Mention // a sentence each
	for i, id := range []string{"ana", "tom", "ana", "tom"} {
		mentions = append(mentions, schemas.Mention{Span: schemas.Span{Start: i, End: i + 1}, ID: id, Type: "PER"})
	}
	facts := []Fact{
		{Sentence: 0, Further: 1, Head: 0, Tail: 1, Relation: knows, Score: 0.9},
		{Sentence: 1, Further: 1, Head: 2, Tail: 1, Relation: knows, Score: 0.8},
		{Sentence: 2, Further: 1, Head: 2, Tail: 3, Relation: knows, Score: 0.7},
	}
	if got := rules.Settle(slices.Clone(facts), mentions); !slices.Equal(got, []Fact{facts[0], facts[2]}) {
		t.Fatalf("got %+v", got)
	}
}
