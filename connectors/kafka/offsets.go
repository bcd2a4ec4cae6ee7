package kafka

import (
	"context"
	"errors"
	"maps"
	"slices"

	kafkago "github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol/listoffsets"
	"github.com/segmentio/kafka-go/protocol/offsetcommit"
	"github.com/segmentio/kafka-go/protocol/offsetfetch"

	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
)

// byLeader groups partitions under their leaders, in the order given. Those without one fall under noLeader.
func (c *client) byLeader(ctx context.Context, partitions []checkpoint.Partition) (map[int32][]checkpoint.Partition, error) {
	known := map[string][]int32{}
	groups := map[int32][]checkpoint.Partition{}
	for _, partition := range partitions {
		leaders, asked := known[partition.Topic]
		if !asked {
			var err error
			if leaders, err = c.leaders(ctx, partition.Topic); err != nil {
				return nil, err
			}
			known[partition.Topic] = leaders
		}
		leader := int32(noLeader)
		if partition.Number < len(leaders) {
			leader = leaders[partition.Number]
		}
		groups[leader] = append(groups[leader], partition)
	}
	return groups, nil
}

// byTopic makes the list of topics, each with its partitions, that every request holds in a type of its own.
func byTopic[P, T any](partitions []checkpoint.Partition, each func(checkpoint.Partition) P, topic func(string, []P) T) (topics []T) {
	var names []string
	groups := map[string][]P{}
	for _, partition := range partitions {
		if groups[partition.Topic] == nil {
			names = append(names, partition.Topic)
		}
		groups[partition.Topic] = append(groups[partition.Topic], each(partition))
	}
	for _, name := range names {
		topics = append(topics, topic(name, groups[name]))
	}
	return topics
}

// offsetsAt waits for each partition's offset at a moment. It is -1 where no message is as late as that.
func (c *client) offsetsAt(ctx context.Context, partitions []checkpoint.Partition, moment Moment, isolation int8) (checkpoint.Offsets, error) {
	offsets := checkpoint.Offsets{}
	return offsets, pipeline.Retry(ctx, "listing offsets", func() error {
		groups, err := c.byLeader(ctx, partitions)
		if err != nil {
			return err
		}
		if orphans := groups[noLeader]; orphans != nil {
			return refusal(orphans[0], kafkago.LeaderNotAvailable)
		}
		for leader, led := range groups {
			request := &listoffsets.Request{ReplicaID: -1, IsolationLevel: isolation, Topics: byTopic(led,
				func(p checkpoint.Partition) listoffsets.RequestPartition {
					return listoffsets.RequestPartition{Partition: int32(p.Number), CurrentLeaderEpoch: -1, Timestamp: int64(moment)}
				},
				func(name string, list []listoffsets.RequestPartition) listoffsets.RequestTopic {
					return listoffsets.RequestTopic{Topic: name, Partitions: list}
				})}
			var response listoffsets.Response
			if err := c.askBroker(ctx, leader, request, &response); err != nil {
				return err
			}
			for _, topic := range response.Topics {
				for _, answer := range topic.Partitions {
					partition := checkpoint.Partition{Topic: topic.Topic, Number: int(answer.Partition)}
					if err := refused(partition, answer.ErrorCode); err != nil {
						return err
					}
					offsets[partition] = answer.Offset
				}
			}
		}
		return nil
	})
}

// committed waits for the offsets that a group has committed. A partition without one is left out.
func (c *client) committed(ctx context.Context, group string, partitions []checkpoint.Partition) (checkpoint.Offsets, error) {
	request := &offsetfetch.Request{GroupID: group, Topics: byTopic(partitions,
		func(p checkpoint.Partition) int32 { return int32(p.Number) },
		func(name string, list []int32) offsetfetch.RequestTopic {
			return offsetfetch.RequestTopic{Name: name, PartitionIndexes: list}
		})}
	offsets := checkpoint.Offsets{}
	return offsets, pipeline.Retry(ctx, "reading the offsets of group "+group, func() error {
		response, err := ask[*offsetfetch.Response](ctx, c, request)
		if err != nil {
			return err
		}
		for _, topic := range response.Topics {
			for _, answer := range topic.Partitions {
				if err := refused("group "+group, answer.ErrorCode); err != nil {
					return err
				}
				if answer.CommittedOffset >= 0 {
					offsets[checkpoint.Partition{Topic: topic.Name, Number: int(answer.PartitionIndex)}] = answer.CommittedOffset
				}
			}
		}
		return refused("group "+group, response.ErrorCode)
	})
}

// errNotMember says that the group has moved on to a generation that the committer is no part of.
var errNotMember = errors.New("the group has rebalanced")

// commit makes one attempt to commit offsets in a generation's name, so that a stale member is refused.
func (c *client) commit(ctx context.Context, generation *kafkago.Generation, offsets checkpoint.Offsets) error {
	response, err := ask[*offsetcommit.Response](ctx, c, &offsetcommit.Request{
		GroupID: generation.GroupID, GenerationID: generation.ID, MemberID: generation.MemberID, RetentionTimeMs: -1,
		Topics: byTopic(slices.Collect(maps.Keys(offsets)),
			func(p checkpoint.Partition) offsetcommit.RequestPartition {
				return offsetcommit.RequestPartition{PartitionIndex: int32(p.Number), CommittedOffset: offsets[p], CommittedLeaderEpoch: -1}
			},
			func(name string, list []offsetcommit.RequestPartition) offsetcommit.RequestTopic {
				return offsetcommit.RequestTopic{Name: name, Partitions: list}
			})})
	if err != nil {
		return err
	}
	for _, topic := range response.Topics {
		for _, answer := range topic.Partitions {
			if outOfGroup(kafkago.Error(answer.ErrorCode)) {
				return pipeline.Passing(errNotMember)
			}
			if err := refused("group "+generation.GroupID, answer.ErrorCode); err != nil {
				return err
			}
		}
	}
	return nil
}

func outOfGroup(code kafkago.Error) bool {
	return code == kafkago.IllegalGeneration || code == kafkago.UnknownMemberId || code == kafkago.RebalanceInProgress
}
