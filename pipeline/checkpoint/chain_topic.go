package checkpoint

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// StreamFormat is the version of a topic's file and of a dead letter.
const StreamFormat = 1

// A Partition is one ordered part of a topic.
type Partition struct {
	Topic  string
	Number int
}

func (p Partition) String() string { return fmt.Sprintf("topic %s, partition %d", p.Topic, p.Number) }

// Compare orders partitions by topic, then by number.
func (p Partition) Compare(other Partition) int {
	return cmp.Or(cmp.Compare(p.Topic, other.Topic), cmp.Compare(p.Number, other.Number))
}

// Offsets hold an offset for each of some partitions.
type Offsets map[Partition]int64

// A Message is the Place of a document that came from a topic.
type Message struct {
	Partition Partition
	Offset    int64
	Key       []byte
}

// String gives the document's Source.
func (m Message) String() string {
	return fmt.Sprintf("%s/%d/%d", m.Partition.Topic, m.Partition.Number, m.Offset)
}

// A Topic is what the consumers of a stream must agree on before any of them reads.
type Topic struct {
	Name   string  `json:"topic"`
	ID     string  `json:"id"`     // tells it from an earlier topic of that name; empty if the brokers have no ids
	Starts []int64 `json:"starts"` // the first offset to read, by partition

	stem string // how the names of its files begin
}

// start is where a partition begins. One that was added later is read from its first message.
func (t Topic) start(partition int) int64 {
	if partition < len(t.Starts) {
		return t.Starts[partition]
	}
	return 0
}

// CheckID fails if the topic that now has this name is another one, whose offsets mean something else.
func (t Topic) CheckID(id string) error {
	if t.ID == id || t.ID == "" || id == "" {
		return nil
	}
	return fmt.Errorf("topic %s was deleted and created again (its id was %s, and is %s); --accept-new-topic at the next start reads the new one from its beginning",
		t.Name, t.ID, id)
}

type topicFile struct {
	Format int `json:"format"`
	Topic
}

// fileStem names the files of the nth topic, from 0, to have had a name. Kafka allows no @ in a name.
func fileStem(topic string, nth int) string {
	if strings.HasPrefix(topic, "_") || strings.HasPrefix(topic, ".") { // readers would skip its files
		topic = "@" + topic
	}
	if nth == 0 {
		return topic
	}
	return fmt.Sprintf("%s@%d", topic, nth+1)
}

// agree returns the folder's record of a topic, which is this consumer's proposal if it comes first.
// A topic that was created again gets a record and chains of its own, since its offsets start over.
func (f *StreamFolder) agree(ctx context.Context, live Topic) (Topic, error) {
	var recreated error
	for nth := 0; ; nth++ {
		stem := fileStem(live.Name, nth)
		name := "_" + stem + ".json"
		data, err := f.Store.Read(ctx, name)
		if errors.Is(err, fs.ErrNotExist) {
			if recreated != nil && !f.AcceptNewTopic {
				return Topic{}, recreated
			}
			data, err = f.propose(ctx, name, live)
		}
		if err != nil {
			return Topic{}, err
		}
		var stored topicFile
		switch err := json.Unmarshal(data, &stored); {
		case stored.Format > StreamFormat:
			return Topic{}, fmt.Errorf("the output's %s has format %d, and this triplemill reads up to %d: upgrade it", name, stored.Format, StreamFormat)
		case err != nil || stored.Name != live.Name:
			return Topic{}, fmt.Errorf("the output's %s does not describe topic %s: restore it, or choose another folder", name, live.Name)
		}
		if recreated = stored.CheckID(live.ID); recreated == nil {
			stored.ID, stored.stem = live.ID, stem
			return stored.Topic, nil
		}
		live.Starts = make([]int64, len(live.Starts))
	}
}

func (f *StreamFolder) propose(ctx context.Context, name string, topic Topic) ([]byte, error) {
	if err := refuseBatchFolder(ctx, f.Store); err != nil {
		return nil, err
	}
	data, err := json.Marshal(topicFile{StreamFormat, topic})
	if err != nil {
		return nil, err
	}
	if err := f.create(ctx, name, append(data, '\n')); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	return f.Store.Read(ctx, name)
}

// isTopicFile knows the folder of a stream that has published no triples yet.
func isTopicFile(ctx context.Context, folder Reader, name string) bool {
	if !strings.HasPrefix(name, "_") || !strings.HasSuffix(name, ".json") || strings.Contains(name, "/") {
		return false
	}
	var stored topicFile
	data, err := folder.Read(ctx, name)
	return err == nil && json.Unmarshal(data, &stored) == nil && stored.Format > 0 && stored.Name != ""
}
