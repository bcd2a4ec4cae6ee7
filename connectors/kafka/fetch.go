package kafka

import (
	"context"
	"errors"
	"time"

	kafkago "github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol/fetch"

	"triplemill/pipeline/checkpoint"
)

const (
	// A fetch is bounded as a whole, so memory does not grow with the partitions. A larger batch still comes, alone.
	fetchBytes     = 1 << 20
	partitionBytes = 256 << 10
	// idleWait is how long a broker holds a fetch that finds nothing. It answers as soon as one message arrives.
	idleWait = 500 * time.Millisecond
)

// errOutOfRange says that a partition does not have the offset that was asked for.
var errOutOfRange = errors.New("an offset is out of its partition's range")

// fetchResponse is kafka-go's fetch.Response, but with the records left as bytes.
type fetchResponse struct {
	ThrottleTimeMs int32 `kafka:"min=v4,max=v11"`
	ErrorCode      int16 `kafka:"min=v7,max=v11"`
	SessionID      int32 `kafka:"min=v7,max=v11"`
	Topics         []struct {
		Topic      string `kafka:"min=v4,max=v11"`
		Partitions []struct {
			Partition            int32                       `kafka:"min=v4,max=v11"`
			ErrorCode            int16                       `kafka:"min=v4,max=v11"`
			HighWatermark        int64                       `kafka:"min=v4,max=v11"`
			LastStableOffset     int64                       `kafka:"min=v4,max=v11"`
			LogStartOffset       int64                       `kafka:"min=v5,max=v11"`
			AbortedTransactions  []fetch.ResponseTransaction `kafka:"min=v4,max=v11"`
			PreferredReadReplica int32                       `kafka:"min=v11,max=v11"`
			Records              []byte                      `kafka:"min=v4,max=v11"`
		} `kafka:"min=v4,max=v11"`
	} `kafka:"min=v4,max=v11"`
}

// A haul is what a fetch gave of one partition.
type haul struct {
	partition checkpoint.Partition
	*batches
}

// fetch asks a leader for the records at some offsets. The broker fills its answer in the order of the partitions.
// When one partition fails, the others' records come with the error.
func (c *client) fetch(ctx context.Context, leader int32, partitions []checkpoint.Partition, from checkpoint.Offsets) ([]haul, error) {
	if leader == noLeader {
		return nil, refusal(partitions[0], kafkago.LeaderNotAvailable)
	}
	request := &fetch.Request{
		ReplicaID: -1, SessionEpoch: -1, IsolationLevel: readCommitted,
		MinBytes: 1, MaxBytes: fetchBytes, MaxWaitTime: int32(idleWait.Milliseconds()),
		Topics: byTopic(partitions,
			func(p checkpoint.Partition) fetch.RequestPartition {
				return fetch.RequestPartition{
					Partition: int32(p.Number), FetchOffset: from[p], PartitionMaxBytes: partitionBytes,
					CurrentLeaderEpoch: -1, LogStartOffset: -1,
				}
			},
			func(name string, list []fetch.RequestPartition) fetch.RequestTopic {
				return fetch.RequestTopic{Topic: name, Partitions: list}
			}),
	}
	var response fetchResponse
	if err := c.askBroker(ctx, leader, request, &response); err != nil {
		return nil, err
	}
	var hauls []haul
	failure := refused(c.name, response.ErrorCode)
	for _, topic := range response.Topics {
		for _, answer := range topic.Partitions {
			partition := checkpoint.Partition{Topic: topic.Topic, Number: int(answer.Partition)}
			switch {
			case kafkago.Error(answer.ErrorCode) == kafkago.OffsetOutOfRange:
				return nil, errOutOfRange
			case answer.ErrorCode != 0:
				failure = refused(partition, answer.ErrorCode)
			case len(answer.Records) > 0:
				hauls = append(hauls, haul{partition, newBatches(answer.Records, answer.AbortedTransactions)})
			}
		}
	}
	return hauls, failure
}
