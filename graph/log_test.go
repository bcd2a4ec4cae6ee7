package graph_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"triplemill/graph"
	"triplemill/schemas"
)

// version is a record of the document "d" with a triple for each letter of the facts.
func version(number int64, source, facts string) schemas.Result {
	result := schemas.Result{Document: schemas.Document{ID: "d", Version: number, Versioned: true, Source: source}}
	for _, letter := range facts {
		result.Triples = append(result.Triples, schemas.Triple{
			ID: string(letter), DocID: "d", DocVersion: number, Source: source, Head: curie, Relation: "r", Tail: paris,
		})
	}
	return result
}

func tombstone(number int64, source string) schemas.Result {
	return schemas.Result{Document: schemas.Document{ID: "d", Version: number, Versioned: number > 0, Deleted: true, Source: source}}
}

func letters(d *graph.Document) (ids string) {
	for _, t := range d.Triples() {
		ids += t.ID
	}
	return ids
}

func throughLog(t *testing.T, results []schemas.Result) (ids string) {
	log := graph.NewLog(new(scratch))
	var err error
	for _, result := range results {
		if len(result.Triples) == 0 {
			err = errors.Join(err, log.Mark(result.Document))
		}
		for i := range result.Triples {
			err = errors.Join(err, log.Add(&result.Triples[i]))
		}
	}
	if err = errors.Join(err, log.Each(func(d *graph.Document) error { ids += letters(d); return nil })); err != nil {
		t.Fatal(err)
	}
	return ids
}

// throughStore merges one record at a time into a document that is stored in between, as Neo4j's writer does.
func throughStore(t *testing.T, results []schemas.Result) string {
	stored := &graph.Document{ID: "d"}
	for i := range results {
		stored.Merge(graph.FromResult(&results[i]), graph.Load{Name: "one run", Piecemeal: true})
		var err error
		if stored, err = graph.Decode(stored.Encode(nil)); err != nil {
			t.Fatal(err)
		}
	}
	return letters(stored)
}

func TestTheCurrentVersionInAnyOrderAndAfterRepeats(t *testing.T) {
	type records = []schemas.Result
	for name, c := range map[string]struct {
		records
		want string
	}{
		"the highest version":         {records{version(1, "t/0/0", "ab"), version(3, "t/0/1", "bc"), version(2, "t/0/2", "d")}, "bc"},
		"the later offset on a tie":   {records{version(1, "t/0/9", "a"), version(1, "t/0/10", "b")}, "b"},
		"a tie across partitions":     {records{version(1, "t/0/9", "a"), version(1, "t/1/10", "ab")}, "ab"},
		"files without versions":      {records{version(0, "a.csv", "a"), version(0, "a.csv", "b"), version(0, "b.csv", "bc")}, "abc"},
		"a version without triples":   {records{version(1, "a.csv", "a"), version(2, "b.csv", "")}, ""},
		"negative versions":           {records{version(-5, "a.csv", "a"), version(-2, "b.csv", "b")}, "b"},
		"a tombstone":                 {records{version(1, "t/0/0", "a"), tombstone(3, "t/0/1"), version(2, "t/0/2", "b")}, ""},
		"a tombstone that ties":       {records{version(1, "t/0/0", "a"), tombstone(1, "t/0/1")}, ""},
		"written again after it":      {records{version(1, "t/0/0", "a"), tombstone(2, "t/0/1"), version(2, "t/0/2", "b")}, "b"},
		"a bare tombstone":            {records{version(7, "t/0/0", "a"), tombstone(0, "t/0/1"), version(6, "t/0/2", "b")}, ""},
		"written again after a bare":  {records{version(7, "t/0/0", "a"), tombstone(0, "t/0/1"), version(7, "t/0/2", "b")}, "b"},
		"a bare tombstone for a file": {records{version(7, "a.csv", "a"), tombstone(0, "t/0/0")}, ""},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		for round := range 20 {
			sent := slices.Repeat(c.records, 1+round%2)
			random.Shuffle(len(sent), reflect.Swapper(sent))
			if fromLog, fromStore := throughLog(t, sent), throughStore(t, sent); fromLog != c.want || fromStore != c.want {
				t.Fatalf("%s: the log gave %q and the store %q, want %q", name, fromLog, fromStore, c.want)
			}
		}
	}
}

func TestALaterLoadReplacesARecordOrForgetsIt(t *testing.T) {
	stored := &graph.Document{ID: "d"}
	merge := func(result schemas.Result, load graph.Load) string {
		stored.Merge(graph.FromResult(&result), load)
		return letters(stored)
	}
	got := []string{
		merge(version(0, "a.csv", "ab"), graph.Load{Name: "x", Piecemeal: true}),
		merge(version(0, "a.csv", "c"), graph.Load{Name: "y", Piecemeal: true}),
		merge(version(0, "a.csv", "d"), graph.Load{Name: "y"}),
		merge(version(0, "b.csv", "e"), graph.Load{Name: "y", ByFile: map[string]string{"b.csv": "z"}}),
	}
	stored.Forget(func(load string) bool { return load == "y" })
	if got, want := append(got, letters(stored)), []string{"ab", "c", "d", "de", "e"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongLogSpillsAndComesBackWhole(t *testing.T) {
	space := new(scratch)
	log := graph.NewLog(space)
	row := func(doc, i int) schemas.Triple {
		row := triple(fmt.Sprint(doc), curie, "in", paris, 0.75)
		row.ID, row.Sentence, row.Kept = fmt.Sprintf("%03d", i), strings.Repeat("長", doc), []*string{nil, new("x")}
		return row
	}
	for i := range 400 {
		for doc := range 40 {
			if err := log.Add(new(row(doc, i%200))); err != nil {
				t.Fatal(err)
			}
		}
	}
	for range 2 {
		count := 0
		err := log.Each(func(d *graph.Document) error {
			for i, got := range d.Triples() {
				if count++; !reflect.DeepEqual(got, row(len(got.Sentence)/3, i)) {
					return fmt.Errorf("got %+v", got)
				}
			}
			return nil
		})
		if err != nil || count != 40*200 || space.Len() == 0 {
			t.Fatalf("%d triples from %d bytes of scratch space: %v", count, space.Len(), err)
		}
	}
}

func TestADamagedDocumentIsAnError(t *testing.T) {
	encoded := graph.FromResult(new(version(1, "t/0/0", "ab"))).Encode(nil)
	for size := range encoded {
		if _, err := graph.Decode(encoded[:size]); err == nil {
			t.Errorf("decoded the first %d of %d bytes", size, len(encoded))
		}
	}
}
