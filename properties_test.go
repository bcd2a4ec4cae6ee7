package triplemill_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"triplemill"
	"triplemill/schemas"
)

var pieces = []string{
	"Ada Novak was born in Prague. ", "Zoe\u0308 Mu\u0308ller was born in Zu\u0308rich", "Google bought YouTube", "Renée Böhm, of Köln, ",
	"🎉", "👩‍👩‍👧", "契卒，子昭明立。", "\r\n", "\r\n\r\n", " ", ". ", "\u0301", "\u200b", "\x00", "한국", "𝒜", "She ", "and Siemens ",
	"<p>", "</p>", "<b>", "&amp;", "&#x1F389;", "[SEP]",
}

func TestOffsetsSliceTheMentionOutOfTheTextAsGiven(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	extractor := open(t, triplemill.Options{Relations: relationFile(t, "relations:"+bornIn+bought), Threshold: new(0.0)})
	seen := 0
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 3, 30).Draw(t, "pieces"), "")
		points, ids := []rune(text), map[string]bool{}
		for _, triple := range extract(t, extractor, text) {
			sentence := []rune(triple.Sentence)
			if string(points[triple.SentenceStart:][:len(sentence)]) != triple.Sentence || ids[triple.ID] {
				t.Fatalf("a wrong sentence, or a repeated id: %+v", triple)
			}
			for _, a := range []schemas.Argument{triple.Head, triple.Tail} {
				if a.Text == "" || string(points[a.Start:a.End]) != a.Text || string(sentence[a.Start-triple.SentenceStart:a.End-triple.SentenceStart]) != a.Text {
					t.Fatalf("%+v does not lie in %q", a, text)
				}
			}
			ids[triple.ID] = true
			seen++
		}
	})
	if seen < 100 {
		t.Fatalf("only %d triples were checked", seen)
	}
}

func mixedDocuments() []schemas.Document {
	random := rand.New(rand.NewPCG(1, 1))
	one := func(names ...string) string { return names[random.IntN(len(names))] }
	documents := make([]schemas.Document, 60)
	for i := range documents {
		documents[i].ID = fmt.Sprint(i)
		for range 1 + random.IntN(3) {
			documents[i].Text += one("", "In 1998, ", "As Reuters and the BBC reported, ") + one("Ada Novak", "Hugo Brandt", "Sony", "Li Wei and Nora Quist") +
				one(" was born in ", " bought ", " never saw ") + one("Prague", "Nokia", "Lyon, France", "Bosch, Fiat and Volvo") + ". "
		}
	}
	return documents
}

// On the float graphs, a fault in batching shows on every sentence; int8 hides most and amplifies a few.
func TestResultsIgnoreNeighboursThreadsAndTheOrderOfRelations(t *testing.T) {
	for _, device := range []string{"cpu", "cpu:float"} {
		options := triplemill.Options{Relations: relationFile(t, "relations:"+bornIn+bought), Threshold: new(0.0), Device: device, Threads: 1}
		alone, want := open(t, options), map[string][]schemas.Triple{}
		documents := mixedDocuments()
		for _, document := range documents {
			want[document.ID] = process(t, alone, document)[0].Triples
		}
		t.Setenv("XDG_CACHE_HOME", t.TempDir())
		options.Relations, options.Threads = relationFile(t, "relations:"+bought+bornIn), 3
		slices.Reverse(documents)
		for _, result := range process(t, open(t, options), documents...) {
			if !reflect.DeepEqual(result.Triples, want[result.Document.ID]) {
				t.Fatalf("%s, %q:\nalone    %+v\ntogether %+v", device, result.Document.Text, want[result.Document.ID], result.Triples)
			}
		}
	}
}

func TestInt8StaysNearFloat(t *testing.T) {
	scores, count, gap := map[string]float32{}, 0, 0.0
	for _, device := range []string{"cpu:float", "cpu"} {
		extractor := open(t, triplemill.Options{Relations: relationFile(t, "relations:"+bornIn+bought), Threshold: new(0.0), Device: device})
		for _, result := range process(t, extractor, mixedDocuments()...) {
			for _, triple := range result.Triples {
				if float, ok := scores[triple.ID]; ok {
					count, gap = count+1, gap+math.Abs(float64(float-triple.Score))
				}
				scores[triple.ID] = triple.Score
			}
		}
	}
	if count < 100 || gap == 0 || gap/float64(count) > 0.03 {
		t.Fatalf("over %d triples, the scores differ by %f on average", count, gap/float64(count))
	}
}
