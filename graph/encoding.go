package graph

import (
	"encoding/binary"
	"errors"
	"math"

	"triplemill/schemas"
)

// Encode appends the document in a compact form. Neo4j stores it, so a change needs a new format version there.
func (d *Document) Encode(dst []byte) []byte {
	d.settle()
	e := encoder(dst)
	e.text(d.ID)
	e.number(d.version)
	e.number(int64(len(d.tombstones)))
	for _, tombstone := range d.tombstones {
		e.place(tombstone)
	}
	e.number(int64(len(d.records)))
	for _, r := range d.records {
		e.place(r.place)
		e.text(r.load)
		e.number(int64(len(r.triples)))
		for i := range r.triples {
			e.triple(&r.triples[i])
		}
	}
	return e
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*Document, error) {
	in := decoder{rest: string(data)}
	d := &Document{ID: in.text(), version: in.number()}
	for range in.count() {
		d.tombstones = append(d.tombstones, in.place())
	}
	for range in.count() {
		r := record{place: in.place(), load: in.text()}
		for n := in.count(); n > 0 && in.err == nil; n-- {
			r.triples = append(r.triples, in.triple(d.ID, d.version))
		}
		d.records = append(d.records, r)
	}
	return d, in.err
}

type encoder []byte

func (e *encoder) number(n int64) { *e = binary.AppendVarint(*e, n) }

func (e *encoder) text(texts ...string) {
	for _, text := range texts {
		e.number(int64(len(text)))
		*e = append(*e, text...)
	}
}

func (e *encoder) place(p place) {
	e.text(p.origin)
	e.number(p.offset)
}

func (e *encoder) triple(t *schemas.Triple) {
	e.text(t.ID, t.Relation, t.Sentence, t.Source, t.Model)
	e.number(int64(math.Float32bits(t.Score)))
	e.number(t.SentenceStart)
	for _, a := range []*schemas.Argument{&t.Head, &t.Tail} {
		e.text(a.Text, a.Name, a.Type, a.ID)
		e.number(a.Start)
		e.number(a.End)
	}
	e.number(int64(len(t.Kept)))
	for _, value := range t.Kept {
		if value == nil {
			e.number(0)
		} else {
			e.number(1)
			e.text(*value)
		}
	}
}

// A decoder returns slices of its input. After an error it returns zero values.
type decoder struct {
	rest string
	err  error
}

func (d *decoder) fail() { d.rest, d.err = "", errors.New("the encoded triples are damaged") }

func (d *decoder) number() int64 {
	n, size := binary.Varint([]byte(d.rest[:min(len(d.rest), binary.MaxVarintLen64)]))
	if size <= 0 {
		d.fail()
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

func (d *decoder) count() int {
	n := d.number()
	if n < 0 || n > int64(len(d.rest)) {
		d.fail()
		return 0
	}
	return int(n)
}

func (d *decoder) text() (text string) {
	n := d.count()
	text, d.rest = d.rest[:n], d.rest[n:]
	return text
}

func (d *decoder) place() place { return place{d.text(), d.number()} }

func (d *decoder) argument() schemas.Argument {
	return schemas.Argument{Text: d.text(), Name: d.text(), Type: d.text(), ID: d.text(), Start: d.number(), End: d.number()}
}

func (d *decoder) triple(docID string, version int64) schemas.Triple {
	t := schemas.Triple{
		DocID: docID, DocVersion: version,
		ID: d.text(), Relation: d.text(), Sentence: d.text(), Source: d.text(), Model: d.text(),
		Score: math.Float32frombits(uint32(d.number())), SentenceStart: d.number(),
		Head: d.argument(), Tail: d.argument(),
	}
	for range d.count() {
		var value *string
		if d.number() == 1 {
			value = new(d.text())
		}
		t.Kept = append(t.Kept, value)
	}
	return t
}
