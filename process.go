package triplemill

import (
	"context"
	"slices"

	"triplemill/models"
	"triplemill/schemas"
	"triplemill/stages/entities"
	"triplemill/stages/linking"
)

// passageTokens is where a long document is cut. It is the same on every device.
const passageTokens = 8192

// A passage is some of a document's windows: all of them, unless it is long. Where a document is cut depends
// on that document alone.
type passage struct {
	*document
	first, end int
	readings   []models.Reading // of the windows from first on; one more than it has, if a sentence goes on
}

// Process returns one result for each document, in order. A document's triples depend on it and the options alone.
func (e *Extractor) Process(ctx context.Context, documents []schemas.Document) ([]schemas.Result, error) {
	results := make([]schemas.Result, len(documents))
	work := make([]document, len(documents))
	for i := range documents {
		results[i].Document = documents[i]
		work[i].Result = &results[i]
	}
	if err := e.process(ctx, work); err != nil {
		return nil, err
	}
	return results, nil
}

func (e *Extractor) process(ctx context.Context, documents []document) error {
	var round []passage
	held := 0
	for i := range documents {
		d := &documents[i]
		if d.Document.Rejected != nil || d.Document.Deleted {
			continue
		}
		if d.Document.Rejected = e.prepare(d); d.Document.Rejected != nil {
			continue
		}
		for first := 0; first < len(d.windows); {
			end, size := first, 0
			for ; end < len(d.windows) && size < passageTokens; end++ {
				size += len(d.windows[end].Tokens()) + 2
			}
			if held > 0 && (first > 0 || held+size > e.model.RoundTokens()) {
				if err := e.runRound(ctx, round); err != nil {
					return err
				}
				round, held = nil, 0
			}
			round, held, first = append(round, passage{document: d, first: first, end: end}), held+size, end
		}
	}
	return e.runRound(ctx, round)
}

// runRound takes passages, at most one of each document, through the model together.
func (e *Extractor) runRound(ctx context.Context, round []passage) error {
	var texts []models.Text
	for _, p := range round {
		for _, w := range p.windowsRead() {
			if p.needsReading(w) {
				texts = append(texts, models.Text{Source: p.text.Plain, Tokens: w.Tokens(), Tag: p.Document.Entities == nil})
			}
		}
	}
	readings, err := e.network.Read(ctx, texts)
	if err != nil {
		return err
	}
	defer models.Release(readings)
	for i := range round {
		p := &round[i]
		p.readings = make([]models.Reading, len(p.windowsRead()))
		for j, w := range p.windowsRead() {
			if p.needsReading(w) {
				p.readings[j], readings = readings[0], readings[1:]
			}
		}
		e.findMentions(p)
	}
	if err := e.scorePairs(ctx, round); err != nil {
		return err
	}
	for _, p := range round {
		if p.end == len(p.windows) {
			e.finish(p.document)
		}
	}
	return nil
}

// needsReading is false where the supplied entities make no pair.
func (d *document) needsReading(w window) bool {
	return d.Document.Entities == nil || len(startingIn(d.given, d.sentences[w.sentence])) > 1
}

// windowsRead looks one window ahead within a sentence, for the pairs that reach into it.
func (p *passage) windowsRead() []window {
	if p.windows[p.end-1].EndsSentence() {
		return p.windows[p.first:p.end]
	}
	return p.windows[p.first : p.end+1]
}

// findMentions adds the passage's mentions, and links them with those of the passage before.
// Linking comes before pairing, so that no work is spent on a pronoun that stands for nothing.
func (e *Extractor) findMentions(p *passage) {
	known := len(p.mentions)
	p.mentions = slices.Grow(p.mentions, mentionsPerWindow*len(p.readings))
	for i, w := range p.windowsRead() {
		if i == 0 && p.first > 0 && !p.windows[p.first-1].EndsSentence() {
			continue // the passage before looked ahead to it
		}
		e.addMentions(p.document, w, p.readings[i])
	}
	from := p.context.mention
	p.linked = append(p.linked[:from], p.mentions[from:]...)
	sentences := p.sentencesWithin(p.windows[p.context.window], p.windowsRead()[len(p.readings)-1])
	linking.Link(p.Document.ID, p.text.Plain, sentences, p.linked[from:])
	p.context.mention, p.context.window = known, p.first
	p.passages++
}

// addMentions appends the sorted mentions that start in a window's core. The user's entities win over the tagger's.
func (e *Extractor) addMentions(d *document, w window, reading models.Reading) {
	if d.Document.Entities != nil || !e.model.HasTagger() {
		d.mentions = append(d.mentions, startingIn(d.given, w.core)...)
		return
	}
	nearby := reading.Mentions()
	if given := startingIn(d.given, w.read); len(given) > 0 {
		nearby = entities.Merge(given, nearby)
	}
	if anaphors := linking.Anaphors(d.text.Plain, w.Span(), nearby); len(anaphors) > 0 {
		nearby = entities.Merge(nearby, anaphors)
	}
	reach := 0 // the window before may have read a name as reaching further
	if len(d.mentions) > 0 {
		reach = d.mentions[len(d.mentions)-1].End
	}
	for _, m := range startingIn(nearby, w.core) {
		if m.Start >= reach || !m.Tagged && !m.Anaphor {
			d.mentions = append(d.mentions, m)
		}
	}
}
