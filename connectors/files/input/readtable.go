package input

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// ReadTable reads a small table, such as a dictionary, from a file or folder in any format that has columns.
// Each row holds the required columns and then the optional ones, with "" for a null or a missing value.
// A broken record is an error. Errors, those of each too, name the file and the place.
func ReadTable(ctx context.Context, path string, required, optional []string, each func(row []string) error) error {
	var columns []column
	for i, name := range slices.Concat(required, optional) {
		columns = append(columns, column{name: name, required: i < len(required)})
	}
	files, err := findFiles(ctx, []string{path}, Options{}, "give it the extension .csv, .tsv, .jsonl or .parquet")
	if err != nil {
		return err
	}
	for _, f := range files {
		err := f.each(ctx, columns, Options{}, func(record row) (bool, error) {
			values, err := record.values(columns)
			if err == nil {
				err = each(values)
			} else if errors.Is(err, errNotUTF8) { // --encoding is for documents alone
				err = errors.New("it is not UTF-8: save it as UTF-8")
			}
			if err != nil {
				return false, fmt.Errorf("%s: %w", Place{Row: record.number, Line: record.line}, err)
			}
			return true, nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (r row) values(columns []column) ([]string, error) {
	values := make([]string, len(r.cells))
	for i, value := range r.cells {
		if value.kind == missingCell && columns[i].required {
			return nil, r.lacks(columns[i])
		}
		if !utf8.ValidString(value.text) {
			return nil, fmt.Errorf("%q is not UTF-8", columns[i].name)
		}
		values[i] = value.text
	}
	return values, r.broken
}
