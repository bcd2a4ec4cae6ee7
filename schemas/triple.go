package schemas

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
)

// A Triple is one relation found between two mentions.
type Triple struct {
	ID            string
	DocID         string
	DocVersion    int64
	Relation      string
	Score         float32
	Head, Tail    Argument
	Sentence      string // as the document has it, so an argument lies at Start - SentenceStart
	SentenceStart int64
	Source        string
	Model         string
	Kept          []*string // in the order of Run.Kept
}

// An Argument is a triple's head or tail: a mention, and the entity that it names.
type Argument struct {
	Text       string
	Start, End int64 // code points in the document's text as given
	Name       string
	Type       string
	ID         string
}

// A Run is what an output records about the settings that made its triples.
type Run struct {
	Model         string   `json:"model"` // the fingerprint in each triple
	RelationFiles []string `json:"relation_files"`
	Threshold     float64  `json:"threshold"`
	Kept          []string `json:"kept_columns,omitempty"`
	Symmetric     []string `json:"symmetric,omitempty"` // the relations whose head and tail may change places
	Markup        string   `json:"markup,omitempty"`    // html or none; empty for auto
}

// Hash is the stable 128-bit hash behind every id and fingerprint. Stored ids depend on it: it cannot change.
func Hash(parts ...string) string {
	joined := make([]byte, 0, 512)
	for _, part := range parts {
		joined = append(binary.AppendUvarint(joined, uint64(len(part))), part...)
	}
	sum := sha256.Sum256(joined)
	return hex.EncodeToString(sum[:16])
}
