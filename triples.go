package triplemill

import (
	"slices"
	"strconv"

	"triplemill/schemas"
	"triplemill/stages/linking"
)

// finish turns a document's facts into triples, whose offsets are code points of the text as given.
func (e *Extractor) finish(d *document) {
	if d.passages > 1 { // an entity's fullest name may come in any passage
		copy(d.linked, d.mentions)
		linking.Link(d.Document.ID, d.text.Plain, d.sentences, d.linked)
	}
	e.rules.Compete(d.facts)
	if d.explaining != nil {
		d.explaining.facts = slices.Clone(d.facts)
	}
	facts := e.rules.Settle(d.facts, d.linked)
	if len(facts) == 0 {
		return
	}
	record := &d.Document
	index := schemas.NewCodePoints(record.Text)
	argument := func(mention schemas.Mention) (schemas.Argument, schemas.Span) {
		span := d.text.Original(mention.Span)
		return schemas.Argument{
			Text: record.Text[span.Start:span.End], Start: int64(index.At(span.Start)), End: int64(index.At(span.End)),
			Name: mention.Name, Type: mention.Type, ID: mention.ID,
		}, span
	}
	d.Triples = make([]schemas.Triple, len(facts))
	for i, fact := range facts {
		head, headSpan := argument(d.linked[fact.Head])
		tail, tailSpan := argument(d.linked[fact.Tail])
		evidence := d.text.Original(fact.Evidence)
		evidence.Start, evidence.End = min(evidence.Start, headSpan.Start, tailSpan.Start), max(evidence.End, headSpan.End, tailSpan.End)
		triple := schemas.Triple{
			DocID: record.ID, DocVersion: record.Version,
			Relation: e.relations.Relations[fact.Relation].Name, Score: fact.Score, Head: head, Tail: tail,
			Sentence: record.Text[evidence.Start:evidence.End], SentenceStart: int64(index.At(evidence.Start)),
			Source: record.Source, Model: e.run.Model, Kept: record.Kept,
		}
		triple.ID = schemas.Hash(triple.DocID, triple.Sentence, offsets(head), offsets(tail), triple.Relation)
		d.Triples[i] = triple
	}
}

func offsets(argument schemas.Argument) string {
	text := strconv.AppendInt(make([]byte, 0, 32), argument.Start, 10)
	return string(strconv.AppendInt(append(text, ':'), argument.End, 10))
}
