package entities

import (
	"flag"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"triplemill/schemas"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

// show gives each mention as text/type, or text/type/id.
func show(text string, mentions []schemas.Mention) (shown []string) {
	for _, m := range mentions {
		line := text[m.Start:m.End] + "/" + m.Type
		if m.KBID != "" {
			line += "/" + m.KBID
		}
		shown = append(shown, line)
	}
	return shown
}

func TestFindPatterns(t *testing.T) {
	patterns := []schemas.Pattern{
		{Type: "CODE", Regexp: regexp.MustCompile(`[A-Z]+-\d`)},
		{Type: "NUMBER", Regexp: regexp.MustCompile(`\s*\d*\s*`)},
		{Type: "TICKET", Regexp: regexp.MustCompile(`\bINC-\d+\b`)},
	}
	const text = "é INC-42 follows INC-7 by 3 days"
	if got, want := show(text, FindPatterns(patterns, text)), []string{"INC-42/TICKET", "INC-7/CODE", "3/NUMBER"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMergeDropsExactlyWhatOverlapsAWinner(t *testing.T) {
	mentions := func(entityType string) *rapid.Generator[[]schemas.Mention] {
		return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) schemas.Mention {
			start := rapid.IntRange(0, 40).Draw(t, "start")
			return schemas.Mention{Span: schemas.Span{Start: start, End: start + rapid.IntRange(1, 9).Draw(t, "length")}, Type: entityType}
		}), 0, 6)
	}
	rapid.Check(t, func(t *rapid.T) {
		winners, others := mentions("winner").Draw(t, "winners"), mentions("other").Draw(t, "others")
		given, want := slices.Clone(winners), slices.Clone(winners)
		for _, other := range others {
			if !slices.ContainsFunc(winners, func(w schemas.Mention) bool { return w.Overlaps(other.Span) }) {
				want = append(want, other)
			}
		}
		slices.SortFunc(want, byPlace)
		if got := Merge(winners, others); !slices.Equal(got, want) || !slices.Equal(winners, given) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
