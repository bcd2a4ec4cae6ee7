package checkpoint

import (
	"context"
	"log/slog"
	"maps"
	"slices"

	"triplemill/pipeline"
	"triplemill/schemas"
)

// Flush records all that has been written. While nearly every message is being rejected it only sets those aside,
// and holds the checkpoint back, so that a run with better settings reads them again.
func (s *StreamSink) Flush(ctx context.Context) error { return s.flush(ctx, likelyAt) }

// Finish is Flush for when no more messages can come to tell whether the settings are right: doubt is an error.
func (s *StreamSink) Finish(ctx context.Context) error { return s.flush(ctx, doubtfulAt) }

func (s *StreamSink) flush(ctx context.Context, failAt int) error {
	s.recording.Lock()
	defer s.recording.Unlock()
	s.arriving.Lock()
	if err := s.guard.check(failAt, s.MaxRejected); err != nil {
		s.arriving.Unlock()
		return err
	}
	inDoubt := s.guard.check(doubtfulAt, s.MaxRejected) != nil
	rejected := slices.Clone(s.rejected)
	var arrived []schemas.Result
	if !inDoubt {
		arrived, s.arrived, s.size = s.arrived, nil, 0
	}
	s.arriving.Unlock()

	for _, result := range arrived {
		message := result.Document.Place.(Message)
		c := s.chains[message.Partition]
		c.written = max(c.written, message.Offset+1)
		if !s.recorded(result) && result.Document.Rejected == nil {
			c.held = append(c.held, result)
		}
	}
	if inDoubt {
		return s.setAside(ctx, rejected)
	}
	return s.record(ctx, rejected)
}

// recorded reports whether a stored file, perhaps another consumer's, covers a result's message.
func (s *StreamSink) recorded(result schemas.Result) bool {
	message := result.Document.Place.(Message)
	return message.Offset < s.chains[message.Partition].end
}

func (s *StreamSink) record(ctx context.Context, rejected []schemas.Result) error {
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
	if err := s.setAside(ctx, rejected); err != nil {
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
	return s.commit(ctx)
}

// setAside takes a copy of the first of s.rejected, which stay there until they are safe.
func (s *StreamSink) setAside(ctx context.Context, rejected []schemas.Result) error {
	count := len(rejected)
	if rejected = slices.DeleteFunc(rejected, s.recorded); len(rejected) > 0 {
		for _, letters := range s.DeadLetters {
			if err := letters.Write(ctx, rejected); err != nil {
				return err
			}
		}
		if s.Folder != nil {
			if err := s.Folder.setAside(ctx, s.chains, rejected); err != nil {
				return err
			}
		}
	}
	s.arriving.Lock()
	defer s.arriving.Unlock()
	s.rejected = slices.Delete(s.rejected, 0, count)
	return nil
}

// Commit brings the committed offsets in line with what is recorded, forwards or back.
func (s *StreamSink) Commit(ctx context.Context) error {
	s.recording.Lock()
	defer s.recording.Unlock()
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
