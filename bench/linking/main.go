// Command linking measures how names are linked, on a file in DocRED's format with its mentions given:
//
//	go run ./bench/linking train_annotated.json
//
// It counts pairs of mentions of people, organisations, places and works. With -show it prints the pairs that it
// links wrongly or misses, or the documents with their anaphors' entities in brackets.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"triplemill/schemas"
	"triplemill/stages/entities"
	"triplemill/stages/linking"
)

var show = flag.String("show", "", "wrong, missed or anaphors")

type record struct {
	Title     string
	Sents     [][]string
	VertexSet [][]struct {
		Sentence int `json:"sent_id"`
		Pos      [2]int
		Type     string
	}
}

type tally struct{ right, linked, wanted float64 }

func main() {
	flag.Parse()
	data, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	var records []record
	if err := json.Unmarshal(data, &records); err != nil {
		log.Fatal(err)
	}
	var all, respelled tally
	for _, r := range records {
		text, mentions, cluster := link(r)
		mentions = slices.DeleteFunc(mentions, func(m schemas.Mention) bool { return m.Anaphor || m.Type == "TIME" || m.Type == "NUM" })
		for i, a := range mentions {
			for _, b := range mentions[:i] {
				linked, wanted := a.ID == b.ID, cluster[a.Span] == cluster[b.Span]
				all.add(linked, wanted)
				if text[a.Start:a.End] != text[b.Start:b.End] {
					respelled.add(linked, wanted)
				}
				if *show == "wrong" && linked && !wanted || *show == "missed" && wanted && !linked {
					fmt.Printf("%s/%s = %s/%s\n", text[b.Start:b.End], b.Type, text[a.Start:a.End], a.Type)
				}
			}
		}
	}
	all.print("all pairs")
	respelled.print("spelled differently")
}

// link returns a record's text, its linked mentions, and the entity that the record gives each span.
func link(r record) (text string, mentions []schemas.Mention, cluster map[schemas.Span]int) {
	var sentences []schemas.Span
	words := make([][]schemas.Span, len(r.Sents))
	for i, sentence := range r.Sents {
		start := len(text)
		for _, word := range sentence {
			words[i] = append(words[i], schemas.Span{Start: len(text), End: len(text) + len(word)})
			text += word + " "
		}
		sentences = append(sentences, schemas.Span{Start: start, End: len(text) - 1})
	}
	cluster = map[schemas.Span]int{}
	for i, entity := range r.VertexSet {
		for _, m := range entity {
			span := schemas.Span{Start: words[m.Sentence][m.Pos[0]].Start, End: words[m.Sentence][m.Pos[1]-1].End}
			if _, repeated := cluster[span]; !repeated {
				cluster[span], mentions = i, append(mentions, schemas.Mention{Span: span, Type: m.Type})
			}
		}
	}
	mentions = entities.Merge(mentions, nil)
	for _, sentence := range sentences {
		mentions = entities.Merge(mentions, linking.Anaphors(text, sentence, mentions))
	}
	linking.Link(r.Title, text, sentences, mentions)
	if *show == "anaphors" {
		printAnaphors(text, mentions)
	}
	return text, mentions, cluster
}

func printAnaphors(text string, mentions []schemas.Mention) {
	var marked strings.Builder
	at := 0
	for _, m := range mentions {
		if m.Anaphor {
			fmt.Fprintf(&marked, "%s[%s]", text[at:m.End], cmp.Or(m.Name, "?"))
			at = m.End
		}
	}
	fmt.Println(marked.String() + text[at:])
}

func (t *tally) add(linked, wanted bool) {
	if linked {
		t.linked++
	}
	if wanted {
		t.wanted++
	}
	if linked && wanted {
		t.right++
	}
}

func (t tally) print(name string) {
	fmt.Printf("%-20s precision %.1f  recall %.1f  (%.0f pairs)\n", name, 100*t.right/t.linked, 100*t.right/t.wanted, t.wanted)
}
