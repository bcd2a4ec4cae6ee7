package linking

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// linkAcronyms merges an acronym into the name that it is defined with, or else into the only name with its initials.
func (d *document) linkAcronyms() {
	var acronyms []*entity
	for _, e := range d.entities {
		if e.kind != value && e.mergedInto == nil && isAcronym(e.name) {
			acronyms = append(acronyms, e)
		}
	}
	if len(acronyms) == 0 {
		return
	}
	defined, byInitials := index{}, index{}
	for _, e := range acronyms {
		byInitials[e.key] = nil
	}
	for _, e := range d.entities {
		if e.kind != value && len(e.words) > 1 && len(e.words) <= longestName && !isAcronym(e.name) {
			core, _ := cutLegalForm(e.words)
			for _, key := range []string{initials(core, true), initials(e.words, true), initials(e.words, false)} {
				if _, wanted := byInitials[key]; wanted {
					byInitials.add(key, e)
				}
			}
		}
	}
	for _, e := range acronyms {
		for _, mention := range e.mentions {
			if full := d.definition(mention); full != nil && abbreviates(e, full) {
				defined.add(e.key, full)
			}
		}
	}
	for _, e := range acronyms {
		full := defined.find(e.key, func(f *entity) bool { return f.entityType == e.entityType || d.mentions[e.first].Tagged })
		if len(defined[e.key]) == 0 {
			full = byInitials.find(e.key, func(f *entity) bool { return f.entityType == e.entityType && !d.areListed(e, f) })
		}
		if len(full) == 1 {
			e.mergeInto(full[0])
		}
	}
}

// isAcronym accepts "WHO", "U.S.", "AT&T" and "DoJ".
func isAcronym(name string) bool {
	const longest = 10
	name = strings.TrimPrefix(strings.TrimPrefix(name, "the "), "The ")
	upper, lower := 0, 0
	for _, r := range name {
		switch {
		case unicode.IsUpper(r):
			upper++
		case unicode.IsLower(r):
			lower++
		case r != '.' && r != '&':
			return false
		}
	}
	return upper >= 2 && upper > lower && upper+lower <= longest
}

func initials(words []string, skipMinor bool) string {
	letters := make([]byte, 0, 32)
	for _, word := range words {
		for more := true; more; {
			var part string
			part, word, more = strings.Cut(word, "-")
			if _, size := utf8.DecodeRuneInString(part); !skipMinor || part != "&" && !lookUp(part).is(preposition|conjunction|determiner) {
				letters = append(letters, part[:size]...)
			}
		}
	}
	return string(letters)
}

// definition returns the entity on the other side of the bracket in "Full Name (FN)" or "FN (Full Name)".
func (d *document) definition(mention int) *entity {
	const widestGap = len(` (the “`) + 2
	for _, first := range []int{mention - 1, mention} {
		if first < 0 || first+1 == len(d.mentions) {
			continue
		}
		from, to := d.mentions[first].End, d.mentions[first+1].Start
		if from < to && to-from <= widestGap && strings.TrimSuffix(strings.Trim(d.text[from:to], " \r\n.\"“"), "the") == "(" {
			if first == mention {
				return d.entityOf[first+1]
			}
			return d.entityOf[first]
		}
	}
	return nil
}

// abbreviates reports whether the acronym's letters come in order in the name, starting with its first.
func abbreviates(acronym, full *entity) bool {
	if full.kind == value || isAcronym(full.name) || full.kind == place && len(full.words) == 1 || full.kind == person && acronym.kind != person {
		return false
	}
	rest := full.key
	for i, letter := range acronym.key {
		at := strings.IndexRune(rest, letter)
		if letter == '&' {
			continue
		}
		if at < 0 || i == 0 && at > 0 {
			return false
		}
		rest = rest[at+utf8.RuneLen(letter):]
	}
	return true
}

// areListed reports whether the two first appear as "X and Y", which makes them two things.
func (d *document) areListed(a, b *entity) bool {
	first, second := min(a.first, b.first), max(a.first, b.first)
	return second == first+1 && d.context[second].joined
}
