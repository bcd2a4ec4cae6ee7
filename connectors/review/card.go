package review

import (
	"fmt"
	"math"
	"strings"

	"triplemill/schemas"
)

// A card is what the page needs of one triple. It shares no memory with the triple, and its texts are bounded.
type card struct {
	id, model, relation string
	score               float32
	head, tail          entity
	parts               []part
	example             string // marked; empty if the sentence cannot be an example
	origin              []string
}

type entity struct {
	id   string
	Name string `json:"name"`
	Type string `json:"type"`
}

const longestLabel = 200 // bytes

func newCard(triple *schemas.Triple, run schemas.Run) *card {
	c := &card{
		id:       strings.Clone(triple.ID),
		model:    strings.Clone(triple.Model),
		relation: strings.Clone(triple.Relation),
		head:     entity{strings.Clone(triple.Head.ID), label(triple.Head.Name), label(triple.Head.Type)},
		tail:     entity{strings.Clone(triple.Tail.ID), label(triple.Tail.Name), label(triple.Tail.Type)},
		origin:   []string{label(triple.DocID)},
	}
	if !math.IsNaN(float64(triple.Score)) { // JSON has neither NaN nor infinity
		c.score = min(max(triple.Score, 0), 1)
	}
	if !strings.HasPrefix(triple.DocID, triple.Source) {
		c.origin = append(c.origin, label(triple.Source))
	}
	for i, value := range triple.Kept {
		if value != nil && i < len(run.Kept) {
			c.origin = append(c.origin, fmt.Sprintf("%s: %s", run.Kept[i], label(*value)))
		}
	}
	sentence, located := cleanSentence(triple, run.Markup)
	if !located {
		c.parts = []part{{Text: shorten(triple.Sentence, longestPart)}}
		return c
	}
	c.parts, c.example = excerpt(sentence)
	return c
}

func label(text string) string { return shorten(text, longestLabel) }
