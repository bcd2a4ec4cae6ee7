package output

import (
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"triplemill/schemas"
)

// A Rejection is a record that was set aside, as one line of JSON.
type Rejection struct {
	Version int    `json:"version"`
	Source  string `json:"source"`
	Place   string `json:"place,omitempty"` // within the source, such as "line 7"
	DocID   string `json:"doc_id,omitempty"`
	Reason  string `json:"reason"`
	Record  string `json:"record,omitempty"`
	Bytes   []byte `json:"record_base64,omitempty"` // in place of Record, if that is not UTF-8
}

// Reject describes a rejected document. The record is its raw form or, where the source kept none, its text.
func Reject(document *schemas.Document) Rejection {
	rejection := Rejection{Version: FormatVersion, Source: document.Source, DocID: document.ID, Reason: document.Rejected.Error()}
	if place, ok := document.Place.(fmt.Stringer); ok {
		rejection.Place = place.String()
	}
	if rejection.Record = string(document.Raw); document.Raw == nil {
		rejection.Record = document.Text
	}
	if !utf8.ValidString(rejection.Record) {
		rejection.Record, rejection.Bytes = "", []byte(rejection.Record)
	}
	return rejection
}

// AppendRejected adds a rejected document's line to dst, with its line end.
func AppendRejected(dst []byte, document *schemas.Document) []byte {
	line, _ := json.Marshal(Reject(document)) // strings and bytes always encode
	return append(append(dst, line...), '\n')
}
