package checkpoint

import (
	"context"
	"fmt"
	"log/slog"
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
// the committed offsets. Write goes on during a Flush, until it holds RollBytes.
type StreamSink struct {
	Outputs     []pipeline.Sink // get every result at once, at least once; Write returns when it is safe with them
	DeadLetters []pipeline.Sink // get the rejected results, as the Folder does
	Folder      *StreamFolder   // if set, is the checkpoint; otherwise the committed offsets are

	RollBytes   int     // flush on holding about this much, over all partitions
	MaxRejected float64 // a larger share of rejected messages is an error

	recording sync.Mutex // held for a whole flush, and taken before arriving
	topics    map[string]Topic
	log       Log
	chains    map[Partition]*chain
	committed Offsets

	arriving sync.Mutex
	arrived  []schemas.Result // not yet taken by a flush
	rejected []schemas.Result // those of them that are not yet set aside
	size     int
	guard    guard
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
// It returns the offset that each goes on from. No Write may be under way.
func (s *StreamSink) Resume(ctx context.Context, log Log, committed Offsets) (Offsets, error) {
	s.recording.Lock()
	defer s.recording.Unlock()
	s.log, s.committed, s.chains = log, committed, map[Partition]*chain{}
	s.arrived, s.rejected, s.size = nil, nil, 0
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
	s.arriving.Lock()
	for _, result := range results {
		s.guard.add(&result.Document)
		if document := &result.Document; document.Rejected != nil {
			slog.Warn("rejected a message", "source", document.Source, "reason", document.Rejected.Error())
			s.rejected = append(s.rejected, result)
		} else {
			document.Entities, document.Raw = nil, nil
			if len(result.Triples) == 0 { // otherwise their sentences keep the text alive
				document.Text, document.Kept = "", nil
			}
		}
		s.arrived, s.size = append(s.arrived, result), s.size+weigh(&result)
	}
	full, wrong := s.size >= s.RollBytes, s.guard.check(certainAt, s.MaxRejected)
	s.arriving.Unlock()
	if full {
		return s.Finish(ctx)
	}
	return wrong
}

// weigh estimates the memory that a result keeps.
func weigh(result *schemas.Result) int {
	document := &result.Document
	size := int(unsafe.Sizeof(*result)) + cap(result.Triples)*int(unsafe.Sizeof(schemas.Triple{})) +
		len(document.ID) + len(document.Source) + len(document.Text) + len(document.Raw) + len(document.Place.(Message).Key)
	for _, kept := range document.Kept {
		if kept != nil {
			size += len(*kept)
		}
	}
	return size
}
