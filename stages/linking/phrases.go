package linking

import (
	"slices"
	"strings"

	"triplemill/schemas"
)

// A role is a phrase's place in its clause.
type role uint8

const (
	aside   role = iota // in brackets, in a quotation, or inside another mention
	oblique             // after a preposition, or modifying a noun
	possessor
	object
	subject
)

// A phrase is a mention, or a noun phrase without a name, which a pronoun might mean just as well.
type phrase struct {
	sense            // an anaphor's own; otherwise what the words around it say of it
	mention          int
	sentence, clause int
	role             role
	fronted          bool // it comes before the main subject: "In his youth, …"
	relative         bool // a word of kinship introduces it
	located          bool // "in", "at" or their like comes straight before it
	reported         bool // the last verb before it is "said" or its like
	joined           bool // it comes straight after a mention and "and"
	definite         bool // it comes straight after "the"
	heading          bool // its sentence has no closing punctuation
	quoted           bool
}

// A reader finds the phrases of sentences. It is no parser: it follows each clause only as far as telling
// the subject, the objects and the rest apart.
type reader struct {
	mentions []schemas.Mention
	phrases  []phrase
	words    sentence

	sentence, clause int
	brackets         int
	quoted           bool
	open             bool   // the clause has no subject yet
	governed         bool   // a preposition governs the current word
	fronted          bool   // the sentence began with a preposition or a subordinate clause, which has not ended
	kinship          bool   // the sentence has had a word of kinship
	relative         bool   // within "which owns Fabrikam", up to the next comma
	lastVerb         traits // of this sentence
	pending          *sense // the noun that is the subject, unless a name follows
	subject          int    // the clause's subject in phrases, or -1
}

func (d *document) readPhrases(sentences []schemas.Span) {
	r := reader{mentions: d.mentions, phrases: slices.Grow(d.phrases, len(d.mentions)+2*len(sentences)), words: d.words}
	next := 0
	for i, span := range sentences {
		r.words, next = readSentence(r.words[:0], d.text[:span.End], span.Start, d.mentions, next)
		r.sentence, r.brackets, r.quoted, r.kinship, r.lastVerb = i, 0, false, false, 0
		r.fronted = r.words.at(0).is(preposition | subordinator)
		r.openClause()
		for j := range r.words {
			r.read(j)
		}
	}
	d.phrases, d.words = r.phrases, r.words
	for _, p := range d.phrases {
		if p.mention != noMention {
			d.context[p.mention] = p
		}
	}
}

func (r *reader) openClause() {
	r.clause++
	r.open, r.governed, r.relative, r.pending, r.subject = true, false, false, nil, -1
}

func (r *reader) read(i int) {
	w := &r.words[i]
	r.kinship = r.kinship || w.is(kin)
	switch {
	case w.mark != 0:
		r.readMark(i)
	case w.mention != noMention:
		r.readMention(i)
	case r.brackets > 0:
	case w.is(speaker), w.is(pronoun) && !w.is(possessive) && r.words.verbFollows(i):
		r.openClause()
		r.add(phrase{mention: noMention}, subject)
	case w.is(preposition):
		r.governed = true
	case w.is(subordinator) && !r.open && !r.words.verbFollows(i):
		r.openClause()
	case w.text == "which" || w.text == "who":
		r.relative = true
	case w.is(determiner):
		r.readUnnamed(i)
	case r.isPredicate(i):
		r.readVerb(i)
	case r.open && !r.governed && w.isContent():
		r.pending = &w.sense
		if w.capital && r.words.at(i-1).capital && r.words.at(i-1).isContent() { // a name that the tagger missed
			w.traits |= personNoun
		}
	}
}

func (r *reader) readMark(i int) {
	switch r.words[i].mark {
	case '(', '[':
		r.brackets++
	case ')', ']':
		r.brackets = max(0, r.brackets-1)
	case '"': // the quotes round a title make no quotation
		if r.words.at(i+2).mark == '"' && !r.quoted || r.words.at(i-2).mark == '"' && !r.quoted {
			return
		}
		if r.quoted = !r.quoted; !r.quoted && r.words.at(i-1).mark != 0 {
			r.openClause()
		}
	case ';':
		if r.brackets == 0 {
			r.openClause()
		}
	case ',':
		if r.brackets == 0 {
			r.governed, r.fronted, r.relative = false, false, false
		}
	case '-', '–', '—': // a dateline, "OSLO (Agency) - ", is no subject
		if first := r.words[0].mention; r.lastVerb == 0 && r.brackets == 0 && r.subject >= 0 && first != noMention && kindOf(r.mentions[first].Type) == place {
			r.phrases[r.subject].role = aside
			r.openClause()
		}
	}
}

// isPredicate reports whether word i is a verb, and not a plural or an adjective that looks like one.
func (r *reader) isPredicate(i int) bool {
	w, previous := &r.words[i], r.words.at(i-1)
	if w.is(auxiliary | copula) {
		return !w.capital
	}
	if previous.is(determiner|possessive) || previous.mark == '\'' || r.words.at(i+1).is(personNoun) && r.open {
		return false
	}
	return w.isPast() || w.isVerb() && !r.governed && (r.pending != nil || !r.open && previous.mention != noMention)
}

func (r *reader) readVerb(i int) {
	w, next := &r.words[i], r.words.at(i+1)
	r.lastVerb = w.traits | verb
	switch {
	case r.open && w.is(copula) && next.mention != noMention && r.pending != nil && r.pending.is(personNoun): // "The founder was Tom Reed"
		r.governed = false
	case r.open && r.pending != nil:
		r.add(phrase{sense: *r.pending, mention: noMention}, subject)
	case r.open && !w.is(reporting): // "Founded in 1990, …"
		r.governed = true
	default:
		r.governed = false
		if w.is(copula) && r.subject >= 0 && (next.is(determiner) || r.words.at(i+2).is(determiner) && next.isAdverb()) {
			described, _ := r.nounPhrase(i + 1)
			r.phrases[r.subject].learn(described)
		}
	}
}

func (r *reader) readMention(i int) {
	w, previous, next := &r.words[i], r.words.at(i-1), r.words.at(i+1)
	m := &r.mentions[w.mention]
	if kindOf(m.Type) == value {
		r.governed = r.governed && (!r.open || !previous.is(preposition) || next.isContent())
		return
	}
	p := phrase{sense: w.sense, mention: w.mention, relative: r.kinship, reported: r.lastVerb.is(reporting)}
	p.joined = previous.text == "and" && r.words.at(i-2).mention != noMention
	p.located = previous.is(preposition) && previous.text != "by" && previous.text != "with"
	p.definite = strings.EqualFold(previous.text, "the") || strings.EqualFold(w.text[:min(len(w.text), len("the "))], "the ")
	p.heading = r.words[len(r.words)-1].mark == 0
	p.located = p.located || p.definite
	if !m.Anaphor {
		r.describe(&p, i)
	} else if w.is(possessive) && (!w.is(objective) || next.isContent() || next.mention != noMention || next.mark == '"') {
		p.traits &^= objective
		r.add(p, possessor)
		r.readUnnamed(i)
		return
	}
	p.traits &^= possessive
	r.add(p, r.roleOf(i))
}

// roleOf decides the role of the mention at word i, and opens a clause where it starts one.
func (r *reader) roleOf(i int) role {
	w, previous, next := &r.words[i], r.words.at(i-1), r.words.at(i+1)
	m := &r.mentions[w.mention]
	acts := r.words.verbFollows(i)
	sameKind := func(j int) bool {
		other := r.words.at(j).mention
		return other != noMention && kindOf(r.mentions[other].Type) == kindOf(m.Type)
	}
	switch {
	case r.brackets > 0:
		return aside
	case next.mark == '\'' && next.start == w.end():
		return possessor
	case w.is(objective) && !r.governed:
		return object
	case w.is(pronoun) && !w.is(objective) && (acts || !w.is(neuter)),
		acts && !r.open && previous.is(reporting|subordinator),
		acts && !r.open && (previous.is(conjunction) && !sameKind(i-2) || previous.mark == ',' && !sameKind(i-2)),
		acts && r.open && r.fronted && previous.is(subordinator):
		r.openClause()
		return subject
	case previous.mark == ',' && sameKind(i-2) && kindOf(m.Type) == place && !acts, // "Warsaw, Poland"
		!r.open && r.lastVerb == 0 && !previous.is(conjunction) && previous.mark != ',', previous.text == "or": // another name of the subject
		return oblique
	case (previous.mark == ',' && !acts || previous.is(conjunction)) && sameKind(i-2) && len(r.phrases) > 0: // a list
		return r.phrases[len(r.phrases)-1].role
	case r.governed && r.open && acts && r.pending == nil && !previous.is(preposition|determiner) && kindOf(m.Type) == person:
		return subject // "In the same year Reed left"
	case r.governed, kindOf(m.Type) != person && !acts && (next.isContent() || next.mention != noMention):
		return oblique
	case r.open:
		return subject
	default:
		return object
	}
}

func (r *reader) add(p phrase, as role) {
	p.sentence, p.clause, p.role, p.fronted, p.quoted = r.sentence, r.clause, as, r.fronted, r.quoted
	if as == subject {
		r.open, r.governed, r.pending, r.subject = false, false, nil, len(r.phrases)
	}
	if r.relative && as == object {
		p.role = oblique
	}
	if r.quoted || r.brackets > 0 {
		p.role = aside
	}
	r.phrases = append(r.phrases, p)
}
