package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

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
	requestBytes    = 4 << 20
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
	return pipeline.Retry(ctx, "writing to topic "+p.topic, func() (err error) {
		for len(pending) > 0 && err == nil {
			err = p.sendRound(ctx, pending)
		}
		if !errors.Is(err, kafkago.UnknownTopicOrPartition) && !errors.Is(err, kafkago.LeaderNotAvailable) {
			return err
		}
		found, missing := p.client.describe(ctx, p.topic, false)
		if missing == nil && found.partitions < p.partitions {
			return fmt.Errorf("topic %s was created again with fewer partitions: start again to write to it", p.topic)
		}
		return cmp.Or(missing, err)
	})
}

// A shipment is one request to one leader.
type shipment struct {
	counts, sizes map[int32]int // of each partition's batch
	response      produce.Response
	err           error
}

// sendRound sends a request to all leaders at once, and takes what they acknowledge off pending.
func (p *producer) sendRound(ctx context.Context, pending map[checkpoint.Partition][]record) error {
	groups, err := p.client.byLeader(ctx, slices.Collect(maps.Keys(pending)))
	if err != nil {
		return err
	}
	shipped := make(chan shipment, len(groups))
	var shipping sync.WaitGroup
	for leader, partitions := range groups {
		shipping.Go(func() { shipped <- p.ship(ctx, leader, partitions, pending) })
	}
	shipping.Wait()
	for range groups {
		err = errors.Join(err, p.settle(<-shipped, pending))
	}
	return err
}

// ship sends a batch for as many of the partitions as fit in a request.
func (p *producer) ship(ctx context.Context, leader int32, partitions []checkpoint.Partition, pending map[checkpoint.Partition][]record) shipment {
	if leader == noLeader {
		return shipment{err: refusal(partitions[0], kafkago.LeaderNotAvailable)}
	}
	sent := shipment{counts: map[int32]int{}, sizes: map[int32]int{}}
	topic, total := produce.RequestTopic{Topic: p.topic}, 0
	for _, partition := range partitions {
		number := int32(partition.Number)
		batch, size := p.cut(pending[partition])
		sent.counts[number], sent.sizes[number] = len(batch), size
		topic.Partitions = append(topic.Partitions, produce.RequestPartition{
			Partition: number, RecordSet: protocol.RecordSet{Version: 2, Records: protocol.NewRecordReader(batch...)},
		})
		if total += size; total > requestBytes {
			break
		}
	}
	request := &produce.Request{Acks: allReplicas, Timeout: int32(requestTimeout.Milliseconds() / 2), Topics: []produce.RequestTopic{topic}}
	sent.err = p.client.askBroker(ctx, leader, request, &sent.response)
	return sent
}

// settle takes the batches that a leader acknowledged off pending, and makes those that were too large smaller.
func (p *producer) settle(sent shipment, pending map[checkpoint.Partition][]record) (failure error) {
	if sent.err != nil {
		return sent.err
	}
	for _, answer := range sent.response.Topics[0].Partitions {
		partition := checkpoint.Partition{Topic: p.topic, Number: int(answer.Partition)}
		code, count, size := kafkago.Error(answer.ErrorCode), sent.counts[answer.Partition], sent.sizes[answer.Partition]
		tooLarge := code == kafkago.MessageSizeTooLarge || code == kafkago.RecordListTooLarge
		switch {
		case code == 0 && count == len(pending[partition]):
			delete(pending, partition)
		case code == 0:
			pending[partition] = pending[partition][count:]
		case tooLarge && count > 1:
			p.batchBytes = min(p.batchBytes, size/2)
		case tooLarge:
			if err := p.shrink(&pending[partition][0]); err != nil {
				return fmt.Errorf("topic %s refuses a message of %d bytes, %w: raise its max.message.bytes", p.topic, size, err)
			}
		default:
			failure = refusal(partition, code)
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
