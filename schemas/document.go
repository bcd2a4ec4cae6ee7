// Package schemas defines what every other package passes around: documents, mentions, relations and triples.
package schemas

// MaxDocumentBytes is the longest text that is read. A longer one rejects its record.
const MaxDocumentBytes = 64 << 20

// A Document is one input record.
type Document struct {
	ID     string
	Source string // the file, or topic/partition/offset
	Text   string

	Version   int64
	Versioned bool // Version was given; without it, it is 0
	Deleted   bool // a tombstone: the document of this ID is gone

	// Entities, when not nil, take the place of the tagger.
	Entities []Entity
	// Kept holds the columns that are copied to each triple, as text; nil is a null.
	Kept []*string

	// Rejected says why the record is unusable. It still travels to the sink, in its turn, to be set aside.
	Rejected error
	// Raw is the record as it arrived, where the source has it, for setting it aside.
	Raw []byte
	// Place belongs to the source, which uses it to tell a sink how far the input is covered.
	Place any
}

// An Entity is a span that the user supplies, in code points.
type Entity struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Type  string `json:"type"`
	ID    string `json:"id,omitempty"`    // joins mentions within the document
	KBID  string `json:"kb_id,omitempty"` // joins mentions across documents
}

// A Result is all that came of one document. A rejected or deleted document has no triples.
type Result struct {
	Document  Document
	Triples   []Triple
	Sentences int
}
