package linking

import (
	"cmp"
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triplemill/schemas"
	"triplemill/stages/entities"
	"triplemill/stages/sentences"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

var (
	// A mention is written {text|TYPE}, or {text|TYPE|local id|kb id} where the user supplies it.
	mentionMark = regexp.MustCompile(`\{([^|}]*)\|([^}]*)\}`)
	// An anaphor is followed by its entity's name in brackets, or by [?] where it must stay unlinked.
	answerMark = regexp.MustCompile(`\[[^\]]*\]`)
)

// parse returns a marked text without its marks, and its mentions with the anaphors among them.
func parse(marked string) (text string, spans []schemas.Span, mentions []schemas.Mention) {
	var plain strings.Builder
	at := 0
	for _, match := range mentionMark.FindAllStringSubmatchIndex(marked, -1) {
		plain.WriteString(marked[at:match[0]])
		start := plain.Len()
		plain.WriteString(marked[match[2]:match[3]])
		fields := strings.Split(marked[match[4]:match[5]], "|")
		m := schemas.Mention{Span: schemas.Span{Start: start, End: plain.Len()}, Type: fields[0], Tagged: len(fields) == 1}
		if !m.Tagged {
			m.LocalID, m.KBID = fields[1], fields[2]
		}
		mentions, at = append(mentions, m), match[1]
	}
	text = plain.String() + marked[at:]
	spans = sentences.Split(text)
	var anaphors []schemas.Mention
	for _, span := range spans {
		anaphors = append(anaphors, Anaphors(text, span, nil)...)
	}
	return text, spans, entities.Merge(mentions, anaphors)
}

func link(docID, marked string) (string, []schemas.Mention) {
	text, spans, mentions := parse(marked)
	Link(docID, text, spans, mentions)
	return text, mentions
}

// TestNames lists the name of each mention. A name that a second entity also has is followed by "'".
func TestNames(t *testing.T) {
	for marked, want := range map[string]string{
		"{Marie  \nCurie|PER} was born. {Curie|PER} won. {MARIE CURIE|PER} died.":                         "Marie Curie|Marie Curie|Marie Curie",
		"{Curie|PER} wins\n\n{Dr. Marie S. Curie|PER} won. {Marie Curie|PER} spoke. {M. Curie|PER} left.": "Marie S. Curie|Marie S. Curie|Marie S. Curie|Marie S. Curie",
		"{Zoe\u0308 Müller|PER} came. {Zoë Mu\u0308ller|PER} left.":                                       "Zoë Müller|Zoë Müller",
		"{Marie Curie|PER} met {Pierre Curie|PER}. {Curie|PER} won. {Pierre|PER} died.":                   "Marie Curie|Pierre Curie|Curie|Pierre Curie",
		"{Ana Reed|PER} met {Tom Reed|PER}. Mr. {Reed|PER} left. {Mrs. Reed|PER} stayed.":                 "Ana Reed|Tom Reed|Tom Reed|Ana Reed",
		"{Reed|PER} came. Mr. {Reed|PER} left.":                                                           "Reed|Reed",
		"Mr. {Reed|PER} and Mrs. {Reed|PER} came.":                                                        "Mr. Reed|Mrs. Reed",
		"{Tom Reed|PER} is the son of {Bob Reed|PER}. {Reed|PER} won.":                                    "Tom Reed|Bob Reed|Tom Reed",
		"{Ana Reed|PER} is a poet. Her husband {Tom Reed|PER} sings. {Reed|PER} won.":                     "Ana Reed|Tom Reed|Reed",
		"{George H. W. Bush|PER} spoke. {George W. Bush|PER} spoke. {George Bush|PER} left.":              "George H. W. Bush|George W. Bush|George Bush",
		"{John Adams|PER} taught his son {John Quincy Adams|PER}.":                                        "John Adams|John Quincy Adams",
		"{Tom Reed Jr.|PER} came. {Tom Reed|PER} left.":                                                   "Tom Reed Jr.|Tom Reed",
		"{Marie Curie|SCIENTIST||Q1} won. {Curie|PER} spoke. {Curie|UNIT||} is a unit.":                   "Marie Curie|Marie Curie|Curie",

		"{Acme|ORG} grew. {Acme, Inc.|ORG} paid. {Acme Incorporated|ORG} won.":                        "Acme Incorporated|Acme Incorporated|Acme Incorporated",
		"{Acme Inc.|ORG} sued {Acme GmbH|ORG}. {Acme|ORG} won.":                                       "Acme Inc.|Acme GmbH|Acme",
		"{Toyota|ORG} recalls cars\n\n{Toyota Motor Corp.|ORG} said so. Shares in {Toyota|ORG} fell.": "Toyota Motor Corp.|Toyota Motor Corp.|Toyota Motor Corp.",
		"{Goldman Sachs|ORG} lent it. {Goldman|ORG} declined to comment.":                             "Goldman Sachs|Goldman Sachs",
		"{Sony Music|ORG} grew. {Sony|ORG} owns {Sony Music|ORG}.":                                    "Sony Music|Sony|Sony Music",
		"The {Bank of Japan|ORG} met. {Japan|ORG} waited. The {Bank|ORG} acted.":                      "Bank of Japan|Japan|Bank of Japan",

		"The {World Health Organization|ORG} met. The {WHO|ORG} said so.":           "World Health Organization|World Health Organization",
		"The {U.S.|LOC} and {Peru|LOC} met. The {United States|LOC} left.":          "United States|Peru|United States",
		"{Orbis Air Lines|ORG} (\"{ORAL|MISC}\") flew.":                             "Orbis Air Lines|Orbis Air Lines",
		"He left {the Netherlands|LOC}.":                                            "Netherlands",
		"{Acme Bank|ORG} met {Alpha Brands|ORG}. {AB|ORG} won.":                     "Acme Bank|Alpha Brands|AB",
		"{Orbis Group|ORG} ({NYSE|ORG}) is in {Madison|LOC} ({MI|LOC}).":            "Orbis Group|NYSE|Madison|MI",
		"{C|LANG||}, {C++|LANG||} and {C#|LANG||} differ.":                          "C|C++|C#",
		"{Paris|PER} was born in {Paris|LOC}. {Paris|PER} sings. {Paris|LOC} grew.": "Paris|Paris'|Paris|Paris'",
		"{Henry Ford|PER} founded {Ford|ORG}. {Ford|ORG} makes cars.":               "Henry Ford|Ford|Ford",
		"{Jack London|PER} wrote. {London|LOC} died in {London|LOC}.":               "Jack London|Jack London|London",
		"{Orbis Inc.|ORG} grew. {Orbis|PER} bought a mill.":                         "Orbis Inc.|Orbis Inc.",
		"{Orbis Inc.|ORG||} grew. {Orbis|PER||} bought a mill.":                     "Orbis Inc.|Orbis",

		"{She|PER|e0|} is {the physicist|PER|e0|} {Wu|PER|e0|}.":                               "Wu|Wu|Wu",
		"{Tom Reed|PER|e0|} met {Tom Reed|PER|e1|} and {Reed|PER|e2|}.":                        "Tom Reed|Tom Reed'|Reed",
		"{Big Blue|ORG|e0|} is {IBM|ORG|e0|Q1}, or {International Business Machines|ORG||Q1}.": "International Business Machines|International Business Machines|International Business Machines",
	} {
		_, mentions := link("d", marked)
		var got []string
		holders := map[string][]string{}
		for _, m := range slices.DeleteFunc(mentions, func(m schemas.Mention) bool { return m.Anaphor }) {
			if !slices.Contains(holders[m.Name], m.ID) {
				holders[m.Name] = append(holders[m.Name], m.ID)
			}
			got = append(got, m.Name+strings.Repeat("'", slices.Index(holders[m.Name], m.ID)))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q\n got %s\nwant %s", marked, strings.Join(got, "|"), want)
		}
	}
}

func TestAnaphors(t *testing.T) {
	for _, marked := range []string{
		"{Marie Curie|PER} was a physicist. She[Marie Curie] was born in {Warsaw|LOC}. Her[Marie Curie] husband {Pierre Curie|PER} taught. He[Pierre Curie] died in {1906|TIME}.",
		"{Ana Silva|PER} married {Tom Reed|PER}. He[Tom Reed] was born in {Leeds|LOC}, and she[Ana Silva] in {Porto|LOC}.",
		"{Xu Wei|PER} (born {1960|TIME}) studied under {Li Gang|PER}. In {1990|TIME}, he[Xu Wei] joined {Acme|ORG}.",
		"{Tom Reed|PER} met {Bob Hill|PER}. He[?] was born in {Leeds|LOC}.",
		"{Tom Reed|PER} and {Bob Hill|PER} founded {Acme|ORG}. He[?] was born in {Leeds|LOC}. They[?] left.",
		"{Tom Reed|PER} founded {Acme|ORG}. She[?] was born in {Leeds|LOC}.",
		"{Tom Reed|PER} left. A spokesman said he[?] had no comment.",
		"{Ana Silva|PER} left. Her[Ana Silva] mother was a nurse. She[?] was born in {Porto|LOC}.",
		"{Bob Hill|PER} arrived. {Tom Reed|PER} hired him[Bob Hill].",
		"After she[Ana Silva] left {Acme|ORG}, {Ana Silva|PER} joined {Orbis|ORG}.",
		"\"He[?] is a genius,\" said {Tom Reed|PER}. He[Tom Reed] works for {Acme|ORG}.",
		"{Bob Hill|PER} thanked {Tom Reed|PER} and his[Tom Reed] wife.",
		"He[?] was born in {Leeds|LOC}.",
		"{Ana Silva|PER} left. A passer-by said she[?] saw nothing.",
		"{Tom Reed|PER}, or {Red Tom|PER}, was a sailor. He[Tom Reed] died in {Leeds|LOC}.",

		"{Acme|ORG} is a bank in {Oslo|LOC}. It[Acme] was founded by {Tom Reed|PER}. Its[Acme] profits rose.",
		"{Tom Reed|PER} founded {Acme|ORG} in {Oslo|LOC}. It[Acme] makes nails.",
		"{Acme|ORG} was founded in {1990|TIME}. {Orbis|ORG} bought it[Acme] in {2001|TIME}.",
		"{OSLO|LOC} ({Wire|ORG}) - Shipbuilder {Acme|ORG} said on {Monday|TIME} it[Acme] had bought {Orbis|ORG}.",
		"{Orbis|ORG}, which owns {Acme|ORG}, paid cash. Its[Orbis] founder is {Tom Reed|PER}.",
		"{Tom Reed|PER} works for {Acme|ORG}. It[Acme] was founded in {1990|TIME}.",
		"{Acme|ORG} said it[Acme] would buy {Orbis|ORG}.",
		"{Acme|ORG} bought {Orbis|ORG}. It[?] is based in {Oslo|LOC}.",
		"{Acme|ORG} released a phone. It[?] was made in {Oslo|LOC}.",
		"{Acme|ORG} grew. The deal closed. It[?] was signed in {Oslo|LOC}.",
		"{Ana Silva|PER} lives in {Oslo|LOC}. It[?] was built in {1900|TIME}.",
		"{Acme|ORG} grew. It is clear that {Orbis|ORG} did not. It was in {May|TIME} that it rained. It's hard to say. IT helped.",

		"{Acme|ORG} hired {Tom Reed|PER}. The company[Acme] is based in {Oslo|LOC}.",
		"{Orbis Inc.|ORG} makes nails. {Acme Corp.|ORG} bought the company[Orbis Inc.] in {2001|TIME}.",
		"{Acme|ORG} bought {Orbis|ORG}. The company[?] is based in {Oslo|LOC}.",
		"{Tom Reed|PER} founded a company. {Ana Silva|PER} of {Leeds University|ORG} ran the company[?].",
		"{Alien|MISC} is a horror film. {Tom Reed|PER} left. Nobody cared. The film[Alien] won, and the film industry grew.",
		"{Lumen|ORG} are a rock band from {Leeds|LOC}. They[Lumen] signed to {Orbis|ORG}. The band[Lumen] split, and the band members left.",
		"{Tom Reed|PER} left the city of {Leeds|LOC} for {Norway|LOC}. The city[Leeds] lies on the {Aire|LOC}.",
	} {
		text, mentions := link("d", answerMark.ReplaceAllString(marked, ""))
		got, at := "", 0
		for _, m := range mentions {
			if m.Anaphor {
				got, at = got+text[at:m.End]+"["+cmp.Or(m.Name, "?")+"]", m.End
			}
			if (m.ID == "") != (m.Name == "") || (m.ID == "") != (m.Type == "") {
				t.Errorf("%q: %+v is half linked", marked, m)
			}
		}
		if got, want := got+text[at:], mentionMark.ReplaceAllString(marked, "$1"); got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

func TestAnaphorsLeaveFoundMentionsAlone(t *testing.T) {
	const text = "He saw She Loves It and it sold."
	got := Anaphors(text, schemas.Span{Start: 3, End: len(text)}, []schemas.Mention{{Span: schemas.Span{Start: 7, End: 19}}, {Span: schemas.Span{Start: 11, End: 16}}})
	if want := []schemas.Mention{{Span: schemas.Span{Start: 24, End: 26}, Anaphor: true}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestANestedNameIsAnotherEntity(t *testing.T) {
	const text = "Sony Group met the Bank of Japan."
	mentions := []schemas.Mention{
		{Span: schemas.Span{End: 10}, Type: "ORG"}, {Span: schemas.Span{End: 4}, Type: "ORG"},
		{Span: schemas.Span{Start: 19, End: 32}, Type: "ORG"}, {Span: schemas.Span{Start: 27, End: 32}, Type: "LOC"},
	}
	Link("d", text, sentences.Split(text), mentions)
	for _, m := range mentions {
		if m.Name != text[m.Start:m.End] {
			t.Errorf("%q is named %q", text[m.Start:m.End], m.Name)
		}
	}
}

func TestIDsAcrossDocuments(t *testing.T) {
	for _, c := range []struct {
		first, second string
		same          bool
	}{
		{"{Marie Curie|PER}", "{Prof. MARIE\nCURIE|PER}", true},
		{"{J. R. Reed|PER}", "{J.R. Reed|PER}", true},
		{"{the U.S.|LOC}", "{US|LOC}", true},
		{"{Acme, Inc.|ORG}", "{Acme Inc|ORG}", true},
		{"{Oslo|LOC|e0|}", "{Oslo|LOC|e7|}", true},
		{"{Reed|PER||Q1}", "{Tom|PER||Q1}", true},
		{"{毛泽东|PER}", "{毛泽东|PER}", true},
		{"{Reed|PER}", "{Reed|PER}", false},
		{"{Mr. Reed|PER}", "{Mr. Reed|PER}", false},
		{"{the Company|ORG}", "{the Company|ORG}", false},
		{"{Oslo|LOC|e0|}", "{Rome|LOC|e0|}", false},
		{"{Paris|LOC}", "{Paris|PER}", false},
		{"{3.5|NUM}", "{35|NUM}", false},
		{"{Oslo|LOC||Q1}", "{Oslo|LOC||Q2}", false},
	} {
		_, first := link("d1", c.first)
		_, second := link("d2", c.second)
		if (first[0].ID == second[0].ID) != c.same {
			t.Errorf("%q and %q share an id: %v", c.first, c.second, !c.same)
		}
	}
	_, mentions := link("d", "{Marie Curie|PER} left {Oslo|LOC||Q1}.")
	if want := schemas.Hash("PER", "marie curie"); mentions[0].ID != want || GlobalID("PER", "Marie Curie") != want || mentions[1].ID != "Q1" {
		t.Errorf("got %+v", mentions)
	}
}
