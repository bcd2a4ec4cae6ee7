package measure

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
)

// A Broker lends a benchmark topics of its own.
type Broker struct {
	*kgo.Client
	topics []string
}

// Dial does not wait for the broker to answer.
func Dial(address string) (*Broker, error) {
	client, err := kgo.NewClient(kgo.SeedBrokers(address), kgo.ProducerLinger(0))
	return &Broker{Client: client}, err
}

// NewTopic returns a topic that holds the texts.
func (b *Broker) NewTopic(ctx context.Context, partitions int, texts ...string) (string, error) {
	topic := fmt.Sprintf("bench-%x", rand.Uint64())
	admin := kadm.NewClient(b.Client)
	if _, err := admin.CreateTopic(ctx, int32(partitions), 1, nil, topic); err != nil {
		return "", err
	}
	b.topics = append(b.topics, topic)
	for ; ; time.Sleep(200 * time.Millisecond) { // a broker can take a while to open many partitions
		if ends, err := admin.ListEndOffsets(ctx, topic); err == nil && ends.Error() == nil {
			break
		}
	}
	records := make([]*kgo.Record, len(texts))
	for id, text := range texts {
		records[id] = Message(topic, id, text)
	}
	return topic, b.ProduceSync(ctx, records...).FirstErr()
}

// Message is a document for a topic.
func Message(topic string, id int, text string) *kgo.Record {
	return &kgo.Record{Topic: topic, Key: fmt.Append(nil, id), Value: jsonOf(id, text)}
}

func jsonOf(id int, text string) []byte {
	encoded, _ := json.Marshal(map[string]any{"id": id, "text": text}) // a number and a string cannot fail
	return encoded
}

// Close deletes the topics.
func (b *Broker) Close() error {
	defer b.Client.Close()
	_, err := kadm.NewClient(b.Client).DeleteTopics(context.Background(), b.topics...)
	return err
}
