package triplemill_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"triplemill"
	"triplemill/schemas"
	"triplemill/stages/entities"
)

func TestPlainFacts(t *testing.T) {
	for _, c := range []struct {
		kind, text string
		want       []string
	}{
		{"a symmetric relation", "Nora Quist married Hugo Brandt.", []string{"Nora Quist spouse Hugo Brandt"}},
		{"a pronoun", "Ada Novak smiled. She was born in Prague.", []string{"Ada Novak born_in Prague"}},
		{"a short name", "Ada Novak smiled. Novak was born in Prague.", []string{"Ada Novak born_in Prague"}},
		{"a pronoun that stands for nobody", "She was born in Prague.", nil},
		{"a wrapped line", "Dr. Ada Novak was born in\r\nSt. Louis.", []string{"Ada Novak born_in St. Louis"}},
		{"HTML", "<h1>Lima</h1><p>Ada <b>Novak</b> was born in Z&uuml;rich.</p>", []string{"Ada Novak born_in Zürich"}},
		{"decomposed accents", norm.NFD.String("🎉 Renée Böhm was born in Köln."), []string{"Renée Böhm born_in Köln"}},
		{"blank text", " \n\t", nil},
		{"no text", "", nil},
	} {
		if got := statements(extract(t, builtin(t), c.text)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.kind, got, c.want)
		}
	}
}

func TestTheSameNameTwiceGivesTheMentionThatStatesTheFact(t *testing.T) {
	text := "Lisbon is sunny, and Ada Novak was born in Lisbon."
	triples := extract(t, builtin(t), text)
	if len(triples) != 1 || int(triples[0].Tail.Start) != strings.LastIndex(text, "Lisbon") {
		t.Fatalf("got %+v", triples)
	}
}

func TestNothingIsCutOff(t *testing.T) {
	const fact = "Ada Novak was born in Prague"
	for kind, before := range map[string]string{
		"many sentences":  strings.Repeat("The rain fell on the fields all day. ", 1100),
		"one sentence":    strings.Repeat("the rain fell on the fields all day and ", 1100),
		"no spaces":       strings.Repeat("x", 1<<20) + " ",
		"a window's edge": strings.Repeat("and the rain fell ", 31),
	} {
		triples := extract(t, builtin(t), before+fact)
		if got := statements(triples); !slices.Equal(got, []string{"Ada Novak born_in Prague"}) {
			t.Fatalf("%s: got %q", kind, got)
		}
		if got := triples[0]; int(got.Head.Start) != len(before) || !strings.HasSuffix(got.Sentence, fact) {
			t.Errorf("%s: the head starts at %d, want %d", kind, got.Head.Start, len(before))
		}
	}
}

func TestEveryFactOfAnEndlessSentenceIsFoundOnce(t *testing.T) {
	const count = 450 // enough for two passages
	var text strings.Builder
	var supplied []schemas.Entity
	for i := range count {
		at := text.Len()
		text.WriteString("Ada Novak was born in Prague and ")
		text.WriteString(strings.Repeat("so on ", i%5))
		supplied = append(supplied,
			schemas.Entity{Start: at, End: at + 9, Type: "PER", KBID: fmt.Sprint("p", i)},
			schemas.Entity{Start: at + 22, End: at + 28, Type: "LOC", KBID: fmt.Sprint("l", i)})
	}
	extractor := open(t, triplemill.Options{Relations: relationFile(t, "relations:"+bornIn), Threshold: new(0.0), SuppliedEntities: true})
	found := map[string]int{}
	for _, triple := range process(t, extractor, schemas.Document{Text: text.String(), Entities: supplied})[0].Triples {
		if found[triple.Head.ID+triple.Tail.ID]++; len(triple.Sentence) > 4096 {
			t.Fatalf("the evidence has %d bytes", len(triple.Sentence))
		}
	}
	for i := range count {
		if times := found[fmt.Sprint("p", i, "l", i)]; times != 1 {
			t.Fatalf("fact %d was found %d times", i, times)
		}
	}
}

func TestABadRecordIsRejectedAndItsNeighboursAreNot(t *testing.T) {
	good := schemas.Document{Text: "Ada Novak was born in Prague."}
	withEntity := func(start, end int) schemas.Document {
		return schemas.Document{Text: "Zoë  Li", Entities: []schemas.Entity{{Start: 0, End: 3, Type: "PER"}, {Start: start, End: end, Type: "PER"}}}
	}
	crowded := schemas.Document{Text: strings.Repeat("a ", 100)}
	for i := range 300 {
		crowded.Entities = append(crowded.Entities, schemas.Entity{Start: 2 * (i % 50), End: 101 + 2*(i/50), Type: "PER"})
	}
	for _, c := range []struct {
		record schemas.Document
		reason string
	}{
		{schemas.Document{Text: "caf\xe9"}, "not UTF-8"},
		{schemas.Document{Text: strings.Repeat("a", schemas.MaxDocumentBytes+1)}, "the limit"},
		{schemas.Document{Text: good.Text, Rejected: errors.New("broken at the source")}, "at the source"},
		{withEntity(5, 8), "entity 2 runs from 5 to 8"},
		{withEntity(-1, 2), "entity 2"},
		{withEntity(4, 4), "entity 2"},
		{withEntity(3, 5), "only white space"},
		{crowded, "300 entities"},
	} {
		results := process(t, builtin(t), good, c.record, good)
		if err := results[1].Document.Rejected; err == nil || !strings.Contains(err.Error(), c.reason) || results[1].Triples != nil {
			t.Errorf("got %v, want %q", err, c.reason)
		}
		if len(results[0].Triples) != 1 || len(results[2].Triples) != 1 {
			t.Errorf("%s: the neighbours gave %v and %v", c.reason, results[0].Triples, results[2].Triples)
		}
	}
}

func TestSuppliedEntitiesMayNestAndCrossASentenceMark(t *testing.T) {
	extractor := open(t, triplemill.Options{Relations: relationFile(t, "relations:"+bought+bornIn), Threshold: new(0.0), SuppliedEntities: true})
	record := schemas.Document{Text: "🎉 Bank of Japan bought Yahoo! Japan. Ada Novak was born in Prague.", Entities: []schemas.Entity{
		{Start: 2, End: 15, Type: "ORG", KBID: "Q1"}, {Start: 10, End: 15, Type: "ORG", KBID: "Q2"}, {Start: 23, End: 35, Type: "ORG", KBID: "Q3"},
	}}
	got := statements(process(t, extractor, record)[0].Triples)
	if len(got) != 6 || !slices.Contains(got, "Bank of Japan bought Yahoo! Japan") || !slices.Contains(got, "Japan bought Yahoo! Japan") {
		t.Fatalf("got %q", got)
	}
}

func TestTheUsersEntitiesWinOverTheTagger(t *testing.T) {
	dictionary, err := entities.NewDictionary([]entities.Entry{{Name: "Prague", Type: "LOC", KBID: "Q1085"}, {Name: "Ada Novak", Type: "SHIP"}})
	if err != nil {
		t.Fatal(err)
	}
	extractor := open(t, triplemill.Options{Dictionary: dictionary, Relations: relationFile(t, "relations:"+bornIn+`
  fixed:
    head: [PER]
    tail: [TICKET]
    examples:
      - <h>Greta Lind</h> fixed <t>INC-12</t> on Monday.
      - <t>INC-907</t> was resolved by <h>Omar Said</h>.
entities:
  TICKET: ['\bINC-\d+\b']
`)})
	triples := extract(t, extractor, "Ada Novak was born in Prague. Hugo Brandt was born in Prague. Nora Quist fixed INC-4411.")
	if got := statements(triples); !slices.Equal(got, []string{"Hugo Brandt born_in Prague", "Nora Quist fixed INC-4411"}) || triples[0].Tail.ID != "Q1085" {
		t.Fatalf("got %+v", triples)
	}
}
