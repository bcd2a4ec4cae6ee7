package markup

import (
	"flag"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"triplemill/schemas"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func spanOf(text, part string) schemas.Span {
	start := strings.Index(text, part)
	return schemas.Span{Start: start, End: start + len(part)}
}

func TestPlainText(t *testing.T) {
	for source, want := range map[string]string{
		"<h1>Oslo</h1><p>Tom <b>Reed</b> joined AT&amp;T.</p>":                       "Oslo\n\nTom Reed joined AT&T.",
		"<p>Tom\r\n\r\n   Reed</p>":                                                  "Tom Reed",
		"<P>a<BR>b<br/> <br>c<li>d<td>e":                                             "a\nb\n\nc\n\nd\n\ne",
		"<p>a<script>if (1<2) x='</p>'</script><style>p{}</style><!-- <p>b -->c</p>": "ac",
		"<p>a<svg><svg></svg><text>x</text></svg><script src='x'/> b":                "a b",
		`<a title="1 > 0" href=x>Re<i>ed</i></a>`:                                    "Reed",
		"<p>Z&uuml;rich &#x1F389; &#233; &amp;lt; &copy 1999 AT&T R&D; a & b &#;":    "Zürich 🎉 é &lt; © 1999 AT&T R&D; a & b &#;",
		"<p>1 < 2 and 3 <4":                       "1 < 2 and 3 <4",
		"<p>Reed<sup>1</sup> came 1<sup>st</sup>": "Reed 1 came 1st",
		"<pre>a\nb\n\nc</pre>d\ne":                "a\nb\n\nc\n\nd e",
		"<item><who>Reed</who><what><![CDATA[<p>Joined &amp; left</p>]]></what>": "Reed\n\nJoined & left",
		"\uFEFF<!DOCTYPE html><title>Oslo</title>Cold":                           "Oslo\n\nCold",
		"<p>cut <a href='x": "cut",
	} {
		if got := Strip(source, HTML).Plain; got != want {
			t.Errorf("%q gave %q, want %q", source, got, want)
		}
	}
}

func TestModes(t *testing.T) {
	for text, isHTML := range map[string]bool{
		"<p>a": true, "\uFEFF\n <DIV\nid=x>a": true, "<!doctype html>a": true, "<?xml version='1.0'?><a>b": true, "<story>a</story>": true,
		"": false, "a <b>c</b>": false, "<tom@example.org> wrote": false, "<https://example.org>": false, "<3 you": false, "<alice> hi": false,
	} {
		if got := Strip(text, Auto).Plain != text; got != isHTML {
			t.Errorf("%q was read as HTML: %v", text, got)
		}
		if got := Strip(text, None).Plain; got != text {
			t.Errorf("None turned %q into %q", text, got)
		}
	}
	for name, want := range map[string]Mode{"": Auto, "auto": Auto, "HTML": HTML, "none": None} {
		if got, err := ParseMode(name); got != want || err != nil {
			t.Errorf("%q gave %v, %v", name, got, err)
		}
	}
	if _, err := ParseMode("xml"); err == nil || !strings.Contains(err.Error(), "auto, html or none") {
		t.Errorf("an unknown mode gave %v", err)
	}
}

func TestPlainTextCostsNothing(t *testing.T) {
	span := schemas.Span{Start: 2, End: 5}
	allocations := testing.AllocsPerRun(5, func() {
		text := Strip("Tom & <Ana>", Auto)
		if back, found := text.FromOriginal(span); text.Original(span) != span || back != span || !found {
			t.Error("a span of plain text moved")
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestSpansMapBothWays(t *testing.T) {
	const source = "<h1>Oslo</h1>\n<p>Tom <b>Reed</b> joined AT&amp;T in <i>Malm&ouml;</i>.</p>"
	text := Strip(source, Auto)
	for plain, original := range map[string]string{"Oslo": "Oslo", "Tom Reed": "Tom <b>Reed", "AT&T": "AT&amp;T", "Malmö": "Malm&ouml;", "oin": "oin"} {
		if got := text.Original(spanOf(text.Plain, plain)); got != spanOf(source, original) {
			t.Errorf("%q came from %q", plain, source[got.Start:got.End])
		}
	}
	for original, plain := range map[string]string{"<b>Reed</b> ": "Reed", "<h1>Oslo</h1>\n": "Oslo", "AT&am": "AT&"} {
		if got, found := text.FromOriginal(spanOf(source, original)); !found || got != spanOf(text.Plain, plain) {
			t.Errorf("%q became %v, %v", original, got, found)
		}
	}
	for _, onlyMarkup := range []string{"<h1>", "</h1>\n<p>", "<b>", "</p>"} {
		if _, found := text.FromOriginal(spanOf(source, onlyMarkup)); found {
			t.Errorf("%q holds text", onlyMarkup)
		}
	}
}

// checkRoundTrip holds for any bytes: each word of the plain text maps to the source, in order, and back.
func checkRoundTrip(t rapid.TB, source string) {
	text := Strip(source, HTML)
	if utf8.ValidString(source) && !utf8.ValidString(text.Plain) {
		t.Fatalf("%q gave %q", source, text.Plain)
	}
	at, reached := 0, 0
	for word := range strings.FieldsSeq(text.Plain) {
		at += strings.Index(text.Plain[at:], word)
		span := schemas.Span{Start: at, End: at + len(word)}
		original := text.Original(span)
		if original.Start < reached || original.End > len(source) {
			t.Fatalf("%q: %q came from %v", source, word, original)
		}
		if raw := source[original.Start:original.End]; raw != word && !strings.ContainsAny(raw, "<&]") {
			t.Fatalf("%q: %q came from %q", source, word, raw)
		}
		if back, found := text.FromOriginal(original); !found || back != span {
			t.Fatalf("%q: %v came back as %v", source, span, back)
		}
		at, reached = span.End, original.End
	}
}

func TestAnyMarkupMapsBack(t *testing.T) {
	parts := rapid.SampledFrom(strings.Split("<p>|</p>|<b>|</b>|<br>|<pre>|<script>|</script>|<!--|-->|<![CDATA[|]]>|<|>|&|&amp;|&ouml;|&nbsp;|&#x1F389;|;|Tom|e\u0301|契| |\r\n|\x00", "|"))
	rapid.Check(t, func(t *rapid.T) { checkRoundTrip(t, strings.Join(rapid.SliceOfN(parts, 0, 40).Draw(t, "parts"), "")) })
}

func FuzzStrip(f *testing.F) {
	f.Add("<h1>Oslo</h1><p>Tom <b>Reed</b>\r\n joined AT&amp;T.<![CDATA[<i>&#233;]]><script>x</script>")
	f.Fuzz(func(t *testing.T, source string) { checkRoundTrip(t, source) })
}

func BenchmarkStrip(b *testing.B) {
	for name, part := range map[string]string{
		"page": "<p class=\"lead\">Tom <b>Reed</b> joined AT&amp;T in the spring of that year,\n and left in the autumn.</p>",
		"open": "<", "ampersands": "&", "nested": "<div>", "sections": "<![CDATA[",
	} {
		source := strings.Repeat(part, 1<<20/len(part))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(source)))
			for b.Loop() {
				Strip(source, HTML)
			}
		})
	}
}
