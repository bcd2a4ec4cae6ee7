package triplemill_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"triplemill"
	"triplemill/schemas"
	"triplemill/stages/entities"
)

const kinship = `
relations:
  son:
    examples:
      - <h>冥</h>卒，子<t>振</t>立。
      - <h>昌若</h>卒，子<t>曹圉</t>立。
  attacked:
    examples:
      - <h>武王</h>興師。遂伐<t>紂</t>。
      - <h>文王</h>興師。遂伐<t>崇</t>。
`

func names(t *testing.T, names ...string) *entities.Dictionary {
	t.Helper()
	var entries []entities.Entry
	for _, name := range names {
		entries = append(entries, entities.Entry{Name: name, Type: "人"})
	}
	dictionary, err := entities.NewDictionary(entries)
	if err != nil {
		t.Fatal(err)
	}
	return dictionary
}

func mascotOptions(t *testing.T) triplemill.Options {
	t.Helper()
	return triplemill.Options{Model: toyMascot(t), Relations: relationFile(t, kinship), Dictionary: names(t, "契", "昭明", "相土", "湯", "桀")}
}

func refusal(t *testing.T, options triplemill.Options) string {
	t.Helper()
	extractor, err := triplemill.New(t.Context(), options)
	if err == nil {
		extractor.Close()
		return "nothing"
	}
	return err.Error()
}

func TestMascotFindsFactsWithinAndAcrossSentences(t *testing.T) {
	extractor := open(t, mascotOptions(t))
	triples := extract(t, extractor, "契卒，子昭明立。昭明卒，子相土立。天下亂。湯興師。遂伐桀。")
	if got, want := statements(triples), []string{"契 son 昭明", "昭明 son 相土", "湯 attacked 桀"}; !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	if triples[1].Sentence != "昭明卒，子相土立。" || triples[2].Sentence != "湯興師。遂伐桀。" || triples[2].SentenceStart != 21 {
		t.Errorf("the evidence is wrong: %+v", triples[1:])
	}
	explanation, err := extractor.Explain(t.Context(), schemas.Document{Text: "湯興師。遂伐桀。"})
	if err != nil {
		t.Fatal(err)
	}
	if best := explanation.Sentences[0].Pairs[0].Best[0]; best.Relation != "attacked" || best.Score < 0.9 {
		t.Errorf("the explanation is %+v", best)
	}
}

func TestMascotFindsEachFactOnceAcrossPassages(t *testing.T) {
	const count = 700 // of 12 tokens with their padding, so the text is cut between the two sentences of one fact
	triples := extract(t, open(t, mascotOptions(t)), "亂。"+strings.Repeat("湯興師。遂伐桀。", count))
	for i, triple := range triples {
		if triple.Head.Start != int64(2+8*i) || triple.Tail.Start != int64(8+8*i) {
			t.Fatalf("triple %d is %+v", i, triple)
		}
	}
	if len(triples) != count {
		t.Fatalf("got %d triples", len(triples))
	}
}

func TestMascotHeedsCounterexamplesSymmetryAndItsShortlist(t *testing.T) {
	options := mascotOptions(t)
	said := func(relations, text string) []string {
		options.Relations = relationFile(t, relations)
		return statements(extract(t, open(t, options), text))
	}
	if got := said(kinship+"    counterexamples: ['<h>禹</h>興師。遂伐<t>苗</t>。']\n", "湯興師。遂伐桀。"); got != nil {
		t.Errorf("against a counterexample, got %q", got)
	}
	if got := said(kinship+"    symmetric: true\n", "湯興師。遂伐桀。"); len(got) != 1 {
		t.Errorf("for a symmetric relation, got %q", got)
	}
	twins := kinship + "  twin:\n    examples: ['<h>冥</h>卒，子<t>振</t>立。']\n"
	for shortlist, want := range map[int][]string{1: {"契 son 昭明"}, 0: {"契 son 昭明", "契 twin 昭明"}} {
		editManifest(t, options.Model, map[string]any{"shortlist": shortlist})
		if got := said(twins, "契卒，子昭明立。"); !slices.Equal(got, want) {
			t.Errorf("with a shortlist of %d, got %q", shortlist, got)
		}
	}
}

func TestMascotNeedsTheUsersEntities(t *testing.T) {
	options := mascotOptions(t)
	options.Dictionary = nil
	if got := refusal(t, options); !strings.Contains(got, "finds no entities itself") {
		t.Errorf("refused %s", got)
	}
	options.SuppliedEntities = true
	document := schemas.Document{Text: "契卒，子昭明立。", Entities: []schemas.Entity{{Start: 0, End: 1}, {Start: 4, End: 6}}}
	if got := statements(process(t, open(t, options), document)[0].Triples); !slices.Equal(got, []string{"契 son 昭明"}) {
		t.Errorf("got %q", got)
	}
}

func TestEveryFamilyIgnoresItsBatchAndItsCache(t *testing.T) {
	freda := triplemill.Options{Model: toyFreda(t), Relations: relationFile(t, "relations:"+bornIn+bought)}
	for family, options := range map[string]triplemill.Options{"freda": freda, "mascot-pa": mascotOptions(t)} {
		options.Threshold = new(0.0)
		documents := append(mixedDocuments()[:12], schemas.Document{Text: "契卒，子昭明立。昭明卒，子相土立。"}, schemas.Document{Text: "湯興師。遂伐桀。"})
		fresh, cached := open(t, options), open(t, options)
		seen := 0
		for i, together := range process(t, fresh, documents...) {
			if alone := process(t, cached, documents[i])[0]; !reflect.DeepEqual(alone.Triples, together.Triples) {
				t.Fatalf("%s: alone %+v, and among others %+v", family, alone.Triples, together.Triples)
			}
			seen += len(together.Triples)
		}
		held, err := fresh.HoldOut(t.Context())
		if err != nil || seen < 10 || len(held) < 4 {
			t.Errorf("%s: %d triples, %d examples held out, %v", family, seen, len(held), err)
		}
	}
}

func TestFredaLoadsItsOwnTaggerAndOnlyWhenItIsNeeded(t *testing.T) {
	options := triplemill.Options{Model: toyFreda(t), Relations: relationFile(t, "relations:"+bornIn), Threshold: new(0.0)}
	text := strings.Repeat("the road went on and ", 8) + "Ada Novak was born in Prague."
	want := []string{"Ada Novak born_in Prague"}
	withBuiltin := open(t, options)
	if got := statements(extract(t, withBuiltin, text)); !slices.Equal(got, want) {
		t.Errorf("with the built-in tagger, got %q", got)
	}

	tagger := copyBuiltin(t, filepath.Join(options.Model, "tagger"))
	editManifest(t, tagger, map[string]any{"window": 32}) // so it reads the text in parts
	withOwn := open(t, options)
	if got := statements(extract(t, withOwn, text)); !slices.Equal(got, want) || withOwn.Run().Model == withBuiltin.Run().Model {
		t.Errorf("with its own tagger, got %q and the fingerprint %s", got, withOwn.Run().Model)
	}

	save(t, filepath.Join(tagger, "text.weights.pb"), nil)
	if got := refusal(t, options); !strings.Contains(got, "tagger: text.weights.pb is damaged") {
		t.Errorf("refused %s", got)
	}
	options.SuppliedEntities = true
	document := schemas.Document{Text: "Ada Novak was born in Prague.", Entities: []schemas.Entity{{End: 9, Type: "PER"}, {Start: 22, End: 28, Type: "LOC"}}}
	if got := statements(process(t, open(t, options), document)[0].Triples); !slices.Equal(got, want) {
		t.Errorf("with supplied entities, got %q", got)
	}
}

func TestABundleMayHaveItsOwnEntityTypes(t *testing.T) {
	options := triplemill.Options{Model: copyBuiltin(t, t.TempDir()), Relations: relationFile(t, "relations:"+bornIn)}
	editManifest(t, options.Model, map[string]any{"entity_types": []string{"Poet", "Press", "Birth place", "日", "N", "X"}, "scripts": nil})
	if got := refusal(t, options); !strings.Contains(got, "type PER") || !strings.Contains(got, "Poet") {
		t.Errorf("refused %s", got)
	}
	options.Relations = relationFile(t, strings.NewReplacer("PER", "Poet", "LOC", "Birth place").Replace("relations:"+bornIn))
	triples := extract(t, open(t, options), "Ada Novak was born in Prague.")
	if len(triples) != 1 || triples[0].Head.Type != "Poet" || triples[0].Tail.Type != "Birth place" {
		t.Errorf("got %+v", triples)
	}
}

func TestADamagedBundleOfAnyFamilyIsRefused(t *testing.T) {
	freda := triplemill.Options{Model: toyFreda(t), Relations: relationFile(t, "relations:"+bornIn), SuppliedEntities: true}
	for _, c := range []struct {
		options triplemill.Options
		edits   map[string][]any
	}{
		{freda, map[string][]any{
			"markers": {nil, []int{1, 2, 3}, []int{-1, 2, 3, 4}}, "lowercase": {nil}, "width": {0, 383, "384"},
			"rivalry":      {nil, map[string]int{"same_pair": 1}},
			"triple_parts": {[]string{"title"}}, "sha256": {nil}, "family": {nil, "freda-shared", "mascot-pa"}, "format_version": {nil},
		}},
		{mascotOptions(t), map[string][]any{
			"tokens": {nil, "bytes"}, "unknown_buckets": {0, 1 << 32}, "context": {nil, -1, 16}, "window": {0, 31}, "width": {0, 8},
			"vector_width": {0, 17}, "paired": {nil}, "shortlist": {nil, -1}, "sentences_per_pair": {nil}, "entity_types": {[]string{"PER"}},
		}},
	} {
		open(t, c.options) // so that there is a cached entry to be fooled by
		damaging := func(name string, damage func(path string, whole []byte)) string {
			path := filepath.Join(c.options.Model, name)
			whole, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			defer save(t, path, whole)
			damage(path, whole)
			return refusal(t, c.options)
		}
		for key, values := range c.edits {
			for _, value := range values {
				if damaging("model.json", func(string, []byte) { editManifest(t, c.options.Model, map[string]any{key: value}) }) == "nothing" {
					t.Errorf("a %s of %v was taken", key, value)
				}
			}
		}
		files, _ := os.ReadDir(c.options.Model)
		for _, file := range files {
			got := damaging(file.Name(), func(path string, whole []byte) { save(t, path, append(whole[:len(whole)/2:len(whole)/2], 0)) })
			if !strings.Contains(got, file.Name()+" is damaged") {
				t.Errorf("for half of %s, refused %s", file.Name(), got)
			}
		}
	}
}
