package eval

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func confusionOf(wanted, predicted []Fact) *Confusion {
	c, gold, scored := &Confusion{cells: map[outcome]int{}, predicted: map[int]int{}}, map[Fact]bool{}, map[Fact]float32{}
	for _, fact := range wanted {
		gold[fact] = true
	}
	for _, fact := range predicted {
		scored[fact] = 1
	}
	c.addDocument(gold, scored)
	return c
}

func TestEachFactLandsInOneCellOfTheHeatMap(t *testing.T) {
	table := tabulate(confusionOf(
		[]Fact{{"a", "owns", "b"}, {"a", "owns", "c"}, {"a", "owns", "d"}, {"a", "owns", "e"}, {"x", "runs", "y"}},
		[]Fact{{"a", "owns", "b"}, {"c", "owns", "a"}, {"a", "runs", "d"}, {"x", "runs", "y"}, {"x", "owns", "y"}}))
	got := map[string]int{}
	for _, row := range table.Rows {
		for _, cell := range row.Cells {
			if cell.Count > 0 {
				got[row.Name+" as "+cell.Got] = cell.Count
			}
		}
	}
	want := map[string]int{"owns as owns": 1, "owns as reversed": 1, "owns as runs": 1, "owns as no triple": 1, "runs as runs": 1, "no triple as owns": 1}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	if owns := table.Relations[0]; owns.Name != "owns" || owns.Predicted != 3 || owns.Recall != 25 || owns.Merit != 200.0/7 {
		t.Errorf("the weakest relation is %+v", owns)
	}
}

func TestUsersTextStaysTextInAReport(t *testing.T) {
	const hostile = `"></title><script>x</script>`
	var page strings.Builder
	confusion := confusionOf([]Fact{{"a", hostile, "b"}}, []Fact{{"a", hostile + "2", "b"}})
	sections := []Section{{hostile, hostile, confusion}, {Confusion: confusionOf(nil, nil)}}
	if err := (Report{hostile, hostile, sections}).Write(&page); err != nil {
		t.Fatal(err)
	}
	if got := page.String(); strings.Contains(got, "<script") || !strings.Contains(got, "&lt;script&gt;") || strings.Contains(got, "ZgotmplZ") {
		t.Fatalf("got %s", got)
	}
}

func TestAHeatMapKeepsTheCommonestRelations(t *testing.T) {
	facts := []Fact{{"a", "z", "b"}, {"a", "z", "c"}}
	for i := range mostMapped + 4 {
		facts = append(facts, Fact{"a", fmt.Sprint(i), "b"})
	}
	if got := tabulate(confusionOf(facts, nil)); got.Unmapped != 5 || len(got.Rows) != mostMapped+1 || got.Rows[mostMapped-1].Name != "z" {
		t.Fatalf("%d rows, and %d left out", len(got.Rows), got.Unmapped)
	}
}
