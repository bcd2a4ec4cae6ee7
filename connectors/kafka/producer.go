package kafka

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	kafkago "github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/produce"

	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
)

const (
	allReplicas = -1
	// firstBatchBytes is under a broker's default limit. A topic with a lower one is learnt from its refusals.
	firstBatchBytes = 512 << 10
	recordOverhead  = 24
)

// A producer writes records to one topic at once, with no wait for more. It is not safe for concurrent use.
type producer struct {
	client     *client
	topic      string
	partitions int
	batchBytes int
	// shrink is given a record that the topic refuses even alone. It makes the record smaller, or fails.
	shrink func(*record) error
}

func newProducer(ctx context.Context, cluster Cluster, topic string, shrink func(*record) error) (*producer, error) {
	client, err := newClient(cluster, topic)
	if err != nil {
		return nil, err
	}
	found, err := client.describe(ctx, topic, true)
	if err != nil {
		client.close()
		return nil, err
	}
	client.close() // what it has cached may be older than the topic
	return &producer{client: client, topic: topic, partitions: found.partitions, batchBytes: firstBatchBytes, shrink: shrink}, nil
}

// send returns once all in-sync replicas have every record. Keys map to partitions as in Kafka's Java client.
func (p *producer) send(ctx context.Context, records []record) error {
	if leaders, err := p.client.leaders(ctx, p.topic); err == nil {
		p.partitions = max(p.partitions, len(leaders))
	}
	numbers := make([]int, p.partitions)
	for i := range numbers {
		numbers[i] = i
	}
	pending := map[checkpoint.Partition][]record{}
	for _, record := range records {
		number := kafkago.Murmur2Balancer{}.Balance(kafkago.Message{Key: record.key}, numbers...)
		partition := checkpoint.Partition{Topic: p.topic, Number: number}
		pending[partition] = append(pending[partition], record)
	}
	return pipeline.Retry(ctx, "writing to topic "+p.topic, func() error {
		for len(pending) > 0 {
			groups, err := p.client.byLeader(ctx, slices.Collect(maps.Keys(pending)))
			if err != nil {
				return err
			}
			for leader, partitions := range groups {
				if err := p.sendBatches(ctx, leader, partitions, pending); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// sendBatches sends one request, with a batch for each partition that fits, and takes what is acknowledged off pending.
func (p *producer) sendBatches(ctx context.Context, leader int32, partitions []checkpoint.Partition, pending map[checkpoint.Partition][]record) error {
	if leader == noLeader {
		return refusal(partitions[0], kafkago.LeaderNotAvailable)
	}
	topic := produce.RequestTopic{Topic: p.topic}
	counts, sizes, total := map[int32]int{}, map[int32]int{}, 0
	for _, partition := range partitions {
		number := int32(partition.Number)
		batch, size := p.cut(pending[partition])
		counts[number], sizes[number] = len(batch), size
		topic.Partitions = append(topic.Partitions, produce.RequestPartition{
			Partition: number, RecordSet: protocol.RecordSet{Version: 2, Records: protocol.NewRecordReader(batch...)},
		})
		if total += size; total > 8*firstBatchBytes {
			break
		}
	}
	request := &produce.Request{Acks: allReplicas, Timeout: int32(requestTimeout.Milliseconds() / 2), Topics: []produce.RequestTopic{topic}}
	var response produce.Response
	if err := p.client.askBroker(ctx, leader, request, &response); err != nil {
		return err
	}
	var failure error
	for _, answer := range response.Topics[0].Partitions {
		partition := checkpoint.Partition{Topic: p.topic, Number: int(answer.Partition)}
		code := kafkago.Error(answer.ErrorCode)
		tooLarge := code == kafkago.MessageSizeTooLarge || code == kafkago.RecordListTooLarge
		switch count := counts[answer.Partition]; {
		case code == 0 && count == len(pending[partition]):
			delete(pending, partition)
		case code == 0:
			pending[partition] = pending[partition][count:]
		case tooLarge && count > 1:
			p.batchBytes = min(p.batchBytes, sizes[answer.Partition]/2)
		case tooLarge:
			if err := p.shrink(&pending[partition][0]); err != nil {
				return fmt.Errorf("topic %s refuses a message of %d bytes, %w: raise its max.message.bytes", p.topic, sizes[answer.Partition], err)
			}
		default:
			failure = errors.Join(failure, refusal(partition, code))
		}
	}
	return failure
}

// cut returns as many of the first records as fit in a batch, and at least one.
func (p *producer) cut(records []record) (batch []protocol.Record, size int) {
	for _, record := range records {
		grown := size + recordOverhead + len(record.key) + len(record.value)
		for _, header := range record.headers {
			grown += len(header.Key) + len(header.Value)
		}
		if len(batch) > 0 && grown > p.batchBytes {
			break
		}
		size = grown
		batch = append(batch, protocol.Record{Key: protocol.NewBytes(record.key), Value: protocol.NewBytes(record.value), Headers: record.headers})
	}
	return batch, size
}
