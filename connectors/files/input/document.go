package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"triplemill/schemas"
)

var errNotUTF8 = errors.New("it is not UTF-8: save it as UTF-8, or name its encoding with --encoding")

// document turns a row of Columns.wanted into a document, whose ID is empty if the row gives none.
func (r row) document(columns []column) schemas.Document {
	var document schemas.Document
	if document.Rejected = r.broken; r.broken == nil {
		document.Rejected = r.fill(&document, columns)
	}
	if document.Rejected != nil {
		document.Text = ""
		if document.Raw = bytes.Clone(r.raw); r.raw == nil {
			document.Raw = cellsAsJSON(r.cells, columns)
		}
	}
	return document
}

func (r row) fill(document *schemas.Document, columns []column) (err error) {
	id, text := r.cells[idColumn], r.cells[textColumn]
	if utf8.ValidString(id.text) && strings.TrimSpace(id.text) != "" {
		document.ID = id.text
	}
	if id.kind == scalarCell {
		document.ID = strings.TrimSuffix(id.text, ".0") // the number 7.0 is the number 7
	}
	for i, value := range r.cells {
		if !utf8.ValidString(value.text) {
			return fmt.Errorf("%q is not UTF-8", columns[i].name)
		}
	}
	switch {
	case text.kind == missingCell:
		return r.lacks(columns[textColumn])
	case text.kind > stringCell:
		return fmt.Errorf("%q holds %s, which is not a string", columns[textColumn].name, quote(text.text))
	case len(text.text) > schemas.MaxDocumentBytes:
		return errLongText
	case document.ID == "" && columns[idColumn].required:
		return r.lacks(columns[idColumn])
	}
	document.Text = text.text
	if version := strings.TrimSpace(r.cells[versionColumn].text); version != "" {
		if document.Version, document.Versioned = parseVersion(version); !document.Versioned {
			return fmt.Errorf("the version %s is neither a whole number nor a time such as 2024-03-01T12:00:00Z", quote(version))
		}
	}
	if columns[entitiesColumn].name != "" {
		if document.Entities, err = parseEntities(r.cells[entitiesColumn].text); err != nil {
			return fmt.Errorf("%q: %w", columns[entitiesColumn].name, err)
		}
	}
	for _, value := range r.cells[firstKeptColumn:] {
		var kept *string
		if value.hasValue() {
			kept = &value.text
		}
		document.Kept = append(document.Kept, kept)
	}
	return nil
}

func (r row) lacks(wanted column) error {
	if r.names == nil {
		return fmt.Errorf("it has no value for %q", wanted.name)
	}
	return fmt.Errorf("it has no value for %q; its fields are %s", wanted.name, quoteAll(r.names()))
}

// cellsAsJSON stands for a row of a columnar file, which has no bytes of its own.
func cellsAsJSON(cells []cell, columns []column) []byte {
	values := map[string]any{}
	for i, value := range cells {
		switch {
		case !utf8.ValidString(value.text):
			values[columns[i].name] = map[string][]byte{"base64": []byte(value.text)}
		case value.hasValue():
			values[columns[i].name] = value.text
		}
	}
	raw, _ := json.Marshal(values) // strings and bytes always marshal
	return raw
}

// parseInteger also takes "3.0", as a data frame writes the integers of a column that has nulls.
func parseInteger(text string) (int64, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	number, err := strconv.ParseInt(whole, 10, 64)
	return number, err == nil && strings.Trim(fraction, "0") == ""
}

var timeLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05", time.DateOnly, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07",
	"2006-01-02T15:04:05 Z07:00", "2006-01-02T15:04:05 Z0700", "2006-01-02T15:04:05 UTC",
	"2006-01-02T15:04", "2006-01-02T15:04Z07:00", "2006/01/02", "2006/01/02T15:04:05",
}

// parseVersion reads an integer, or a time as milliseconds since 1970, which is how Kafka counts.
func parseVersion(text string) (int64, bool) {
	if number, ok := parseInteger(text); ok {
		return number, true
	}
	if date := len(time.DateOnly); len(text) > date && text[date] == ' ' {
		text = text[:date] + "T" + text[date+1:]
	}
	for _, layout := range timeLayouts {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment.UnixMilli(), true
		}
	}
	return 0, false
}

var entityColumns = []column{{name: "start"}, {name: "end"}, {name: "type"}, {name: "id"}, {name: "kb_id"}}

// parseEntities reads a JSON list of spans. It never returns nil, which would call for the tagger.
func parseEntities(text string) ([]schemas.Entity, error) {
	var items []json.RawMessage
	if strings.TrimSpace(text) != "" && json.Unmarshal([]byte(text), &items) != nil {
		return nil, fmt.Errorf(`%s is not a JSON list such as [{"start": 0, "end": 4, "type": "PER"}]`, quote(text))
	}
	entities := make([]schemas.Entity, len(items))
	for i, item := range items {
		cells, err := jsonCells(item, entityColumns)
		if err != nil {
			return nil, fmt.Errorf("entity %d: %w", i+1, err)
		}
		start, hasStart := parseInteger(cells[0].text)
		end, hasEnd := parseInteger(cells[1].text)
		if !hasStart || !hasEnd || cells[2].text == "" {
			return nil, fmt.Errorf(`entity %d needs whole numbers "start" and "end", and a "type": %s`, i+1, quote(string(item)))
		}
		entities[i] = schemas.Entity{Start: int(start), End: int(end), Type: cells[2].text, ID: cells[3].text, KBID: cells[4].text}
	}
	return entities, nil
}
