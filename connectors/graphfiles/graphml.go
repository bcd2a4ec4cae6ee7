package graphfiles

import (
	"bufio"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"

	"triplemill/graph"
)

// Gephi shows the keys label and weight without being told to. Its weight is the count of documents.
const graphMLHead = xml.Header + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="label" for="node" attr.name="label" attr.type="string"/>
<key id="name" for="node" attr.name="name" attr.type="string"/>
<key id="type" for="node" attr.name="type" attr.type="string"/>
<key id="aliases" for="node" attr.name="aliases" attr.type="string"/>
<key id="mentions" for="node" attr.name="mentions" attr.type="long"/>
<key id="edgelabel" for="edge" attr.name="label" attr.type="string"/>
<key id="relation" for="edge" attr.name="relation" attr.type="string"/>
<key id="weight" for="edge" attr.name="weight" attr.type="double"/>
<key id="score" for="edge" attr.name="score" attr.type="float"/>
<key id="documents" for="edge" attr.name="documents" attr.type="long"/>
<key id="triples" for="edge" attr.name="triples" attr.type="long"/>
<key id="triple_id" for="edge" attr.name="triple_id" attr.type="string"/>
<key id="doc_id" for="edge" attr.name="doc_id" attr.type="string"/>
<key id="sentence" for="edge" attr.name="sentence" attr.type="string"/>
<key id="source" for="edge" attr.name="source" attr.type="string"/>
<graph edgedefault="directed">
`

// WriteGraphML writes a directed multigraph. GraphML has no lists, so aliases are a JSON array.
// The control characters that XML cannot hold become U+FFFD.
func WriteGraphML(w io.Writer, g *graph.Graph) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	raw := func(markup string) { _, _ = out.WriteString(markup) }
	// Both lists alternate names and values.
	element := func(tag string, attributes, data []string) {
		raw("<" + tag)
		for i := 0; i < len(attributes); i += 2 {
			raw(" " + attributes[i] + `="`)
			escapeXML(out, attributes[i+1])
			raw(`"`)
		}
		raw(">")
		for i := 0; i < len(data); i += 2 {
			raw(`<data key="` + data[i] + `">`)
			escapeXML(out, data[i+1])
			raw("</data>")
		}
		raw("</" + tag + ">\n")
	}
	var aliases strings.Builder
	list := json.NewEncoder(&aliases)
	list.SetEscapeHTML(false)

	raw(graphMLHead)
	for i := range g.Entities {
		e := &g.Entities[i]
		aliases.Reset()
		if err := list.Encode(e.Aliases); err != nil {
			return err
		}
		element("node", []string{"id", e.ID}, []string{
			"label", e.Name, "name", e.Name, "type", e.Type, "aliases", strings.TrimSpace(aliases.String()),
			"mentions", strconv.FormatInt(e.Mentions, 10),
		})
	}
	for i := range g.Edges {
		e := &g.Edges[i]
		documents := strconv.FormatInt(e.Documents, 10)
		element("edge", []string{"id", e.ID(), "source", e.Head, "target", e.Tail}, []string{
			"edgelabel", e.Relation, "relation", e.Relation, "weight", documents, "score", formatScore(e.Best.Score),
			"documents", documents, "triples", strconv.FormatInt(e.Triples, 10),
			"triple_id", e.Best.TripleID, "doc_id", e.Best.DocID, "sentence", e.Best.Sentence, "source", e.Best.Source,
		})
	}
	raw("</graph>\n</graphml>\n")
	return out.Flush()
}

// escapeXML also writes as references the control characters that XML allows and a terminal would obey.
func escapeXML(out *bufio.Writer, text string) {
	start := 0
	for i, r := range text {
		if r >= 0x7F && r <= 0x9F {
			_ = xml.EscapeText(out, []byte(text[start:i]))
			_, _ = fmt.Fprintf(out, "&#x%X;", r)
			start = i + len(string(r))
		}
	}
	_ = xml.EscapeText(out, []byte(text[start:]))
}
