package relationfile_test

import (
	"fmt"
	"strings"
	"testing"

	"triplemill/schemas/relationfile"
)

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %.600v, want one with %q", err, part)
		}
	}
}

// good has four lines, so that what is added to it is on line 5.
const good = "relations:\n  r:\n    examples:\n      - <h>A</h> met <t>B</t>.\n"

func TestMistakesGetTheirLineAndRemedy(t *testing.T) {
	const more = "\n      - <h>C</h> met <t>D</t>.\n"
	item := func(text string) string { return good + "      - " + text + more }
	pattern := func(text string) string { return good + "entities: {X: [" + text + "]}" }
	bomb := "a0: &a0 [lol, lol]\n"
	for i := range 9 {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 20))
	}
	for name, c := range map[string]struct {
		source string
		line   int
		remedy string
	}{
		"misspelt key":        {good + "    treshold: 0.5", 5, `did you mean "threshold"?`},
		"misspelt top key":    {good + "Entities: {}", 5, `did you mean "entities"?`},
		"unindented relation": {good + "other:\n  examples: []", 5, `indent it under "relations:"`},
		"unindented examples": {good + "  counterexamples:\n  - <h>A</h> x <t>B</t>", 5, "indent it under its relation"},
		"duplicate relation":  {good + "  r:\n    head: ORG", 5, "also on line 2"},
		"duplicate key":       {good + "    examples: []", 5, "also on line 3"},
		"list of relations":   {"relations:\n  - name: r", 2, "no dash"},
		"bare examples":       {good + "  s:\n    - <h>A</h> x <t>B</t>", 6, `"examples:" under "s"`},
		"no example":          {good + "  s:\n    counterexamples: [<h>A</h> x <t>B</t>]", 5, `"s" has no example`},
		"invisible name":      {good + `  "s\e[0m": {}`, 5, `"s\x1b[0m"`},
		"contradiction":       {good + "    counterexamples: [<h>A</h> met <t>B</t>.]", 5, "also its example, at r.yaml:4"},
		"mirrored":            {good + "    symmetric: yes\n    counterexamples: <t>A</t> met <h>B</h>.", 6, "remove one"},

		"no marks":       {item("A met B."), 5, "no <h>"},
		"unclosed mark":  {item("<h>A</h> met <t>B."), 5, "no </t>"},
		"doubled mark":   {item("<h>A</h> met <t>B</t> and <t>C</t>."), 5, "<t> twice"},
		"crossed marks":  {item("<h>A <t>B</h> C</t>"), 5, "overlap"},
		"backward marks": {item("</h>A<h> met <t>B</t>"), 5, "out of order"},
		"same words":     {item("<h><t>A</t></h> left"), 5, "same words"},
		"empty mark":     {item("<h> </h> met <t>B</t>"), 5, "empty mark"},
		"empty example":  {item("#1 is <h>A</h> of <t>B</t>"), 5, "is empty"},

		"colon":          {item("Update: <h>A</h> met <t>B</t>."), 5, "single quotes"},
		"two colons":     {item("Update: <h>A</h> met <t>B</t>: wow"), 5, "single quotes"},
		"hash":           {item("<h>A</h> sang <t>B</t>, a #1 hit."), 5, "drops the rest"},
		"spaced hash":    {item("<h>A</h> sang <t>B</t>, the # 1 hit."), 5, "drops the rest"},
		"hashtag":        {item("<h>A</h> met <t>B</t>. #wow"), 5, "drops the rest"},
		"opening quote":  {item(`"Yes," <h>A</h> told <t>B</t>.`), 5, "single quotes"},
		"apostrophe":     {item(`'<h>A</h>'s friend <t>B</t>'`), 5, "twice"},
		"unclosed quote": {item(`'<h>A</h> met <t>B</t>`), 5, "single quotes"},
		"tag":            {item("!Kung <h>A</h> met <t>B</t>"), 5, "starts with !"},
		"comma in flow":  {good + "    counterexamples: [<h>A</h>, not <t>B</t>]", 5, "a comma ends an example"},

		"threshold range": {good + "    threshold: 60", 5, "from 0 to 1"},
		"threshold comma": {good + "    threshold: 0,6", 5, "such as 0.6"},
		"threshold NaN":   {good + "    threshold: NaN", 5, "from 0 to 1"},
		"cut description": {good + "    description: is the #1 seller to", 5, "single quotes"},
		"symmetric":       {good + "    symmetric: maybe", 5, "true or false"},
		"types":           {good + "    head: PER, ORG", 5, "brackets"},

		"bad pattern":       {pattern(`'(?<=a)b'`), 5, "RE2"},
		"empty match":       {pattern(`'\d*'`), 5, "no text at all"},
		"empty at boundary": {pattern(`'\b(INC|\d{0,3})\b'`), 5, "no text at all"},
		"backspace":         {pattern(`"\bINC"`), 5, "backspace"},
		"unknown escape":    {pattern(`"\d+"`), 5, "single quotes"},
		"no pattern":        {pattern(""), 5, "no pattern"},
		"cut pattern":       {good + "entities:\n  X: PR #\\d+", 6, "single quotes"},

		"tab":            {good + "\t- <h>A</h> x <t>B</t>" + more, 5, "not tabs"},
		"indentation":    {good + "   head: ORG\n    tail: ORG", 5, "indentation"},
		"no-break space": {good + "    head:\u00a0ORG\n    tail: ORG", 5, "no-break spaces"},
		"code fence":     {"```yaml\n" + good + "```", 1, "remove the ```"},
		"Latin-1":        {item("<h>Andr\xe9</h> met <t>B</t>"), 5, "save the file as UTF-8"},
		"control":        {item("<h>A</h>\x0b met <t>B</t>"), 5, "invisible character"},
		"unknown alias":  {good + "    head: *firms\n    tail: ORG", 5, "unknown anchor"},
		"missing file":   {good + "extends: [absent.yaml]", 5, "absent.yaml"},
		"newer version":  {"novel: 1\nversion: 2", 2, "upgrade triplemill"},
		"other version":  {"version: one", 1, `"version: 1"`},
		"empty file":     {"# nothing\n", 1, "the file is empty"},
		"no relation":    {"entities: {X: x}", 1, "no relation is defined"},
		"not a map":      {"just some words", 1, `"relations:"`},
		"too large":      {good + strings.Repeat("#\n", 2<<20), 1, "larger than 4 MiB"},
		"alias bomb":     {bomb, 1, "aliases make the file larger"},
		"alias cycle":    {"relations: &a\n  r: *a", 2, "refers to itself"},
		"deep nesting":   {"a: " + strings.Repeat("[", 50) + strings.Repeat("]", 50), 1, "more than 16 deep"},
		"deeper nesting": {"a: " + strings.Repeat("[", 100_000), 1, "levels of nesting"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := relationfile.Parse("r.yaml", []byte(c.source))
			wantError(t, err, fmt.Sprintf("r.yaml:%d: ", c.line), c.remedy)
		})
	}
}

func TestMistakesAreReportedTogetherUpToALimit(t *testing.T) {
	_, err := relationfile.Parse("r.yaml", []byte(good+strings.Repeat("      - no marks\n", 500)))
	wantError(t, err, "r.yaml:5: ", "r.yaml:24: ", "and more mistakes")
	equal(t, strings.Count(fmt.Sprint(err), "\n"), 20)
}

func TestUnreadablePaths(t *testing.T) {
	for _, path := range []string{"absent.yaml", t.TempDir()} {
		_, err := relationfile.Load(path)
		wantError(t, err, path, "give the path of a relation file")
	}
}

func TestTooManyFilesAreRefused(t *testing.T) {
	files := map[string]string{}
	for i := range 1001 {
		files[fmt.Sprint(i)] = fmt.Sprint("extends: ", i+1)
	}
	inFolder(t, files)
	_, err := relationfile.Load("0")
	wantError(t, err, "more than 1000 relation files")
}
