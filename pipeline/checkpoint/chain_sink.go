package checkpoint

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"sync"
	"unsafe"

	"triplemill/pipeline"
	"triplemill/schemas"
)

// A Log is the broker, as one consumer sees it for as long as it holds the same partitions.
type Log interface {
	// TopicID waits for the id of the topic that has this name now.
	TopicID(ctx context.Context, topic string) (string, error)
	// Covered extends the offset past a partition's last written document over whatever follows that is no document.
	Covered(partition Partition, written int64) int64
	// Commit makes one attempt to commit offsets. After a passing fault, the next flush tries again.
	Commit(ctx context.Context, offsets Offsets) error
}

// A StreamSink takes the results of a stream, whose documents have a Message as their Place, and records progress
// in an order that loses nothing wherever it is cut: the other outputs, the rejected documents, the folder's files,
// the committed offsets. Flush may be called while Write is.
type StreamSink struct {
	Outputs     []pipeline.Sink // get every result at once, at least once; Write returns when it is safe with them
	DeadLetters pipeline.Sink   // if set, gets the rejected results
	Folder      *StreamFolder   // if set, is the checkpoint; otherwise the committed offsets are

	RollBytes   int     // flush on holding about this much, over all partitions
	MaxRejected float64 // a larger share of rejected messages is an error

	mutex     sync.Mutex
	topics    map[string]Topic
	log       Log
	chains    map[Partition]*chain
	committed Offsets
	rejected  []schemas.Result // not yet set aside
	size      int
	guard     guard
}

// Begin takes the topics as this consumer finds them. A folder's record of where they start overrules it.
func (s *StreamSink) Begin(ctx context.Context, topics []Topic) (err error) {
	s.topics = map[string]Topic{}
	for _, topic := range topics {
		if s.Folder != nil {
			if topic, err = s.Folder.agree(ctx, topic); err != nil {
				return err
			}
		}
		s.topics[topic.Name] = topic
	}
	return nil
}

// Resume drops whatever is held, and takes up the partitions whose committed offsets are given (negative for none).
// It returns the offset that each goes on from.
func (s *StreamSink) Resume(ctx context.Context, log Log, committed Offsets) (Offsets, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.log, s.committed, s.chains, s.rejected, s.size = log, committed, map[Partition]*chain{}, nil, 0
	for partition, offset := range committed {
		topic := s.topics[partition.Topic]
		if s.Folder != nil || offset < 0 {
			offset = topic.start(partition.Number)
		}
		s.chains[partition] = &chain{prefix: fmt.Sprintf("%s-%d-", topic.stem, partition.Number), end: offset, written: offset}
	}
	if s.Folder != nil {
		if err := s.Folder.list(ctx, s.chains); err != nil {
			return nil, err
		}
	}
	return s.ends(), nil
}

func (s *StreamSink) ends() Offsets {
	ends := Offsets{}
	for partition, c := range s.chains {
		ends[partition] = c.end
	}
	return ends
}

// Write hands the results to the other outputs, and holds them for the next flush.
func (s *StreamSink) Write(ctx context.Context, results []schemas.Result) error {
	for _, output := range s.Outputs {
		if err := output.Write(ctx, results); err != nil {
			return err
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, result := range results {
		s.hold(result)
	}
	if s.size < s.RollBytes {
		return s.guard.check(certainAt, s.MaxRejected)
	}
	return s.finish(ctx)
}

func (s *StreamSink) hold(result schemas.Result) {
	document := &result.Document
	message := document.Place.(Message)
	c := s.chains[message.Partition]
	if message.Offset < c.end { // another consumer's file has it
		return
	}
	c.written = message.Offset + 1
	s.guard.add(document)
	size := int(unsafe.Sizeof(result)) + len(document.ID) + len(document.Source) + len(message.Key)
	switch {
	case document.Rejected != nil:
		slog.Warn("rejected a message", "source", document.Source, "reason", document.Rejected.Error())
		s.rejected = append(s.rejected, result)
		s.size += size + len(document.Raw) + len(document.Text)
	case s.Folder != nil:
		if len(result.Triples) > 0 { // their sentences keep the text alive
			size += len(document.Text) + cap(result.Triples)*int(unsafe.Sizeof(result.Triples[0]))
		}
		document.Text, document.Raw, document.Entities = "", nil, nil
		c.held = append(c.held, result)
		s.size += size
	}
}

// Flush records all that has been written. While nearly every message is being rejected it records nothing,
// so that a run with better settings reads those messages again.
func (s *StreamSink) Flush(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.guard.check(doubtfulAt, s.MaxRejected) != nil {
		return s.guard.check(likelyAt, s.MaxRejected)
	}
	return s.flush(ctx)
}

// Finish is Flush for when no more messages will come to tell whether the settings are right: doubt is an error.
func (s *StreamSink) Finish(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.finish(ctx)
}

func (s *StreamSink) finish(ctx context.Context) error {
	if err := s.guard.check(doubtfulAt, s.MaxRejected); err != nil {
		return err
	}
	return s.flush(ctx)
}

func (s *StreamSink) flush(ctx context.Context) error {
	// The ids are checked after covered is taken, so that they vouch for everything in it.
	covered, advanced := Offsets{}, map[string]Topic{}
	for partition, c := range s.chains {
		if covered[partition] = s.log.Covered(partition, c.written); covered[partition] > c.end {
			advanced[partition.Topic] = s.topics[partition.Topic]
		}
	}
	for name, topic := range advanced {
		id, err := s.log.TopicID(ctx, name)
		if err != nil {
			return err
		}
		if err := topic.CheckID(id); err != nil {
			return err
		}
	}
	if err := s.setAside(ctx); err != nil {
		return err
	}
	if s.Folder == nil {
		for partition, c := range s.chains {
			c.moveTo(covered[partition])
		}
	} else if len(advanced) > 0 {
		if err := s.Folder.publish(ctx, s.chains, covered); err != nil {
			return err
		}
	}
	s.size = 0
	return s.commit(ctx)
}

func (s *StreamSink) setAside(ctx context.Context) error {
	if s.DeadLetters != nil && len(s.rejected) > 0 {
		if err := s.DeadLetters.Write(ctx, s.rejected); err != nil {
			return err
		}
	}
	if s.Folder != nil {
		if err := s.Folder.setAside(ctx, s.chains, s.rejected); err != nil {
			return err
		}
	}
	s.rejected = nil
	return nil
}

// Commit brings the committed offsets in line with what is recorded, forwards or back.
func (s *StreamSink) Commit(ctx context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.commit(ctx)
}

func (s *StreamSink) commit(ctx context.Context) error {
	ends := s.ends()
	if maps.Equal(ends, s.committed) {
		return nil
	}
	err := s.log.Commit(ctx, ends)
	if pipeline.IsPassing(err) {
		slog.Warn("could not commit offsets", "error", err.Error())
		return nil
	}
	if err == nil {
		s.committed = ends
	}
	return err
}
