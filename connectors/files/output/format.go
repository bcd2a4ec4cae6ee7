// Package output writes triples as Parquet, Arrow IPC, JSON Lines, CSV or a table, and reads them back.
package output

import (
	"fmt"
	"path/filepath"
	"strings"
)

// A Format is a way of writing triples.
type Format string

// The formats. Each but Table is also its files' extension.
const (
	Parquet     Format = "parquet"
	Arrow       Format = "arrow"  // the IPC file format, also known as Feather
	ArrowStream Format = "arrows" // the IPC stream format, for pipes
	JSONL       Format = "jsonl"
	CSV         Format = "csv"
	Table       Format = "table"
)

var formatsByName = map[string]Format{
	"parquet": Parquet, "pq": Parquet,
	"arrow": Arrow, "feather": Arrow, "ipc": Arrow, "arrows": ArrowStream,
	"jsonl": JSONL, "ndjson": JSONL, "json": JSONL,
	"csv": CSV, "table": Table,
}

// ParseFormat reads the value of --format.
func ParseFormat(name string) (Format, error) {
	if format, known := formatsByName[strings.ToLower(name)]; known {
		return format, nil
	}
	return "", fmt.Errorf("%q is not an output format: use parquet, arrow, jsonl, csv or table", name)
}

// FormatOf returns the format that a file's extension names, or "".
func FormatOf(path string) Format {
	if format := formatsByName[strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))]; format != Table {
		return format
	}
	return ""
}
