package linking

import (
	"slices"
	"strings"
	"unicode"
)

// mostRivals is how many entities a short name is compared with. One that might mean more stays unlinked,
// which keeps the cost linear in a list of names.
const mostRivals = 16

// An entity starts as the mentions that share a spelling or an id of the user's, and may then merge into a fuller one.
type entity struct {
	name       string
	words      []string // of the name, folded; a person's without titles
	key        string   // the words, joined
	entityType string
	kind       kind
	kbID       string
	supplied   bool  // the user gave it an id, so no rule merges it into another
	mentions   []int // its own, in order
	first      int   // the earliest mention, also of those merged into it
	mergedInto *entity
	id         string

	gender       gender
	classes      uint64
	timesSubject int
	uses         int // the mentions that were linked to it before mistyped ones are
}

func (e *entity) root() *entity {
	for e != nil && e.mergedInto != nil {
		e = e.mergedInto
	}
	return e
}

func (e *entity) mergeInto(fuller *entity) {
	if fuller = fuller.root(); fuller == e || e.supplied || e.mergedInto != nil {
		return
	}
	e.mergedInto = fuller
	fuller.first = min(fuller.first, e.first)
	fuller.classes |= e.classes
	if fuller.gender == unknownGender {
		fuller.gender = e.gender
	}
}

// An index lists entities under the short names that they may go by.
type index map[string][]*entity

func (x index) add(key string, e *entity) {
	if listed := x[key]; len(listed) <= mostRivals && !slices.Contains(listed, e) {
		x[key] = append(listed, e)
	}
}

// find returns the distinct entities under key that pass, or none if there are too many to tell apart.
func (x index) find(key string, passes func(*entity) bool) []*entity {
	if len(x[key]) > mostRivals {
		return nil
	}
	var found []*entity
	for _, e := range x[key] {
		if passes(e) && !slices.Contains(found, e.root()) {
			found = append(found, e.root())
		}
	}
	return found
}

// spelled returns the entity that mention i would be on its own.
func (d *document) spelled(i int) entity {
	m := &d.mentions[i]
	e := entity{name: clean(d.text[m.Start:m.End]), entityType: m.Type, kind: kindOf(m.Type)}
	if rest, found := strings.CutPrefix(e.name, "the "); found && nextWord(rest, 0).capital {
		e.name = rest
	}
	bare := e.name
	if e.kind == person {
		bare, e.gender = cutTitles(e.name)
		e.name = withoutTitles(e.name)
		if e.gender == unknownGender && d.context[i].is(title) {
			e.gender = d.context[i].gender
		}
	}
	e.words = nameWords(bare)
	e.key = joinWords(e.words)
	return e
}

// A group is what the repeats of a name have in common.
type group struct {
	kbID, localID, entityType, key string
	gender                         gender // "Mr. Reed" is not "Mrs. Reed"
	alone                          int
}

// groupRepeats makes an entity of the mentions that share an id of the user's or, without one, a type and a spelling.
func (d *document) groupRepeats() {
	kbIDs := map[string]string{}
	for i := range d.mentions {
		if m := &d.mentions[i]; m.LocalID != "" && m.KBID != "" && kbIDs[m.LocalID] == "" {
			kbIDs[m.LocalID] = m.KBID
		}
	}
	supplied := index{}
	for i := range d.mentions {
		m := &d.mentions[i]
		if m.Anaphor {
			continue
		}
		spelled := d.spelled(i)
		g := group{kbID: m.KBID}
		if g.kbID == "" {
			g.kbID = kbIDs[m.LocalID]
		}
		switch {
		case g.kbID != "":
		case m.LocalID != "":
			g.localID = m.LocalID
		case len(spelled.words) == 1 && isPronoun(nextWord(spelled.name, 0)): // a supplied "she" is no repeat of another
			g.alone = i + 1
		case len(spelled.words) == 1:
			g.entityType, g.key, g.gender = m.Type, spelled.key, spelled.gender
		default:
			g.entityType, g.key = m.Type, spelled.key
		}
		e := d.groups[g]
		if e == nil {
			d.made = append(d.made, entity{mentions: d.numbers[i : i : i+1], first: i, kbID: g.kbID, supplied: g.kbID != "" || g.localID != ""})
			e = &d.made[len(d.made)-1]
			d.groups[g], d.entities = e, append(d.entities, e)
		}
		e.take(i, &spelled, d.context[i])
		if d.entityOf[i] = e; e.supplied {
			supplied.add(m.Type+" "+spelled.key, e)
		}
	}
	for _, e := range d.entities {
		e.readName()
		if len(supplied) > 0 {
			if same := supplied[e.entityType+" "+e.key]; len(same) == 1 {
				e.mergeInto(same[0])
			}
		}
	}
}

// take adds a mention to e, which takes its spelling if that is the fullest so far.
func (e *entity) take(mention int, spelled *entity, context phrase) {
	if len(e.mentions) == 0 || spelled.name != e.name && slices.Compare(spelled.fullness(), e.fullness()) > 0 {
		e.name, e.words, e.key, e.entityType, e.kind = spelled.name, spelled.words, spelled.key, spelled.entityType, spelled.kind
	}
	e.mentions = append(e.mentions, mention)
	e.classes |= context.classes
	if e.gender == unknownGender {
		e.gender = spelled.gender
	}
	if e.gender == unknownGender {
		e.gender = context.gender
	}
}

// fullness ranks spellings: a name over a pronoun or a description, then the longer, then one that is not in capitals.
func (e *entity) fullness() []int {
	rank := []int{0, len(e.key), 0}
	switch {
	case len(e.words) == 1 && isPronoun(nextWord(e.name, 0)):
	case strings.ContainsFunc(strings.TrimPrefix(e.name, "The "), unicode.IsUpper):
		rank[0] = 2
	default:
		rank[0] = 1
	}
	if strings.ContainsFunc(e.name, unicode.IsLower) {
		rank[2] = 1
	}
	return rank
}

// readName learns what a name itself tells: a first name's gender, or that "Leeds University" is a university.
func (e *entity) readName() {
	if len(e.words) == 0 {
		return
	}
	first := lookUp(e.words[0])
	if e.kind == other && len(e.words) == 2 && first.givenName != unknownGender { // a type such as SCIENTIST
		e.kind = person
	}
	if e.kind == person && e.gender == unknownGender {
		if e.gender = first.gender; len(e.words) > 1 && first.givenName != unknownGender {
			e.gender = first.givenName
		}
	}
	if e.kind != organisation && e.kind != place {
		return
	}
	head := headOf(e.words)
	if noun := lookUp(head); noun.is(legalForm) && e.kind == organisation {
		e.classes |= companyClass
	} else if noun.describes(e.kind) && head != "group" {
		e.classes |= noun.classes
	}
}
