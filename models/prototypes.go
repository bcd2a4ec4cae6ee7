package models

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"triplemill/schemas"
	"triplemill/stages/pairs"
	"triplemill/stages/tokens"
)

// Prototypes are the vectors of some relations' examples. They depend on the model and the examples alone.
type Prototypes struct {
	Matrix    []float32 // one vector after another
	Ends      []int     // of each row, in the matrix
	Relations []Definition
	Tagged    bool // the examples went through the tagger

	matches matches
}

// A Definition is one relation's examples and counterexamples, in the order of its file.
type Definition struct {
	Examples, Counterexamples []Encoded
	Symmetric                 bool
	Caution                   float32
}

// An Encoded example names its vectors by their rows in the matrix.
type Encoded struct {
	Pair     int64
	Reversed int64             // only in a symmetric relation
	Triple   int64             // of FREDA's triple text; a counterexample has none
	Tagged   []schemas.Mention // what the tagger finds in an example
}

// Vector returns a row of the matrix.
func (p *Prototypes) Vector(row int64) Vector {
	if row == 0 {
		return p.Matrix[:p.Ends[0]]
	}
	return p.Matrix[p.Ends[row-1]:p.Ends[row]]
}

func (p *Prototypes) add(vector Vector) (row int64) {
	p.Matrix = append(p.Matrix, vector...)
	p.Ends = append(p.Ends, len(p.Matrix))
	return int64(len(p.Ends) - 1)
}

// pairRows counts a symmetric relation's examples in both directions.
func (d Definition) pairRows(examples []Encoded) []int64 {
	var rows []int64
	for _, example := range examples {
		rows = append(rows, example.Pair)
		if d.Symmetric {
			rows = append(rows, example.Reversed)
		}
	}
	return rows
}

// An encoding is the work for one example.
type encoding struct {
	schemas.Example
	bothWays, tag bool
	into          *Encoded
}

// Encode makes the relations' prototypes. With tag, it also notes what the tagger finds in the examples.
func (m *Model) Encode(ctx context.Context, relations []schemas.Relation, tag bool) (*Prototypes, error) {
	tag = tag && m.HasTagger()
	prototypes := &Prototypes{Relations: make([]Definition, len(relations)), Tagged: tag}
	var jobs []encoding
	for i, relation := range relations {
		definition := &prototypes.Relations[i]
		definition.Symmetric, definition.Caution = relation.Symmetric, relation.Caution
		definition.Examples = make([]Encoded, len(relation.Examples))
		definition.Counterexamples = make([]Encoded, len(relation.Counterexamples))
		for j, example := range relation.Examples {
			jobs = append(jobs, encoding{example, relation.Symmetric, tag, &definition.Examples[j]})
		}
		for j, example := range relation.Counterexamples {
			jobs = append(jobs, encoding{example, relation.Symmetric, false, &definition.Counterexamples[j]})
		}
	}
	if err := m.encodePairs(ctx, jobs, prototypes); err != nil {
		return nil, err
	}
	if reader, ok := m.family.(tripleReader); ok {
		if err := m.encodeTriples(ctx, reader, relations, prototypes); err != nil {
			return nil, err
		}
	}
	if slices.ContainsFunc(prototypes.Matrix, func(value float32) bool { return math.IsNaN(float64(value)) }) {
		return nil, fmt.Errorf("%s gives vectors that are not numbers, so it would find nothing; train it again", m.name)
	}
	return prototypes, nil
}

// Reversed returns the vectors of examples with their heads and tails swapped.
func (m *Model) Reversed(ctx context.Context, examples []schemas.Example) ([]Vector, error) {
	jobs := make([]encoding, len(examples))
	for i, example := range examples {
		example.Head, example.Tail = example.Tail, example.Head
		jobs[i] = encoding{Example: example, into: new(Encoded)}
	}
	var made Prototypes
	if err := m.encodePairs(ctx, jobs, &made); err != nil {
		return nil, err
	}
	vectors := make([]Vector, len(jobs))
	for i, job := range jobs {
		vectors[i] = made.Vector(job.into.Pair)
	}
	return vectors, nil
}

// examplesAtOnce bounds the states that are held while prototypes are made.
func (m *Model) examplesAtOnce() int { return max(256, m.Device.callTokens()/8) }

func (m *Model) encodePairs(ctx context.Context, jobs []encoding, prototypes *Prototypes) error {
	for jobs := range slices.Chunk(jobs, m.examplesAtOnce()) {
		texts, queries := make([]Text, len(jobs)), make([]Query, len(jobs))
		for i, job := range jobs {
			read, size := m.tokenize(job.Text), m.MaxTokens
			if m.SentencesPerPair > 0 { // the family chooses what it reads of a long text
				size = len(read)
			}
			window := pairs.Around(read, job.Head, job.Tail, size)
			place, ok := window.Place(job.Head, job.Tail)
			if !ok {
				return fmt.Errorf("%s: the head and the tail must each hold a visible character, and lie within %d tokens of each other",
					job.Where, m.MaxTokens)
			}
			texts[i], queries[i].Places = Text{job.Text, window.Tokens(), job.tag}, []pairs.Place{place}
			if job.bothWays {
				queries[i].Places = append(queries[i].Places, place.Reversed())
			}
		}
		readings, err := m.Read(ctx, texts)
		if err != nil {
			return err
		}
		for i := range queries {
			queries[i].Reading = readings[i]
		}
		vectors, err := m.PairVectors(ctx, queries)
		Release(readings)
		if err != nil {
			return err
		}
		for i, job := range jobs {
			if job.into.Pair = prototypes.add(vectors[0]); job.bothWays {
				job.into.Reversed = prototypes.add(vectors[1])
			}
			if vectors = vectors[len(queries[i].Places):]; job.tag {
				job.into.Tagged = readings[i].Mentions()
			}
		}
	}
	return nil
}

// encodeTriples gives the examples whose triple texts are the same one row.
func (m *Model) encodeTriples(ctx context.Context, reader tripleReader, relations []schemas.Relation, prototypes *Prototypes) error {
	var texts []Text
	rows := map[string]int64{}
	for i, relation := range relations {
		for j, example := range relation.Examples {
			text := m.tripleText(relation, example)
			if _, known := rows[text]; !known {
				read := m.tokenize(text)
				rows[text] = int64(len(prototypes.Ends) + len(texts))
				texts = append(texts, Text{Source: text, Tokens: read[:min(len(read), m.TripleTokens-2)]})
			}
			prototypes.Relations[i].Examples[j].Triple = rows[text]
		}
	}
	vectors, err := reader.tripleVectors(ctx, texts)
	if err != nil {
		return err
	}
	for _, vector := range vectors {
		prototypes.add(vector)
	}
	return nil
}

// tripleText must agree with the trainer's triple_text.
func (m *Manifest) tripleText(relation schemas.Relation, example schemas.Example) string {
	parts := m.TripleParts
	if parts == nil {
		parts = tripleParts
	}
	var said []string
	for _, part := range parts {
		switch {
		case part == "head":
			said = append(said, example.Text[example.Head.Start:example.Head.End])
		case part == "name":
			said = append(said, strings.ReplaceAll(relation.Name, "_", " "))
		case part == "tail":
			said = append(said, example.Text[example.Tail.Start:example.Tail.End])
		case relation.Description != "":
			said = append(said, relation.Description)
		}
	}
	return strings.Join(said, " | ")
}

func (m *Model) tokenize(text string) []tokens.Token {
	return m.Tokenizer.Append(nil, text, schemas.Span{End: len(text)})
}
