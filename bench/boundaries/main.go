// Command boundaries measures the sentence splitter on a Universal Dependencies treebank:
//
//	go run ./bench/boundaries en_ewt-ud-dev.conllu
//
// A paragraph is its sentences joined by spaces. Only the boundaries inside paragraphs count, since their ends are given.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	uax29 "github.com/clipperhouse/uax29/v2/sentences"

	"triplemill/stages/sentences"
)

type paragraph struct {
	text   string
	starts map[int]bool // of its sentences but the first
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: boundaries TREEBANK.conllu")
	}
	treebank, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	paragraphs := readParagraphs(string(treebank))
	report("triplemill", paragraphs, func(text string) (starts []int) {
		for _, sentence := range sentences.Split(text) {
			starts = append(starts, sentence.Start)
		}
		return starts
	})
	report("UAX #29 alone", paragraphs, func(text string) (starts []int) {
		for found := uax29.FromString(text); found.Next(); {
			starts = append(starts, found.Start())
		}
		return starts
	})
}

func readParagraphs(treebank string) []paragraph {
	var paragraphs []paragraph
	opens := true
	for line := range strings.Lines(treebank) {
		text, isText := strings.CutPrefix(strings.TrimSpace(line), "# text = ")
		switch {
		case strings.HasPrefix(line, "# newpar"), strings.HasPrefix(line, "# newdoc"):
			opens = true
		case isText && opens:
			paragraphs, opens = append(paragraphs, paragraph{text, map[int]bool{}}), false
		case isText:
			last := &paragraphs[len(paragraphs)-1]
			last.starts[len(last.text)+1] = true
			last.text += " " + text
		}
	}
	return paragraphs
}

func report(name string, paragraphs []paragraph, split func(text string) (starts []int)) {
	var right, found, wanted float64
	for _, p := range paragraphs {
		wanted += float64(len(p.starts))
		for _, start := range split(p.text)[1:] {
			if found++; p.starts[start] {
				right++
			}
		}
	}
	fmt.Printf("%-14s precision %.1f  recall %.1f  F1 %.1f  (%.0f boundaries in %d paragraphs)\n",
		name, 100*right/found, 100*right/wanted, 200*right/(found+wanted), wanted, len(paragraphs))
}
