package graph

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/s2"

	"triplemill/schemas"
)

// Scratch is empty space that a Log appends to and reads back, such as a temporary file.
type Scratch interface {
	io.Writer
	io.ReaderAt
}

// A Log takes triples in any order, and gives them back document by document. It deals them into buckets
// by document and holds one bucket at a time, so neither the rows nor the documents need fit in memory.
type Log struct {
	scratch Scratch
	size    int64
	buckets [bucketCount]bucket
	packed  []byte
}

const (
	bucketCount = 1024
	blockBytes  = 16 << 10
)

type bucket struct {
	blocks []block // compressed, in the scratch space
	tail   encoder
}

type block struct{ start, size int64 }

// The kinds of entry in a bucket.
const (
	tripleEntry = iota
	emptyEntry
	tombstoneEntry
	nameEntry
)

// NewLog returns an empty log. It is not safe for concurrent use.
func NewLog(scratch Scratch) *Log { return &Log{scratch: scratch} }

// Add takes one triple, unless it lacks what an edge needs.
func (l *Log) Add(triple *schemas.Triple) error {
	if triple.ID == "" || triple.Relation == "" || triple.Head.ID == "" || triple.Tail.ID == "" {
		return errors.New("a triple needs its triple_id, relation, head_id and tail_id, and one of them is empty")
	}
	if !(triple.Score >= 0 && triple.Score <= 1) {
		return fmt.Errorf("the score %v is not between 0 and 1", triple.Score)
	}
	b := l.begin(tripleEntry, triple.DocID, triple.DocVersion)
	b.tail.triple(triple)
	return l.end(b)
}

// Mark takes a deletion, or a version of a document that gave no triples.
func (l *Log) Mark(document schemas.Document) error {
	kind := emptyEntry
	if isBareTombstone(&document) {
		kind = tombstoneEntry
	}
	b := l.begin(kind, document.ID, document.Version)
	b.tail.text(document.Source)
	return l.end(b)
}

// Name makes Each visit a document even if the log has no record of it.
func (l *Log) Name(docID string) error { return l.end(l.begin(nameEntry, docID, 0)) }

func (l *Log) begin(kind int, docID string, version int64) *bucket {
	docID = valid(docID)
	b := &l.buckets[crc32.ChecksumIEEE([]byte(docID))%bucketCount]
	b.tail.number(int64(kind))
	b.tail.text(docID)
	b.tail.number(version)
	return b
}

func (l *Log) end(b *bucket) error {
	if len(b.tail) < blockBytes {
		return nil
	}
	l.packed = s2.Encode(l.packed[:cap(l.packed)], b.tail)
	if _, err := l.scratch.Write(l.packed); err != nil {
		return fmt.Errorf("sorting triples by document: %w; set TMPDIR to a folder with more room", err)
	}
	b.blocks = append(b.blocks, block{l.size, int64(len(l.packed))})
	l.size += int64(len(l.packed))
	if b.tail = b.tail[:0]; cap(b.tail) > 2*blockBytes {
		b.tail = nil // one long sentence must not enlarge its bucket for good
	}
	return nil
}

// Each visits every document once, and may be called again. The document is the visitor's to change.
// Its strings share memory with other documents', so clone those that are to be kept for long.
func (l *Log) Each(visit func(*Document) error) error {
	var unpacked []byte
	for i := range l.buckets {
		documents := documentSet{byID: map[string]*Document{}}
		for _, b := range l.buckets[i].blocks {
			l.packed = append(l.packed[:0], make([]byte, b.size)...)
			_, err := l.scratch.ReadAt(l.packed, b.start)
			if err == nil {
				unpacked, err = s2.Decode(unpacked[:cap(unpacked)], l.packed)
			}
			if err == nil {
				err = documents.read(unpacked)
			}
			if err != nil {
				return fmt.Errorf("reading sorted triples back: %w", err)
			}
		}
		if err := documents.read(l.buckets[i].tail); err != nil {
			return err
		}
		for _, document := range documents.inOrder {
			if err := visit(document); err != nil {
				return err
			}
		}
	}
	return nil
}

type documentSet struct {
	byID    map[string]*Document
	inOrder []*Document
}

func (s *documentSet) read(entries []byte) error {
	in := decoder{rest: string(entries)}
	for in.rest != "" {
		kind, id, version := in.number(), in.text(), in.number()
		d := s.byID[id]
		if d == nil {
			d = &Document{ID: id}
			s.byID[id], s.inOrder = d, append(s.inOrder, d)
		}
		switch kind {
		case tripleEntry:
			triple := in.triple(id, version)
			d.add(version, placeOf(triple.Source), triple)
		case emptyEntry:
			d.add(version, placeOf(in.text()))
		case tombstoneEntry:
			d.bury(placeOf(in.text()))
		}
	}
	return in.err
}
