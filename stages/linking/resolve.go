package linking

// Salience: how likely a phrase is to be what a later anaphor means. An anaphor links only to an entity that
// leads every rival by more than clearLead.
const (
	clearLead    = 25
	sameSentence = 25
	perSentence  = 30 // lost for each sentence between the two
	ownClause    = 35 // a possessive, or "said he", mostly points at the subject next to it
	established  = 10 // the entity has been a subject before: the text is about it
	unsureGender = 10
	likelyThing  = 5
	describedSo  = 60 // "the album" of something that the text has called an album
	leastForIt   = 45
	leastForNoun = 60

	personReach = 6  // sentences
	phraseReach = 64 // bounds the work in a sentence of thousands of names
)

var roleSalience = [...]int{aside: 25, oblique: 45, possessor: 50, object: 60, subject: 80}

// The first three lists of nouns in lexicon.txt.
const (
	companyClass = 1 << iota
	bandClass
	teamClass
)

// resolveAnaphors links the anaphors in reading order, so that each may build on those before it.
func (d *document) resolveAnaphors() {
	var topic *entity // what the document's first sentence is about, which "the film" may mean from any distance
	for i, p := range d.phrases {
		if p.mention == noMention {
			continue
		}
		if d.mentions[p.mention].Anaphor && !p.quoted {
			d.entityOf[p.mention] = d.antecedent(i, topic)
		}
		e := d.entityAt(p)
		if e == nil {
			continue
		}
		if e.gender == unknownGender {
			e.gender = p.gender
		}
		e.classes |= p.classes
		if p.role == subject {
			e.timesSubject++
			if topic == nil && p.sentence <= 1 {
				topic = e
			}
		}
	}
}

func (d *document) entityAt(p phrase) *entity {
	if p.mention == noMention {
		return nil
	}
	return d.entityOf[p.mention].root()
}

// A contest keeps the two most salient candidates. A nil entity is something without a name.
type contest struct {
	best             *entity
	lead, runnerUp   int
	anyone, anyRival bool
}

func (c *contest) enter(e *entity, salience int) {
	switch {
	case c.anyone && e != nil && e == c.best:
		c.lead = max(c.lead, salience)
	case !c.anyone:
		c.best, c.lead, c.anyone = e, salience, true
	case salience > c.lead:
		c.best, c.lead, c.runnerUp, c.anyRival = e, salience, c.lead, true
	case !c.anyRival || salience > c.runnerUp:
		c.runnerUp, c.anyRival = salience, true
	}
}

func (d *document) antecedent(i int, topic *entity) *entity {
	anaphor := d.phrases[i]
	reach := 1
	if anaphor.gender != unknownGender || anaphor.is(anaphoric) {
		reach = personReach
	}
	barred := d.barredFor(i)
	var c contest
	for j := i - 1; j >= max(0, i-phraseReach) && anaphor.sentence-d.phrases[j].sentence <= reach; j-- {
		candidate := d.phrases[j]
		e := d.entityAt(candidate)
		fit, fits := d.fit(anaphor, candidate, e)
		if !fits || e != nil && e == barred {
			continue
		}
		if j == i-1 && anaphor.joined && anaphor.is(possessive) && !anaphor.is(plural) { // "Tom Reed and his wife"
			return e
		}
		c.enter(e, fit+salience(anaphor, candidate, e))
	}
	if anaphor.fronted && anaphor.is(pronoun) {
		d.enterLaterSubject(&c, i)
	}
	if topic != nil && topic != barred && topic.classes&anaphor.classes != 0 && anaphor.describes(topic.kind) {
		c.enter(topic, describedSo+roleSalience[subject])
	}
	switch {
	case c.best == nil, c.anyRival && c.lead-c.runnerUp <= clearLead:
		return nil
	case anaphor.is(neuter|plural) && c.lead < leastForIt, anaphor.is(anaphoric) && c.lead < leastForNoun:
		return nil
	case anaphor.is(plural) && (c.best.kind != organisation || c.best.classes&(bandClass|teamClass) == 0):
		return nil
	}
	return c.best
}

// barredFor returns the subject of the anaphor's clause where it cannot be meant: "Orbis bought it", "Reed met him".
func (d *document) barredFor(i int) *entity {
	anaphor := d.phrases[i]
	if anaphor.is(possessive) {
		return nil
	}
	for j := i - 1; j >= max(0, i-phraseReach) && d.phrases[j].clause == anaphor.clause; j-- {
		if d.phrases[j].role == subject {
			return d.entityAt(d.phrases[j])
		}
	}
	return nil
}

// enterLaterSubject offers the name that follows in "After he left, Tom Reed…".
func (d *document) enterLaterSubject(c *contest, i int) {
	anaphor := d.phrases[i]
	for _, later := range d.phrases[i+1 : min(len(d.phrases), i+phraseReach)] {
		if later.sentence != anaphor.sentence {
			return
		}
		if later.role == subject && !later.fronted {
			if e := d.entityAt(later); e != nil {
				if fit, fits := d.fit(anaphor, later, e); fits {
					c.enter(e, fit+roleSalience[subject]+sameSentence)
				}
			}
			return
		}
	}
}

// fit reports whether the anaphor can stand for the candidate, whose entity is e, and adjusts its salience.
func (d *document) fit(anaphor, candidate phrase, e *entity) (adjustment int, fits bool) {
	isPerson, sex, classes := candidate.is(personNoun) || candidate.gender != unknownGender, candidate.gender, candidate.classes
	if e != nil {
		isPerson, sex, classes = e.kind == person, e.gender, e.classes
	}
	switch {
	case anaphor.gender != unknownGender:
		if sex == unknownGender {
			adjustment = -unsureGender
		}
		isPerson = isPerson || e == nil && classes == 0 && isSpeakerOf(candidate, anaphor) // "A passer-by said she…"
		return adjustment, isPerson && sex.agrees(anaphor.gender)
	case anaphor.is(plural): // anything may be part of "they"
		return 0, true
	case isPerson:
		return 0, false
	case anaphor.is(pronoun):
		if candidate.role == object { // "Acme released a phone. It…" is as likely the phone
			adjustment = likelyThing
		} else if candidate.role == oblique && (e == nil || e.kind == place) { // "in Oslo" is hardly ever meant
			adjustment = -2 * likelyThing
		}
		return adjustment, !candidate.is(plural) || e != nil
	case e != nil && !anaphor.describes(e.kind):
		return 0, false
	case classes&anaphor.classes != 0:
		return describedSo, true
	case e != nil && e.kind == organisation && anaphor.classes&companyClass != 0:
		return describedSo / 2, classes&^businessClasses() == 0
	default: // "Alien opened in May. The film…"
		return 0, e != nil && classes == 0 && candidate.role == subject && e.kind != other && anaphor.sentence-candidate.sentence <= 1
	}
}

// businessClasses are the classes of an organisation that do not keep it from being "the company".
func businessClasses() uint64 {
	return lookUp("airline").classes | lookUp("bank").classes | lookUp("label").classes | lookUp("network").classes
}

func isSpeakerOf(candidate, anaphor phrase) bool {
	return anaphor.reported && candidate.role == subject && candidate.sentence == anaphor.sentence && anaphor.clause-candidate.clause <= 2
}

func salience(anaphor, candidate phrase, e *entity) int {
	score := roleSalience[candidate.role]
	if distance := anaphor.sentence - candidate.sentence; distance > 0 {
		score -= perSentence * (distance - 1)
	} else {
		score += sameSentence
		if anaphor.is(possessive) && candidate.clause == anaphor.clause || isSpeakerOf(candidate, anaphor) {
			score += ownClause
		}
	}
	if e != nil && e.timesSubject > 1 {
		score += established
	}
	return score
}
