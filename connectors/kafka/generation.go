package kafka

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"time"

	kafkago "github.com/segmentio/kafka-go"

	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

const (
	// writeFor lets a write that is under way finish when reading ends, so that a clean stop repeats nothing.
	writeFor = 3 * time.Second
	// pollEvery is how often a member that has reached its own ends looks whether the others have.
	pollEvery = 200 * time.Millisecond
)

// errFinished says that the group has covered every offset that UntilEnd asks for.
var errFinished = errors.New("the end is reached")

// A membership is the log as the sink sees it during one generation.
type membership struct {
	*source
	generation *kafkago.Generation
}

func (m membership) TopicID(ctx context.Context, topic string) (string, error) {
	found, err := m.client.describe(ctx, topic, false)
	return found.id, err
}

func (m membership) Commit(ctx context.Context, offsets checkpoint.Offsets) error {
	return m.client.commit(ctx, m.generation, offsets)
}

// A lasting sink writes under a context of its own.
type lasting struct {
	ctx  context.Context
	sink pipeline.Sink
}

func (l lasting) Write(_ context.Context, results []schemas.Result) error {
	return l.sink.Write(l.ctx, results)
}

// serve reads a generation's partitions until running or current ends, and then flushes what is done under ctx.
// Documents that are still in the stage are dropped: whoever gets their partition reads them again.
func (c *Consumer) serve(ctx, running, current context.Context, generation *kafkago.Generation) error {
	reading, end := outlast(running, current, 0)
	defer end(nil)
	source, err := c.resume(reading, generation)
	if err != nil {
		return unlessEnded(reading, err)
	}
	slog.Info("reading", "group", generation.GroupID, "generation", generation.ID, "partitions", len(source.cursors))
	c.setReading(source)
	defer c.setReading(nil)

	writing, endWriting := outlast(ctx, reading, writeFor)
	defer endWriting(nil)
	flushed := make(chan error, 1)
	go func() {
		defer end(nil)
		flushed <- c.flushOften(writing, reading)
	}()
	err = pipeline.Run(reading, source, c.stage, lasting{writing, c.sink}, c.options)
	if err == nil {
		err = c.finish(writing, reading)
	}
	if errors.Is(err, errOutOfRange) { // the next generation tells a loss from offsets that another member covered
		err = nil
	}
	err = unlessEnded(reading, err)
	end(nil)
	if err = errors.Join(err, <-flushed); err != nil {
		return err
	}
	return c.sink.Flush(ctx)
}

// resume finds where the generation's partitions go on, and points the sink at them.
func (c *Consumer) resume(ctx context.Context, generation *kafkago.Generation) (*source, error) {
	committed := checkpoint.Offsets{}
	for topic, assignments := range generation.Assignments {
		for _, assignment := range assignments {
			committed[checkpoint.Partition{Topic: topic, Number: assignment.ID}] = assignment.Offset
		}
	}
	log := &membership{generation: generation}
	resume, err := c.sink.Resume(ctx, log, committed)
	if err != nil {
		return nil, err
	}
	from, err := c.withinLog(ctx, resume)
	if err != nil {
		return nil, err
	}
	log.source = newSource(c.client, &c.settings, from, c.ends)
	return log.source, nil
}

// flushOften flushes at once, which brings the committed offsets in line with the files, and then by the clock.
// It returns when reading ends, or when a topic has grown and the group must deal its partitions out again.
func (c *Consumer) flushOften(writing, reading context.Context) error {
	ticker := time.NewTicker(c.settings.FlushEvery)
	defer ticker.Stop()
	for err := c.sink.Commit(writing); ; err = c.sink.Flush(writing) {
		if err != nil {
			return unlessEnded(writing, err)
		}
		select {
		case <-ticker.C:
		case <-c.grown:
			return nil
		case <-reading.Done():
			return nil
		}
	}
}

// finish waits until the whole group has reached the ends, and meanwhile stands by to take over from a member that dies.
func (c *Consumer) finish(writing, reading context.Context) error {
	for {
		if err := c.sink.Finish(writing); err != nil {
			return err
		}
		partitions := slices.Collect(maps.Keys(c.ends))
		committed, err := c.client.committed(reading, c.settings.Group, partitions)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(partitions, func(p checkpoint.Partition) bool { return committed[p] < c.ends[p] }) {
			return errFinished
		}
		select {
		case <-time.After(pollEvery):
		case <-reading.Done():
			return nil
		}
	}
}
