package linking

import (
	"cmp"
	"slices"
	"strings"
)

// longestName is the most words that a name is taken apart into.
const longestName = 10

// linkPeople merges "Marie Curie" into "Marie Salomea Curie", and then links each "Curie" and "Marie".
func (d *document) linkPeople() {
	var people []*entity
	for _, e := range d.entities {
		if (e.kind == person || e.kind == other && len(e.words) == 1) && e.mergedInto == nil && len(e.words) > 0 && len(e.words) <= longestName {
			people = append(people, e)
		}
	}
	slices.SortStableFunc(people, func(a, b *entity) int { return cmp.Or(len(b.words)-len(a.words), len(b.key)-len(a.key)) })
	byWord := d.people
	for _, e := range people {
		if len(e.words) == 1 {
			d.linkBareName(e, byWord)
			continue
		}
		words, _ := personWords(e)
		fuller := byWord.find(words[len(words)-1], func(f *entity) bool { return shortens(e, f) && !d.setApart(e, f) })
		if len(fuller) == 1 {
			e.mergeInto(fuller[0])
		}
		for _, word := range words {
			byWord.add(word, e)
		}
	}
	linkTitled(people, byWord)
}

// linkTitled joins "Reed" and "Mr. Reed" where the document has no other Reed.
func linkTitled(people []*entity, byWord index) {
	bare := index{}
	for _, e := range people {
		if e.kind == person && len(e.words) == 1 && len(byWord[e.key]) == 0 {
			bare.add(e.entityType+" "+e.key, e)
		}
	}
	for _, pair := range bare {
		if len(pair) == 2 && pair[0].gender.agrees(pair[1].gender) {
			pair[1].mergeInto(pair[0])
		}
	}
}

// personWords splits off a "Jr." or "III", and takes the quotes from a nickname.
func personWords(e *entity) (words []string, generationMark string) {
	for i, word := range e.words {
		if i > 0 && lookUp(word).is(generation) {
			generationMark = word
		} else {
			words = append(words, strings.Trim(word, `"“”'()`))
		}
	}
	return words, generationMark
}

// shortens reports whether short is full with words left out or cut to initials.
func shortens(short, full *entity) bool {
	some, shortMark := personWords(short)
	all, fullMark := personWords(full)
	if shortMark != fullMark || !short.gender.agrees(full.gender) {
		return false
	}
	matches := func(a, b string) bool { return a == b || isInitial(a) && strings.HasPrefix(b, a) }
	if len(some) > 2 && len(all) > 2 && matches(some[0], all[0]) && !matches(some[1], all[1]) && isInitial(some[1]) {
		return false // George W. Bush is not George H. W. Bush
	}
	for i, word := range some {
		at := slices.IndexFunc(all, func(whole string) bool { return matches(word, whole) })
		if at < 0 || i == 0 && at > 0 && isInitial(word) {
			return false
		}
		all = all[at+1:]
	}
	return true
}

// setApart reports whether the text brings in the later of two like names as someone else: "and X", "his son X".
func (d *document) setApart(a, b *entity) bool {
	later := d.context[max(a.first, b.first)]
	return later.is(kin) || later.joined || later.relative && later.role != subject
}

// linkBareName links each mention of a one-word name to the person whom it can only mean there.
func (d *document) linkBareName(bare *entity, byWord index) {
	if bare.supplied {
		return
	}
	for _, mention := range bare.mentions {
		if meant := d.personMeant(bare, mention, byWord); meant != nil {
			d.entityOf[mention] = meant
		}
	}
}

func (d *document) personMeant(bare *entity, mention int, byWord index) *entity {
	context := d.context[mention]
	all := byWord.find(bare.key, func(e *entity) bool {
		return e.root().gender.agrees(bare.gender) && (bare.kind != other || bare.entityType == e.entityType)
	})
	earlier := slices.DeleteFunc(slices.Clone(all), func(e *entity) bool { return e.first > mention })
	switch {
	case context.is(kin): // "her son Pierre" is not the Pierre whom the text is about
		earlier = slices.DeleteFunc(earlier, func(e *entity) bool { return !d.context[e.first].relative })
	case len(earlier) == 0: // a headline comes before the full name
		earlier = slices.DeleteFunc(all, func(e *entity) bool { return d.context[e.first].relative })
	case len(earlier) > 1: // a life story keeps the surname for its subject, and not for the family
		earlier = slices.DeleteFunc(earlier, func(e *entity) bool { return d.context[e.first].relative && !d.justActed(e, mention) })
	}
	if len(earlier) != 1 {
		return nil
	}
	return earlier[0]
}

// justActed reports whether e was a subject in the two sentences before a mention.
func (d *document) justActed(e *entity, mention int) bool {
	at, _ := slices.BinarySearch(e.mentions, mention)
	if at == 0 {
		return false
	}
	last := d.context[e.mentions[at-1]]
	return last.role == subject && d.context[mention].sentence-last.sentence <= 2
}

// titleBareNames shows "President Reed" for a person whom the document calls by one word and a title.
// A longer office is left out whole, since "Vice President Reed" is no "President Reed".
func (d *document) titleBareNames() {
	for _, e := range d.entities {
		if e.kind != person || e.mergedInto != nil || strings.Contains(e.name, " ") {
			continue
		}
		start := d.mentions[e.first].Start
		before := strings.Fields(d.text[max(0, start-48):start])
		if !d.mentions[e.first].Tagged || len(before) == 0 || d.text[start-1] != ' ' {
			continue
		}
		last := before[len(before)-1]
		if !lookUp(strings.TrimSuffix(last, ".")).is(title) || !nextWord(last, 0).capital || len(last) > len("Prof.") && strings.HasSuffix(last, ".") {
			continue
		}
		if earlier := before[max(0, len(before)-2)]; len(before) == 1 || !nextWord(earlier, 0).capital && earlier != "vice" && earlier != "deputy" ||
			strings.ContainsAny(earlier[len(earlier)-1:], ",;:") {
			e.name = last + " " + e.name
		}
	}
}
