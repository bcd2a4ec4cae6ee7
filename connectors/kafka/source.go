package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sync"
	"time"

	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

// A cursor is how far one partition has been read.
type cursor struct {
	next     int64 // the first offset that is not read
	given    int64 // the first offset past the last document, which markers and aborted records leave behind next
	end      int64 // where reading stops
	fetching bool
	served   int // when a fetch last gave it records; the partition that has waited longest goes first
}

type reply struct {
	leader int32
	asked  []checkpoint.Partition
	hauls  []haul
	err    error
}

// A source reads the partitions of one generation. It keeps one fetch open at each leader, and holds at most one
// answer from each.
type source struct {
	client   *client
	settings *Settings

	mutex   sync.Mutex // guards each cursor's next and given, which only Read changes
	cursors map[checkpoint.Partition]*cursor

	busy    map[int32]bool // the leaders with a fetch open
	replies chan reply
	hauls   []haul
	served  int
	warned  bool // of a message that has a key and no id
}

// newSource reads from the offsets in from. With ends, it gives io.EOF once every partition has reached its own.
func newSource(client *client, settings *Settings, from, ends checkpoint.Offsets) *source {
	s := &source{
		client: client, settings: settings,
		cursors: map[checkpoint.Partition]*cursor{}, busy: map[int32]bool{}, replies: make(chan reply),
	}
	for partition, offset := range from {
		s.cursors[partition] = &cursor{next: offset, end: math.MaxInt64}
		if ends != nil {
			s.cursors[partition].end = ends[partition]
		}
	}
	return s
}

// Read returns the documents that have arrived, and waits only while there are none.
func (s *source) Read(ctx context.Context) (documents []schemas.Document, err error) {
	for size := 0; len(documents) == 0 || len(s.hauls) > 0 && size < partitionBytes; {
		if len(s.hauls) == 0 {
			if err := pipeline.Retry(ctx, "reading messages", func() error { return s.await(ctx) }); err != nil {
				return nil, err
			}
			continue
		}
		partition := s.hauls[0].partition
		records, end, err := s.hauls[0].next()
		if errors.Is(err, io.EOF) {
			s.hauls = slices.Delete(s.hauls, 0, 1)
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", partition, err)
		}
		for _, record := range s.advance(partition, records, end) {
			documents = append(documents, s.document(partition, record))
			size += len(record.value) + 1
		}
	}
	return documents, nil
}

// advance moves a cursor past a batch, and returns those of its records that are wanted.
func (s *source) advance(partition checkpoint.Partition, records []record, end int64) []record {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at := s.cursors[partition]
	records = slices.DeleteFunc(records, func(r record) bool { return r.offset < at.next || r.offset >= at.end })
	if len(records) > 0 {
		at.given = records[len(records)-1].offset + 1
	}
	at.next = max(at.next, min(end, at.end))
	return records
}

// await opens a fetch at each leader that has none, and takes the first answer.
func (s *source) await(ctx context.Context) error {
	if len(s.hauls) > 0 {
		return nil
	}
	var idle []checkpoint.Partition
	for partition, at := range s.cursors {
		if !at.fetching && at.next < at.end {
			idle = append(idle, partition)
		}
	}
	if len(idle) == 0 && len(s.busy) == 0 && s.settings.UntilEnd {
		return io.EOF
	}
	slices.SortFunc(idle, func(a, b checkpoint.Partition) int { return cmp.Compare(s.cursors[a].served, s.cursors[b].served) })
	groups, err := s.client.byLeader(ctx, idle)
	if err != nil {
		return err
	}
	for leader, partitions := range groups {
		if !s.busy[leader] {
			s.open(ctx, leader, partitions)
		}
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case answer := <-s.replies:
		delete(s.busy, answer.leader)
		for _, partition := range answer.asked {
			s.cursors[partition].fetching = false
		}
		s.served++
		for _, haul := range answer.hauls {
			s.cursors[haul.partition].served = s.served
		}
		s.hauls = answer.hauls
		return answer.err
	}
}

func (s *source) open(ctx context.Context, leader int32, partitions []checkpoint.Partition) {
	s.busy[leader] = true
	from := checkpoint.Offsets{}
	for _, partition := range partitions {
		s.cursors[partition].fetching = true
		from[partition] = s.cursors[partition].next
	}
	go func() {
		hauls, err := s.client.fetch(ctx, leader, partitions, from)
		if pipeline.IsPassing(err) && len(hauls) == 0 {
			time.Sleep(idleWait) // so that a broker that is down does not crowd out the answers of the others
		}
		select {
		case s.replies <- reply{leader, partitions, hauls, err}:
		case <-ctx.Done():
		}
	}()
}

// Covered extends the offset past a partition's last written document over whatever follows that is no document.
func (s *source) Covered(partition checkpoint.Partition, written int64) int64 {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if at := s.cursors[partition]; written >= at.given {
		return max(written, at.next)
	}
	return written
}

// positions returns the first offset of each partition that is not read.
func (s *source) positions() checkpoint.Offsets {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	positions := checkpoint.Offsets{}
	for partition, at := range s.cursors {
		positions[partition] = at.next
	}
	return positions
}
