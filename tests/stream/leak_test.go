package stream

import (
	"context"
	"testing"
	"time"

	"go.uber.org/goleak"

	"triplemill/connectors/files/input"
	"triplemill/connectors/kafka"
	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

// stopping is a stage that finds nothing, and stops the consumer.
type stopping context.CancelFunc

func (stop stopping) Process(_ context.Context, documents []schemas.Document) ([]schemas.Result, error) {
	defer stop()
	results := make([]schemas.Result, len(documents))
	for i := range documents {
		results[i].Document = documents[i]
	}
	return results, nil
}

func TestAConsumerThatIsStoppedLeavesNoGoroutine(t *testing.T) {
	docs := newTopic(t, harness.Kafka(t), 2)
	docs.produce(document("a"))
	docs.client.Close()
	before := goleak.IgnoreCurrent()

	decoder, err := input.NewDecoder(input.Options{})
	must(t, err)
	consumer, err := kafka.NewConsumer(kafka.Settings{
		Cluster: kafka.Cluster{Brokers: []string{docs.broker}}, Topics: []string{docs.name}, Group: docs.name,
		Decoder: decoder, From: kafka.Earliest, FlushEvery: time.Second, SessionTimeout: time.Minute,
	})
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	must(t, consumer.Run(ctx, stopping(stop), &checkpoint.StreamSink{RollBytes: 1 << 20}, pipeline.Options{}))

	// A fetch that the broker holds takes a moment to come back.
	for deadline := time.Now().Add(20 * time.Second); goleak.Find(before) != nil && time.Now().Before(deadline); {
		continue
	}
	goleak.VerifyNone(t, before)
}
