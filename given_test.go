package triplemill_test

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"

	"triplemill"
	"triplemill/schemas"
	"triplemill/stages/entities"
)

func everyPair(t *testing.T) *triplemill.Extractor {
	t.Helper()
	return open(t, triplemill.Options{Relations: relationFile(t, "relations:"+bornIn), Threshold: new(0.0), SuppliedEntities: true})
}

func TestASuppliedEntityMayStartWithWhatIsNoToken(t *testing.T) {
	extractor := everyPair(t)
	for _, lead := range []string{"\uFEFF", "\u200E", "\uFFFD"} {
		record := schemas.Document{Text: lead + "Ada Novak was born in Prague.", Entities: []schemas.Entity{
			{Start: 0, End: 10, Type: "PER"}, {Start: 23, End: 29, Type: "LOC"},
		}}
		if got := process(t, extractor, record)[0].Triples; len(got) != 1 || got[0].Head.Text != lead+"Ada Novak" {
			t.Errorf("after %q: got %+v", lead, got)
		}
	}
}

func TestEntitiesThatShareASpanNeverRepeatATripleID(t *testing.T) {
	record := schemas.Document{Text: "Ada Novak was born in Prague.", Entities: []schemas.Entity{
		{Start: 0, End: 9, Type: "PER", KBID: "first"}, {Start: 0, End: 9, Type: "PER", KBID: "second"}, {Start: 22, End: 28, Type: "LOC"},
	}}
	if got := process(t, everyPair(t), record)[0].Triples; len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestTypesThatWouldCostTriplesAreWarnedOf(t *testing.T) {
	warnings := func(file string, entries ...entities.Entry) string {
		dictionary, err := entities.NewDictionary(entries)
		if err != nil {
			t.Fatal(err)
		}
		var log bytes.Buffer
		defer slog.SetDefault(slog.Default())
		slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
		open(t, triplemill.Options{Relations: relationFile(t, "relations:"+file), Dictionary: dictionary})
		return log.String()
	}
	prague := entities.Entry{Name: "Prague", Type: "LOC"}
	if got := warnings(bornIn, prague); got != "" {
		t.Errorf("for good types: %s", got)
	}
	if got := warnings(bornIn, prague, entities.Entry{Name: "Ada Novak", Type: "Person"}); !strings.Contains(got, "types=Person ") {
		t.Errorf("for a dictionary's type: %q", got)
	}
	if got := warnings(strings.NewReplacer("[PER]", "[LOC]", "[LOC]", "[PER]").Replace(bornIn)); !strings.Contains(got, "relation=born_in") {
		t.Errorf("for swapped types: %q", got)
	}
}
