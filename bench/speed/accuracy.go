package main

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"triplemill/bench/measure"
	"triplemill/connectors/files/input"
	"triplemill/connectors/files/output"
	"triplemill/eval"
	"triplemill/schemas"
)

// labels are the gold triples of those documents that have some.
type labels struct {
	byText    map[string]eval.Gold
	symmetric []string
}

// readLabels takes the corpus's files that are gold files too.
func readLabels(ctx context.Context, corpus []string, set schemas.RelationSet) (labels, error) {
	l := labels{byText: map[string]eval.Gold{}}
	for _, relation := range set.Relations {
		if relation.Symmetric {
			l.symmetric = append(l.symmetric, relation.Name)
		}
	}
	listing, err := input.List(ctx, corpus, input.Options{})
	if err != nil {
		return l, err
	}
	for _, part := range listing.Ranges {
		if part.Start > 0 {
			continue
		}
		documents, _ := eval.ReadGold(part.Name) // any other file fails at its first line
		for _, gold := range documents {
			l.byText[gold.Text] = gold
		}
	}
	return l, nil
}

// f1 scores the very triples that a timed run wrote.
func (l labels) f1(ctx context.Context, from, to string) (string, error) {
	texts, err := measure.ReadTexts(ctx, []string{from}, math.MaxInt)
	if err != nil {
		return "", err
	}
	var gold []eval.Gold
	var results written
	places := map[string]int{} // in gold, by a document's id
	for id, text := range texts {
		if document, labelled := l.byText[text]; labelled {
			places[strconv.Itoa(id)] = len(gold)
			gold, results = append(gold, document), append(results, schemas.Result{})
		}
	}
	if len(gold) == 0 {
		return "no labels", nil
	}
	stored, err := output.Find(ctx, []string{to}, nil)
	if err != nil {
		return "", err
	}
	if err := stored[0].Read(ctx, nil, func(triples []schemas.Triple) error {
		for _, triple := range triples {
			if at, labelled := places[triple.DocID]; labelled {
				results[at].Triples = append(results[at].Triples, triple)
			}
		}
		return nil
	}); err != nil {
		return "", err
	}
	quality, err := eval.Triples(ctx, results, gold, false, l.symmetric)
	return fmt.Sprintf("%.1f of %d facts", quality.F1, quality.Gold), err
}

// written is a pipeline.Stage that answers with what a run wrote.
type written []schemas.Result

func (w written) Process(context.Context, []schemas.Document) ([]schemas.Result, error) {
	return w, nil
}
