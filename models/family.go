package models

import (
	"context"

	"triplemill/schemas"
	"triplemill/stages/pairs"
	"triplemill/stages/tokens"
)

// A family is one kind of network. What it gives for a text, a pair or a query never depends on the others in the call.
type family interface {
	// read does the work that the pairs of a text share.
	read(ctx context.Context, texts []Text) ([]Reading, error)
	pairVectors(ctx context.Context, queries []Query) ([]Vector, error)
	// scorer prepares for some relations. A brief one scores a few queries and is dropped, so a GPU would slow it.
	scorer(prototypes *Prototypes, relations []Definition, brief bool) (Scorer, error)
	likeness(query, example Vector) float32
}

// A tripleReader is a family that also compares pairs with FREDA's triple texts.
type tripleReader interface {
	tripleVectors(ctx context.Context, texts []Text) ([]Vector, error)
}

// A Text is some tokens of a source.
type Text struct {
	Source string
	Tokens []tokens.Token
	Tag    bool // its mentions will be asked for
}

// A Reading is what a model made of one text.
type Reading struct {
	held     any // belongs to the family
	mentions func() []schemas.Mention
}

// Mentions returns what the tagger finds, in order. It may be nothing for a text that was not read with Tag.
func (r Reading) Mentions() []schemas.Mention {
	if r.mentions == nil {
		return nil
	}
	return r.mentions()
}

// TagsOnly drops what PairVectors needs, which is most of a reading's memory. The result needs no Release.
func (r Reading) TagsOnly() Reading { return Reading{mentions: r.mentions} }

// holdTokens is the reading of a family whose pairs share no work.
func holdTokens(texts []Text) []Reading {
	readings := make([]Reading, len(texts))
	for i, text := range texts {
		readings[i].held = text.Tokens
	}
	return readings
}

// A Query asks for the vectors of some pairs in one text.
type Query struct {
	Reading
	Places []pairs.Place
}

// A Vector stands for a pair in its text, or for a triple text. Only its family can look into it.
type Vector = []float32

// A Scorer compares pairs with a fixed list of relations. It is safe for concurrent use.
type Scorer interface {
	Score(ctx context.Context, queries []Vector) (Scores, error)
}

// Scores hold a row for each query, with a value for each relation.
type Scores struct {
	Logits  [][]float32 // rank the relations against each other
	Margins [][]float32 // the log-odds that the relation holds, rather than none
}

// Read prepares texts of at most MaxTokens for PairVectors. The caller must Release the readings.
func (m *Model) Read(ctx context.Context, texts []Text) ([]Reading, error) {
	return m.family.read(ctx, texts)
}

// PairVectors returns the vectors of all the queries' places, in order.
func (m *Model) PairVectors(ctx context.Context, queries []Query) ([]Vector, error) {
	return m.family.pairVectors(ctx, queries)
}

// Scorer prepares to score many pairs against some relations, whose rows are those of prototypes.
func (m *Model) Scorer(prototypes *Prototypes, relations []Definition) (Scorer, error) {
	return m.family.scorer(prototypes, relations, false)
}

// Score is a Scorer for a few pairs, used once.
func (m *Model) Score(ctx context.Context, prototypes *Prototypes, relations []Definition, queries []Vector) (Scores, error) {
	scorer, err := m.family.scorer(prototypes, relations, true)
	if err != nil {
		return Scores{}, err
	}
	return scorer.Score(ctx, queries)
}

// Likeness is the greater, the more alike two pairs are.
func (m *Model) Likeness(query, example Vector) float32 { return m.family.likeness(query, example) }
