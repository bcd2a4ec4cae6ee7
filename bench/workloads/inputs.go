package main

import (
	"errors"
	"fmt"
	"html"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"triplemill/bench/measure"
	"triplemill/bench/synthetic"
	"triplemill/schemas"
	"triplemill/schemas/relationfile"
	"triplemill/stages/sentences"
)

// The sizes of the large inputs, before -scale.
const (
	modelBytes      = 96 << 10 // of text that goes through the model
	readerBytes     = 32 << 20
	dictionaryNames = 1_000_000
	storedTriples   = 300_000
	fewTriples      = 100
)

var inputFormats = []string{"jsonl", "jsonl.gz", "csv", "parquet", "arrow"}

func (b bench) writeInputs(corpus []string) error {
	if len(corpus) == 0 {
		corpus = measure.DefaultCorpus
	}
	texts, err := measure.ReadTexts(b.ctx, corpus, scaled(readerBytes))
	if err != nil {
		return err
	}
	prose := measure.Fill(texts, scaled(modelBytes))
	var tweets, pages []string
	for _, text := range prose {
		for _, sentence := range sentences.Split(text) {
			tweets = append(tweets, text[sentence.Start:sentence.End])
		}
		menu := strings.Repeat(`<li class="menu-item"><a href="/section?id=7&amp;from=menu"><img src="/icon.png" alt=""></a></li>`, 100)
		pages = append(pages, "<!DOCTYPE html><html><head><script>"+strings.Repeat("track({page: 1}); ", 1000)+"</script></head><body><ul>"+
			menu+"</ul><p>"+html.EscapeString(text)+"</p></body></html>")
	}
	files := map[string][]string{
		"word.jsonl": {"Hello"}, "prose.jsonl": prose, "tweets.jsonl": tweets, "pages.jsonl": pages,
		"book.jsonl":    {strings.Join(prose, "\n\n")},
		"endless.jsonl": {strings.NewReplacer(".", "", "?", "", "!", "", "\n", " ").Replace(strings.Join(prose[:len(prose)/8+1], " "))},
		"table.jsonl":   {names(scaled(1200), "| %s | %s Holdings | Oslo | 1984 |\n")},
		"list.jsonl":    {"The letter was signed by " + names(scaled(200), "%s, %s, ") + "and others."},
	}
	for _, format := range inputFormats {
		files["one."+format], files["long."+format] = prose[:1], measure.Fill(texts, scaled(readerBytes))
		files["short."+format] = measure.Fill(tweets, scaled(readerBytes)/2)
	}
	for name, texts := range files {
		err = errors.Join(err, measure.WriteTexts(b.path(name), texts))
	}
	return errors.Join(err, b.writeFolder(tweets), b.writeRelations(),
		os.WriteFile(b.path("dictionary.csv"), []byte("name,type,kb_id\n"+names(scaled(dictionaryNames), "%s,PER,%.8s\n")), 0o600),
		triples(fewTriples).WriteParquet(b.ctx, b.path("few.parquet")),
		triples(scaled(storedTriples)).WriteParquet(b.ctx, b.path("many.parquet")))
}

func triples(count int) synthetic.Corpus {
	return synthetic.Corpus{Triples: count, Facts: count/4 + 1, Entities: count/8 + 1}
}

// names repeats a line that has two made-up names in it.
func names(count int, line string) string {
	random := rand.New(rand.NewPCG(1, 1))
	given := strings.Fields("Ana Tom Mei Omar Ingrid Kofi Priya Lucas Hana Diego Elena Samir")
	syllables := strings.Fields("bar den sol vik mar ton lin ros gar mel hol sen kin dal ber ley nor wick lan fel")
	name := func() string {
		surname := ""
		for range 2 + random.IntN(3) {
			surname += syllables[random.IntN(len(syllables))]
		}
		return given[random.IntN(len(given))] + " " + strings.ToUpper(surname[:1]) + surname[1:]
	}
	var text strings.Builder
	for range count {
		fmt.Fprintf(&text, line, name(), name())
	}
	return text.String()
}

func (b bench) writeFolder(texts []string) error {
	err := os.Mkdir(b.path("files"), 0o700)
	for i, text := range texts {
		err = errors.Join(err, os.WriteFile(b.path("files/"+strconv.Itoa(i)+".txt"), []byte(text), 0o600))
	}
	return err
}

// relationFiles lists the sizes that are timed: relations, and examples of each.
var relationFiles = [][2]int{{1, 1}, {1, 100}, {10, 100}, {500, 5}}

func relationFile(size [2]int) string { return fmt.Sprintf("%dx%d.yaml", size[0], size[1]) }

// writeRelations multiplies the built-in relations and their examples, each of which it makes distinct.
func (b bench) writeRelations() error {
	pack, err := relationfile.Load()
	if err != nil {
		return err
	}
	for _, size := range relationFiles {
		var set schemas.RelationSet
		for i := range size[0] {
			original := pack.Relations[i%len(pack.Relations)]
			relation := original
			relation.Name, relation.Examples, relation.Counterexamples = original.Name+"_"+strconv.Itoa(i), nil, nil
			for j := range size[1] {
				example := original.Examples[(i+j)%len(original.Examples)]
				example.Text += fmt.Sprintf(" [%d]", i*size[1]+j)
				relation.Examples = append(relation.Examples, example)
			}
			set.Relations = append(set.Relations, relation)
		}
		err = errors.Join(err, measure.WriteRelations(b.path(relationFile(size)), set))
	}
	return err
}
