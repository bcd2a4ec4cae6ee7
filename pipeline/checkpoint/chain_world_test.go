package checkpoint

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"triplemill/schemas"
)

var docs0 = Partition{"docs", 0}

// A streamWorld is the folder and the broker that the consumers of a test share. A chain's file lists its offsets.
type streamWorld struct {
	Store     // the methods that a stream must not call
	mutex     sync.Mutex
	files     map[string][]byte
	events    []string // every change, in order
	topicID   string
	markers   int64 // the offsets up to here that follow the last document hold none
	committed Offsets

	// publish, if set, stands between a consumer and the folder.
	publish func(ctx context.Context, name string, write func() error) error
	commit  error
}

type listedFile struct {
	Offsets []int64
	Next    int64
}

func newStreamWorld() *streamWorld {
	return &streamWorld{files: map[string][]byte{}, topicID: "first", committed: Offsets{docs0: -1}}
}

func (w *streamWorld) Names(context.Context, string) ([]string, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.Sorted(maps.Keys(w.files)), nil
}

func (w *streamWorld) Read(_ context.Context, name string) ([]byte, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if data, found := w.files[name]; found {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (w *streamWorld) Publish(ctx context.Context, name string, data []byte) error {
	write := func() error {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		if _, taken := w.files[name]; taken {
			return fs.ErrExist
		}
		w.files[name], w.events = data, append(w.events, name)
		return nil
	}
	if w.publish != nil {
		return w.publish(ctx, name, write)
	}
	return write()
}

func (w *streamWorld) Encode(_ context.Context, results []schemas.Result, next int64) ([]byte, error) {
	file := listedFile{Next: next}
	for _, result := range results {
		file.Offsets = append(file.Offsets, result.Document.Place.(Message).Offset)
	}
	return json.Marshal(file)
}

func (w *streamWorld) Next(ctx context.Context, name string) (int64, error) {
	var file listedFile
	data, err := w.Read(ctx, name)
	if err != nil {
		return 0, err
	}
	err = json.Unmarshal(data, &file)
	return file.Next, err
}

func (w *streamWorld) EncodeRejected(document *schemas.Document) []byte { return document.Raw }

func (w *streamWorld) TopicID(context.Context, string) (string, error) { return w.topicID, nil }

func (w *streamWorld) Covered(_ Partition, written int64) int64 { return max(written, w.markers) }

func (w *streamWorld) Commit(_ context.Context, offsets Offsets) error {
	if w.commit == nil {
		w.committed, w.events = maps.Clone(offsets), append(w.events, fmt.Sprint("commit ", offsets[docs0]))
	}
	return w.commit
}

// stored returns the offsets that a reader of the folder finds, repeats included.
func (w *streamWorld) stored() (offsets []int64) {
	for _, name := range slices.Sorted(maps.Keys(w.files)) {
		var file listedFile
		if strings.HasSuffix(name, ".parquet") && json.Unmarshal(w.files[name], &file) == nil {
			offsets = append(offsets, file.Offsets...)
		}
	}
	return offsets
}

func (w *streamWorld) sink() *StreamSink {
	return &StreamSink{Folder: &StreamFolder{Store: w, Format: w}, RollBytes: 1 << 30, MaxRejected: 0.95}
}

// join starts a consumer that would begin the partition at start, and returns where it does begin.
func (w *streamWorld) join(sink *StreamSink, start int64) (int64, error) {
	ctx := context.Background()
	if err := sink.Begin(ctx, []Topic{{Name: "docs", ID: w.topicID, Starts: []int64{start}}}); err != nil {
		return 0, err
	}
	from, err := sink.Resume(ctx, w, maps.Clone(w.committed))
	return from[docs0], err
}

// A notingOutput records each write among the world's events.
type notingOutput struct {
	world *streamWorld
	name  string
	got   []schemas.Result
	fault error
}

func (o *notingOutput) Write(_ context.Context, results []schemas.Result) error {
	if o.fault == nil {
		o.got, o.world.events = append(o.got, results...), append(o.world.events, o.name)
	}
	return o.fault
}

func offsetRange(from, to int64) (offsets []int64) {
	for offset := from; offset < to; offset++ {
		offsets = append(offsets, offset)
	}
	return offsets
}

func goodMessages(from, to int64) (results []schemas.Result) {
	for _, offset := range offsetRange(from, to) {
		message := Message{Partition: docs0, Offset: offset}
		results = append(results, schemas.Result{Document: schemas.Document{Source: message.String(), Place: message, Raw: []byte("bytes")}})
	}
	return results
}

func badMessages(from, to int64) []schemas.Result {
	results := goodMessages(from, to)
	for i := range results {
		results[i].Document.Rejected = errors.New("not JSON")
	}
	return results
}

func chainFile(start int64) string { return fmt.Sprintf("docs-0-%020d.parquet", start) }
