package relationfile_test

import (
	"flag"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

func fileWith(marked string) string {
	return "relations: {r: {examples: [" + strconv.QuoteToASCII(marked) + "]}}"
}

func TestOnlyEscapedMarksAreUnescaped(t *testing.T) {
	got := parse(t, fileWith("<h>AT&amp;T</h> &lt; &lt;h&gt; &amp;lt;/t&gt; <<t>b</t>>")).Relations[0].Examples[0]
	equal(t, got, example("AT&amp;T &lt; <h> &lt;/t&gt; <b>", "AT&amp;T", "b", "r.yaml:1"))
}

func TestMarkParsesBack(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{
		"<h>", "</h>", "<t>", "</t>", "&lt;h&gt;", "&", "amp;", "lt;", "/t&gt;", "<", "h>", "$1", `\`, "'", `"`,
		"a: b", "a #b", "a\r\nb", "e\u0301", "🎉", "契",
	}), 2, 12)
	rapid.Check(t, func(t *rapid.T) {
		text, bounds := "", []int{0}
		for _, piece := range pieces.Draw(t, "pieces") {
			text += piece
			bounds = append(bounds, len(text))
		}
		span := func(label string) schemas.Span {
			first := rapid.IntRange(0, len(bounds)-2).Draw(t, label)
			return schemas.Span{Start: bounds[first], End: bounds[rapid.IntRange(first+1, len(bounds)-1).Draw(t, label)]}
		}
		want := schemas.Example{Text: text, Head: span("head"), Tail: span("tail"), Where: "r.yaml:1"}
		crosses := func(a, b schemas.Span) bool { return a.Start < b.Start && b.Start < a.End && a.End < b.End }
		refused := want.Head == want.Tail || crosses(want.Head, want.Tail) || crosses(want.Tail, want.Head)

		set, err := relationfile.Parse("r.yaml", []byte(fileWith(relationfile.Mark(want))))
		if refused != (err != nil) || !refused && set.Relations[0].Examples[0] != want {
			t.Fatalf("%+v as %q gave %+v, %v", want, relationfile.Mark(want), set.Relations, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{sample, good, fewRel, "relations: &a {r: {<<: *a}}", "\xff\xfea\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if strings.Contains(source, "extends") {
			return // it would open whatever path was made up
		}
		set, err := relationfile.Parse("r.yaml", []byte(source))
		if err != nil && !strings.HasPrefix(err.Error(), "r.yaml:") {
			t.Fatalf("the error has no place: %v", err)
		}
		for _, relation := range set.Relations {
			for _, e := range append(relation.Examples, relation.Counterexamples...) {
				for _, span := range []schemas.Span{e.Head, e.Tail} {
					if words := e.Text[span.Start:span.End]; strings.TrimSpace(words) == "" || !utf8.ValidString(words) {
						t.Fatalf("%+v marks %q", e, words)
					}
				}
			}
		}
	})
}
