package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"triplemill/models"
	"triplemill/schemas"
)

// printTagger measures exact spans on a CoNLL file with the types PER, ORG, LOC and MISC.
func printTagger(path string) {
	loaded := must(models.Load(must(models.OpenBundle(*model)), models.Device{}, 0))
	defer loaded.Close()
	var total, spans, typed int
	for block := range strings.SplitSeq(string(must(os.ReadFile(path))), "\n\n") {
		text, gold := readSentence(block)
		read := loaded.Tokenizer.Append(nil, text, schemas.Span{End: len(text)})
		read = read[:min(len(read), loaded.MaxTokens)]
		total += len(gold)
		readings := must(loaded.Read(context.Background(), []models.Text{{Source: text, Tokens: read, Tag: true}}))
		models.Release(readings)
		for _, mention := range readings[0].Mentions() {
			if mention.Type == "TIME" || mention.Type == "NUM" {
				continue
			}
			total++
			if kind, ok := gold[mention.Span]; ok {
				if spans++; kind == mention.Type {
					typed++
				}
			}
		}
	}
	fmt.Printf("tagger: F1 %.1f with types, %.1f for spans alone\n", 200*float64(typed)/float64(total), 200*float64(spans)/float64(total))
}

// readSentence joins the words with spaces. A name is a run of words with one I- tag.
func readSentence(block string) (text string, gold map[schemas.Span]string) {
	gold = map[schemas.Span]string{}
	var name schemas.Span
	previous := "O"
	for line := range strings.Lines(block) {
		word, tag, ok := strings.Cut(strings.TrimSpace(line), " ")
		if !ok || word == "-DOCSTART-" {
			continue
		}
		if tag == previous {
			delete(gold, name)
		} else {
			name.Start = len(text)
		}
		name.End, text, previous = len(text)+len(word), text+word+" ", tag
		if tag != "O" {
			gold[name] = tag[len("I-"):]
		}
	}
	return text, gold
}
