package triplemill

import (
	"context"

	"triplemill/models"
	"triplemill/schemas"
	"triplemill/stages/pairs"
)

// spanningAtOnce bounds the vectors that scoreAcross holds, each with a state for every token.
const spanningAtOnce = 512

// scoreAcross is scorePairs for a model whose pairs may span sentences. A window answers for the pairs whose later
// mention starts in its core, so each is scored once.
func (e *Extractor) scoreAcross(ctx context.Context, round []passage) error {
	var texts []models.Text
	var queries []models.Query
	var candidates []candidate
	flush := func() error {
		readings, err := e.network.Read(ctx, texts)
		if err != nil {
			return err
		}
		for i := range queries {
			queries[i].Reading = readings[i]
		}
		err = e.score(ctx, queries, candidates)
		texts, queries, candidates = texts[:0], queries[:0], candidates[:0]
		return err
	}
	limits := pairs.Limits{Sentences: e.model.SentencesPerPair, Tokens: e.model.MaxTokens}
	for _, p := range round {
		for _, w := range p.windows[p.first:p.end] {
			first, end := rangeIn(p.linked, w.core)
			for pair := range p.whole.Pairs(p.linked, first, end, limits, e.rules.AllowsAny) {
				evidence := schemas.Span{Start: p.sentences[pair.First].Start, End: p.sentences[pair.Last].End}
				if evidence.End-evidence.Start > longestEvidence {
					evidence = pairs.Around(pair.Tokens, p.linked[pair.Head].Span, p.linked[pair.Tail].Span, limits.Tokens).Span()
				}
				texts = append(texts, models.Text{Source: p.text.Plain, Tokens: pair.Tokens})
				queries = append(queries, models.Query{Places: []pairs.Place{pair.Place}})
				candidates = append(candidates, candidate{p.document, pair.First, pair.Last - pair.First, evidence, pair.Head, pair.Tail})
				if len(candidates) == spanningAtOnce {
					if err := flush(); err != nil {
						return err
					}
				}
			}
		}
	}
	return flush()
}
