package relationfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

const sample = `version: 1
relations:
  supplies:
    description: a firm sells to another
    head: ORG
    tail: [PER, ORG]
    threshold: 0.6
    examples:
      - <t>Lodz Café</t> buys from <h>Mill & Co</h>.  # the passive
      - '<h>Ada''s</h> is the #1 seller to <t>Bo</t>: "a < b", <b>really</b>.'
    counterexamples:
      - <h>Mill & Co</h> sued <t>Bo</t>.
  allied:
    symmetric: true
    examples: <h> Ur </h> sided with <t>Kish</t>.
entities:
  TICKET: ['\bINC-\d+\b']
`

func parse(t *testing.T, source string) schemas.RelationSet {
	t.Helper()
	set, err := relationfile.Parse("r.yaml", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func load(t *testing.T, paths ...string) schemas.RelationSet {
	t.Helper()
	set, err := relationfile.Load(paths...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// inFolder makes a new folder, holding the files, the current one.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func marked(examples []schemas.Example) (sentences []string) {
	for _, example := range examples {
		sentences = append(sentences, relationfile.Mark(example))
	}
	return sentences
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func example(text, head, tail, where string) schemas.Example {
	span := func(part string) schemas.Span {
		start := strings.Index(text, part)
		return schemas.Span{Start: start, End: start + len(part)}
	}
	return schemas.Example{Text: text, Head: span(head), Tail: span(tail), Where: where}
}

func TestEveryKeyIsRead(t *testing.T) {
	set := parse(t, sample)
	threshold := 0.6
	equal(t, set.Relations, []schemas.Relation{{
		Name: "allied", Symmetric: true, Where: "r.yaml:13",
		Examples: []schemas.Example{example("Ur  sided with Kish.", "Ur", "Kish", "r.yaml:15")},
	}, {
		Name: "supplies", Description: "a firm sells to another", Where: "r.yaml:3",
		Head: []string{"ORG"}, Tail: []string{"ORG", "PER"}, Threshold: &threshold,
		Examples: []schemas.Example{
			example(`Ada's is the #1 seller to Bo: "a < b", <b>really</b>.`, "Ada's", "Bo", "r.yaml:10"),
			example("Lodz Café buys from Mill & Co.", "Mill & Co", "Lodz Café", "r.yaml:9"),
		},
		Counterexamples: []schemas.Example{example("Mill & Co sued Bo.", "Mill & Co", "Bo", "r.yaml:12")},
	}})
	equal(t, fmt.Sprint(set.Patterns), `[{TICKET \bINC-\d+\b}]`)
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	crlf := strings.ReplaceAll(sample, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	if err != nil {
		t.Fatal(err)
	}
	for name, source := range map[string]string{
		"CRLF": crlf, "BOM": "\ufeff" + sample, "UTF-16": utf16, "no last newline": strings.TrimSpace(sample),
		"two documents": strings.Replace(sample, "entities:", "---\nentities:", 1),
	} {
		t.Run(name, func(t *testing.T) { equal(t, parse(t, source), parse(t, sample)) })
	}
}

func TestAliasesAndMerges(t *testing.T) {
	set := parse(t, `relations:
  a: &base
    head: &firms [ORG]
    examples: ['<h>A</h> a <t>B</t>']
  b:
    <<: *base
    tail: *firms
    examples: ['<h>A</h> b <t>B</t>']`)
	b := set.Relations[1]
	equal(t, [][]string{b.Head, b.Tail, marked(b.Examples)}, [][]string{{"ORG"}, {"ORG"}, {"<h>A</h> b <t>B</t>"}})
}

func TestPoolingHasNoOrder(t *testing.T) {
	inFolder(t, map[string]string{
		"a.yaml": "relations:\n  r:\n    head: [PER, ORG]\n    examples: [<h>Z</h> r <t>B</t>, <h>A</h> r <t>B</t>]\n" +
			"entities: {X: [x+, y+]}",
		"b.yaml": "relations:\n  r:\n    head: [ORG, PER]\n    symmetric: true\n" +
			"    examples: [<h>A</h> r <t>B</t>, <h>M</h> r <t>B</t>]\nentities: {X: y+}",
		"c.yaml": "relations:\n  r:\n    counterexamples: [<h>A</h> not <t>B</t>]",
	})
	set := load(t, "a.yaml", "b.yaml", "c.yaml")
	equal(t, load(t, "c.yaml", "b.yaml", "a.yaml", "./b.yaml"), set)
	r := set.Relations[0]
	equal(t, marked(r.Examples), []string{"<h>A</h> r <t>B</t>", "<h>M</h> r <t>B</t>", "<h>Z</h> r <t>B</t>"})
	equal(t, marked(r.Counterexamples), []string{"<h>A</h> not <t>B</t>"})
	equal(t, r.Symmetric, true)
	equal(t, fmt.Sprint(set.Patterns), "[{X x+} {X y+}]")
}

func TestConflictsNameBothPlaces(t *testing.T) {
	for key, values := range map[string][2]string{
		"head": {"[ORG]", "[]"}, "tail": {"ORG", "PER"}, "symmetric": {"true", "false"},
		"threshold": {"0.5", "0.6"}, "description": {"one", "another"},
	} {
		const file = "relations:\n  r:\n    %s: %s\n    examples: [<h>A</h> r <t>B</t>]"
		inFolder(t, map[string]string{"a.yaml": fmt.Sprintf(file, key, values[0]), "b.yaml": fmt.Sprintf(file, key, values[1])})
		_, err := relationfile.Load("b.yaml", "a.yaml")
		wantError(t, err, "b.yaml:3: the "+key, "a.yaml:3")
	}
}

func TestExtendsFollowsDiamondsAndCycles(t *testing.T) {
	relation := func(name string) string { return "\nrelations: {" + name + ": {examples: [<h>A</h> r <t>B</t>]}}" }
	inFolder(t, map[string]string{
		"top.yaml":       "extends: [sub/left.yaml, sub/right.yaml]",
		"sub/left.yaml":  "extends: base.yaml" + relation("left"),
		"sub/right.yaml": "extends: [./base.yaml, right.yaml]" + relation("right"),
		"sub/base.yaml":  "extends: [../top.yaml]" + relation("base"),
	})
	set := load(t, "top.yaml")
	equal(t, names(set), []string{"base", "left", "right"})
	top, err := filepath.Abs("top.yaml")
	equal(t, err, nil)
	equal(t, set.Files, []string{top})
}

func TestAFileAddsCounterexamplesToThePack(t *testing.T) {
	set := parse(t, "extends: [builtin]\nrelations:\n  spouse:\n    counterexamples: [<h>A</h> met <t>B</t>]")
	equal(t, names(set), names(load(t)))
	spouse := set.Relations[slices.Index(names(set), "spouse")]
	if !spouse.Symmetric || !slices.Contains(marked(spouse.Counterexamples), "<h>A</h> met <t>B</t>") {
		t.Errorf("got %+v", spouse)
	}
}

func names(set schemas.RelationSet) (names []string) {
	for _, relation := range set.Relations {
		names = append(names, relation.Name)
	}
	return names
}
