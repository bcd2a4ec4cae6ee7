package review

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

func shown(c *card) (text string) {
	for _, p := range c.parts {
		if p.Role != "" {
			p.Text = "[" + p.Role + ":" + p.Text + "]"
		}
		text += p.Text
	}
	return text
}

func TestExcerpts(t *testing.T) {
	for _, test := range []struct{ name, markup, sentence, head, tail, shown, example string }{
		{"code points", "", "🎉👩‍🔬 Zoe\u0308 lives in 東京.", "Zoe\u0308", "東京",
			"🎉👩‍🔬 [head:Zoe\u0308] lives in [tail:東京].", "🎉👩‍🔬 <h>Zoe\u0308</h> lives in <t>東京</t>."},
		{"tail first, over lines", "", "Acme\r\n  Inc. hired\tAna", "Ana", "Acme\r\n  Inc.",
			"[tail:Acme Inc.] hired [head:Ana]", "<t>Acme Inc.</t> hired <h>Ana</h>"},
		{"adjacent", "", "東京大学", "大学", "東京", "[tail:東京][head:大学]", "<t>東京</t><h>大学</h>"},
		{"nested", "", "The Bank of Japan met.", "Bank of Japan", "Japan",
			"The [head:Bank of ][head tail:Japan] met.", "The <h>Bank of <t>Japan</t></h> met."},
		{"crossing", "", "New York City", "New York", "York City", "[head:New ][head tail:York][tail: City]", ""},
		{"HTML", "", `Tom <b>Reed</b><script>x()</script> joined <a href="/">AT&amp;T</a>.`, "Tom <b>Reed", "AT&amp;T",
			"[head:Tom Reed] joined [tail:AT&T].", "<h>Tom Reed</h> joined <t>AT&T</t>."},
		{"HTML by the run's setting", "html", "Tom <x>joined Acme", "Tom", "Acme",
			"[head:Tom] joined [tail:Acme]", "<h>Tom</h> joined <t>Acme</t>"},
		{"text by the run's setting", "none", "Tom <b>joined</b> Acme", "Tom", "Acme",
			"[head:Tom] <b>joined</b> [tail:Acme]", "<h>Tom</h> <b>joined</b> <t>Acme</t>"},
		{"brackets that are no tags", "", "Tom <tom@example.org> wrote List<T> at R&D Labs", "Tom", "R&D Labs",
			"[head:Tom] <tom@example.org> wrote List<T> at [tail:R&D Labs]",
			"<h>Tom</h> <tom@example.org> wrote List<T> at <t>R&D Labs</t>"},
	} {
		triple := tripleIn(test.sentence, test.head, "r", test.tail)
		if c := newCard(&triple, schemas.Run{Markup: test.markup}); shown(c) != test.shown || c.example != test.example {
			t.Errorf("%s: shown as %q, with the example %q", test.name, shown(c), c.example)
		}
	}
}

func TestLongSentencesAreCutAroundTheirMentions(t *testing.T) {
	for _, filler := range []string{"some words ", "字😀"} {
		long := strings.Repeat(filler, 3000)
		near := tripleIn(long+"Ana joined Acme "+long, "Ana", "r", "Acme")
		c := newCard(&near, schemas.Run{})
		if text := shown(c); len(text) > 900 || !utf8.ValidString(text) || !strings.HasPrefix(text, "… ") ||
			!strings.HasSuffix(text, " …") || !strings.Contains(text, "[head:Ana] joined [tail:Acme]") {
			t.Errorf("shown as %q", text)
		}
		if len(c.example) > 900 || !strings.Contains(c.example, "<h>Ana</h> joined <t>Acme</t>") {
			t.Errorf("the example is %q", c.example)
		}
		far := tripleIn("Ana "+long+"Acme", "Ana", "r", "Acme")
		if c := newCard(&far, schemas.Run{}); len(shown(c)) > 900 || !strings.HasSuffix(shown(c), "[tail:Acme]") || c.example != "" {
			t.Errorf("shown as %q, with the example %q", shown(c), c.example)
		}
	}
}

func TestAnyTextGivesAnExampleThatLoads(t *testing.T) {
	awkward := rapid.SampledFrom([]string{
		"<h>", "</t>", "&lt;h&gt;", "<", "h>", `"`, "'", `\`, ": ", " #", "\n", "\x00", "\x7f", "\u0085", "\u2028", "\ufeff",
		"\uffff", "😀", "\U0010ffff", "---",
	})
	text := rapid.Map(rapid.SliceOfN(rapid.OneOf(awkward, rapid.String()), 0, 4), func(s []string) string { return strings.Join(s, "") })
	rapid.Check(t, func(t *rapid.T) {
		head, tail := "HEAD"+text.Draw(t, "head"), "TAIL"+text.Draw(t, "tail")
		sentence := text.Draw(t, "before") + head + text.Draw(t, "between") + tail + text.Draw(t, "after")
		triple := tripleIn(sentence, head, "r", tail)
		c := newCard(&triple, schemas.Run{Markup: "none"})
		set, err := relationfile.Parse("marks.yaml", fmt.Appendf(nil, "relations:\n  r:\n    examples:\n      - %s\n", quote(c.example)))
		if err != nil {
			t.Fatal(err)
		}
		got := set.Relations[0].Examples[0]
		words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
		if got.Text[got.Head.Start:got.Head.End] != words(head) || got.Text[got.Tail.Start:got.Tail.End] != words(tail) {
			t.Fatalf("loaded as %+v", got)
		}
		if relationfile.Mark(got) != c.example { // or a later round would not know the example again
			t.Fatalf("%q came back as %q", c.example, relationfile.Mark(got))
		}
	})
}
