package linking

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"triplemill/schemas"
)

// GlobalID is the id that a full name of this type has in every document.
func GlobalID(entityType, name string) string {
	if kindOf(entityType) == person {
		name = withoutTitles(clean(name))
	}
	return schemas.Hash(entityType, Normalize(name))
}

// Normalize returns the form in which names are compared: without letter case, a leading "the", the full stops
// of abbreviations or commas between words. Signs stay, so "C", "C++" and "C#" differ. Stored ids depend on it.
func Normalize(name string) string { return joinWords(nameWords(clean(name))) }

// clean returns a name as it is shown: in NFC, with single spaces, and without control characters or soft hyphens.
func clean(name string) string {
	plain := !strings.Contains(name, "  ")
	for i := 0; plain && i < len(name); i++ {
		plain = ' ' <= name[i] && name[i] <= '~'
	}
	if plain {
		return strings.TrimSpace(name)
	}
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\u00AD' || r == '\uFEFF' || r == '\u200B' {
			return -1
		}
		return r
	}, name)
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// nameWords cuts a clean name into folded words.
func nameWords(name string) []string {
	words := strings.Fields(strings.ReplaceAll(fold(name), ", ", " "))
	if len(words) > 1 && words[0] == "the" {
		return words[1:]
	}
	return words
}

// fold drops letter case and the full stops after letters, and makes apostrophes and hyphens plain.
func fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r == '.' || r >= utf8.RuneSelf }) {
		return strings.ToLower(name)
	}
	previous := ' '
	return strings.Map(func(r rune) rune {
		afterLetter := unicode.IsLetter(previous)
		previous = r
		switch {
		case r == '.' && afterLetter:
			return ' '
		case r == '’' || r == '‘':
			return '\''
		case r == '‐' || r == '‑' || r == '–':
			return '-'
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, name)
}

// joinWords closes up initials, so that "U.S." is "US" and "J. R. Reed" is "J.R. Reed".
func joinWords(words []string) string {
	if len(words) == 1 {
		return words[0]
	}
	joined := make([]byte, 0, 64)
	for i, word := range words {
		if i > 0 && (!isInitial(word) || !isInitial(words[i-1])) {
			joined = append(joined, ' ')
		}
		joined = append(joined, word...)
	}
	return string(joined)
}

func isInitial(word string) bool {
	r, size := utf8.DecodeRuneInString(word)
	return size == len(word) && unicode.IsLetter(r)
}

// cutTitles splits a clean name into its leading titles ("Prof. Dr.") and the rest, and drops a possessive "'s".
func cutTitles(name string) (rest string, implied gender) {
	for {
		first, more, found := strings.Cut(name, " ")
		word := lookUp(strings.TrimSuffix(first, "."))
		if !found || !word.is(title) {
			return strings.TrimSuffix(strings.TrimSuffix(name, "'s"), "’s"), implied
		}
		name, implied = more, max(implied, word.gender)
	}
}

// withoutTitles leaves "Mrs. Reed" whole, since there the title is what tells her from "Mr. Reed".
func withoutTitles(name string) string {
	if rest, _ := cutTitles(name); strings.Contains(rest, " ") || !strings.Contains(name, " ") && rest != "" {
		return rest
	}
	return name
}

// A kind is what the linking rules know of an entity type.
type kind uint8

const (
	other kind = iota // a type of the user's own
	person
	organisation
	place
	work
	value // a date or a number, which is never referred back to
)

// kindOf knows the built-in types, and the names that other taggers give them.
func kindOf(entityType string) kind {
	switch entityType {
	case "PER", "PERSON", "PEOP", "PEOPLE":
		return person
	case "ORG", "ORGANIZATION", "ORGANISATION", "COMPANY":
		return organisation
	case "LOC", "LOCATION", "GPE", "PLACE", "CITY", "COUNTRY", "FAC":
		return place
	case "MISC", "WORK_OF_ART", "PRODUCT", "EVENT":
		return work
	case "TIME", "DATE", "NUM", "NUMBER", "CARDINAL", "ORDINAL", "MONEY", "PERCENT", "QUANTITY":
		return value
	}
	if upper := strings.ToUpper(entityType); upper != entityType {
		return kindOf(upper)
	}
	return other
}
