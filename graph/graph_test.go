package graph_test

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"triplemill/graph"
	"triplemill/schemas"
	"triplemill/stages/linking"
)

type scratch struct{ bytes.Buffer }

func (s *scratch) ReadAt(data []byte, offset int64) (int, error) {
	return bytes.NewReader(s.Bytes()).ReadAt(data, offset)
}

func named(name, kind string, start int64) schemas.Argument {
	return schemas.Argument{Text: name, Name: name, Type: kind, ID: linking.GlobalID(kind, name), Start: start, End: start + 1}
}

func triple(doc string, head schemas.Argument, relation string, tail schemas.Argument, score float32) schemas.Triple {
	sentence := head.Text + " " + relation + " " + tail.Text
	return schemas.Triple{
		ID: schemas.Hash(doc, sentence, fmt.Sprint(head.Start, tail.Start)), DocID: doc, Source: "a.jsonl",
		Head: head, Relation: relation, Tail: tail, Score: score, Sentence: sentence,
	}
}

func build(t *testing.T, rules graph.Rules, triples ...schemas.Triple) *graph.Graph {
	t.Helper()
	log := graph.NewLog(new(scratch))
	for i := range triples {
		if err := log.Add(&triples[i]); err != nil {
			t.Fatal(err)
		}
	}
	g, err := rules.Build(log)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func wantEntities(t *testing.T, g *graph.Graph, want ...string) {
	t.Helper()
	var got []string
	for _, e := range g.Entities {
		got = append(got, fmt.Sprintf("%s %s %v %d", e.Name, e.Type, e.Aliases, e.Mentions))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("entities:\n got %q\nwant %q", got, want)
	}
}

var (
	curie, pierre = named("Marie Curie", "PER", 0), named("Pierre Curie", "PER", 40)
	warsaw, paris = named("Warsaw", "LOC", 20), named("Paris", "LOC", 30)
)

func mentionedAs(a schemas.Argument, text string, start int64) schemas.Argument {
	a.Text, a.Start, a.End = text, start, start+1
	return a
}

func TestAnEdgeCountsItsEvidenceAndShowsTheBest(t *testing.T) {
	best := triple("b", curie, "born_in", warsaw, 0.9)
	g := build(t, graph.Rules{},
		triple("a", curie, "born_in", warsaw, 0.6), triple("a", mentionedAs(curie, "Curie", 50), "born_in", warsaw, 0.7),
		best, best)
	want := []graph.Edge{{Fact: graph.FactOf(&best), Documents: 2, Triples: 3, Best: graph.EvidenceOf(&best)}}
	if !reflect.DeepEqual(g.Edges, want) {
		t.Errorf("got %+v, want %+v", g.Edges, want)
	}
	wantEntities(t, g, "Marie Curie PER [Curie] 3", "Warsaw LOC [] 2")
}

func TestPronounsAndMarkupAreNoAliases(t *testing.T) {
	var triples []schemas.Triple
	for i, text := range []string{"She", "her", "it", "The company", "Marie <b>Curie</b>", "Marie\n Curie", "Sk&#322;odowska"} {
		triples = append(triples, triple("a", mentionedAs(curie, text, int64(100+i)), "born_in", warsaw, 0.6))
	}
	wantEntities(t, build(t, graph.Rules{}, triples...), "Marie Curie PER [Skłodowska] 7", "Warsaw LOC [] 1")
}

func TestAKBIDJoinsNamesAndTakesTheCommonest(t *testing.T) {
	var triples []schemas.Triple
	for i, a := range []schemas.Argument{named("IBM", "ORG", 0), named("Big Blue", "MISC", 0), named("IBM", "ORG", 0)} {
		a.ID = "Q37156"
		triples = append(triples, triple(fmt.Sprint(i), a, "in", paris, 0.6))
	}
	wantEntities(t, build(t, graph.Rules{}, triples...), "IBM ORG [Big Blue] 3", "Paris LOC [] 3")
}

func TestASymmetricRelationIsOneEdge(t *testing.T) {
	g := build(t, graph.Rules{Symmetric: []string{"spouse"}},
		triple("a", curie, "spouse", pierre, 0.6), triple("b", pierre, "spouse", curie, 0.6),
		triple("a", curie, "taught", pierre, 0.6), triple("b", pierre, "taught", curie, 0.6))
	counts := map[string][]int64{}
	for _, e := range g.Edges {
		counts[e.Relation] = append(counts[e.Relation], e.Documents)
	}
	if want := map[string][]int64{"spouse": {2}, "taught": {1, 1}}; !reflect.DeepEqual(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
}

func TestFiltersTakeAwayEvidenceAndTheEntitiesLeftWithout(t *testing.T) {
	triples := []schemas.Triple{
		triple("a", curie, "born_in", warsaw, 0.7), triple("b", curie, "born_in", warsaw, 0.9),
		triple("a", pierre, "born_in", paris, 0.6), triple("b", pierre, "born_in", paris, 0.9),
	}
	if g := build(t, graph.Rules{MinDocuments: 2}, triples...); len(g.Edges) != 2 {
		t.Errorf("got %d edges, want 2", len(g.Edges))
	}
	wantEntities(t, build(t, graph.Rules{MinScore: 0.7, MinDocuments: 2}, triples...), "Marie Curie PER [] 2", "Warsaw LOC [] 2")
	wantEntities(t, build(t, graph.Rules{MinDocuments: 3}, triples...))
}

func table(t *testing.T, rows ...graph.Alias) graph.Rules {
	t.Helper()
	aliases := new(graph.Aliases)
	for _, row := range rows {
		if err := aliases.Add(row); err != nil {
			t.Fatal(err)
		}
	}
	return graph.Rules{Aliases: aliases}
}

func TestAnAliasTableOverrides(t *testing.T) {
	surname := named("Curie", "PER", 0)
	surname.ID = schemas.Hash("one document's own")
	triples := []schemas.Triple{
		triple("a", curie, "born_in", warsaw, 0.6), triple("b", surname, "born_in", named("Warszawa", "LOC", 9), 0.6),
		triple("c", named("Curie", "ORG", 0), "in", paris, 0.6), triple("d", named("Warszawa", "LOC", 9), "in", warsaw, 0.6),
	}
	g := build(t, table(t,
		graph.Alias{Alias: " curie ", Name: "Marie Curie", Type: "per"}, graph.Alias{},
		graph.Alias{Alias: "Warszawa", Name: "Warsaw", KBID: "Q270"}), triples...)
	wantEntities(t, g, "Curie ORG [] 1", "Marie Curie PER [Curie] 2", "Paris LOC [] 1", "Warsaw LOC [Warszawa] 2")
	if !slices.ContainsFunc(g.Edges, func(e graph.Edge) bool { return e.Head == curie.ID && e.Tail == "Q270" && e.Documents == 2 }) {
		t.Errorf("no merged edge in %+v", g.Edges)
	}
}

func TestARowsNameJoinsNoTwoKBIDs(t *testing.T) {
	france, texas := paris, paris
	france.ID, texas.ID = "Q90", "Q830149"
	triples := []schemas.Triple{
		triple("a", curie, "in", france, 0.6), triple("b", curie, "in", texas, 0.6),
		triple("c", curie, "in", named("Paname", "LOC", 9), 0.6),
	}
	g := build(t, table(t, graph.Alias{Alias: "Paname", Name: "Paris", KBID: "Q90"}), triples...)
	wantEntities(t, g, "Marie Curie PER [] 3", "Paris LOC [Paname] 2", "Paris LOC [] 1")
	g = build(t, table(t, graph.Alias{Alias: "Q830149", Name: "Paris, Texas"}), triples[:2]...)
	wantEntities(t, g, "Marie Curie PER [] 2", "Paris LOC [] 1", "Paris, Texas LOC [Paris] 1")
}

func TestAContradictoryRowIsRefused(t *testing.T) {
	for message, row := range map[string]graph.Alias{
		"the name is empty":      {Alias: "x"},
		"keep one":               {Alias: "ibm", Name: "Intel"},
		"give that name here":    {Alias: "Big Blue", Name: "IBM"},
		"is a name in an":        {Alias: "IBM Corp", Name: "Big Blue"},
		"two entities two names": {Alias: "x", Name: "IBM Corp", KBID: "Q2"},
	} {
		err := table(t, graph.Alias{Alias: "IBM", Name: "IBM Corp", KBID: "Q1"}).Aliases.Add(row)
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%+v: got %v, want %q", row, err, message)
		}
	}
}

func TestAnUnusableTripleIsRefused(t *testing.T) {
	for _, bad := range []schemas.Triple{
		triple("a", curie, "", warsaw, 0.6), triple("a", schemas.Argument{}, "in", warsaw, 0.6),
		triple("a", curie, "in", warsaw, float32(math.NaN())), triple("a", curie, "in", warsaw, 95),
	} {
		if graph.NewLog(new(scratch)).Add(&bad) == nil {
			t.Errorf("took %+v", bad)
		}
	}
}
