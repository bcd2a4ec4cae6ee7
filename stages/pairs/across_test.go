package pairs

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"triplemill/schemas"
)

func TestAPairAcrossSentencesComesOnceAndFromTheNearestMentions(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		var text Text
		var sentenceOfToken []int
		for sentence, length := range rapid.SliceOfN(rapid.IntRange(0, 5), 1, 8).Draw(t, "sentences") {
			sentenceOfToken = append(sentenceOfToken, slices.Repeat([]int{sentence}, length)...)
			text.Ends = append(text.Ends, len(sentenceOfToken))
		}
		text.Tokens = sentenceOf(len(sentenceOfToken))
		var mentions []schemas.Mention
		for _, token := range text.Tokens {
			mentions = append(mentions, schemas.Mention{Span: token.Span, ID: rapid.SampledFrom([]string{"", "a", "b", "c", "d"}).Draw(t, "id")})
		}
		limits := Limits{rapid.IntRange(1, 3).Draw(t, "span"), 100}

		want := map[[2]int]int{}
		for later, l := range mentions {
			for earlier, e := range mentions[:later] {
				first, last := sentenceOfToken[earlier], sentenceOfToken[later]
				paired := e.ID != "" && l.ID != "" && e.ID != l.ID && last-first < limits.Sentences
				for other, o := range mentions {
					at := sentenceOfToken[other]
					paired = paired && (o.ID != e.ID || at <= first || at > last) && (o.ID != l.ID || at < first || at >= last)
				}
				if paired {
					want[[2]int{earlier, later}], want[[2]int{later, earlier}] = 1, 1
				}
			}
		}
		got, cut := map[[2]int]int{}, rapid.IntRange(0, len(mentions)).Draw(t, "cut")
		for _, part := range [][2]int{{0, cut}, {cut, len(mentions)}} {
			for pair := range text.Pairs(mentions, part[0], part[1], limits, anyTypes) {
				if got[[2]int{pair.Head, pair.Tail}]++; pair.Tokens[pair.Place.Head.First] != text.Tokens[pair.Head] ||
					pair.Tokens[pair.Place.Tail.First] != text.Tokens[pair.Tail] || pair.Last != sentenceOfToken[max(pair.Head, pair.Tail)] {
					t.Fatalf("%+v is misplaced", pair)
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestPairsOfAnEndlessSentenceGrowWithItsLength(t *testing.T) {
	text := Text{sentenceOf(1000), []int{1000}}
	var mentions []schemas.Mention
	for i, token := range text.Tokens {
		mentions = append(mentions, schemas.Mention{Span: token.Span, ID: fmt.Sprint(i)})
	}
	if got := len(slices.Collect(text.Pairs(mentions, 0, 1000, Limits{3, 2}, anyTypes))); got != 2*(999+998) {
		t.Fatalf("got %d pairs", got)
	}
}
