package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"triplemill"
	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

// explainedPairs is how many of a sentence's pairs are shown with their nearest examples. The rest get a line each.
const explainedPairs = 6

// explain answers "why did I not get this triple?". Users' text is quoted, so it cannot steer a terminal.
func explain(ctx context.Context, extractor *triplemill.Extractor, document schemas.Document, w io.Writer) error {
	explanation, err := extractor.Explain(ctx, document)
	if err != nil {
		return err
	}
	var page strings.Builder
	for _, sentence := range explanation.Sentences {
		fmt.Fprintf(&page, "%q\n", sentence.Text)
		for _, mention := range sentence.Mentions {
			fmt.Fprintf(&page, "  %s\n", describeMention(mention))
		}
		switch {
		case len(sentence.Pairs) > 0:
		case explanation.SentencesPerPair > 1:
			fmt.Fprintf(&page, "  No pair starts here: a triple needs two entities, of types that a relation takes, within %d sentences.\n",
				explanation.SentencesPerPair)
		case len(sentence.Mentions) < 2:
			page.WriteString("  No pair: a triple needs two entities in one sentence. Add missing ones with --dictionary or a pattern.\n")
		default:
			page.WriteString("  No pair: no relation takes two different entities of these types.\n")
		}
		for i, pair := range sentence.Pairs {
			describePair(&page, pair, i < explainedPairs)
		}
		page.WriteString("\n")
	}
	fmt.Fprintf(&page, "Triples: %d\n", len(explanation.Triples))
	for _, triple := range explanation.Triples {
		fmt.Fprintf(&page, "  %q %q %q %.2f\n", triple.Head.Name, triple.Relation, triple.Tail.Name, triple.Score)
	}
	_, err = io.WriteString(w, page.String())
	return err
}

func describeMention(mention triplemill.ExplainedMention) string {
	switch mention.Name {
	case "":
		return fmt.Sprintf("%q is not linked: it is unclear what it stands for", mention.Text)
	case mention.Text:
		return fmt.Sprintf("%q is a %q", mention.Text, mention.Type)
	default:
		return fmt.Sprintf("%q is the %q %q", mention.Text, mention.Type, mention.Name)
	}
}

func describePair(page *strings.Builder, pair triplemill.ExplainedPair, full bool) {
	fmt.Fprintf(page, "  %q -> %q:", pair.Head.Text, pair.Tail.Text)
	if best := pair.Best[0]; !full {
		fmt.Fprintf(page, " %.2f %q\n", best.Score, best.Relation)
		return
	}
	page.WriteString("\n")
	for i, best := range pair.Best {
		verdict := "reaches"
		if best.Score < best.Threshold {
			verdict = "is under"
		}
		fmt.Fprintf(page, "      %.2f %q %s its threshold of %g\n", best.Score, best.Relation, verdict, best.Threshold)
		if best.Score < best.Threshold && best.Alone >= best.Threshold {
			fmt.Fprintf(page, "           alone it scores %.2f, and a stronger fact of this sentence outweighs it\n", best.Alone)
		}
		kind := "example"
		if best.Counterexample {
			kind = "counterexample"
		}
		if i == 0 || best.Counterexample {
			fmt.Fprintf(page, "           nearest %s: %q\n", kind, relationfile.Mark(best.Nearest))
		}
	}
}
