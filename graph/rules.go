package graph

import (
	"html"
	"slices"
	"strings"

	"triplemill/schemas"
	"triplemill/stages/linking"
)

// Rules say which triples count, and for which entities. The zero value keeps everything as it is.
type Rules struct {
	MinScore     float32  // of a triple
	MinDocuments int64    // of an edge; it needs the whole log, so only Each applies it
	Symmetric    []string // relations whose edge starts at the smaller id, whichever way they were found
	Aliases      *Aliases
}

// An index cannot hold an id much longer than this, so its hash stands in for it.
const longestID = 4000

// Apply readies a document for a Tally. From then on an argument's Text is its alias, or empty.
func (r Rules) Apply(d *Document) {
	d.rewrite(func(t *schemas.Triple) bool {
		if t.Score < r.MinScore {
			return false
		}
		t.DocID, t.Kept, t.Model = d.ID, nil, ""
		for _, text := range []*string{&t.Relation, &t.Sentence, &t.Source, &t.ID} {
			*text = valid(*text)
		}
		wereDistinct := t.Head.ID != t.Tail.ID
		for _, a := range []*schemas.Argument{&t.Head, &t.Tail} {
			if len(a.ID) > longestID {
				a.ID = schemas.Hash(a.ID)
			}
			a.ID, a.Name, a.Type, a.Text = valid(a.ID), valid(a.Name), valid(a.Type), valid(aliasOf(a))
			r.Aliases.rename(a)
		}
		if t.Head.ID > t.Tail.ID && slices.Contains(r.Symmetric, t.Relation) {
			t.Head, t.Tail = t.Tail, t.Head
		}
		return t.Head.ID != t.Tail.ID || !wereDistinct // "IBM, part of Big Blue" says nothing once they are one
	})
}

// valid mends what a file's name or a Kafka key may bring, and no target accepts.
func valid(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// aliasOf returns the mention's text if it is another name, and not "she", "the company" or a piece of HTML.
func aliasOf(a *schemas.Argument) string {
	if a.Text == a.Name || strings.Contains(a.Text, "<") {
		return ""
	}
	text := strings.Join(strings.Fields(html.UnescapeString(a.Text)), " ")
	whole := schemas.Span{End: len(text)}
	if text == a.Name || slices.ContainsFunc(linking.Anaphors(text, whole, nil), func(m schemas.Mention) bool {
		return m.End == whole.End
	}) {
		return ""
	}
	return text
}

// Each visits the log's documents with every rule applied.
func (r Rules) Each(log *Log, visit func(*Document) error) error {
	var supported map[Fact]bool
	if r.MinDocuments > 1 {
		unfiltered := r
		unfiltered.MinDocuments = 0
		whole, err := unfiltered.Build(log)
		if err != nil {
			return err
		}
		supported = map[Fact]bool{}
		for i := range whole.Edges {
			if edge := &whole.Edges[i]; edge.Documents >= r.MinDocuments {
				supported[edge.Fact] = true
			}
		}
	}
	return log.Each(func(d *Document) error {
		r.Apply(d)
		if supported != nil {
			d.rewrite(func(t *schemas.Triple) bool { return supported[FactOf(t)] })
		}
		return visit(d)
	})
}

// Build returns the graph of a log.
func (r Rules) Build(log *Log) (*Graph, error) {
	var tally Tally
	err := r.Each(log, func(d *Document) error {
		tally.Add(d.Triples())
		return nil
	})
	return tally.Graph(), err
}
