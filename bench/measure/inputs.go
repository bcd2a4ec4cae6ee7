package measure

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/compress"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"triplemill/connectors/files/input"
	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

// DefaultCorpus is in the repository: prose of many kinds, and labelled sentences for the built-in relations.
var DefaultCorpus = []string{"eval/cases/prose-dev.jsonl", "eval/cases/prose-test.jsonl", "eval/cases/test"}

// Open reads whatever extract would, with the default columns.
func Open(ctx context.Context, names ...string) (*input.Reader, error) {
	listing, err := input.List(ctx, names, input.Options{})
	if err != nil {
		return nil, err
	}
	return listing.Read(listing.Ranges), nil
}

// ReadTexts returns a corpus's first documents, until they hold so many bytes.
func ReadTexts(ctx context.Context, names []string, size int) (texts []string, err error) {
	reader, err := Open(ctx, names...)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	for size > 0 {
		documents, err := reader.Read(ctx)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		for _, document := range documents {
			if size > 0 && document.Rejected == nil && strings.TrimSpace(document.Text) != "" {
				texts, size = append(texts, strings.Clone(document.Text)), size-len(document.Text)
			}
		}
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("%s holds no text", names[0])
	}
	return texts, nil
}

// Fill takes texts in turn, from the start again if need be, until they hold so many bytes.
func Fill(texts []string, size int) (filled []string) {
	for i := 0; size > 0; i++ {
		filled, size = append(filled, texts[i%len(texts)]), size-len(texts[i%len(texts)])
	}
	return filled
}

// WriteTexts writes documents in the format that the path's extension names. Each one's id is its index.
func WriteTexts(path string, texts []string) error {
	var content bytes.Buffer
	name, compressed := strings.CutSuffix(path, ".gz")
	if err := encodeTexts(&content, filepath.Ext(name), texts); err != nil {
		return err
	}
	if compressed {
		plain := content.Bytes()
		content = bytes.Buffer{}
		zipper := gzip.NewWriter(&content)
		_, err := zipper.Write(plain)
		if err = errors.Join(err, zipper.Close()); err != nil {
			return err
		}
	}
	return os.WriteFile(path, content.Bytes(), 0o600)
}

func encodeTexts(w io.Writer, extension string, texts []string) error {
	switch extension {
	case ".jsonl":
		for i, text := range texts {
			if _, err := w.Write(append(jsonOf(i, text), '\n')); err != nil {
				return err
			}
		}
		return nil
	case ".csv":
		rows := [][]string{{"id", "text"}}
		for i, text := range texts {
			rows = append(rows, []string{strconv.Itoa(i), text})
		}
		return csv.NewWriter(w).WriteAll(rows)
	case ".parquet":
		properties := parquet.NewWriterProperties(parquet.WithCompression(compress.Codecs.Snappy), parquet.WithDictionaryDefault(false))
		file, err := pqarrow.NewFileWriter(textSchema, w, properties, pqarrow.DefaultWriterProps())
		if err != nil {
			return err
		}
		return errors.Join(file.Write(recordOf(texts)), file.Close())
	case ".arrow":
		file, err := ipc.NewFileWriter(w, ipc.WithSchema(textSchema))
		if err != nil {
			return err
		}
		return errors.Join(file.Write(recordOf(texts)), file.Close())
	default:
		return fmt.Errorf("the benchmarks write no %s files", extension)
	}
}

var textSchema = arrow.NewSchema([]arrow.Field{{Name: "id", Type: arrow.PrimitiveTypes.Int64}, {Name: "text", Type: arrow.BinaryTypes.String}}, nil)

func recordOf(texts []string) arrow.RecordBatch {
	builder := array.NewRecordBuilder(memory.DefaultAllocator, textSchema)
	for i, text := range texts {
		builder.Field(0).(*array.Int64Builder).Append(int64(i))
		builder.Field(1).(*array.StringBuilder).Append(text)
	}
	return builder.NewRecordBatch()
}

// WriteRelations writes a relation file.
func WriteRelations(path string, set schemas.RelationSet) error {
	marked := func(examples []schemas.Example) []string {
		lines := []string{}
		for _, example := range examples {
			lines = append(lines, relationfile.Mark(example))
		}
		return lines
	}
	relations, patterns := map[string]any{}, map[string][]string{}
	for _, r := range set.Relations {
		relations[r.Name] = map[string]any{
			"description": r.Description, "head": r.Head, "tail": r.Tail, "symmetric": r.Symmetric, "threshold": r.Threshold,
			"caution": r.Caution, "examples": marked(r.Examples), "counterexamples": marked(r.Counterexamples),
		}
	}
	for _, pattern := range set.Patterns {
		patterns[pattern.Type] = append(patterns[pattern.Type], pattern.Regexp.String())
	}
	content, err := json.MarshalIndent(map[string]any{"relations": relations, "entities": patterns}, "", " ")
	return errors.Join(err, os.WriteFile(path, content, 0o600))
}
