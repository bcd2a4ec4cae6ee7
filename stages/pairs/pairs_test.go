package pairs

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"triplemill/schemas"
	"triplemill/stages/tokens"
)

// sentenceOf has a token at every other byte.
func sentenceOf(count int) []tokens.Token {
	sentence := make([]tokens.Token, count)
	for i := range sentence {
		sentence[i] = tokens.Token{Span: schemas.Span{Start: 2 * i, End: 2*i + 1}, OpensWord: i%3 != 1}
	}
	return sentence
}

func anyTypes(string, string) bool { return true }

func TestEveryNearPairBelongsToExactlyOneWindow(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(14, 40).Draw(t, "size")
		sentence := sentenceOf(rapid.IntRange(1, 150).Draw(t, "tokens"))
		var mentions []schemas.Mention
		for i, token := range sentence {
			mentions = append(mentions, schemas.Mention{Span: token.Span, ID: fmt.Sprint(i)})
		}
		owners, covered := map[[2]int]int{}, 0
		for _, window := range Windows(nil, sentence, size) {
			if len(window.Tokens()) > size || window.Core().Start != covered {
				t.Fatalf("the window %+v does not follow byte %d", window.read, covered)
			}
			covered = window.Core().End
			for _, pair := range window.Pairs(nil, mentions, anyTypes) {
				if window.Tokens()[pair.Place.Head.First] != sentence[pair.Head] || window.Tokens()[pair.Place.Tail.First] != sentence[pair.Tail] {
					t.Fatalf("%+v is misplaced", pair)
				}
				owners[[2]int{pair.Head, pair.Tail}]++
			}
		}
		for head := range sentence {
			for tail := range sentence {
				near := head != tail && (len(sentence) <= size || max(head-tail, tail-head) <= size/2-4)
				if count := owners[[2]int{head, tail}]; count > 1 || near && count == 0 {
					t.Fatalf("%d windows have the pair %d, %d", count, head, tail)
				}
			}
		}
	})
}

func TestPairsNeedTwoLinkedEntitiesOfAllowedTypes(t *testing.T) {
	sentence := sentenceOf(5)
	mentions := []schemas.Mention{
		{Span: sentence[0].Span, Type: "PER", ID: "a"}, {Span: sentence[1].Span, Type: "PER", ID: "a"},
		{Span: sentence[2].Span, Type: "PER"}, {Span: sentence[4].Span, Type: "LOC", ID: "b"},
	}
	got := Windows(nil, sentence, 16)[0].Pairs(nil, mentions, func(head, _ string) bool { return head == "PER" })
	if len(got) != 2 || got[0].Head != 0 || got[1].Head != 1 || got[0].Tail != 3 || got[1].Tail != 3 {
		t.Fatalf("got %+v", got)
	}
}

func TestAroundHoldsBothSpansIfTheyFit(t *testing.T) {
	sentence := sentenceOf(300)
	for tail, want := range map[int]bool{210: true, 215: true, 290: false} {
		head := sentence[200].Span
		if _, ok := Around(sentence, head, sentence[tail].Span, 20).Place(head, sentence[tail].Span); ok != want {
			t.Errorf("a tail at %d: got %v", tail, ok)
		}
	}
}
