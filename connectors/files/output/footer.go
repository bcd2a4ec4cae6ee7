package output

import (
	"encoding/json"
	"fmt"
	"strconv"

	"triplemill/schemas"
)

// FormatVersion is the version of stored triples: their columns and their footer.
const FormatVersion = 1

// A Footer is what a file knows beyond its rows. Parquet holds all of it, Arrow only the Run, and text formats none.
type Footer struct {
	Version int         `json:"version"`
	Run     schemas.Run `json:"run"`
	Next    *int64      `json:"next,omitempty"` // in a stream's file, the first offset that it does not cover
	revisions

	RowsChecksum string `json:"rows_crc,omitempty"`
}

type revisions struct {
	Empty   []Revision `json:"empty,omitempty"` // versioned documents that gave no triples, and so replace older ones
	Deleted []Revision `json:"deleted,omitempty"`
}

// A Revision is a version of a document that has no row to stand for it.
type Revision struct {
	ID        string `json:"id"`
	Version   int64  `json:"version"`
	Versioned bool   `json:"versioned"`
	Source    string `json:"source"`
}

// Documents returns the revisions as the documents that they stand for.
func (f *Footer) Documents() []schemas.Document {
	documents := make([]schemas.Document, 0, len(f.Empty)+len(f.Deleted))
	for list, revisions := range [][]Revision{f.Empty, f.Deleted} {
		for _, r := range revisions {
			documents = append(documents, schemas.Document{
				ID: r.ID, Version: r.Version, Versioned: r.Versioned, Source: r.Source, Deleted: list == 1,
			})
		}
	}
	return documents
}

func (r *revisions) note(result *schemas.Result) {
	document := &result.Document
	revision := Revision{document.ID, document.Version, document.Versioned, document.Source}
	switch {
	case document.Rejected != nil:
	case document.Deleted:
		r.Deleted = append(r.Deleted, revision)
	case document.Versioned && len(result.Triples) == 0:
		r.Empty = append(r.Empty, revision)
	}
}

// The footer is JSON under footerKey. Readers limit the size of one value, so revisions
// overflow, revisionsPerKey at a time, into footerKey.1, footerKey.2 and so on.
const (
	footerKey       = "triplemill"
	revisionsPerKey = 20_000
)

func overflowKey(n int) string { return footerKey + "." + strconv.Itoa(n) }

// parseFooter returns nil for a file without one, such as a copy made by another tool.
func parseFooter(find func(key string) *string) (*Footer, error) {
	text, want := find(footerKey), find(checksumKey)
	if text == nil && want != nil {
		return nil, errChecksum
	}
	if text == nil {
		return nil, nil
	}
	var last Footer
	err := json.Unmarshal([]byte(*text), &last)
	if last.Version > FormatVersion {
		return nil, fmt.Errorf("its triples are of format version %d, and this triplemill reads up to %d: upgrade it", last.Version, FormatVersion)
	}
	footer := &Footer{Version: last.Version, Run: last.Run, Next: last.Next, RowsChecksum: last.RowsChecksum}
	var texts checksum
	for n := 1; err == nil && find(overflowKey(n)) != nil; n++ {
		var more revisions
		texts.addText(*find(overflowKey(n)))
		err = json.Unmarshal([]byte(*find(overflowKey(n))), &more)
		footer.Empty, footer.Deleted = append(footer.Empty, more.Empty...), append(footer.Deleted, more.Deleted...)
	}
	if err != nil {
		return nil, fmt.Errorf("its footer is damaged: %w", err)
	}
	if texts.addText(*text); want != nil && *want != texts.String() {
		return nil, errChecksum
	}
	footer.Empty, footer.Deleted = append(footer.Empty, last.Empty...), append(footer.Deleted, last.Deleted...)
	return footer, nil
}
