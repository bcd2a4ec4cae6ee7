package linking

import "strings"

// readUnnamed notes a noun phrase that starts at word i, unless it ends in a name or only describes one.
func (r *reader) readUnnamed(i int) {
	previous := r.words.at(i - 1)
	if r.governed && previous.mention != noMention && r.open { // "In 1990 the…"
		r.governed = false
	}
	if r.open && !r.governed || previous.is(copula) || strings.EqualFold(previous.text, "as") || previous.mark == ',' && !r.fronted {
		return
	}
	head, last := r.nounPhrase(i)
	next := r.words.at(last + 1)
	namedNext := next.mark == ',' || next.text == "of" && head.kinds == 1<<place
	if r.words.at(last).mention != noMention || namedNext && r.words.at(last+2).mention != noMention {
		return
	}
	switch {
	case !r.open && previous.is(reporting|conjunction) && r.words.verbFollows(last):
		r.openClause()
	case !r.governed && previous.text == "and" && r.lastVerb.is(copula) && r.subject >= 0: // "is a track and the second single"
		r.phrases[r.subject].learn(head)
	case !r.governed:
		r.add(phrase{sense: head, mention: noMention}, object)
	case head.classes != 0 && r.words[i].text != "the" || head.is(personNoun):
		r.add(phrase{sense: head, mention: noMention}, oblique)
	}
}

// nounPhrase returns the head of the phrase that follows word i, and where it ends.
func (r *reader) nounPhrase(i int) (head sense, last int) {
	const longest = 12
	for last = i; last < i+longest; last++ {
		next := r.words.at(last + 1)
		isName := next.mention != noMention && !r.mentions[next.mention].Anaphor
		known := head.classes != 0 || head.is(personNoun)
		switch {
		case last == i && next.is(determiner), next.mark == '"', !known && (next.isAdverb() || next.mark == '-' || next.mark == '/'):
		case known && next.isVerb(), !isName && !next.isContent(), last > i && next.isPast() && r.words.at(last+2).is(functional):
			return head, last
		default:
			head = next.sense
		}
	}
	return head, last
}

// describe gathers what the words around a name say of it: "her husband X", "Mrs. X", "the city of X", "X, a bank".
func (r *reader) describe(p *phrase, i int) {
	before := i - 1
	if w := r.words.at(before); w.mark == '"' || w.mark == '.' || w.mark == ',' && r.words.at(before-2).is(possessive|determiner) {
		before--
	} else if w.text == "of" && r.words.at(before-1).kinds == 1<<place && kindOf(r.mentions[p.mention].Type) == place {
		before--
	}
	if w := r.words.at(before); w.mention == noMention {
		p.learn(w.sense)
		p.traits |= w.traits & (title | kin)
	}
	if r.words.at(i+1).mark == ',' && r.words.at(i+2).is(determiner|possessive) && !r.fronted && (!r.open || !r.governed) {
		described, last := r.nounPhrase(i + 2)
		if !r.words.verbFollows(last) || r.open {
			p.learn(described)
		}
	}
	if next := r.words.at(i + 1); next.is(personalVerb) || next.is(copula) && r.words.at(i+2).is(personalVerb) {
		p.traits |= personalVerb
	}
}

// learn takes in a noun that describes the phrase. An anaphor keeps its own sense.
func (p *phrase) learn(noun sense) {
	if p.is(pronoun | anaphoric) {
		return
	}
	p.classes |= noun.classes
	if noun.is(personNoun) && p.gender == unknownGender {
		p.gender = noun.gender
	}
}
