package triplemill_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"triplemill"
	"triplemill/eval"
	"triplemill/schemas"
)

func TestRelationsThatCouldGiveNothingAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		strings.Replace(bornIn, "[PER]", "[PERSON]", 1): "type PERSON, and nothing finds those",
		`
  treats:
    examples:
      - <h>aspirin</h> relieves <t>headache</t> in most adults.
      - Doctors give <h>insulin</h> for <t>diabetes</t>.
      - <t>asthma</t> responds to <h>salbutamol</h>.
`: "--dictionary",
		`
  子:
    examples:
      - <h>契</h>卒，子<t>昭明</t>立。
      - <h>相土</h>卒，子<t>昌若</t>立。
`: "--model",
	} {
		options := triplemill.Options{Relations: relationFile(t, "relations:"+file)}
		if _, err := triplemill.New(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		options.SuppliedEntities = true
		open(t, options)
	}
}

func TestACounterexampleRemovesItsErrorAndItsLike(t *testing.T) {
	const texts = "Nora Quist grew up in Bergen. Ivan Petrov grew up in Sofia. Ada Novak was born in Prague."
	file := "relations:" + bornIn + "      - <h>Lena Falk</h> was born and raised in <t>Graz</t>.\n    threshold: 0.05\n"
	if got := statements(extract(t, open(t, triplemill.Options{Relations: relationFile(t, file)}), texts)); len(got) != 3 {
		t.Fatalf("without the counterexample: %q", got)
	}
	file += "    counterexamples:\n      - <h>Nora Quist</h> grew up in <t>Bergen</t>.\n"
	got := statements(extract(t, open(t, triplemill.Options{Relations: relationFile(t, file)}), texts))
	if !slices.Equal(got, []string{"Ada Novak born_in Prague"}) {
		t.Fatalf("with it: %q", got)
	}
}

func TestARelationsThresholdOverridesTheRuns(t *testing.T) {
	extractor := open(t, triplemill.Options{Threshold: new(1.0), Relations: relationFile(t, "relations:"+bought+bornIn+"    threshold: 0.3\n")})
	got := statements(extract(t, extractor, "Google bought YouTube. Ada Novak was born in Prague."))
	if !slices.Equal(got, []string{"Ada Novak born_in Prague"}) {
		t.Fatalf("got %q", got)
	}
}

func TestTheFingerprintFollowsWhatDecidesTriples(t *testing.T) {
	file := "relations:" + bornIn
	first := open(t, triplemill.Options{Relations: relationFile(t, file)}).Run().Model
	if again := open(t, triplemill.Options{Relations: relationFile(t, "# moved\n"+file), Threads: 1}).Run().Model; again != first {
		t.Error("a comment, a path or the threads changed it")
	}
	for change, options := range map[string]triplemill.Options{
		"threshold": {Relations: relationFile(t, file), Threshold: new(0.6)},
		"markup":    {Relations: relationFile(t, file), Markup: "none"},
		"example":   {Relations: relationFile(t, strings.Replace(file, "Cairo", "Giza", 1))},
		"pattern":   {Relations: relationFile(t, file+"entities:\n  LOC: ['Room \\d+']\n")},
	} {
		if open(t, options).Run().Model == first {
			t.Errorf("another %s left it as it was", change)
		}
	}
}

func TestCheckFindsPlantedMistakes(t *testing.T) {
	extractor := open(t, triplemill.Options{Relations: relationFile(t, "relations:"+bornIn+`
      - <h>Lena Falk</h> died in <t>Graz</t>.
      - <h>the old man</h> was born in <t>Turin</t>.
  died_in:
    head: [PER]
    tail: [LOC]
    examples:
      - <h>Ivan Petrov</h> died in <t>Sofia</t>.
      - <h>Mary Boyle</h> passed away in <t>Cork</t>.
`+bought+`
      - <h>Google</h> bought <t>YouTube</t> in 2006.
      - <t>Microsoft</t> bought <h>Skype</h> in 2011.
`)})
	examples, err := extractor.HoldOut(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	for _, verdict := range eval.Check(examples, false) {
		for _, finding := range verdict.Findings {
			found[finding.Kind] += finding.Example
		}
	}
	for kind, name := range map[string]string{"reversed": "Skype", "confused": "Lena Falk", "missed": "the old man"} {
		if !strings.Contains(found[kind], name) {
			t.Errorf("%s should name %s: %q", kind, name, found)
		}
	}
	if strings.Contains(found["reversed"]+found["confused"]+found["missed"], "Greta Lind") {
		t.Errorf("a good example was reported: %q", found)
	}
}

func TestExplainShowsWhatExtractionSaw(t *testing.T) {
	const text = "It rained. Ada Novak was born in Prague."
	explanation, err := builtin(t).Explain(t.Context(), schemas.Document{ID: "d", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	triple, sentence := extract(t, builtin(t), text)[0], explanation.Sentences[1]
	best := sentence.Pairs[0].Best[0]
	if len(sentence.Mentions) != 2 || best.Relation != triple.Relation || best.Score != float64(triple.Score) || !strings.Contains(best.Nearest.Text, "orn") {
		t.Fatalf("got %+v", sentence)
	}
}

func TestCautionLowersEveryScoreByItsLogOdds(t *testing.T) {
	logOdds := func(setting string) float64 {
		extractor := open(t, triplemill.Options{Threshold: new(0.0), Relations: relationFile(t, "relations:"+bornIn+setting)})
		score := float64(extract(t, extractor, "Ada Novak was born in Prague.")[0].Score)
		return math.Log(score / (1 - score))
	}
	if lost := logOdds("") - logOdds("    caution: 2\n"); math.Abs(lost-2) > 1e-3 {
		t.Fatalf("a caution of 2 took off %f", lost)
	}
}
