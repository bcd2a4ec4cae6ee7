package graphfiles

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"triplemill/connectors/neo4j"
	"triplemill/graph"
)

// Neo4jAdmin is the input of `neo4j-admin database import full @import.args`.
var Neo4jAdmin = []File{
	{"nodes.csv", writeNodes}, {"relationships.csv", writeRelationships}, {"import.args", writeImportArguments},
}

// The importer cannot quote within a list, and names do hold its usual separator, the semicolon.
const listSeparator = "\x1f"

func writeImportArguments(w io.Writer, _ *graph.Graph) error {
	_, err := io.WriteString(w,
		"--nodes=nodes.csv\n--relationships=relationships.csv\n--multiline-fields=true\n--array-delimiter=U+001F\n")
	return err
}

func listItem(item string) string { return strings.ReplaceAll(item, listSeparator, "\uFFFD") }

func writeNodes(w io.Writer, g *graph.Graph) error {
	header := []string{
		"id:ID", "name", "type", "aliases:string[]", "mentions:long", neo4j.SpellingsProperty, ":LABEL", ":LABEL",
	}
	return writeCSV(w, header, g.Entities, func(e *graph.Entity) []string {
		aliases := make([]string, len(e.Aliases))
		for i, alias := range e.Aliases {
			aliases[i] = listItem(alias)
		}
		return []string{
			e.ID, e.Name, e.Type, strings.Join(aliases, listSeparator), strconv.FormatInt(e.Mentions, 10),
			neo4j.NoSpellings, "Entity", listItem(neo4j.Label(e.Type)),
		}
	})
}

func writeRelationships(w io.Writer, g *graph.Graph) error {
	header := []string{
		":START_ID", ":END_ID", ":TYPE", "id", "score:double", "documents:long", "triples:long",
		"triple_id", "doc_id", "sentence", "source",
	}
	return writeCSV(w, header, g.Edges, func(e *graph.Edge) []string {
		return []string{
			e.Head, e.Tail, neo4j.Token(e.Relation), e.ID(), strconv.FormatFloat(float64(e.Best.Score), 'g', -1, 64),
			strconv.FormatInt(e.Documents, 10), strconv.FormatInt(e.Triples, 10),
			e.Best.TripleID, e.Best.DocID, e.Best.Sentence, e.Best.Source,
		}
	})
}

func writeCSV[Row any](w io.Writer, header []string, rows []Row, fields func(*Row) []string) error {
	out := csv.NewWriter(w)
	err := out.Write(header)
	for i := 0; i < len(rows) && err == nil; i++ {
		err = out.Write(fields(&rows[i]))
	}
	out.Flush()
	return out.Error()
}
