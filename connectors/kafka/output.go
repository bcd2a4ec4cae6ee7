package kafka

import (
	"context"
	"fmt"

	"triplemill/schemas"
)

// An Output writes each triple to a topic, keyed by its id. A retry may write one twice.
type Output struct {
	producer *producer
	encode   func(dst []byte, triple *schemas.Triple) []byte
}

// OpenOutput waits for the cluster, and fails if the topic is missing and the brokers do not create it.
// encode appends a triple as the value of its message.
func OpenOutput(ctx context.Context, cluster Cluster, topic string, encode func([]byte, *schemas.Triple) []byte) (*Output, error) {
	producer, err := newProducer(ctx, cluster, topic, func(r *record) error { return fmt.Errorf("the triple %s", r.key) })
	if err != nil {
		return nil, err
	}
	return &Output{producer, encode}, nil
}

// Write returns once all in-sync replicas have the triples.
func (o *Output) Write(ctx context.Context, results []schemas.Result) error {
	var records []record
	var values []byte
	for _, result := range results {
		for i := range result.Triples {
			start := len(values)
			values = o.encode(values, &result.Triples[i])
			records = append(records, record{key: []byte(result.Triples[i].ID), value: values[start:]})
		}
	}
	if len(records) == 0 {
		return nil
	}
	return o.producer.send(ctx, records)
}

// Close drops the connections. Nothing is waiting to be written.
func (o *Output) Close(context.Context) error {
	o.producer.client.close()
	return nil
}
