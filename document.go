package triplemill

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"unicode/utf8"

	"triplemill/schemas"
	"triplemill/stages/entities"
	"triplemill/stages/markup"
	"triplemill/stages/pairs"
	"triplemill/stages/scoring"
	"triplemill/stages/sentences"
	"triplemill/stages/tokens"
)

// longestEvidence is the most bytes of a sentence that a triple repeats. Past it, the evidence is the window that
// was read, or a text without full stops would be written out whole for each of its triples.
const longestEvidence = 4096

// A document is one record on its way through the stages. Its spans are bytes of text.Plain.
type document struct {
	*schemas.Result
	text      markup.Text
	given     []schemas.Mention // the user's: supplied, or found by dictionary or pattern
	sentences []schemas.Span
	windows   []window
	whole     pairs.Text // only for a model whose pairs may span sentences

	mentions []schemas.Mention // as found so far, in order
	linked   []schemas.Mention // the same, with names and ids
	// context is the first mention and the first window that the next passage is linked with.
	context  struct{ mention, window int }
	passages int
	facts    []scoring.Fact

	explaining *workings // nil but in Explain
}

type window struct {
	pairs.Window
	sentence int
	// These are the Window's Core and Span, but that the first of a sentence starts where the sentence does:
	// one of the user's entities may start with a character that is no token, such as a byte-order mark.
	core, read schemas.Span
}

// prepare runs the stages that come before the model. Its error rejects the record.
func (e *Extractor) prepare(d *document) error {
	raw := d.Document.Text
	switch {
	case len(raw) > schemas.MaxDocumentBytes:
		return fmt.Errorf("the text has %d bytes, and the limit is %d; split the document", len(raw), schemas.MaxDocumentBytes)
	case !utf8.ValidString(raw):
		return errors.New("the text is not UTF-8")
	}
	d.text = markup.Strip(raw, e.markup)
	supplied, err := suppliedMentions(d.Document, d.text)
	if err != nil {
		return err
	}
	e.warnOfUnusedTypes(supplied)
	d.given = entities.Merge(supplied, e.findGiven(d.text.Plain))
	d.sentences = joinAcross(sentences.Split(d.text.Plain), d.given)
	var cut []pairs.Window
	var room []tokens.Token // shared by many sentences
	d.windows = make([]window, 0, len(d.sentences))
	for i, sentence := range d.sentences {
		if cap(room) <= (sentence.End-sentence.Start)/bytesPerToken {
			room = make([]tokens.Token, 0, min((len(d.text.Plain)-sentence.Start)/bytesPerToken+8, passageTokens))
		}
		read := e.model.Tokenizer.Append(room, d.text.Plain, sentence)
		room = read[len(read):]
		if e.model.SentencesPerPair > 0 {
			d.whole.Tokens = append(d.whole.Tokens, read...)
			d.whole.Ends = append(d.whole.Ends, len(d.whole.Tokens))
		}
		cut = pairs.Windows(cut[:0], read, e.model.MaxTokens)
		for j, part := range cut {
			w := window{part, i, part.Core(), part.Span()}
			if j == 0 {
				w.core.Start, w.read.Start = sentence.Start, sentence.Start
			}
			if count := len(startingIn(d.given, w.read)); count > mostMentions {
				return fmt.Errorf("%d entities lie within %d tokens, and the limit is %d", count, e.model.MaxTokens, mostMentions)
			}
			d.windows = append(d.windows, w)
		}
	}
	d.Sentences = len(d.sentences)
	return nil
}

// findGiven finds the entities of the user's dictionary and patterns. A dictionary's name wins, since it has an id.
func (e *Extractor) findGiven(text string) []schemas.Mention {
	var named []schemas.Mention
	if e.dictionary != nil {
		named = e.dictionary.Find(text)
	}
	return entities.Merge(named, entities.FindPatterns(e.relations.Patterns, text))
}

// joinAcross undoes the sentence boundaries that fall within one of the user's entities, as in "Yahoo! Japan".
func joinAcross(sentences []schemas.Span, given []schemas.Mention) []schemas.Span {
	joined, reach := sentences[:0], 0
	for _, sentence := range sentences {
		for len(given) > 0 && given[0].Start < sentence.Start {
			if len(joined) > 0 && given[0].Start < joined[len(joined)-1].End {
				reach = max(reach, given[0].End)
			}
			given = given[1:]
		}
		if reach > sentence.Start {
			joined[len(joined)-1].End = sentence.End
		} else {
			joined = append(joined, sentence)
		}
	}
	return joined
}

// rangeIn returns the indices of the sorted mentions that start within a span.
func rangeIn(mentions []schemas.Mention, span schemas.Span) (first, end int) {
	from := func(at int) int {
		return sort.Search(len(mentions), func(i int) bool { return mentions[i].Start >= at })
	}
	return from(span.Start), from(span.End)
}

func startingIn(mentions []schemas.Mention, span schemas.Span) []schemas.Mention {
	first, end := rangeIn(mentions, span)
	return mentions[first:end:end]
}

// sentencesWithin returns the sentences from one window to another. It cuts those that reach further, or each
// passage of an endless sentence would read all of it.
func (d *document) sentencesWithin(first, last window) []schemas.Span {
	within := slices.Clone(d.sentences[first.sentence : last.sentence+1])
	within[0].Start = first.core.Start
	if !last.EndsSentence() {
		within[len(within)-1].End = last.read.End
	}
	return within
}

func (d *document) evidence(w window) schemas.Span {
	if sentence := d.sentences[w.sentence]; sentence.End-sentence.Start <= longestEvidence {
		return sentence
	}
	return w.Span()
}
