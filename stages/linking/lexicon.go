package linking

import (
	_ "embed" // for the word lists
	"strings"
)

type gender uint8

const (
	unknownGender gender = iota
	male
	female
)

func (g gender) agrees(with gender) bool {
	return g == with || g == unknownGender || with == unknownGender
}

// traits are what the rules know of an English word. Each is a list in lexicon.txt, which describes it.
type traits uint32

const (
	determiner traits = 1 << iota
	preposition
	subordinator
	conjunction
	adverb
	auxiliary
	copula
	verb
	reporting
	personalVerb
	impersonal
	pronoun
	possessive
	objective
	neuter
	plural
	speaker
	title
	personNoun
	kin
	pluralNoun
	legalForm
	descriptor
	generation
	anaphoric

	functional = determiner | preposition | subordinator | conjunction | adverb | pronoun | speaker
)

var traitNames = map[string]traits{
	"determiner": determiner, "preposition": preposition, "subordinator": subordinator, "conjunction": conjunction,
	"adverb": adverb, "auxiliary": auxiliary, "copula": copula, "verb": verb, "reporting": reporting,
	"personal-verb": personalVerb, "impersonal": impersonal, "pronoun": pronoun, "possessive": possessive,
	"objective": objective, "neuter": neuter, "plural": plural, "speaker": speaker, "title": title,
	"person": personNoun, "kin": kin, "plural-noun": pluralNoun, "legal-form": legalForm, "descriptor": descriptor,
	"generation": generation, "anaphoric": anaphoric,
}

// A sense is an entry of the lexicon.
type sense struct {
	traits
	gender    gender
	givenName gender // whose first name it is
	kinds     uint8  // a bit for each kind of entity that the noun describes
	classes   uint64 // a bit for each group of nouns that describe the same things, such as "film" and "movie"
}

func (t traits) is(any traits) bool { return t&any != 0 }

func (s sense) describes(k kind) bool { return k == other || s.kinds&(1<<k) != 0 }

//go:embed lexicon.txt
var lexiconFile string

// readLexicon reads the lists. A list starts with its labels in brackets, and "#" starts a comment line.
func readLexicon() map[string]sense {
	kinds := map[string]kind{"organisation": organisation, "place": place, "work": work}
	genders := map[string]gender{"male": male, "female": female}
	words := make(map[string]sense, 4096)
	var list sense
	nextClass := uint64(1)
	for line := range strings.Lines(lexiconFile) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		if labels, rest, found := strings.Cut(line, "]"); found {
			list, line = sense{}, rest
			for label := range strings.FieldsSeq(labels[1:]) {
				list.traits |= traitNames[label]
				list.gender |= genders[label]
				if whose, found := strings.CutSuffix(label, "-name"); found {
					list.givenName = genders[whose]
				}
				if k, found := kinds[label]; found {
					list.kinds |= 1 << k
				}
			}
			if list.kinds != 0 {
				list.classes, nextClass = nextClass, nextClass<<1
			}
		}
		for word := range strings.FieldsSeq(line) {
			s := words[word]
			words[word] = sense{s.traits | list.traits, s.gender | list.gender, s.givenName | list.givenName, s.kinds | list.kinds, s.classes | list.classes}
		}
	}
	return words
}
