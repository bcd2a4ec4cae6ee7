// Package linking decides which mentions of a document are one entity, and gives each entity its name and id.
// Repeats and the user's ids are linked in any language; the other rules are for English. Where the text leaves
// a link in doubt it is not made, since a wrong edge does a graph more harm than a missing one.
package linking

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"triplemill/schemas"
)

// Link sets the Name and ID of mentions, which are sorted by start and may nest. An anaphor gets its entity's
// Type too, or stays without an ID. A short name that the tagger typed unlike its entity takes that entity's Type.
func Link(docID, text string, sentences []schemas.Span, mentions []schemas.Mention) {
	if len(mentions) == 0 {
		return
	}
	d := newDocument(text, mentions)
	defer d.release()
	d.readPhrases(sentences)
	d.groupRepeats()
	d.linkAcronyms()
	d.linkOrganisations()
	d.linkPeople()
	d.linkMistyped()
	d.resolveAnaphors()
	d.assignIDs(docID)
	d.titleBareNames()
	for i := range mentions {
		m := &mentions[i]
		if e := d.entityOf[i].root(); e != nil {
			m.Name, m.ID = e.name, e.id
			if m.Anaphor || m.Tagged {
				m.Type = e.entityType
			}
		}
	}
}

// assignIDs gives an entity the global id of its name, unless the name is too little to know it by in
// another document, or two entities of this one share it.
func (d *document) assignIDs(docID string) {
	for _, e := range d.entities {
		if e.mergedInto == nil && e.kbID == "" {
			e.id = e.globalID()
			d.holders[e.id]++
		}
	}
	seen := map[string]int{}
	for _, e := range d.entities {
		switch {
		case e.kbID != "":
			e.id = e.kbID
		case e.mergedInto == nil && (d.holders[e.id] > 1 || e.isLocal()):
			seen[e.id]++
			e.id = schemas.Hash(e.id, docID, strconv.Itoa(seen[e.id]))
		}
	}
}

func (e *entity) globalID() string {
	if e.kind == person { // its key leaves out the title that its name may keep
		return GlobalID(e.entityType, e.name)
	}
	return schemas.Hash(e.entityType, e.key)
}

// isLocal reports whether a name is a bare surname or first name, a pronoun, or a noun such as "the Company".
func (e *entity) isLocal() bool {
	if len(e.words) != 1 {
		return len(e.words) == 0
	}
	if e.kind == person { // Chinese, Japanese and Korean write a full name as one word
		first, size := utf8.DecodeRuneInString(e.words[0])
		return size == len(e.words[0]) || !unicode.In(first, unicode.Han, unicode.Hangul, unicode.Hiragana) && !strings.ContainsAny(e.name, "・·")
	}
	return isPronoun(nextWord(e.name, 0)) || e.isCommonNoun()
}

func (e *entity) isCommonNoun() bool {
	return len(e.words) == 1 && (e.kind == organisation || e.kind == place) && lookUp(e.words[0]).is(anaphoric)
}
