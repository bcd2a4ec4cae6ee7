package models

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"triplemill/schemas"
	"triplemill/stages/pairs"
	"triplemill/stages/tokens"
)

const rivalry = `"rivalry": {"same_pair": 0.5, "reversed_pair": 0, "same_fact_reversed": 0, "shared_mention": 0}`

func placeOf(headFirst, headEnd, tailFirst, tailEnd int) pairs.Place {
	return pairs.Place{Head: pairs.Range{First: headFirst, End: headEnd}, Tail: pairs.Range{First: tailFirst, End: tailEnd}}
}

// Output folders record the fingerprint, and refuse to go on under another.
func TestAFormat1ManifestKeepsItsFingerprint(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, manifestName), []byte(`{"format_version": 1, "family": "freda-shared", "lowercase": true,
		"window": 128, "triple_tokens": 40, "sentences_per_pair": 1, "width": 384, "entity_types": ["PER"], "scripts": ["Latin"],
		`+rivalry+`, "training": {"steps_done": 1}, "sha256": {"vocab.txt": "00"}}`))
	want := schemas.Hash(`{"format_version":1,"family":"freda-shared","lowercase":true,"window":128,"triple_tokens":40,"width":384,` +
		`"entity_types":["PER"],"scripts":["Latin"],` +
		`"rivalry":{"same_pair":0.5,"reversed_pair":0,"same_fact_reversed":0,"shared_mention":0},"sha256":{"vocab.txt":"00"}}`)
	if got := must(OpenBundle(folder))(t); got.Fingerprint != want || got.SentencesPerPair != 0 {
		t.Fatalf("got %+v", got)
	}
}

func TestATaggerFolderMustHoldABundle(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, manifestName), []byte(`{"format_version": 1, "family": "freda", "lowercase": true,
		"window": 128, "triple_tokens": 40, "width": 384, `+rivalry+`, "markers": [1, 2, 3, 4]}`))
	if !must(OpenBundle(folder))(t).HasTagger() {
		t.Error("the built-in tagger does not stand in")
	}
	if err := os.Mkdir(filepath.Join(folder, taggerFolder), 0o700); err != nil {
		t.Fatal(err)
	}
	if _, err := OpenBundle(folder); err == nil {
		t.Error("an empty folder was passed over")
	}
}

func TestMarkersCloseBeforeTheyOpen(t *testing.T) {
	model := &Model{Bundle: &Bundle{Manifest: Manifest{Markers: []int64{1, 2, 3, 4}}}}
	f := freda{fredaHead: &fredaHead{model: model}, pieces: wordPieces{opening: 8, closing: 9}}
	text := []tokens.Token{{ID: 10}, {ID: 11}, {ID: 12}}
	for place, want := range map[pairs.Place]pass{
		placeOf(0, 1, 2, 3): {[]int64{8, 1, 10, 2, 11, 3, 12, 4, 9}, [2]int64{1, 5}},
		placeOf(1, 3, 0, 1): {[]int64{8, 3, 10, 4, 1, 11, 12, 2, 9}, [2]int64{4, 1}},
		placeOf(0, 3, 0, 1): {[]int64{8, 1, 3, 10, 4, 11, 12, 2, 9}, [2]int64{1, 2}},
	} {
		if got := f.marked(text, place); !slices.Equal(got.ids, want.ids) || got.starts != want.starts {
			t.Errorf("%v: got %v", place, got)
		}
	}
}

func TestTripleTextsFollowTheManifestAndEqualOnesShareARow(t *testing.T) {
	example := schemas.Example{Text: "Ada left Graz.", Head: schemas.Span{End: 3}, Tail: schemas.Span{Start: 9, End: 13}}
	relation := schemas.Relation{Name: "moved_from", Description: "an old home", Examples: []schemas.Example{example, example, example}}
	for want, parts := range map[string][]string{
		"Ada | moved from | Graz | an old home": nil, "moved from | an old home": {"name", "description"}, "": {},
	} {
		if got := (&Manifest{TripleParts: parts}).tripleText(relation, example); got != want {
			t.Errorf("%q: got %q", parts, got)
		}
	}
	relation.Description, relation.Examples[2].Text = "", "Eva left Graz."
	if got := new(Manifest).tripleText(relation, example); got != "Ada | moved from | Graz" {
		t.Errorf("without a description, got %q", got)
	}

	model := must(Load(must(OpenBundle(""))(t), Device{}, 1))(t)
	defer model.Close()
	prototypes := must(model.Encode(t.Context(), []schemas.Relation{relation}, false))(t)
	if rows := prototypes.Relations[0].tripleRows(); !slices.Equal(rows, []int64{3, 3, 4}) || len(prototypes.Ends) != 5 {
		t.Errorf("three pairs and two triple texts made %d vectors, with the triples at %v", len(prototypes.Ends), rows)
	}
}

func TestMascotReadsBothEndsOfALongPair(t *testing.T) {
	f := mascot{model: &Model{Bundle: &Bundle{Manifest: Manifest{Context: 1, Window: 6}}}}
	for place, want := range map[pairs.Place][]int{
		placeOf(0, 1, 2, 3):   {0, 1, 2, 3},
		placeOf(18, 20, 5, 6): {4, 5, 6, 17, 18, 19},
	} {
		if got := f.kept(20, place); !slices.Equal(got, want) {
			t.Errorf("%v: got %v", place, got)
		}
	}
	for at, want := range []int64{-2, -1, 0, 0, 1, 2} {
		if got := distance(at, pairs.Range{First: 2, End: 4}); got != want {
			t.Errorf("token %d is at %d", at, got)
		}
	}
}
