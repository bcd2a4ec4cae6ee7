package eval

import (
	"context"
	"errors"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"triplemill/models"
	"triplemill/schemas"
)

type fixed []schemas.Triple

func (f fixed) Process(_ context.Context, documents []schemas.Document) ([]schemas.Result, error) {
	return []schemas.Result{{Document: documents[0], Triples: f}}, nil
}

func save(t *testing.T, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const goldLine = `{"text": "Zoë wed Al in Rome.", "entities": [{"start": 0, "end": 3, "id": "z"}, {"start": 8, "end": 10, "id": "a"}, ` +
	`{"start": 14, "end": 18, "id": "r"}], "triples": [{"head": "z", "relation": "wed", "tail": "a"}, ` +
	`{"head": "z", "relation": "in", "tail": "r"}, {"head": "a", "relation": "in", "tail": "r"}]}`

func TestTriplesMatchBySpanThenByNameAndCountOnce(t *testing.T) {
	gold, err := ReadGold(save(t, t.TempDir(), "gold.jsonl", "\ufeff"+goldLine+"\r\n\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	zoe, al, rome := schemas.Argument{End: 3}, schemas.Argument{Start: 8, End: 10}, schemas.Argument{Start: 14, End: 18}
	got, err := Triples(t.Context(), fixed{
		{Head: al, Relation: "wed", Tail: zoe, Score: 0.75},
		{Head: zoe, Relation: "in", Tail: rome, Score: 0.75},
		{Head: schemas.Argument{Start: 4, End: 7, Name: "Zoë"}, Relation: "in", Tail: rome, Score: 0.5},
		{Head: rome, Relation: "in", Tail: al, Score: 0.75},
		{Head: schemas.Argument{Start: 4, End: 7, Name: "wed", ID: "x"}, Relation: "in", Tail: rome, Score: 0.75},
	}, gold, false, []string{"wed"})
	if err != nil || got.Right != 2 || got.Precision != 50 || math.Abs(got.F1-400.0/7) > 1e-9 || got.CalibrationError != 0.25 || got.Exact != 0 {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestAMistakeInAGoldFileIsNamed(t *testing.T) {
	for content, want := range map[string]string{
		goldLine + "\n{":                                      "gold.jsonl:2",
		strings.Replace(goldLine, "18", "99", 1):              "entity 3",
		strings.Replace(goldLine, `"id": "a"`, `"id": ""`, 1): `the entity "a"`,
		strings.Replace(goldLine, "ë", "\xeb", 1):             "UTF-8",
		strings.Replace(goldLine, "relation", "label", 1):     `"relation"`,
		strings.Replace(goldLine, "18", "18.0", 1):            "entities.end cannot be",
		`{"text": "No labels."}`:                              `"triples"`,
		"":                                                    "no document",
	} {
		if _, err := ReadGold(save(t, t.TempDir(), "gold.jsonl", content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGoldDocumentMayBeEmpty(t *testing.T) {
	if gold, err := ReadGold(save(t, t.TempDir(), "gold.jsonl", `{"text": "", "triples": []}`+"\n"+goldLine)); err != nil || len(gold) != 2 {
		t.Fatalf("got %+v, %v", gold, err)
	}
}

func TestAGoldFileOfOtherRelationsIsRefused(t *testing.T) {
	gold := []Gold{{Triples: []Fact{{Relation: "wed"}, {Relation: "in"}}}, {}}
	if err := CheckRelations(gold, []string{"spouse"}); err == nil || !strings.Contains(err.Error(), `"wed"`) {
		t.Errorf("got %v", err)
	}
	if err := errors.Join(CheckRelations(gold, []string{"wed"}), CheckRelations(gold[1:], []string{"spouse"})); err != nil {
		t.Error(err)
	}
}

func TestFewShotTellsPlainRelationsApartAndRepeatsWithItsSeed(t *testing.T) {
	rows := func(verb string, tails ...string) string {
		var made []string
		for _, tail := range tails {
			made = append(made, `{"tokens": ["Novak", "`+verb+`", "`+tail+`"], "h": ["", "", [[0]]], "t": ["", "", [[2]]]}`)
		}
		return "[" + strings.Join(made, ",") + "]"
	}
	folder := t.TempDir()
	save(t, folder, "pid2name.json", `{"P1": ["place of birth", "where someone was born"]}`)
	relations, err := ReadFewRel(save(t, folder, "val.json",
		`{"P1": `+rows("was born in", "Rome", "Oslo", "Lima")+`, "P2": `+rows("works for", "Sony", "Fiat", "IBM")+`}`), "")
	if err != nil || relations[0].Name != "place of birth" || relations[1].Name != "P2" {
		t.Fatalf("got %+v, %v", relations, err)
	}
	bundle, err := models.OpenBundle("")
	if err != nil {
		t.Fatal(err)
	}
	model, err := models.Load(bundle, models.Device{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer model.Close()
	run := func(tests ...Episodes) (results []Accuracy, err error) {
		err = FewShot(t.Context(), model, relations, tests, func(_ Episodes, result Accuracy) error {
			results = append(results, result)
			return nil
		})
		return results, err
	}
	got, err := run(Episodes{Ways: 2, Shots: 1, Count: episodesAtOnce + 1})
	if want := map[outcome]int{{0, 0}: episodesAtOnce + 1, {1, 1}: episodesAtOnce + 1}; err != nil ||
		got[0].Accuracy != 100 || got[0].CI95 != 0 || !maps.Equal(got[0].Confusion.cells, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	relations[1].Examples[0], relations[0].Examples[0] = relations[0].Examples[0], relations[1].Examples[0]
	first, _ := run(Episodes{Ways: 2, Shots: 2, Count: 50, Seed: 7})
	again, _ := run(Episodes{Ways: 2, Shots: 1, Count: 1}, Episodes{Ways: 2, Shots: 2, Count: 50, Seed: 7})
	if !reflect.DeepEqual(again[1], first[0]) || first[0].Accuracy > 90 || first[0].CI95 == 0 {
		t.Errorf("with swapped examples, got %+v alone and %+v after another test", first, again)
	}
	if got, err := run(Episodes{Ways: 2, Shots: 1, Count: 1}, Episodes{Ways: 2, Shots: 3, Count: 1}); err == nil || got != nil {
		t.Error("three examples served three shots and a query")
	}
}
