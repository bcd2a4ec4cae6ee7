package schemas

import (
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
)

// A Column is one of a triple's own columns. Exactly one accessor is set, and it gives the column's type.
type Column struct {
	Name    string
	Text    func(*Triple) *string
	Integer func(*Triple) *int64
	Real    func(*Triple) *float32
}

// Columns are the triple's own columns, in the order of every output. Kept columns follow them.
var Columns = []Column{
	{Name: "triple_id", Text: func(t *Triple) *string { return &t.ID }},
	{Name: "doc_id", Text: func(t *Triple) *string { return &t.DocID }},
	{Name: "doc_version", Integer: func(t *Triple) *int64 { return &t.DocVersion }},
	{Name: "relation", Text: func(t *Triple) *string { return &t.Relation }},
	{Name: "score", Real: func(t *Triple) *float32 { return &t.Score }},
	{Name: "head_text", Text: func(t *Triple) *string { return &t.Head.Text }},
	{Name: "head_start", Integer: func(t *Triple) *int64 { return &t.Head.Start }},
	{Name: "head_end", Integer: func(t *Triple) *int64 { return &t.Head.End }},
	{Name: "head_name", Text: func(t *Triple) *string { return &t.Head.Name }},
	{Name: "head_type", Text: func(t *Triple) *string { return &t.Head.Type }},
	{Name: "head_id", Text: func(t *Triple) *string { return &t.Head.ID }},
	{Name: "tail_text", Text: func(t *Triple) *string { return &t.Tail.Text }},
	{Name: "tail_start", Integer: func(t *Triple) *int64 { return &t.Tail.Start }},
	{Name: "tail_end", Integer: func(t *Triple) *int64 { return &t.Tail.End }},
	{Name: "tail_name", Text: func(t *Triple) *string { return &t.Tail.Name }},
	{Name: "tail_type", Text: func(t *Triple) *string { return &t.Tail.Type }},
	{Name: "tail_id", Text: func(t *Triple) *string { return &t.Tail.ID }},
	{Name: "sentence", Text: func(t *Triple) *string { return &t.Sentence }},
	{Name: "sentence_start", Integer: func(t *Triple) *int64 { return &t.SentenceStart }},
	{Name: "source", Text: func(t *Triple) *string { return &t.Source }},
	{Name: "model", Text: func(t *Triple) *string { return &t.Model }},
}

// KeptNames returns the names that kept columns have in an output. A name that is taken, in any letter case since
// SQL ignores it, gets the prefix "kept_" until it is free.
func KeptNames(kept []string) []string {
	taken := map[string]bool{}
	for _, column := range Columns {
		taken[column.Name] = true
	}
	names := make([]string, len(kept))
	for i, name := range kept {
		for taken[strings.ToLower(name)] {
			name = "kept_" + name
		}
		taken[strings.ToLower(name)] = true
		names[i] = name
	}
	return names
}

// ArrowSchema is the schema of every output: the triple's own columns, then the kept ones as nullable text.
func ArrowSchema(kept []string, metadata *arrow.Metadata) *arrow.Schema {
	var fields []arrow.Field
	for _, column := range Columns {
		field := arrow.Field{Name: column.Name, Type: arrow.BinaryTypes.String}
		if column.Integer != nil {
			field.Type = arrow.PrimitiveTypes.Int64
		} else if column.Real != nil {
			field.Type = arrow.PrimitiveTypes.Float32
		}
		fields = append(fields, field)
	}
	for _, name := range KeptNames(kept) {
		fields = append(fields, arrow.Field{Name: name, Type: arrow.BinaryTypes.String, Nullable: true})
	}
	return arrow.NewSchema(fields, metadata)
}
