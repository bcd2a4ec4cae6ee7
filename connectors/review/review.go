// Package review writes one self-contained HTML page on which people look at triples and mark them right or wrong.
//
// The page's scripts count no offsets and escape no text: sentences reach them cut into parts, and examples quoted.
package review

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"triplemill/schemas"
)

// The number of triples that a page lists.
const (
	DefaultSample = 5000
	MaxSample     = 100_000
)

// Options say what a page lists, and what its download extends.
type Options struct {
	Sample int    // the most triples listed, at least 1
	Seed   uint64 // chooses the sample and its order
	// Runs are the settings that the triples' files record, oldest first. JSON Lines and CSV record none.
	Runs []schemas.Run
	// RelationFiles, as absolute paths or "builtin", take the place of those in Runs.
	RelationFiles []string
}

// A Page counts every triple that it is given, and keeps a sample. Its memory does not grow with the triples.
type Page struct {
	options Options
	runs    map[string]schemas.Run // by fingerprint
	scores  map[string]*histogram  // by relation
	sample  sample
	total   int64
}

// A histogram counts scores by whole percent, the slider's step.
type histogram [101]int64

// New returns a page without triples.
func New(options Options) *Page {
	page := &Page{
		options: options,
		runs:    map[string]schemas.Run{},
		scores:  map[string]*histogram{},
		sample:  newSample(options.Sample, options.Seed),
	}
	for _, run := range options.Runs {
		page.runs[run.Model] = run
	}
	return page
}

// Add takes triples in any order, each of them once, and keeps no reference to them.
func (p *Page) Add(triples []schemas.Triple) {
	for i := range triples {
		triple := &triples[i]
		if p.scores[triple.Relation] == nil {
			p.scores[strings.Clone(triple.Relation)] = new(histogram)
		}
		p.scores[triple.Relation][percent(triple.Score)]++
		p.sample.offer(triple.Relation, triple.ID, func() *card { return newCard(triple, p.runs[triple.Model]) })
	}
	p.total += int64(len(triples))
}

// percent rounds down, but for float32's own error: a score that prints as 0.7 gives 70 and not 69.
func percent(score float32) int { return min(max(int(float64(score)*100+1e-5), 0), 100) }

// A Summary tells what a page holds.
type Summary struct {
	Triples int64
	Listed  int
	// Doubt, if not empty, says why the download may extend the wrong relation files.
	Doubt string
}

// Write writes the page. It reads the relation files that the download extends.
func (p *Page) Write(w io.Writer) (Summary, error) {
	names := p.relationNames()
	basis := chooseBasis(p.options, names)
	data := p.data(names, basis)
	return Summary{Triples: p.total, Listed: len(data.Triples), Doubt: basis.doubt}, render(w, data)
}

// relationNames puts the commonest first.
func (p *Page) relationNames() (names []string) {
	counts := map[string]int64{}
	for name, scores := range p.scores {
		names = append(names, name)
		for _, count := range scores {
			counts[name] += count
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	return names
}
