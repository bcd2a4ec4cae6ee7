package review

import (
	"cmp"
	"slices"
)

// pageData is all that the page's scripts know.
type pageData struct {
	Total     int64          `json:"total"`
	Seed      uint64         `json:"seed,string"` // JavaScript's numbers would round it
	Floor     int            `json:"floor"`       // the percent at which the slider and the histograms start
	Relations []relationData `json:"relations"`
	Entities  []entity       `json:"entities"`
	Triples   []tripleData   `json:"triples"` // in the order offered
	Download  download       `json:"download"`
}

type relationData struct {
	Name      string     `json:"name"`
	Key       string     `json:"key"` // the name, quoted for YAML
	Symmetric bool       `json:"symmetric"`
	Scores    *histogram `json:"scores"`
}

type tripleData struct {
	ID       string   `json:"id"`
	Model    string   `json:"model"`
	Relation int      `json:"relation"` // an index, as are Head and Tail
	Head     int      `json:"head"`
	Tail     int      `json:"tail"`
	Score    float32  `json:"score"`
	Percent  int      `json:"percent"`
	Parts    []part   `json:"parts"`
	Origin   []string `json:"origin"`
	Example  string   `json:"example,omitempty"` // quoted for YAML; without one, a mark stays out of the download
	Note     string   `json:"note,omitempty"`
}

func (p *Page) data(names []string, b basis) pageData {
	data := pageData{Total: p.total, Seed: p.options.Seed, Floor: p.floor()}
	relations := map[string]int{}
	for i, name := range names {
		relations[name] = i
		data.Relations = append(data.Relations, relationData{name, quote(name), p.isSymmetric(name, b), p.scores[name]})
	}
	entities := map[string]int{}
	indexOf := func(e entity) int {
		if _, found := entities[e.id]; !found {
			entities[e.id], data.Entities = len(data.Entities), append(data.Entities, e)
		}
		return entities[e.id]
	}
	settled := b.settled()
	var models []string
	var taught []tripleData // last, since a model's own examples say little about its precision
	for _, c := range p.sample.inTurns() {
		triple := tripleData{
			ID: c.id, Model: c.model, Relation: relations[c.relation], Head: indexOf(c.head), Tail: indexOf(c.tail),
			Score: c.score, Percent: percent(c.score), Parts: c.parts, Origin: c.origin,
		}
		models = append(models, c.model)
		marked := markedExample{c.relation, c.example}
		triple.Example, triple.Note = exampleAndNote(c.example, settled[marked], b.earlier[marked])
		if cmp.Or(settled[marked], b.earlier[marked]) != "" {
			taught = append(taught, triple)
		} else {
			data.Triples = append(data.Triples, triple)
		}
	}
	data.Triples = append(data.Triples, taught...)
	slices.Sort(models)
	data.Download = newDownload(b, names, slices.Compact(models))
	return data
}

func exampleAndNote(example, settled, earlier string) (quoted, note string) {
	switch {
	case example == "":
		return "", "cannot be an example"
	case settled == right:
		return "", "already an example in the relation files"
	case settled == wrong:
		return "", "already a counterexample in the relation files"
	case earlier != "":
		return quote(example), "marked " + earlier + " in an earlier round"
	default:
		return quote(example), ""
	}
}

func (p *Page) isSymmetric(relation string, b basis) bool {
	for _, run := range p.runs {
		if slices.Contains(run.Symmetric, relation) {
			return true
		}
	}
	return b.relations[relation].Symmetric
}

// floor is the tenth at or below every score and every run's threshold.
func (p *Page) floor() int {
	lowest := 90
	if len(p.runs) == 0 {
		lowest = 50 // extract's default
	}
	for _, run := range p.runs {
		lowest = min(lowest, percent(float32(run.Threshold)))
	}
	for _, scores := range p.scores {
		lowest = min(lowest, slices.IndexFunc(scores[:], func(count int64) bool { return count > 0 }))
	}
	return lowest / 10 * 10
}
