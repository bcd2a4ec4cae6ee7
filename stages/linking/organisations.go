package linking

import (
	"slices"
	"strings"
)

// sameForm maps the long spellings of legal forms to the short ones.
var sameForm = map[string]string{"incorporated": "inc", "corporation": "corp", "company": "co", "limited": "ltd"}

// linkOrganisations merges "Acme" into "Acme Inc." or "Acme Motors", and "the Bank" into the bank before it.
// A name is shortened only from its end, and only by words that tell nothing apart: "Japan" is not "Bank of Japan".
func (d *document) linkOrganisations() {
	var organisations []*entity
	for _, e := range d.entities {
		if e.kind == organisation && e.mergedInto == nil && len(e.words) > 0 && len(e.words) <= longestName {
			organisations = append(organisations, e)
		}
	}
	slices.SortStableFunc(organisations, func(a, b *entity) int { return len(b.key) - len(a.key) })
	d.organisations = index{}
	for _, e := range organisations {
		core, form := cutLegalForm(e.words)
		fuller := d.organisations.find(joinWords(core), func(f *entity) bool {
			fullCore, fullForm := cutLegalForm(f.words)
			if len(fullCore) == len(core) && !e.isCommonNoun() {
				return form == "" || form == fullForm
			}
			return form == "" && f.mentions[0] < e.mentions[0] && !d.meet(e, f)
		})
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

// shortNames lists the keys that an organisation may go by.
func shortNames(words []string) []string {
	core, form := cutLegalForm(words)
	names := []string{joinWords(core)}
	for i, word := range words {
		if lookUp(word).is(anaphoric) && (i == len(words)-1 || words[i+1] == "of" || words[i+1] == "for") {
			names = append(names, word)
		}
	}
	if slices.Contains(core, "of") {
		return names
	}
	for len(core) > 1 && (form != "" || lookUp(core[len(core)-1]).is(descriptor)) { // the press cuts a company to its first word
		core = core[:len(core)-1]
		names = append(names, joinWords(core))
	}
	return names
}

// meet reports whether a short name first appears in a sentence with the full one, and not as its label in brackets
// or the subject of a later clause: "Sony Music is part of Sony".
func (d *document) meet(short, full *entity) bool {
	first := d.context[short.mentions[0]]
	before, _ := slices.BinarySearch(full.mentions, short.mentions[0])
	together := func(i int) bool {
		return i < len(full.mentions) && d.context[full.mentions[i]].sentence == first.sentence
	}
	return (together(before-1) || together(before)) && first.role != aside && first.role != subject
}
