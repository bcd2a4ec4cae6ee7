package review

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"triplemill/schemas"
)

// tripleIn makes a triple of the first occurrences of two mentions, in a sentence that follows some other text.
func tripleIn(sentence, head, relation, tail string) schemas.Triple {
	const sentenceStart = 7
	argument := func(text string) schemas.Argument {
		start := int64(sentenceStart + utf8.RuneCountInString(sentence[:strings.Index(sentence, text)]))
		return schemas.Argument{Text: text, Start: start, End: start + int64(utf8.RuneCountInString(text)), ID: text}
	}
	return schemas.Triple{
		ID: schemas.Hash(sentence, head, relation, tail), Relation: relation, Score: 0.9,
		Head: argument(head), Tail: argument(tail), Sentence: sentence, SentenceStart: sentenceStart,
	}
}

func numbered(relation string, count int) (triples []schemas.Triple) {
	for i := range count {
		triples = append(triples, tripleIn(fmt.Sprintf("A met B %d times.", i), "A", relation, "B"))
	}
	return triples
}

// written returns the page, and the data in it as a browser would cut it out.
func written(t testing.TB, options Options, triples ...schemas.Triple) (page string, data pageData, summary Summary) {
	t.Helper()
	p := New(options)
	p.Add(triples)
	var out bytes.Buffer
	summary, err := p.Write(&out)
	if err != nil {
		t.Fatal(err)
	}
	_, encoded, _ := strings.Cut(out.String(), `type="application/json">`)
	encoded, _, _ = strings.Cut(encoded, "</script")
	if err := json.Unmarshal([]byte(encoded), &data); err != nil {
		t.Fatal(err)
	}
	return out.String(), data, summary
}

func TestCountsCoverTheWholeRun(t *testing.T) {
	triples := numbered("common", 300)
	for i := range triples {
		triples[i].Score = []float32{0.53, 0.7, 1}[i%3]
	}
	_, data, summary := written(t, Options{Sample: 10}, append(numbered("a rare one", 2), triples...)...)
	if summary.Triples != 302 || summary.Listed != 10 || data.Total != 302 || data.Floor != 50 {
		t.Errorf("summary %+v, total %d, floor %d", summary, data.Total, data.Floor)
	}
	if first := data.Relations[0]; first.Name != "common" || *first.Scores != (histogram{53: 100, 70: 100, 100: 100}) {
		t.Errorf("the first relation is %s, with %v", first.Name, first.Scores)
	}
}

func TestDamagedTriplesAreShown(t *testing.T) {
	triples := numbered("met", 4)
	triples[0].Score = float32(math.NaN())
	triples[1].Head.Start = 1 << 40
	triples[2].Tail.Text = "not there"
	triples[3].Sentence += "\xff"
	_, data, _ := written(t, Options{Sample: 10}, triples...)
	examples := slices.DeleteFunc(slices.Clone(data.Triples), func(triple tripleData) bool { return triple.Example == "" })
	if len(data.Triples) != 4 || len(examples) != 1 || examples[0].Score != 0 {
		t.Errorf("got %+v", data.Triples)
	}
}

func TestTextCannotEndTheDataElement(t *testing.T) {
	const hostile = `</script><!--<script>{{.Script}}`
	triple := tripleIn("A met B "+hostile, "A", hostile, "B")
	triple.SentenceStart, triple.Head.Start, triple.Tail.Start, triple.DocID = 0, 0, 6, hostile
	page, data, _ := written(t, Options{Sample: 1}, triple)
	if strings.Count(page, "<script") != 2 || strings.Contains(page, "<!--") {
		t.Error("a user's text reached the page as markup")
	}
	if got := data.Triples[0]; got.Origin[0] != hostile || got.Parts[3].Text != " "+hostile {
		t.Errorf("got %+v", got)
	}
}

func BenchmarkAdd(b *testing.B) {
	var triples []schemas.Triple
	for relation := range 30 {
		triples = append(triples, numbered(fmt.Sprint(relation), 10_000)...)
	}
	b.ReportAllocs()
	for b.Loop() {
		New(Options{Sample: DefaultSample}).Add(triples)
	}
	b.ReportMetric(float64(b.N*len(triples))/b.Elapsed().Seconds(), "triples/s")
}
