package sentences

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func split(text string) (found []string) {
	for _, span := range Split(text) {
		found = append(found, text[span.Start:span.End])
	}
	return found
}

// In each case "¦" marks a boundary.
var cases = map[string][]string{
	"plain": {
		"It rained. ¦We left! ¦Did you? ¦Yes.",
		"The ship sank. ¦20 people swam ashore.",
		"He waited... and waited... ¦Nobody came.",
		"we met in oslo. ¦it was cold.",
		"The deal closed. ¦eBay paid cash.",
		"Yahoo! bought it for $3.5 million at example.org/a?b=1.",
		"She left in 1891.[3][citation needed] ¦She never returned.",
	},
	"abbreviations": {
		"Dr. J. R. Reed joined Acme Inc. in\nSt. Louis.",
		"Prof. É. Zola met Gen. Lee at 5 p.m. on Jan. 3 in Mt. Vernon.",
		"He lives in the U.S. ¦She works for the U.S. Senate.",
		"Reed joined Acme Inc. ¦Silva joined Orbis Co. Ltd. in May.",
		"Acme Corp. Chairman Tom Reed and Orbis Inc. (NYSE: ORB) CEO Ana Silva met.",
		"It reached No. 4 in the charts. ¦She said no. ¦Reed left.",
		"Roe v. Wade, e.g. The Times says, was cited by J. A. Reed.",
		"The UK/U.S. Treaty allows 90 km/h. ¦Drivers obey.",
		"He took vitamin C. ¦It helped.",
		"He served in World War I. ¦Germany lost.",
		"Oslo (Norw. Christiania, b. 1040) is old.",
		"They sell nails, screws, etc. ¦Prices vary.",
	},
	"quotes": {
		`"Go!" she said. ¦"Why?" ¦He stayed.`,
		`He said, “We are done.” ¦Then he left (quickly.) ¦Nobody followed.`,
		`Their song "Who Knows?" (1978) sold well.`,
		"Er sagte: „Wir gehen.“ ¦Dann ging er.",
		"Il a dit : « Partons. » ¦Puis il est parti.",
	},
	"other scripts": {
		"契卒，子昭明立。¦昭明卒，子相土立。",
		"王曰：「善。」¦“可乎？”¦遂行!¦乃止",
		"他在北京出生，后来随父母搬到了上海并且\n在那里读完了大学。",
		"वह दिल्ली में रहता है। ¦वह डॉक्टर है।",
	},
	"wrapped lines": {
		"The prize for that year went to Marie\nCurie and her husband, who shared it with Henri\nBecquerel. ¦They spent it\nwell.",
		"Tom Reed joined\nAcme in 2001.",
		"She was born in\nWarsaw.",
		"The meeting was opened by Mr.\nReed.",
		"> The board has agreed to sell the mill to\n> Orbis Group.\n¦>\n¦> Tell nobody.",
		"The company was founded in the spring of\n1999. ¦It grew.",
	},
	"layout": {
		"Early life\n¦Marie Curie was born in Warsaw.",
		"Acme buys Orbis\n¦Acme Corp. said on Monday that it had bought Orbis for cash.",
		"No full stop here\n\n \n¦nor here\f¦nor here",
		"# Oslo\n¦a city in Norway\n¦## 2. History\n¦**Origins**\n¦It is old.\n¦---\n¦| a | b |\n¦| c | d |",
		"Guests:\n¦- Ana Silva of\n  Porto\n¦- tom reed\n¦* Bob\n¦• Eve",
		"Steps\n¦1. Open it\n¦2. Close it\n¦3) Leave\n¦a) Run",
		"Ana Silva\n¦Tom Reed\n¦Acme Inc.\n¦Bank of Japan",
		"aspirin\n¦ibuprofen",
		"Tom Reed works for Acme\n¦Ana Silva was born in Porto",
		"From: Tom Reed\n¦Subject: the mill\n\n¦Dear Ana,\n¦The mill has been sold to Orbis Group for cash.",
	},
}

func TestSplit(t *testing.T) {
	for name, marked := range cases {
		t.Run(name, func(t *testing.T) {
			for _, text := range marked {
				for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
					text := strings.ReplaceAll(text, "\n", lineEnd)
					want := strings.Split(text, "¦")
					for i := range want {
						want[i] = strings.TrimSpace(want[i])
					}
					if got := split(strings.ReplaceAll(text, "¦", "")); !slices.Equal(got, want) {
						t.Errorf("got %q, want %q", got, want)
					}
				}
			}
		})
	}
}

func TestBlankTextHasNoSentence(t *testing.T) {
	for _, text := range []string{"", " ", "\r\n\t\u00A0\n"} {
		if got := split(text); got != nil {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

// checkCover holds for any bytes: the sentences are trimmed, in order, and leave out only white space.
func checkCover(t rapid.TB, text string) {
	end := 0
	for _, span := range Split(text) {
		if span.Start < end || span.Start >= span.End || strings.TrimSpace(text[end:span.Start]) != "" {
			t.Fatalf("%q: %v follows %d", text, span, end)
		}
		if sentence := text[span.Start:span.End]; sentence != strings.TrimSpace(sentence) || utf8.ValidString(text) && !utf8.ValidString(sentence) {
			t.Fatalf("%q: the sentence %q is untrimmed or cut", text, sentence)
		}
		end = span.End
	}
	if strings.TrimSpace(text[end:]) != "" {
		t.Fatalf("%q: %q is left over", text, text[end:])
	}
}

func TestSentencesCoverAnyText(t *testing.T) {
	parts := rapid.SampledFrom(strings.Split("Dr|The|Inc|reed|J|1|契|é|\u0301|🎉|.|. |!|。|…|\"|”|»|(|)|[|]|,|-|#|>| | |\n|\r\n|\f|\u2029", "|"))
	rapid.Check(t, func(t *rapid.T) { checkCover(t, strings.Join(rapid.SliceOfN(parts, 0, 60).Draw(t, "parts"), "")) })
}

func FuzzSplit(f *testing.F) {
	for _, marked := range cases {
		f.Add(strings.Join(marked, "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) { checkCover(t, text) })
}

// BenchmarkSplit has inputs on which a careless look-ahead takes quadratic time.
func BenchmarkSplit(b *testing.B) {
	const size = 1 << 20
	repeated := func(part string) string { return strings.Repeat(part, size/len(part)) }
	for name, text := range map[string]string{
		"prose":     repeated("In 1891, Dr. Curie followed her elder sister to Paris, where she earned two degrees and met a physicist. "),
		"wrapped":   repeated("The prize for that year went to Marie\nCurie, who shared it. They spent it with Henri\n"),
		"names":     repeated("Ana Silva\n"),
		"no spaces": repeated("a."),
		"initials":  repeated("J. "),
		"spaces":    "End." + repeated(" ") + "Start",
		"brackets":  "End." + repeated(")") + repeated(".["),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				Split(text)
			}
		})
	}
}
