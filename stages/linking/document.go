package linking

import (
	"slices"
	"sync"

	"triplemill/schemas"
)

// A document is the work of one call to Link.
type document struct {
	text     string
	mentions []schemas.Mention
	words    sentence // of the sentence that is being read
	phrases  []phrase
	context  []phrase  // by mention
	entityOf []*entity // by mention; nil for an anaphor that is not linked
	entities []*entity // in order of first mention
	numbers  []int     // by mention: room for the first of an entity's mentions
	made     []entity  // what those point into, so it never grows

	groups        map[group]*entity
	byKey         index
	people        index          // by each word of their names
	organisations index          // by their short names
	holders       map[string]int // how many entities have each global id
}

// mostReused is the most mentions of a document whose memory serves the next. Emptying a map costs by its greatest size.
const mostReused = 512

var spare = sync.Pool{New: func() any {
	return &document{groups: map[group]*entity{}, byKey: index{}, people: index{}, organisations: index{}, holders: map[string]int{}}
}}

func newDocument(text string, mentions []schemas.Mention) *document {
	d := spare.Get().(*document)
	d.text, d.mentions = text, mentions
	d.context = append(d.context, make([]phrase, len(mentions))...)
	d.entityOf = append(d.entityOf, make([]*entity, len(mentions))...)
	d.made, d.numbers = slices.Grow(d.made, len(mentions)), slices.Grow(d.numbers, len(mentions))
	return d
}

func (d *document) release() {
	if len(d.mentions) > mostReused {
		return
	}
	clear(d.groups)
	clear(d.byKey)
	clear(d.people)
	clear(d.organisations)
	clear(d.holders)
	d.text, d.mentions = "", nil
	d.phrases, d.context, d.entityOf, d.entities, d.made = d.phrases[:0], d.context[:0], d.entityOf[:0], d.entities[:0], d.made[:0]
	spare.Put(d)
}
