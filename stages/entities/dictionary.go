package entities

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"triplemill/schemas"
)

// MaxNameBytes is the longest name in a dictionary. It bounds the work at each word of a text.
const MaxNameBytes = 1000

// An Entry is a row of a dictionary. KBID may be empty.
type Entry struct{ Name, Type, KBID string }

// A Dictionary finds names in text, and is safe for concurrent use.
//
// It is a trie over words, stored as hashes so that a million names hold no pointers: prefixes says which
// paths go on, and newest which end in a name. A hash only proposes; every match is checked against the name.
type Dictionary struct {
	prefixes    []uint64         // a bit for the hash of each name's first one, two, … words
	newest      map[uint32]int32 // a whole name's hash → the last record with it
	records     []record
	strings     string
	types       []string
	fingerprint string
}

// A record's name is strings[name:kbID], and its id strings[kbID:end].
type record struct {
	name, kbID, end uint32
	kind            int32 // an index into types
	older           int32 // the record before it with the same hash, or -1
	ambiguous       bool  // rows disagree on what it names, so it has no id
}

// NewDictionary builds a dictionary. A name that rows give different ids or types is found with its first row's
// type and without an id, since nothing says which of them a text means.
func NewDictionary(entries []Entry) (*Dictionary, error) {
	const bitsPerName = 64
	d := &Dictionary{
		prefixes: make([]uint64, 1<<bits.Len(uint(len(entries)*bitsPerName/64))),
		newest:   make(map[uint32]int32, len(entries)),
		records:  make([]record, 0, len(entries)),
	}
	var stored strings.Builder
	var spelling, row []byte
	kinds, digest := map[string]int32{}, sha256.New()
	size := 0
	for _, entry := range entries {
		size += len(entry.Name) + len(entry.KBID)
	}
	if size > math.MaxInt32/2 {
		return nil, fmt.Errorf("the dictionary holds %d MB of names and ids, and the limit is 1024: leave some out", size>>20)
	}
	stored.Grow(size)
	for i, entry := range entries {
		entry = Entry{strings.TrimSpace(entry.Name), strings.TrimSpace(entry.Type), strings.TrimSpace(entry.KBID)}
		if err := entry.check(); err != nil {
			return nil, fmt.Errorf("dictionary row %d: %w", i+1, err)
		}
		kind, known := kinds[entry.Type]
		if !known {
			kind = int32(len(d.types))
			kinds[entry.Type], d.types = kind, append(d.types, strings.Clone(entry.Type))
		}
		var hash uint64
		spelling, hash = d.addPrefixes(spelling[:0], entry.Name)
		d.add(&stored, spelling, hash, kind, entry.KBID)
		row = append(append(append(append(append(append(row[:0], spelling...), 0xFF), entry.Type...), 0xFF), entry.KBID...), 0xFF)
		digest.Write(row)
	}
	d.fingerprint = hex.EncodeToString(digest.Sum(nil)[:16])
	return d, nil
}

func (e Entry) check() error {
	switch {
	case e.Name == "":
		return fmt.Errorf("the name is empty: fill it in or remove the row")
	case len(e.Name) > MaxNameBytes:
		return fmt.Errorf("the name %.40q… is longer than %d bytes: check for an unclosed quote", e.Name, MaxNameBytes)
	case !utf8.ValidString(e.Name) || !utf8.ValidString(e.Type) || !utf8.ValidString(e.KBID):
		return fmt.Errorf("%q is not UTF-8: save the dictionary as UTF-8", e.Name)
	case e.Type == "":
		return fmt.Errorf("%q has no type: give it one, such as ORG", e.Name)
	}
	return nil
}

// addPrefixes marks the path to a name, and returns its spelling and hash.
func (d *Dictionary) addPrefixes(spelling []byte, name string) ([]byte, uint64) {
	var hash uint64
	for w := nextWord(name, 0); w.Start < w.End; w = nextWord(name, w.End) {
		spelling, hash = extend(spelling, hash, name, w)
		slot, bit := d.prefixBit(hash)
		*slot |= bit
	}
	return spelling, hash
}

func (d *Dictionary) add(stored *strings.Builder, spelling []byte, hash uint64, kind int32, kbID string) {
	store := func() (name, id, end uint32) {
		name = uint32(stored.Len())
		stored.Write(spelling)
		stored.WriteString(kbID)
		d.strings = stored.String()
		return name, name + uint32(len(spelling)), uint32(stored.Len())
	}
	newest := d.newestRecord(hash)
	for i := newest; i >= 0; i = d.records[i].older {
		if r := &d.records[i]; d.strings[r.name:r.kbID] == string(spelling) {
			if r.kind == kind && r.kbID == r.end && kbID != "" {
				r.name, r.kbID, r.end = store()
			}
			r.ambiguous = r.ambiguous || r.kind != kind || kbID != "" && kbID != d.strings[r.kbID:r.end]
			return
		}
	}
	r := record{kind: kind, older: newest}
	r.name, r.kbID, r.end = store()
	d.newest[uint32(hash)] = int32(len(d.records))
	d.records = append(d.records, r)
}

func (d *Dictionary) newestRecord(hash uint64) int32 {
	if i, found := d.newest[uint32(hash)]; found {
		return i
	}
	return -1
}

func (d *Dictionary) prefixBit(hash uint64) (slot *uint64, bit uint64) {
	return &d.prefixes[hash>>32&uint64(len(d.prefixes)-1)], 1 << (hash >> 26 & 63)
}

// extend adds a word to a spelling, and to its hash, which ignores letter case.
func extend(spelling []byte, hash uint64, text string, w word) ([]byte, uint64) {
	const goldenRatio = 0x9E3779B97F4A7C15
	from := len(spelling)
	spelling = appendSpelling(spelling, text, w)
	for _, r := range string(spelling[from:]) {
		hash = (bits.RotateLeft64(hash, 23) ^ uint64(fold(r))) * goldenRatio
	}
	return spelling, hash
}

// Find returns the names in text, in order and not overlapping: the first to start, and of those the longest.
func (d *Dictionary) Find(text string) []schemas.Mention {
	var found []schemas.Mention
	spelling := make([]byte, 0, 128)
	for first := nextWord(text, 0); first.Start < first.End; {
		var longest schemas.Mention
		var hash uint64
		spelling = spelling[:0]
		for w := first; w.Start < w.End && len(spelling) <= MaxNameBytes && (w == first || !w.paragraph); w = nextWord(text, w.End) {
			spelling, hash = extend(spelling, hash, text, w)
			if slot, bit := d.prefixBit(hash); *slot&bit == 0 {
				break
			}
			if mention, matches := d.lookUp(spelling, hash); matches {
				longest = mention
				longest.Span = schemas.Span{Start: first.Start, End: w.End}
			}
		}
		if longest.End > 0 {
			found = append(found, longest)
		}
		first = nextWord(text, max(first.End, longest.End))
	}
	return found
}

// lookUp returns the type and id of the name nearest to spelling in letter case. A tie between entities gives no id.
func (d *Dictionary) lookUp(spelling []byte, hash uint64) (mention schemas.Mention, found bool) {
	nearest := math.MaxInt
	for i := d.newestRecord(hash); i >= 0; i = d.records[i].older {
		r := d.records[i]
		distance, matches := caseDistance(d.strings[r.name:r.kbID], string(spelling))
		if !matches || distance > nearest {
			continue
		}
		kbID := d.strings[r.kbID:r.end]
		if r.ambiguous || distance == nearest && kbID != mention.KBID {
			kbID = ""
		}
		mention, found, nearest = schemas.Mention{Type: d.types[r.kind], KBID: kbID}, true, distance
	}
	return mention, found
}

// Types returns the dictionary's entity types, sorted.
func (d *Dictionary) Types() []string { return slices.Sorted(slices.Values(d.types)) }

// Fingerprint changes whenever the rows do.
func (d *Dictionary) Fingerprint() string { return d.fingerprint }
