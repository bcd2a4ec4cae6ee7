package models

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"triplemill/schemas"
	"triplemill/stages/pairs"
	"triplemill/stages/tagging"
	"triplemill/stages/tokens"
)

const examplesAtOnce = 256 // bounds the states that are held while prototypes are made

// Prototypes are the vectors of some relations' examples. They depend on the model and the examples alone.
type Prototypes struct {
	Matrix    []float32 // one vector after another
	Relations []Definition
}

// A Definition is one relation's examples and counterexamples, in the order of its file.
type Definition struct {
	Examples, Counterexamples []Encoded
	Symmetric                 bool
	Caution                   float32
	Terms                     [termCount]float32 // adapt the score to these examples; the last is added to its log-odds
}

// An Encoded example names its vectors by their rows in the matrix.
type Encoded struct {
	Pair, Reversed int64
	Triple         int64             // of FREDA's triple text; a counterexample has none
	Tagged         []schemas.Mention // what the tagger finds in the example
}

// Vector returns a row of the matrix.
func (m *Model) Vector(prototypes *Prototypes, row int64) Vector {
	return prototypes.Matrix[int(row)*2*m.Width:][:2*m.Width]
}

// Encode makes the relations' prototypes.
func (m *Model) Encode(ctx context.Context, relations []schemas.Relation) (*Prototypes, error) {
	prototypes := &Prototypes{Relations: make([]Definition, len(relations))}
	var jobs []encoding
	for i, relation := range relations {
		definition := &prototypes.Relations[i]
		definition.Symmetric, definition.Caution = relation.Symmetric, relation.Caution
		definition.Examples = make([]Encoded, len(relation.Examples))
		definition.Counterexamples = make([]Encoded, len(relation.Counterexamples))
		for j, example := range relation.Examples {
			jobs = append(jobs, encoding{example, tripleText(relation, example), &definition.Examples[j]})
		}
		for j, example := range relation.Counterexamples {
			jobs = append(jobs, encoding{example, "", &definition.Counterexamples[j]})
		}
	}
	return prototypes, m.withTripleReader(func(reader tripleReader) error {
		for some := range slices.Chunk(jobs, examplesAtOnce) {
			if err := m.encodePairs(ctx, some, prototypes); err != nil {
				return err
			}
			if err := m.encodeTriples(ctx, reader, some, prototypes); err != nil {
				return err
			}
		}
		return m.each(ctx, len(relations), func(i int) error { return m.Define(prototypes, &prototypes.Relations[i]) })
	})
}

type encoding struct {
	schemas.Example
	triple string
	into   *Encoded
}

// tripleText must agree with the trainer's triple_text.
func tripleText(relation schemas.Relation, example schemas.Example) string {
	head, tail := example.Text[example.Head.Start:example.Head.End], example.Text[example.Tail.Start:example.Tail.End]
	text := head + " | " + strings.ReplaceAll(relation.Name, "_", " ") + " | " + tail
	if relation.Description != "" {
		text += " | " + relation.Description
	}
	return text
}

func (m *Model) encodePairs(ctx context.Context, jobs []encoding, prototypes *Prototypes) error {
	texts, queries := make([][]tokens.Token, len(jobs)), make([]Query, len(jobs))
	for i, job := range jobs {
		window := pairs.Around(m.tokenize(job.Text), job.Head, job.Tail, m.MaxTokens())
		place, ok := window.Place(job.Head, job.Tail)
		if !ok {
			return fmt.Errorf("%s: the head and the tail must each hold a visible character, and lie within %d tokens of each other",
				job.Where, m.MaxTokens())
		}
		texts[i], queries[i].Places = window.Tokens(), []pairs.Place{place, place.Reversed()}
	}
	readings, err := m.Read(ctx, texts)
	if err != nil {
		return err
	}
	for i := range queries {
		queries[i].Reading = readings[i]
	}
	vectors, err := m.PairVectors(ctx, queries)
	if err != nil {
		return err
	}
	for i, job := range jobs {
		job.into.Pair, job.into.Reversed = prototypes.add(vectors[2*i]), prototypes.add(vectors[2*i+1])
		job.into.Tagged = tagging.Mentions(job.Text, texts[i], readings[i].Tags, m.EntityTypes)
	}
	return nil
}

func (m *Model) encodeTriples(ctx context.Context, reader tripleReader, jobs []encoding, prototypes *Prototypes) error {
	jobs = slices.DeleteFunc(slices.Clone(jobs), func(job encoding) bool { return job.triple == "" })
	texts := make([][]tokens.Token, len(jobs))
	for i, job := range jobs {
		text := m.tokenize(job.triple)
		texts[i] = text[:min(len(text), m.TripleTokens-2)]
	}
	vectors, err := reader.vectors(ctx, texts)
	if err != nil {
		return err
	}
	for i, job := range jobs {
		job.into.Triple = prototypes.add(vectors[i])
	}
	return nil
}

func (m *Model) tokenize(text string) []tokens.Token {
	return m.Tokenizer.Append(nil, text, schemas.Span{End: len(text)})
}

func (p *Prototypes) add(vector Vector) (row int64) {
	p.Matrix = append(p.Matrix, vector...)
	return int64(len(p.Matrix)/len(vector) - 1)
}
