// Package graph turns a log of triples into entities and edges. It does no I/O of its own.
//
// A Log sorts out which triples are current, Rules filter and rename them, and a Tally counts them into a Graph.
package graph

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triplemill/schemas"
)

// A Document holds what is current of all the records that share an id. Records may arrive in any order,
// and any number of times. The highest version wins, and on a tie within a partition the later offset.
// Records that tie and cannot be ordered, such as those of two files without versions, all count.
type Document struct {
	ID      string
	version int64
	records []record // at that version, one for each origin
	// A tombstone without a version deletes the highest version that came before it.
	tombstones []place
}

type record struct {
	place
	load    string
	triples []schemas.Triple
}

// A place is a Kafka partition and an offset, or a file.
type place struct {
	origin string
	offset int64
}

const inFile = -1

func placeOf(source string) place {
	if topic, rest, found := strings.Cut(source, "/"); found && topic != "" {
		partition, offset, _ := strings.Cut(rest, "/")
		if isNumber(partition) && isNumber(offset) {
			if number, err := strconv.ParseInt(offset, 10, 64); err == nil {
				return place{source[:len(source)-len(offset)-1], number}
			}
		}
	}
	return place{source, inFile}
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// FromResult is the document as one result alone has it.
func FromResult(result *schemas.Result) *Document {
	d := &Document{ID: valid(result.Document.ID)}
	if at := placeOf(valid(result.Document.Source)); isBareTombstone(&result.Document) {
		d.bury(at)
	} else {
		d.add(result.Document.Version, at, result.Triples...)
	}
	return d
}

// isBareTombstone reports a deletion without a version. One that has a version is a version without triples.
func isBareTombstone(document *schemas.Document) bool { return document.Deleted && !document.Versioned }

func (d *Document) bury(tombstone place) {
	i, found := slices.BinarySearchFunc(d.tombstones, tombstone.origin, func(p place, origin string) int {
		return strings.Compare(p.origin, origin)
	})
	if !found {
		d.tombstones = slices.Insert(d.tombstones, i, tombstone)
	}
	d.tombstones[i].offset = max(d.tombstones[i].offset, tombstone.offset)
}

// recordAt returns the record of that version and place, new if need be, or nil if another outranks it.
func (d *Document) recordAt(version int64, at place) *record {
	if len(d.records) == 0 || version > d.version {
		d.version, d.records = version, nil
	} else if version < d.version {
		return nil
	}
	i, found := slices.BinarySearchFunc(d.records, at.origin, func(r record, origin string) int {
		return strings.Compare(r.origin, origin)
	})
	switch {
	case !found:
		d.records = slices.Insert(d.records, i, record{place: at})
	case at.offset > d.records[i].offset:
		d.records[i] = record{place: at}
	case at.offset < d.records[i].offset:
		return nil
	}
	return &d.records[i]
}

func (d *Document) add(version int64, at place, triples ...schemas.Triple) {
	r := d.recordAt(version, at)
	if r == nil {
		return
	}
	if len(r.triples) == cap(r.triples) && len(r.triples) >= 64 {
		// Without this, a document that was sent a million times would be held a million times.
		r.triples = distinct(r.triples)
		r.triples = slices.Grow(r.triples, len(r.triples))
	}
	r.triples = append(r.triples, triples...)
}

// A Load is one command's writing to a graph that outlives it.
type Load struct {
	// Name is stored with each record, unless ByFile has another for the record's file.
	Name   string
	ByFile map[string]string
	// Piecemeal says that a document may come in several parts, as when two rows of a file share an id.
	Piecemeal bool
}

// Merge takes in another document of the same id. A record that is there already is replaced, since its
// file or the settings may have changed, unless the same piecemeal load gave it.
func (d *Document) Merge(other *Document, load Load) {
	for _, tombstone := range other.tombstones {
		d.bury(tombstone)
	}
	for _, theirs := range other.records {
		if r := d.recordAt(other.version, theirs.place); r != nil {
			name := cmp.Or(load.ByFile[r.origin], load.Name)
			if !load.Piecemeal || r.load != name {
				r.triples = nil
			}
			r.load, r.triples = name, append(r.triples, theirs.triples...)
		}
	}
}

// Loads names the loads that gave the document's records.
func (d *Document) Loads() []string {
	loads := make([]string, len(d.records))
	for i, r := range d.records {
		loads[i] = r.load
	}
	return loads
}

// Forget drops the records of some loads.
func (d *Document) Forget(chosen func(load string) bool) {
	d.records = slices.DeleteFunc(d.records, func(r record) bool { return chosen(r.load) })
}

// settle drops repeated triples and those of deleted records.
func (d *Document) settle() {
	for i := range d.records {
		r := &d.records[i]
		r.triples = distinct(r.triples)
		if slices.ContainsFunc(d.tombstones, func(t place) bool { return t.origin != r.origin || t.offset >= r.offset }) {
			r.triples = nil
		}
	}
}

// Triples returns the current triples, each id once, sorted by id. It is valid until the document changes.
func (d *Document) Triples() []schemas.Triple {
	d.settle()
	if len(d.records) == 1 {
		return d.records[0].triples
	}
	var all []schemas.Triple
	for _, r := range d.records {
		all = append(all, r.triples...)
	}
	return distinct(all)
}

// Blank reports whether the document has no triples and outranks no other record, so that nobody need keep it.
func (d *Document) Blank() bool {
	return len(d.tombstones) == 0 && !slices.ContainsFunc(d.records, func(r record) bool {
		return d.version != 0 || r.offset != inFile || len(r.triples) > 0
	})
}

// rewrite lets edit change each triple, and drops those for which it returns false.
func (d *Document) rewrite(edit func(*schemas.Triple) bool) {
	d.settle()
	for i := range d.records {
		r := &d.records[i]
		kept := 0
		for j := range r.triples {
			if edit(&r.triples[j]) {
				r.triples[kept] = r.triples[j]
				kept++
			}
		}
		r.triples = r.triples[:kept]
	}
}

// distinct sorts triples by id, and keeps the best of those that share one.
func distinct(triples []schemas.Triple) []schemas.Triple {
	sorted := true
	for i := 1; i < len(triples) && sorted; i++ {
		sorted = triples[i-1].ID < triples[i].ID
	}
	if sorted {
		return triples
	}
	slices.SortFunc(triples, func(a, b schemas.Triple) int {
		if a.ID != b.ID {
			return strings.Compare(a.ID, b.ID)
		}
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Source, b.Source),
			cmp.Compare(a.Head.ID, b.Head.ID), cmp.Compare(a.Tail.ID, b.Tail.ID))
	})
	return slices.CompactFunc(triples, func(a, b schemas.Triple) bool { return a.ID == b.ID })
}
