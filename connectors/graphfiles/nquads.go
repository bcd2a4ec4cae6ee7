package graphfiles

import (
	"bufio"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"triplemill/graph"
)

const (
	rdfType        = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>"
	rdfsLabel      = "<http://www.w3.org/2000/01/rdf-schema#label>"
	skosAltLabel   = "<http://www.w3.org/2004/02/skos/core#altLabel>"
	provDerived    = "<http://www.w3.org/ns/prov#wasDerivedFrom>"
	xsd            = "http://www.w3.org/2001/XMLSchema#"
	ourIRIs        = "urn:triplemill:"
	ourEntityClass = "<" + ourIRIs + "Entity>"
)

// WriteNQuads states each edge in a named graph of its own. The default graph describes the entities,
// and gives each named graph's counts and best evidence.
func WriteNQuads(w io.Writer, g *graph.Graph) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	state := func(terms ...string) {
		for _, term := range terms {
			_, _ = out.WriteString(term)
			_ = out.WriteByte(' ')
		}
		_, _ = out.WriteString(".\n")
	}
	for i := range g.Entities {
		e := &g.Entities[i]
		subject := entityIRI(e.ID)
		state(subject, rdfType, ourEntityClass)
		if e.Type != "" {
			state(subject, rdfType, iri("type:", e.Type))
		}
		state(subject, rdfsLabel, literal(e.Name))
		for _, alias := range e.Aliases {
			state(subject, skosAltLabel, literal(alias))
		}
		state(subject, iri("", "mentions"), integer(e.Mentions))
	}
	for i := range g.Edges {
		e := &g.Edges[i]
		name := iri("edge:", e.ID())
		state(entityIRI(e.Head), iri("relation:", e.Relation), entityIRI(e.Tail), name)
		state(name, iri("", "score"), `"`+formatScore(e.Best.Score)+`"^^<`+xsd+"float>")
		state(name, iri("", "documents"), integer(e.Documents))
		state(name, iri("", "triples"), integer(e.Triples))
		state(name, provDerived, iri("document:", e.Best.DocID))
		state(name, iri("", "triple_id"), literal(e.Best.TripleID))
		state(name, iri("", "sentence"), literal(e.Best.Sentence))
		state(name, iri("", "source"), literal(e.Best.Source))
	}
	return out.Flush()
}

func formatScore(score float32) string { return strconv.FormatFloat(float64(score), 'f', -1, 32) }

func iri(kind, name string) string { return "<" + ourIRIs + kind + url.PathEscape(name) + ">" }

const iriPath = `(?:[\w.~!$&'()*+,;=:@/?-]|%[[:xdigit:]]{2})*`

var webAddress = regexp.MustCompile(`^https?://[\w.-]+(?::\d+)?(?:/` + iriPath + `)?(?:#` + iriPath + `)?$`)

// entityIRI keeps a kb_id that is a valid web address, so that the graph joins the knowledge base that it names.
func entityIRI(id string) string {
	if strings.HasPrefix(id, "http") && webAddress.MatchString(id) {
		return "<" + id + ">"
	}
	return iri("entity:", id)
}

func integer(n int64) string { return `"` + strconv.FormatInt(n, 10) + `"^^<` + xsd + "integer>" }

func literal(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.IsControl(r) || r == '\u2028' || r == '\u2029':
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}
