// Package input reads documents from files, folders, S3 and pipes.
//
// List cuts the inputs into ranges, and Listing.Read reads any selection of those as one pipeline.Source.
// Every format is read as a table of rows, and one function turns a row into a document.
package input

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

// Options say how inputs are read. The zero value reads the columns "text" and "id", in UTF-8.
type Options struct {
	Columns  Columns
	Format   Format // by extension, if empty
	Encoding string // a WHATWG label such as "windows-1252"; a byte-order mark overrides it

	Stdin   io.Reader // os.Stdin, if nil
	Outputs []string  // what this run writes, which a listing leaves out
}

// Validate reports a format or an encoding that does not exist.
func (o Options) Validate() error {
	if o.Format != "" && !slices.Contains([]Format{Text, JSON, JSONL, CSV, TSV, Parquet, Arrow}, o.Format) {
		return fmt.Errorf("unknown input format %q: use text, json, jsonl, csv, tsv, parquet or arrow", o.Format)
	}
	_, err := findEncoding(o.Encoding)
	return err
}

// Columns name the fields of a record, in any letter case. A dotted path reaches a nested field.
type Columns struct {
	Text     string // "text", if empty
	ID       string // if empty, "id" where a record has it, and otherwise the record's path and row
	Version  string
	Entities string
	Keep     []string
}

// The places of a document's fields among the columns that it is read from.
const (
	textColumn = iota
	idColumn
	versionColumn
	entitiesColumn
	firstKeptColumn
)

func (c Columns) wanted() []column {
	columns := []column{
		textColumn:     {name: cmp.Or(c.Text, "text"), required: true, prose: true, flag: "--text-column"},
		idColumn:       {name: cmp.Or(c.ID, "id"), required: c.ID != "", flag: "--id-column"},
		versionColumn:  {name: c.Version, required: c.Version != "", flag: "--version-column"},
		entitiesColumn: {name: c.Entities, required: c.Entities != "", flag: "--entities-column"},
	}
	for _, name := range c.Keep {
		columns = append(columns, column{name: name, required: true, flag: "--keep-column"})
	}
	return columns
}

// A Format is a way to lay out records.
type Format string

// The formats. Text is one document, which may be Markdown or HTML.
const (
	Text    Format = "text"
	JSON    Format = "json"
	JSONL   Format = "jsonl"
	CSV     Format = "csv"
	TSV     Format = "tsv"
	Parquet Format = "parquet"
	Arrow   Format = "arrow"
)

// formatOf returns the format that a file's extension stands for, or "".
func formatOf(name string) Format {
	name = strings.ToLower(name)
	switch extension := path.Ext(name); extension {
	case ".gz", ".gzip", ".zst", ".zstd":
		return formatOf(strings.TrimSuffix(name, extension))
	case ".txt", ".text", ".md", ".markdown", ".html", ".htm", ".xhtml":
		return Text
	case ".json":
		return JSON
	case ".jsonl", ".ndjson", ".jsonlines":
		return JSONL
	case ".csv":
		return CSV
	case ".tsv", ".tab":
		return TSV
	case ".parquet", ".parq", ".pq":
		return Parquet
	case ".arrow", ".arrows", ".feather", ".ipc":
		return Arrow
	}
	return ""
}
