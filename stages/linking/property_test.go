package linking

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"triplemill/schemas"
	"triplemill/stages/entities"
	"triplemill/stages/sentences"
)

// checkLinks holds for any text and mentions: the user's ids and types are kept, and an id has one name.
func checkLinks(t rapid.TB, text string, spans []schemas.Span, given []schemas.Mention) {
	mentions, again := slices.Clone(given), slices.Clone(given)
	Link("d", text, spans, mentions)
	if Link("d", text, spans, again); !slices.Equal(mentions, again) {
		t.Fatalf("%q: two runs differ", text)
	}
	names, localIDs, ids := map[string]string{}, map[string]string{}, map[string]string{}
	agree := func(known map[string]string, key, value string) {
		if before, seen := known[key]; seen && before != value {
			t.Fatalf("%q: %q has both %q and %q", text, key, before, value)
		}
		known[key] = value
	}
	for i, m := range mentions {
		if m.Span != given[i].Span || !m.Anaphor && (m.ID == "" || !m.Tagged && m.Type != given[i].Type) || m.KBID != "" && m.ID != m.KBID {
			t.Fatalf("%q: %+v became %+v", text, given[i], m)
		}
		agree(names, m.ID, m.Name)
		if m.LocalID != "" {
			agree(localIDs, m.ID, m.LocalID)
			agree(ids, m.LocalID, m.ID)
		}
	}
}

func TestAnyDocument(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields(`He her it its they The the company and of in said is a was son Mr. ( ) " , . . 's 契`))
	name := rapid.SampledFrom(strings.Split("Tom Reed|Ana Reed|Reed|Tom|T. Reed|Tom Reed Jr.|Reed Inc.|Reed Bank|Bank|TR|RB|She|Dr.|.", "|"))
	label := rapid.SampledFrom(strings.Fields("PER PER ORG ORG LOC MISC NUM GENE|| PER|| PER|e0| ORG|e1| PER||Q1"))
	part := rapid.OneOf(word, rapid.Custom(func(t *rapid.T) string { return "{" + name.Draw(t, "name") + "|" + label.Draw(t, "label") + "}" }))
	rapid.Check(t, func(t *rapid.T) {
		text, spans, mentions := parse(strings.Join(rapid.SliceOfN(part, 10, 60).Draw(t, "parts"), " "))
		checkLinks(t, text, spans, mentions)
	})
}

// FuzzLink takes each three bytes of places as a mention's start, length and type, so mentions nest and cut words.
func FuzzLink(f *testing.F) {
	f.Add("Dr. Tom Reed (TR) left Acme Inc. He said the company's \"Reed\" is it.", []byte{0, 12, 0, 8, 4, 0, 14, 2, 1, 23, 9, 1, 23, 4, 2})
	f.Fuzz(func(t *testing.T, text string, places []byte) {
		var mentions []schemas.Mention
		for ; len(places) >= 3; places = places[3:] {
			if span := (schemas.Span{Start: int(places[0]), End: int(places[0]) + int(places[1])}); span.Start < span.End && span.End <= len(text) {
				mentions = append(mentions, schemas.Mention{Span: span, Type: []string{"PER", "ORG", "LOC", "MISC", "X"}[places[2]%5], Tagged: places[2] < 128})
			}
		}
		mentions = entities.Merge(mentions, nil)
		spans := sentences.Split(text)
		for _, span := range spans {
			mentions = entities.Merge(mentions, Anaphors(text, span, mentions))
		}
		checkLinks(t, text, spans, mentions)
	})
}

func BenchmarkLink(b *testing.B) {
	repeated := func(count int, format string) string {
		var marked strings.Builder
		for i := range count {
			fmt.Fprintf(&marked, format, i)
		}
		return marked.String()
	}
	const story = "In {1891|TIME}, {Marie Curie%[1]d|PER} followed her elder sister to {Paris|LOC}, where she earned two degrees. " +
		"{Curie%[1]d|PER} later joined {Radium Works%[1]d Inc.|ORG} ({RW|ORG}), and the company paid her well until the war. "
	for name, marked := range map[string]string{
		"8 sentences":         repeated(4, story),
		"10 MB":               repeated(50_000, story),
		"no spaces":           repeated(100_000, "子{昭明%d|PER}立"),
		"5,000 names":         repeated(5000, "{Given%d Reed|PER}, {Reed|PER}, he, "),
		"5,000 organisations": repeated(5000, "{Acme Bank%d Inc.|ORG}, {Acme|ORG}, {AB|ORG}, it, "),
	} {
		text, spans, given := parse(marked)
		mentions := slices.Clone(given)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				copy(mentions, given)
				Link("d", text, spans, mentions)
			}
		})
	}
}
