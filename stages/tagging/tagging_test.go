package tagging

import (
	"slices"
	"strings"
	"testing"

	"triplemill/schemas"
	"triplemill/stages/tokens"
)

func TestMentions(t *testing.T) {
	const outside, beginPER, inPER, beginLOC, inLOC = 0, 1, 2, 3, 4
	mention := func(start, end int, kind string) schemas.Mention {
		return schemas.Mention{Span: schemas.Span{Start: start, End: end}, Type: kind, Tagged: true}
	}
	for name, c := range map[string]struct {
		logits []map[int]float32 // nil is a token that continues a word
		want   []schemas.Mention
	}{
		"two names that touch":       {[]map[int]float32{{beginPER: 5}, {inPER: 5}, {beginPER: 5}, {outside: 5}}, []schemas.Mention{mention(0, 2, "PER"), mention(2, 3, "PER")}},
		"a word's later pieces":      {[]map[int]float32{{outside: 5}, nil, {beginLOC: 5}, nil, nil}, []schemas.Mention{mention(2, 5, "LOC")}},
		"one type for a whole name":  {[]map[int]float32{{beginPER: 5, beginLOC: 4}, {inLOC: 9}}, []schemas.Mention{mention(0, 2, "LOC")}},
		"nothing to continue at all": {[]map[int]float32{{inPER: 5, outside: 1}}, nil},
		"no tokens":                  {nil, nil},
	} {
		text, logits := make([]tokens.Token, len(c.logits)), make([]float32, 5*len(c.logits))
		for i, some := range c.logits {
			text[i] = tokens.Token{Span: schemas.Span{Start: i, End: i + 1}, OpensWord: some != nil}
			for tag, logit := range some {
				logits[5*i+tag] = logit
			}
		}
		if got := Mentions("abcdef", text, logits, []string{"PER", "LOC"}); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestANameNeverEndsWithinAnAbbreviation(t *testing.T) {
	for cut, want := range map[string]string{
		"N.|C., where": "N.C.", "N|.C. and": "N.C.", "U.S|. troops": "U.S.", "Calif|., said": "Calif.", "Acme Inc|...": "Acme Inc.",
		"U.S.|": "U.S.", "Henry V|. Then": "Henry V", "Oslo|.": "Oslo", "Oslo|.A cold place": "Oslo", "U.S.|A team": "U.S.A",
	} {
		text, end := strings.Replace(cut, "|", "", 1), strings.Index(cut, "|")
		if got := wholeNames(text, []schemas.Mention{{Span: schemas.Span{End: end}}}); text[:got[0].End] != want {
			t.Errorf("%s: got %q", cut, text[:got[0].End])
		}
	}
	if got := wholeNames("N.C.", []schemas.Mention{{Span: schemas.Span{End: 2}}, {Span: schemas.Span{Start: 2, End: 3}}}); len(got) != 1 {
		t.Errorf("two halves gave %+v", got)
	}
}

func TestAPersonIsNotCutInTwo(t *testing.T) {
	for _, c := range []struct {
		text, kind string
		want       int
	}{{"Ana Li", "PER", 1}, {"Ana/Li", "PER", 2}, {"Ana\nLi", "PER", 2}, {"Rio NY", "LOC", 2}} {
		halves := []schemas.Mention{{Span: schemas.Span{End: 3}, Type: c.kind}, {Span: schemas.Span{Start: 4, End: 6}, Type: c.kind}}
		if got := wholeNames(c.text, halves); len(got) != c.want || got[len(got)-1].End != 6 {
			t.Errorf("%q gave %+v", c.text, got)
		}
	}
}

func TestANameLosesStrayMarks(t *testing.T) {
	for words, want := range map[string]string{
		"-| |Acme| |(": "Acme", "-|5": "-5", "C|+|+": "C++", "Acme| |(|UK|)": "Acme (UK)", "-|-": "", "\"|*": "",
		"🎉| |Zoë| |Müller": "Zoë Müller", "🎉Zoë": "Zoë", "Porto🇵🇹": "Porto", "Porto| |❤️| |-": "Porto", "👩‍🔬": "", "→| |Acme™": "Acme",
		"30°": "30°", "€5": "€5", "E♭": "E♭", "−5": "−5", strings.Repeat("f0", 64) + "| |Ada": "Ada",
	} {
		text, name := "", []schemas.Span(nil)
		for word := range strings.SplitSeq(words, "|") {
			if text += word; word != " " {
				name = append(name, schemas.Span{Start: len(text) - len(word), End: len(text)})
			}
		}
		if got := withoutStrayMarks(text, name); text[got.Start:got.End] != want {
			t.Errorf("%s: got %q", text, text[got.Start:got.End])
		}
	}
}
