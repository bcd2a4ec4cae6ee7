package graphfiles

import (
	"bufio"
	"io"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/compress"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"triplemill/graph"
)

// Parquet is a table of entities and a table of edges.
var Parquet = []File{{"entities.parquet", writeEntityTable}, {"edges.parquet", writeEdgeTable}}

const (
	tablesVersion = "1"
	rowGroupRows  = 1 << 16
)

// A column has a name, a type, and a way to append one row's value.
type column[Row any] struct {
	name   string
	kind   arrow.DataType
	append func(array.Builder, *Row)
}

func text[Row any](name string, value func(*Row) string) column[Row] {
	return column[Row]{name, arrow.BinaryTypes.String, func(b array.Builder, row *Row) {
		b.(*array.StringBuilder).Append(value(row))
	}}
}

func count[Row any](name string, value func(*Row) int64) column[Row] {
	return column[Row]{name, arrow.PrimitiveTypes.Int64, func(b array.Builder, row *Row) {
		b.(*array.Int64Builder).Append(value(row))
	}}
}

func writeEntityTable(w io.Writer, g *graph.Graph) error {
	return writeTable(w, g.Entities, []column[graph.Entity]{
		text("id", func(e *graph.Entity) string { return e.ID }),
		text("name", func(e *graph.Entity) string { return e.Name }),
		text("type", func(e *graph.Entity) string { return e.Type }),
		{"aliases", arrow.ListOf(arrow.BinaryTypes.String), func(b array.Builder, e *graph.Entity) {
			list := b.(*array.ListBuilder)
			list.Append(true)
			list.ValueBuilder().(*array.StringBuilder).AppendValues(e.Aliases, nil)
		}},
		count("mentions", func(e *graph.Entity) int64 { return e.Mentions }),
	})
}

// writeEdgeTable puts the two ends first, where Ladybug looks for them.
func writeEdgeTable(w io.Writer, g *graph.Graph) error {
	return writeTable(w, g.Edges, []column[graph.Edge]{
		text("head_id", func(e *graph.Edge) string { return e.Head }),
		text("tail_id", func(e *graph.Edge) string { return e.Tail }),
		text("relation", func(e *graph.Edge) string { return e.Relation }),
		text("id", func(e *graph.Edge) string { return e.ID() }),
		{"score", arrow.PrimitiveTypes.Float32, func(b array.Builder, e *graph.Edge) {
			b.(*array.Float32Builder).Append(e.Best.Score)
		}},
		count("documents", func(e *graph.Edge) int64 { return e.Documents }),
		count("triples", func(e *graph.Edge) int64 { return e.Triples }),
		text("triple_id", func(e *graph.Edge) string { return e.Best.TripleID }),
		text("doc_id", func(e *graph.Edge) string { return e.Best.DocID }),
		text("sentence", func(e *graph.Edge) string { return e.Best.Sentence }),
		text("source", func(e *graph.Edge) string { return e.Best.Source }),
	})
}

func writeTable[Row any](w io.Writer, rows []Row, columns []column[Row]) error {
	fields := make([]arrow.Field, len(columns))
	for i, c := range columns {
		fields[i] = arrow.Field{Name: c.name, Type: c.kind}
	}
	schema := arrow.NewSchema(fields, new(arrow.MetadataFrom(map[string]string{"triplemill.graph": tablesVersion})))
	buffered := bufio.NewWriter(w) // also keeps the library from closing w
	properties := parquet.NewWriterProperties(parquet.WithCompression(compress.Codecs.Zstd))
	file, err := pqarrow.NewFileWriter(schema, buffered, properties, pqarrow.DefaultWriterProps())
	if err != nil {
		return err
	}
	builder := array.NewRecordBuilder(memory.DefaultAllocator, schema)
	defer builder.Release()
	for start := 0; start < len(rows); start += rowGroupRows {
		for i := start; i < min(start+rowGroupRows, len(rows)); i++ {
			for j, c := range columns {
				c.append(builder.Field(j), &rows[i])
			}
		}
		batch := builder.NewRecordBatch()
		err := file.Write(batch)
		batch.Release()
		if err != nil {
			return err
		}
	}
	if err := file.Close(); err != nil {
		return err
	}
	return buffered.Flush()
}
