package triplemill

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"triplemill/schemas"
	"triplemill/stages/entities"
	"triplemill/stages/markup"
)

// mostMentions is the most entities in one window. Only nested spans can reach it, and pairs grow with its square.
const mostMentions = 256

// suppliedMentions turns the record's own entities into sorted mentions.
func suppliedMentions(record schemas.Document, text markup.Text) ([]schemas.Mention, error) {
	if len(record.Entities) == 0 {
		return nil, nil
	}
	spans, err := schemas.NewCodePoints(record.Text).Spans(record.Entities)
	if err != nil {
		return nil, err
	}
	mentions := make([]schemas.Mention, 0, len(record.Entities))
	for i, entity := range record.Entities {
		span, visible := text.FromOriginal(spans[i])
		if visible {
			span = span.Trimmed(text.Plain)
		}
		if !visible || span.Start >= span.End {
			return nil, fmt.Errorf("entity %d, from %d to %d, holds only white space or markup", i+1, entity.Start, entity.End)
		}
		mentions = append(mentions, schemas.Mention{Span: span, Type: entity.Type, LocalID: entity.ID, KBID: entity.KBID})
	}
	return slices.Compact(entities.Merge(mentions, nil)), nil
}

// warnOfUnusedTypes explains, once for each type, an empty result that PERSON in place of PER would give.
func (e *Extractor) warnOfUnusedTypes(supplied []schemas.Mention) {
	for _, mention := range supplied {
		if e.rules.Takes(mention.Type) {
			continue
		}
		e.unused.Lock()
		if len(e.unused.types) < mostTypesNamed && !slices.Contains(e.unused.types, mention.Type) {
			e.unused.types = append(e.unused.types, strings.Clone(mention.Type))
			slog.Warn("no relation takes supplied entities of this type; add it to a relation's head or tail", "type", mention.Type)
		}
		e.unused.Unlock()
	}
}
