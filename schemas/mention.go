package schemas

import (
	"strings"
	"unicode"
)

// A Span is a range of bytes in the text that the stages read, end exclusive. Only triples count code points.
type Span struct{ Start, End int }

// Overlaps reports whether the spans share a byte.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// Trimmed returns the span without the white space at its ends. It is empty if the text there is all white space.
func (s Span) Trimmed(text string) Span {
	rest := strings.TrimLeftFunc(text[s.Start:s.End], unicode.IsSpace)
	start := s.End - len(rest)
	return Span{start, start + len(strings.TrimSpace(rest))}
}

// A Mention is one place where a text names an entity.
type Mention struct {
	Span
	Type    string // empty for a word such as "it", until linking gives it its entity's type
	LocalID string // from the user: mentions of one document that share it are one entity
	KBID    string // from the user: the entity's id in every document
	Tagged  bool   // the model found it, so its type is a guess
	Anaphor bool   // a pronoun or a phrase such as "the company", which stands for an entity named elsewhere

	// Linking sets these. An anaphor that stays unlinked has no ID, and gives no triple.
	Name string
	ID   string
}
