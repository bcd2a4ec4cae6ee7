package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"triplemill/connectors/files/output"
	"triplemill/connectors/store"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

const (
	firstRejections = 5
	reasonWidth     = 300
	// summaryTime bounds the storing of a summary, which also follows an interrupt or a server's failure.
	summaryTime = 5 * time.Second
)

// A summary says what one run of extract did. Its counts leave out what earlier runs had finished.
type summary struct {
	checkpoint.Stamp
	Status  string    `json:"status"` // done or failed
	Error   string    `json:"error,omitempty"`
	Shard   string    `json:"shard"`
	Model   string    `json:"model"`
	Device  string    `json:"device,omitempty"`
	Started time.Time `json:"started"`
	Seconds float64   `json:"seconds"`
	checkpoint.Tally
	SentencesPerSecond int64            `json:"sentences_per_second"` // once the model was loaded
	ByRelation         map[string]int64 `json:"triples_by_relation"`
	IDs                string           `json:"ids,omitempty"`
	FirstRejected      []string         `json:"first_rejected,omitempty"`
	RejectedIn         string           `json:"rejected_in,omitempty"`
	Folder             *folderSummary   `json:"folder,omitempty"`

	keptIn *store.Folder // set once an output folder has taken the run
	keptAs string
}

type folderSummary struct {
	Address string `json:"address"`
	checkpoint.Outcome
}

func newSummary(shard checkpoint.Shard) summary {
	return summary{Stamp: checkpoint.NewStamp(), Status: "done", Shard: shard.String(), Started: time.Now(), ByRelation: map[string]int64{}}
}

func (s *summary) count(results []schemas.Result) {
	for i := range results {
		s.Count(&results[i])
		for j := range results[i].Triples {
			s.ByRelation[results[i].Triples[j].Relation]++
		}
		if document := &results[i].Document; document.Rejected != nil && len(s.FirstRejected) < firstRejections {
			reason := fmt.Sprintf("%s, %v: %v", document.Source, document.Place, document.Rejected)
			s.FirstRejected = append(s.FirstRejected, output.Printable(reason, reasonWidth))
		}
	}
}

// conclude prints and stores the summary of a run that ended with outcome, and returns that.
func (x *extraction) conclude(ctx context.Context, outcome error) error {
	if errors.As(outcome, new(usageError)) {
		return outcome
	}
	s := &x.summary
	s.Seconds = time.Since(s.Started).Round(time.Millisecond).Seconds()
	if outcome != nil {
		s.Status, s.Error = "failed", outcome.Error()
	}
	if s.Rejected == 0 && (s.Folder == nil || s.Folder.Rejected == 0) {
		s.RejectedIn = ""
	}
	if outcome == nil || s.Documents > 0 || s.Folder != nil {
		fmt.Fprint(os.Stderr, s.text())
	}
	data, err := json.MarshalIndent(s, "", " ")
	data = append(data, '\n')
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), summaryTime)
	defer cancel()
	if err == nil && s.keptIn != nil {
		err = s.keptIn.Replace(ctx, s.keptAs, data)
	}
	if err == nil && x.summaryFile != "" && (x.listing != nil || !mayHoldInput(ctx, x.summaryFile)) {
		err = store.WriteFile(ctx, x.summaryFile, func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	}
	return cmp.Or(outcome, err)
}

var english = message.NewPrinter(language.English)

func counted(n int64, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return english.Sprintf("%d %s", n, thing)
}

func (s *summary) text() string {
	var page strings.Builder
	if s.Documents == 0 && s.Folder != nil && s.Folder.Documents > 0 {
		page.WriteString("Nothing new to read.\n")
	} else {
		english.Fprintf(&page, "%s, %s, %s, %d rejected, in %.1f s (%d sentences/s).\n", counted(s.Documents, "document"),
			counted(s.Sentences, "sentence"), counted(s.Triples, "triple"), s.Rejected, s.Seconds, s.SentencesPerSecond)
	}
	if s.Device != "" && s.Documents > 0 {
		fmt.Fprintf(&page, "Device: %s.\n", s.Device)
	}
	if s.IDs != "" {
		fmt.Fprintf(&page, "Document ids: %s.\n", s.IDs)
	}
	for _, reason := range s.FirstRejected {
		fmt.Fprintf(&page, "Rejected %s\n", reason)
	}
	switch {
	case s.RejectedIn != "":
		fmt.Fprintf(&page, "The rejected records are in %s\n", s.RejectedIn)
	case s.Rejected > firstRejections:
		page.WriteString("To keep every rejected record, give --rejected FILE.\n")
	case s.Triples == 0 && s.Sentences > 0 && s.Status == "done":
		page.WriteString("To see why a text gives no triple, run it with --explain.\n")
	}
	if f := s.Folder; f != nil {
		fmt.Fprintf(&page, "%s holds %s from %s in %s", f.Address, counted(f.Triples, "triple"),
			counted(f.Documents, "document"), counted(int64(f.Parts), "part"))
		if f.Complete {
			page.WriteString(", and is complete")
		} else if f.Pending > 0 {
			english.Fprintf(&page, "; %d left to other shards, or to a rerun if the input has changed", f.Pending)
		}
		page.WriteString(".\n")
		if f.Unnamed > 0 {
			fmt.Fprintf(&page, "That includes %s that this run did not name. To drop those triples, give --prune.\n",
				counted(int64(f.Unnamed), "earlier input"))
		}
	}
	return page.String()
}
