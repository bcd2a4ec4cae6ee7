package linking

import (
	"slices"
	"strings"
)

// sameForm maps the long spellings of legal forms to the short ones.
var sameForm = map[string]string{"incorporated": "inc", "corporation": "corp", "company": "co", "limited": "ltd"}

// linkOrganisations merges "Acme" into "Acme Inc." or "Acme Motors", and "the Bank" into the bank before it.
// What follows "of" is never a short name: "Japan" is not "Bank of Japan".
func (d *document) linkOrganisations() {
	var organisations []*entity
	for _, e := range d.entities {
		if e.kind == organisation && e.mergedInto == nil && len(e.words) > 0 && len(e.words) <= longestName {
			organisations = append(organisations, e)
		}
	}
	slices.SortStableFunc(organisations, func(a, b *entity) int { return len(b.key) - len(a.key) })
	for _, e := range organisations {
		core, _ := cutLegalForm(e.words)
		fuller := d.organisations.find(joinWords(core), func(f *entity) bool { return d.goesBy(f, e) })
		if len(fuller) == 1 {
			e.mergeInto(fuller[0])
		}
		for _, short := range shortNames(e.words) {
			d.organisations.add(short, e)
		}
	}
}

func cutLegalForm(words []string) (core []string, form string) {
	for len(words) > 1 {
		size := 1
		if len(words) > 2 && isInitial(words[len(words)-1]) && isInitial(words[len(words)-2]) { // "S.A."
			size = 2
		}
		last := strings.Join(words[len(words)-size:], "")
		if !lookUp(last).is(legalForm) && (form == "" || last != "&" && last != "and") {
			break
		}
		if short, found := sameForm[last]; found {
			last = short
		}
		words, form = words[:len(words)-size], last+form
	}
	return words, form
}

// shortNames lists the keys that an organisation may go by: the starts of its name, and its head noun.
func shortNames(words []string) []string {
	core, _ := cutLegalForm(words)
	names := []string{joinWords(core), headOf(words)}
	for size := len(core) - 1; size > 0 && !slices.Contains(core, "of"); size-- {
		names = append(names, joinWords(core[:size]))
	}
	return names
}

// headOf returns the "Bank" of "Orbis Bank" and of "Bank of Japan".
func headOf(words []string) string {
	if at := slices.IndexFunc(words, func(word string) bool { return word == "of" || word == "for" }); at > 0 {
		return words[at-1]
	}
	return words[len(words)-1]
}

// goesBy reports whether short, which is among the short names of full, stands for it in this document.
func (d *document) goesBy(full, short *entity) bool {
	core, form := cutLegalForm(short.words)
	fullCore, fullForm := cutLegalForm(full.words)
	if slices.Equal(core, fullCore) {
		return form == "" || form == fullForm
	}
	first := d.context[short.first]
	if form != "" || short.first < full.first && !first.heading || d.meet(short, full) {
		return false
	}
	if short.isCommonNoun() || core[0] != fullCore[0] { // "the Bank", "the Stars"
		return short.key == headOf(full.words) && first.definite
	}
	return isFormalName(full, short) || len(core) == 1 && (first.role == subject || first.role == possessor)
}

// isFormalName reports whether full is short followed by a legal form or by words such as "Motors".
func isFormalName(full, short *entity) bool {
	if len(full.words) <= len(short.words) || !slices.Equal(full.words[:len(short.words)], short.words) {
		return false
	}
	_, form := cutLegalForm(full.words)
	return form != "" || !slices.ContainsFunc(full.words[len(short.words):], func(word string) bool { return !lookUp(word).is(descriptor) })
}

// meet reports whether one sentence has both names, as in "Sony Music is part of Sony". A short name that follows
// in brackets, or as the subject of a later clause, does not count.
func (d *document) meet(short, full *entity) bool {
	return slices.ContainsFunc(short.mentions, func(mention int) bool {
		at, _ := slices.BinarySearch(full.mentions, mention)
		context := d.context[mention]
		for _, near := range full.mentions[max(0, at-1):min(len(full.mentions), at+1)] {
			restated := near < mention && (context.role == aside || context.role == subject)
			if d.mentions[near].Overlaps(d.mentions[mention].Span) || d.context[near].sentence == context.sentence && !restated {
				return true
			}
		}
		return false
	})
}
