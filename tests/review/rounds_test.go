package review_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

const bornFile = `relations:
  born_in:
    head: [PER]
    tail: [LOC]
    examples:
      - <h>Eva Lund</h> was born in <t>Bergen</t>.
`

// writeDocuments takes each one's text, person and place. It supplies their spans, so that the tagger plays no part.
func writeDocuments(t *testing.T, path string, documents ...[3]string) string {
	t.Helper()
	var lines strings.Builder
	for _, document := range documents {
		triple := found(document[0], document[1], "", document[2], 0).Triples[0]
		entities := []schemas.Entity{
			{Start: int(triple.Head.Start), End: int(triple.Head.End), Type: "PER"},
			{Start: int(triple.Tail.Start), End: int(triple.Tail.End), Type: "LOC"},
		}
		if err := json.NewEncoder(&lines).Encode(map[string]any{"text": document[0], "entities": entities}); err != nil {
			t.Fatal(err)
		}
	}
	return save(t, path, lines.String())
}

func extract(t *testing.T, documents, relations string, more ...string) string {
	t.Helper()
	args := []string{"extract", documents, "--relations", relations, "--entities-column", "entities", "--threshold", "0"}
	stdout, _ := succeed(t, "", append(args, more...)...)
	return stdout
}

// scoreOf returns the highest score of the triples with this head, or 0.
func scoreOf(t *testing.T, documents, relations, head string) (highest float64) {
	t.Helper()
	for line := range strings.Lines(extract(t, documents, relations)) {
		var triple struct {
			Head  string `json:"head_name"`
			Score float64
		}
		if err := json.Unmarshal([]byte(line), &triple); err != nil {
			t.Fatal(err)
		}
		if triple.Head == head {
			highest = max(highest, triple.Score)
		}
	}
	return highest
}

func TestTwoRoundsOfMarksFeedExtract(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "born.yaml", bornFile)
	long := strings.Repeat("and the talk went on ", 600)
	documents := writeDocuments(t, "documents.jsonl",
		[3]string{"🎉 Marie Curie was born in Warsaw.", "Marie Curie", "Warsaw"},
		[3]string{`<h1>News</h1><p>Albert <b>Einstein</b> was born&#32;in <a href="/">Ulm</a>.</p>`, "Albert <b>Einstein", "Ulm"},
		[3]string{"Thomas Reed grew up in Leeds.", "Thomas Reed", "Leeds"},
		[3]string{long + "until Charles Dickens was born in Portsmouth " + long, "Charles Dickens", "Portsmouth"})
	marks := filepath.Join(t.TempDir(), "marks.yaml") // the second round is saved over the first
	round := func(relations, triples string, made []string, want ...string) string {
		t.Helper()
		extract(t, documents, relations, "-o", triples)
		shown := markAndSave(t, pageOf(t, triples), marks, made...)
		set, err := relationfile.Load(marks)
		if err != nil {
			t.Fatal(err)
		}
		if got := verdicts(set); !slices.Equal(got, want) {
			t.Fatalf("got %q", got)
		}
		return shown
	}

	shown := round("born.yaml", "first/", []string{"right:Einstein", "wrong:Reed", "wrong:Curie"},
		"born_in right Albert Einstein|Ulm", "born_in right Eva Lund|Bergen",
		"born_in wrong Marie Curie|Warsaw", "born_in wrong Thomas Reed|Leeds")
	if !strings.Contains(shown, "Albert Einstein was born in Ulm.") {
		t.Errorf("the HTML's sentence is not shown clean:\n%s", shown)
	}
	before, after := scoreOf(t, documents, "born.yaml", "Thomas Reed"), scoreOf(t, documents, marks, "Thomas Reed")
	if after >= before {
		t.Errorf("a wrong mark moved its triple's score from %v to %v", before, after)
	}

	misjudged := scoreOf(t, documents, marks, "Marie Curie")
	shown = round(marks, "second/", []string{"right:Curie", "right:Dickens"},
		"born_in right Albert Einstein|Ulm", "born_in right Charles Dickens|Portsmouth", "born_in right Eva Lund|Bergen",
		"born_in right Marie Curie|Warsaw", "born_in wrong Thomas Reed|Leeds")
	if !strings.Contains(shown, "marked wrong in an earlier round") {
		t.Errorf("the earlier mark is not shown:\n%s", shown)
	}
	if corrected := scoreOf(t, documents, marks, "Marie Curie"); corrected <= misjudged {
		t.Errorf("reversing a wrong mark moved its triple's score from %v to %v", misjudged, corrected)
	}
}
