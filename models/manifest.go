package models

import (
	"errors"
	"fmt"
	"slices"

	"triplemill/stages/scoring"
)

const (
	formatVersion = 1

	sharedFamily = "freda-shared"
	fredaFamily  = "freda"
	mascotFamily = "mascot-pa"

	shortestRead = 16
	longestRead  = 8192
	mostBuckets  = 1 << 24
)

// A Manifest is a bundle's model.json. It is hashed as it is marshalled, so a key that is added must be left out
// when it is zero, or the fingerprints in users' output folders would change.
type Manifest struct {
	FormatVersion int               `json:"format_version"`
	Family        string            `json:"family"`
	Lowercase     bool              `json:"lowercase"`
	Window        int               `json:"window"`        // tokens read at once, with [CLS], [SEP] and markers
	TripleTokens  int               `json:"triple_tokens"` // the same, for a triple text
	Width         int               `json:"width"`         // of a token's state; FREDA's vectors are twice as wide
	EntityTypes   []string          `json:"entity_types"`
	Scripts       []string          `json:"scripts"` // that the tagger was trained on, by Unicode's names
	Rivalry       scoring.Rivalry   `json:"rivalry"`
	SHA256        map[string]string `json:"sha256"` // of every other file

	TripleParts []string `json:"triple_parts,omitzero"` // of a triple text; nil means all
	Markers     []int64  `json:"markers,omitzero"`      // token ids: the head opens, closes, the tail opens, closes

	// The rest is of mascot-pa alone.
	Tokens           string `json:"tokens,omitzero"` // words or characters
	UnknownBuckets   int    `json:"unknown_buckets,omitzero"`
	Context          int    `json:"context,omitzero"` // tokens read on each side of a pair
	VectorWidth      int    `json:"vector_width,omitzero"`
	Paired           bool   `json:"paired,omitzero"`    // it has paired attention
	Shortlist        int    `json:"shortlist,omitzero"` // the relations that get paired attention; 0 means all
	SentencesPerPair int    `json:"sentences_per_pair,omitzero"`
}

// HasTagger reports whether the model finds entities itself.
func (m *Manifest) HasTagger() bool { return len(m.EntityTypes) > 0 }

// requiredKeys are those of each family whose absence would pass for a setting.
var requiredKeys = map[string][]string{
	sharedFamily: {"lowercase", "entity_types"},
	fredaFamily:  {"lowercase"},
	mascotFamily: {"context", "paired", "shortlist"},
}

var tripleParts = []string{"head", "name", "tail", "description"}

// validate takes the keys that are present in the file. No checksum covers the manifest itself.
func (m *Manifest) validate(present map[string]any) error {
	for _, key := range requiredKeys[m.Family] {
		if present[key] == nil {
			return fmt.Errorf("it lacks %s", key)
		}
	}
	rivalry, _ := present["rivalry"].(map[string]any)
	for _, key := range []string{"same_pair", "reversed_pair", "same_fact_reversed", "shared_mention"} {
		if rivalry[key] == nil {
			return fmt.Errorf("it lacks rivalry.%s", key)
		}
	}
	if m.FormatVersion < 1 {
		return errors.New("it lacks format_version")
	}
	if m.Family == mascotFamily {
		return m.validateMascot()
	}
	m.SentencesPerPair = 0 // FREDA's pairs lie within a window
	switch {
	case slices.Contains(m.EntityTypes, ""):
		return errors.New("an entity type has no name")
	case slices.ContainsFunc([]int{m.Window, m.TripleTokens, m.Width}, implausible):
		return fmt.Errorf("a size is not from %d to %d", shortestRead, longestRead)
	case slices.ContainsFunc(m.TripleParts, func(part string) bool { return !slices.Contains(tripleParts, part) }):
		return fmt.Errorf("triple_parts are not out of %q", tripleParts)
	case m.Family == fredaFamily && (len(m.Markers) != markerCount || slices.Min(m.Markers) < 0):
		return errors.New("markers are not four token ids")
	}
	return nil
}

func (m *Manifest) validateMascot() error {
	outside := func(size int) bool { return size < 1 || size > longestRead }
	switch {
	case m.Tokens != "words" && m.Tokens != "characters":
		return errors.New("tokens is neither words nor characters")
	case slices.ContainsFunc([]int{m.Window, m.Width, m.VectorWidth, m.SentencesPerPair}, outside):
		return fmt.Errorf("a size is not from 1 to %d", longestRead)
	case m.Context < 0 || m.Window%2 != 0 || m.Window/2 <= m.Context:
		return errors.New("window is not an even number over twice the context")
	case m.UnknownBuckets < 1 || m.UnknownBuckets > mostBuckets || m.Shortlist < 0:
		return errors.New("unknown_buckets or shortlist is out of range")
	case m.HasTagger():
		return errors.New("it names entity_types, and this family has no tagger")
	}
	return nil
}

func implausible(size int) bool { return size < shortestRead || size > longestRead }
