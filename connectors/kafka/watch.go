package kafka

import (
	"context"
	"slices"
	"time"

	"triplemill/pipeline/checkpoint"
)

const watchEvery = 3 * time.Second

// watch looks at the topics every few seconds, whatever the pipeline is doing, until it finds a fatal fault.
// kafka-go's own watcher is left off: it asks in a way that creates a topic that has been deleted.
func (c *Consumer) watch(ctx context.Context) error {
	for {
		if err := c.checkTopics(ctx); err != nil {
			return err
		}
		// This would wait for ever for a topic that has just been deleted.
		briefly, cancel := context.WithTimeout(ctx, 3*watchEvery)
		latest, err := c.client.offsetsAt(briefly, c.known(), Latest, readCommitted)
		cancel()
		c.mutex.Lock()
		if err == nil {
			c.latest, c.heard = latest, time.Now()
		}
		c.mutex.Unlock()
		select {
		case <-time.After(watchEvery):
		case <-ctx.Done():
			return nil
		}
	}
}

// checkTopics fails if a topic is gone or is not the one of the start, and notes new partitions.
func (c *Consumer) checkTopics(ctx context.Context) error {
	for _, topic := range c.topics {
		found, err := c.client.describe(ctx, topic.Name, false)
		if err != nil {
			return err
		}
		if err := topic.CheckID(found.id); err != nil {
			return err
		}
		if c.learn(topic.Name, found.partitions) {
			select {
			case c.grown <- struct{}{}:
			default:
			}
		}
	}
	return nil
}

// learn records how many partitions a topic has, and reports whether any is new.
func (c *Consumer) learn(topic string, count int) (grown bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for number := count - 1; number >= 0; number-- {
		partition := checkpoint.Partition{Topic: topic, Number: number}
		if slices.Contains(c.partitions, partition) {
			break
		}
		c.partitions, grown = append(c.partitions, partition), true
	}
	return grown
}

func (c *Consumer) known() []checkpoint.Partition {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.Clone(c.partitions)
}

func (c *Consumer) setReading(source *source) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.reading = source
}

// Ready reports whether the consumer holds a place in its group, and the brokers have answered lately.
func (c *Consumer) Ready() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.reading != nil && time.Since(c.heard) < 4*watchEvery
}

// Lag returns how many offsets of each of this member's partitions are not yet read, as of a few seconds ago.
func (c *Consumer) Lag() checkpoint.Offsets {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.reading == nil {
		return nil
	}
	lag := c.reading.positions()
	for partition, position := range lag {
		lag[partition] = max(0, c.latest[partition]-position)
	}
	return lag
}
