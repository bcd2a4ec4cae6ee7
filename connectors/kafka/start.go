package kafka

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	kafkago "github.com/segmentio/kafka-go"

	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
)

// begin looks the topics up, and settles with the other consumers where each partition starts.
func (c *Consumer) begin(ctx context.Context) error {
	for _, name := range c.settings.Topics {
		found, err := c.client.describe(ctx, name, false)
		if err != nil {
			return err
		}
		c.topics = append(c.topics, checkpoint.Topic{Name: name, ID: found.id, Starts: make([]int64, found.partitions)})
		c.learn(name, found.partitions)
	}
	c.client.close() // what it has cached may be older than a topic
	partitions := c.known()
	ends, err := c.client.offsetsAt(ctx, partitions, Latest, readCommitted)
	if err != nil {
		return err
	}
	starts, err := c.client.offsetsAt(ctx, partitions, c.settings.From, readCommitted)
	if err != nil {
		return err
	}
	if c.settings.UntilEnd {
		c.ends = ends
	}
	for _, topic := range c.topics {
		for number := range topic.Starts {
			partition := checkpoint.Partition{Topic: topic.Name, Number: number}
			if topic.Starts[number] = starts[partition]; starts[partition] < 0 {
				topic.Starts[number] = ends[partition]
			}
		}
		if c.sink.Folder == nil {
			if err := c.commitStarts(ctx, topic); err != nil {
				return err
			}
		}
	}
	return c.sink.Begin(ctx, c.topics)
}

// commitStarts does for a stream without a folder what the topic's file does for one with a folder. A group that
// is new to the topic gets its starting offsets before any member joins, so that all agree on them. In an older
// group, a partition with no offset was added since, and starts at 0.
func (c *Consumer) commitStarts(ctx context.Context, topic checkpoint.Topic) error {
	starts := checkpoint.Offsets{}
	for number, start := range topic.Starts {
		starts[checkpoint.Partition{Topic: topic.Name, Number: number}] = start
	}
	committed, err := c.client.committed(ctx, c.settings.Group, slices.Collect(maps.Keys(starts)))
	if err != nil || len(committed) > 0 {
		clear(topic.Starts)
		return err
	}
	return pipeline.Retry(ctx, "committing the starting offsets", func() error {
		err := c.client.commit(ctx, &kafkago.Generation{GroupID: c.settings.Group, ID: -1}, starts)
		if errors.Is(err, errNotMember) { // another consumer has been quicker
			return nil
		}
		return err
	})
}

// withinLog returns where to read from, given where the output ends, or says why those offsets cannot be read.
func (c *Consumer) withinLog(ctx context.Context, resume checkpoint.Offsets) (checkpoint.Offsets, error) {
	partitions := slices.SortedFunc(maps.Keys(resume), checkpoint.Partition.Compare)
	first, err := c.client.offsetsAt(ctx, partitions, Earliest, readUncommitted)
	if err != nil {
		return nil, err
	}
	last, err := c.client.offsetsAt(ctx, partitions, Latest, readUncommitted)
	if err != nil {
		return nil, err
	}
	if err := c.checkTopics(ctx); err != nil { // a topic that was recreated would explain either fault below
		return nil, err
	}
	from := checkpoint.Offsets{}
	for _, partition := range partitions {
		switch next := resume[partition]; {
		case next > last[partition]:
			return nil, fmt.Errorf("%s ends at offset %d, but the output covers it up to %d: Kafka has lost messages, or this is another topic; start a new folder, or without one a new --group",
				partition, last[partition], next)
		case next < first[partition] && !c.settings.AcceptLostOffsets:
			return nil, fmt.Errorf("%s: offsets %d to %d were deleted, by retention or by hand, before they were read; --accept-lost-offsets goes on without them",
				partition, next, first[partition]-1)
		case next < first[partition]:
			slog.Warn("going on past lost offsets", "partition", partition.String(), "first", next, "last", first[partition]-1)
		}
		from[partition] = max(resume[partition], first[partition])
	}
	return from, nil
}
