package checkpoint

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"triplemill/schemas"
)

// BatchFormat is the version of the records that a batch keeps beside its parts.
const BatchFormat = 1

// The names of those records.
const (
	SuccessName    = "_SUCCESS"
	RejectedFolder = "_rejected/"
	SettingsName   = "_settings.json"
	emptyPart      = "part-empty"
	receiptFolder  = "_parts/"
	acceptedName   = receiptFolder + "accepted.json"
)

var partPattern = regexp.MustCompile(`^part-[0-9a-f]{32}\.[a-z]+$`)

func receiptName(part string) string  { return receiptFolder + part + ".json" }
func rejectedName(part string) string { return RejectedFolder + part + ".jsonl" }

// A Stamp opens every record. A file without it is somebody else's, and is never changed.
type Stamp struct {
	WrittenBy string `json:"written_by"`
	Version   int    `json:"version"`
}

// NewStamp returns the stamp of this program's records.
func NewStamp() Stamp { return Stamp{"triplemill", BatchFormat} }

var errForeign = errors.New("was not written by triplemill, which needs that name: move it, or choose another folder")

// readRecord's error is fs.ErrNotExist for a record that is missing.
func readRecord(ctx context.Context, store Reader, name string, into any) error {
	data, err := store.Read(ctx, name)
	if err != nil {
		return err
	}
	var stamp Stamp
	if json.Unmarshal(data, &stamp) != nil || stamp.WrittenBy != NewStamp().WrittenBy {
		return fmt.Errorf("%s %w", name, errForeign)
	}
	if stamp.Version > BatchFormat {
		return fmt.Errorf("%s is of format version %d, and this triplemill reads up to %d: upgrade it", name, stamp.Version, BatchFormat)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s is damaged: %w", name, err)
	}
	return nil
}

func encodeRecord(record any) []byte {
	data, _ := json.MarshalIndent(record, "", " ") // records hold only strings and numbers
	return append(data, '\n')
}

func unless(harmless, err error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}

// A Tally counts what came of some input.
type Tally struct {
	Documents int64 `json:"documents"` // the rejected ones too
	Rejected  int64 `json:"rejected"`
	Sentences int64 `json:"sentences"`
	Triples   int64 `json:"triples"`
}

// Count adds one result.
func (t *Tally) Count(result *schemas.Result) {
	t.add(Tally{Documents: 1, Sentences: int64(result.Sentences), Triples: int64(len(result.Triples))})
	if result.Document.Rejected != nil {
		t.Rejected++
	}
}

func (t *Tally) add(more Tally) {
	*t = Tally{t.Documents + more.Documents, t.Rejected + more.Rejected, t.Sentences + more.Sentences, t.Triples + more.Triples}
}

// Check fails if more than the given share of the documents was rejected.
func (t Tally) Check(share float64) error {
	if found := float64(t.Rejected) / float64(max(1, t.Documents)); found > share {
		return fmt.Errorf("%d of %d records were rejected (%.3g%%), and --max-rejected allows %.3g%%: mend the input, or raise it",
			t.Rejected, t.Documents, 100*found, 100*share)
	}
	return nil
}

// A receipt says which pieces a part holds, and what came of each. It is stored before its part and outlives it.
type receipt struct {
	Stamp
	Settings string         `json:"settings"`
	CutFrom  string         `json:"cut_from,omitempty"` // the part that first held these rows, if they were copied
	Pieces   []countedPiece `json:"inputs"`
	Retired  time.Time      `json:"retired,omitzero"` // when its part was found to be gone

	name string // of the part
}

type countedPiece struct {
	Piece
	Content string `json:"content,omitempty"` // its file's fingerprint
	Tally
}

func newReceipt(settings, extension string, pieces []countedPiece) *receipt {
	identity := []string{settings}
	for _, piece := range pieces {
		id := piece.identity()
		identity = append(identity, id.Path, id.Version, strconv.FormatInt(id.Start, 10), strconv.FormatInt(id.End, 10))
	}
	return &receipt{Stamp: NewStamp(), Settings: settings, Pieces: pieces, name: "part-" + schemas.Hash(identity...) + extension}
}

func (r *receipt) tally() (sum Tally) {
	for _, piece := range r.Pieces {
		sum.add(piece.Tally)
	}
	return sum
}

// An acceptance lists what earlier successes have judged, and a later run need not judge again.
type acceptance struct {
	partList          // the parts that have passed the limit on rejections
	Gone     []string `json:"gone,omitempty"` // the files that are gone, and whose rows stay
}

// A partList is the content of _SUCCESS.
type partList struct {
	Stamp
	Tally
	Parts []string `json:"parts"`
}
