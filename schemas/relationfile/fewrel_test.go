package relationfile_test

import (
	"strings"
	"testing"

	"triplemill/schemas/relationfile"
)

const fewRel = `{"P1": [
 {"tokens": ["Zoë", "Ash", "met", "Bo", ",", "said", "Bo"], "h": ["bo", "Q1", [[3], [6]]], "t": ["z", "Q2", [[0, 1]]]},
 {"tokens": ["Al", "met", "Cy", "Di"], "h": ["al", "Q3", [[0]]], "t": ["cy : di", "Q4", [[2, 3, 4]]]}
]}`

func TestParseFewRelKeepsTheOrderOfRows(t *testing.T) {
	rows, err := relationfile.ParseFewRel([]byte("\ufeff" + fewRel))
	equal(t, err, nil)
	equal(t, marked(rows["P1"]), []string{"<t>Zoë Ash</t> met <h>Bo</h> , said Bo", "<h>Al</h> met <t>Cy Di</t>"})
}

func TestFewRelIsARelationFile(t *testing.T) {
	set := parse(t, fewRel)
	equal(t, names(set), []string{"P1"})
	equal(t, set.Relations[0].Examples[0], example("Al met Cy Di", "Al", "Cy Di", "r.yaml:3"))
}

func TestARelationFileMayBeJSON(t *testing.T) {
	set := parse(t, `{"extends": [], "relations": {"r": {"examples": ["<h>A</h> met <t>B</t>"]}}}`)
	equal(t, names(set), []string{"r"})
}

func TestBrokenFewRelNamesItsLine(t *testing.T) {
	for source, want := range map[string]string{
		strings.Replace(fewRel, "[[0]]", "[[4]]", 1):            `3: row 2 of "P1": "h" and "t" must give positions`,
		strings.Replace(fewRel, "[[0]]", "[[-1]]", 1):           `3: row 2 of "P1"`,
		strings.Replace(fewRel, `["al", "Q3", [[0]]]`, "[]", 1): `3: row 2 of "P1"`,
		fewRel[:len(fewRel)-20]:                                 `3: row 2 of "P1": unexpected EOF`,
		fewRel + "\n" + fewRel:                                  "5: there is more",
	} {
		_, err := relationfile.Parse("r.json", []byte(source))
		wantError(t, err, "r.json:"+want, "FewRel's JSON is")
		_, err = relationfile.ParseFewRel([]byte(source))
		wantError(t, err, "line "+want)
	}
}
