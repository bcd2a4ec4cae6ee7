package linking

// lexicon is asked about every word of every text, so it is a table that stays in the processor's cache:
// a map took a twentieth of all the time outside the model.
var lexicon = newWordTable(readLexicon())

const (
	slotBits      = 13
	longestListed = 20
)

// A wordTable is a hash table with open addressing, which must stay less than half full.
type wordTable struct {
	slots   [1 << slotBits]uint16 // indices into entries; 0 is a free slot
	entries []wordEntry

	pronounSizes [256]uint32 // by first letter in either case, a bit for the length of each pronoun
}

type wordEntry struct {
	sense
	word string // in lower case
}

func newWordTable(senses map[string]sense) *wordTable {
	t := &wordTable{entries: make([]wordEntry, 1, len(senses)+1)}
	for word, s := range senses {
		*t.slot(word), t.entries = uint16(len(t.entries)), append(t.entries, wordEntry{s, word})
		if s.is(pronoun) {
			t.pronounSizes[word[0]] |= 1 << len(word)
			t.pronounSizes[word[0]&^0x20] |= 1 << len(word)
		}
	}
	return t
}

// slot returns the slot that holds a word, or else the free one that would.
func (t *wordTable) slot(word string) *uint16 {
	const goldenRatio = 0x9E3779B1
	var hash uint32
	for i := range len(word) {
		hash = hash*31 + uint32(word[i]|0x20)
	}
	for at := hash * goldenRatio >> (32 - slotBits); ; at++ {
		if slot := &t.slots[at%(1<<slotBits)]; *slot == 0 || lowersTo(word, t.entries[*slot].word) {
			return slot
		}
	}
}

func lowersTo(word, lower string) bool {
	if len(word) != len(lower) {
		return false
	}
	for i := range len(word) {
		if c := word[i]; c != lower[i] && (c < 'A' || c > 'Z' || c|0x20 != lower[i]) {
			return false
		}
	}
	return true
}

// lookUp ignores the case of ASCII letters.
func lookUp(word string) sense {
	if len(word) > longestListed {
		return sense{}
	}
	return lexicon.entries[*lexicon.slot(word)].sense
}

// mayBePronoun spares most words a lookUp. The word is not empty.
func mayBePronoun(word string) bool { return lexicon.pronounSizes[word[0]]>>len(word)&1 != 0 }
