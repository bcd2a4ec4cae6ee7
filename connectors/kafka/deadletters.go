package kafka

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/segmentio/kafka-go/protocol"

	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

const omittedHeader = "triplemill.omitted"

// DeadLetters writes rejected messages to a topic as they were, so that they can be fed in again.
// Headers give each one's place and the reason.
type DeadLetters struct{ producer *producer }

// OpenDeadLetters waits for the cluster, and fails if the topic is missing and the brokers do not create it.
func OpenDeadLetters(ctx context.Context, cluster Cluster, topic string) (*DeadLetters, error) {
	producer, err := newProducer(ctx, cluster, topic, omitBytes)
	if err != nil {
		return nil, err
	}
	return &DeadLetters{producer}, nil
}

// omitBytes keeps a message that is too large for the dead-letter topic from blocking its partition.
func omitBytes(letter *record) error {
	if slices.ContainsFunc(letter.headers, func(h protocol.Header) bool { return h.Key == omittedHeader }) {
		return errors.New("a dead letter with nothing but its headers")
	}
	letter.key, letter.value = letter.headers[0].Value, []byte{}
	letter.headers = append(letter.headers, protocol.Header{Key: omittedHeader, Value: []byte("too large for this topic")})
	return nil
}

// Write takes the results of rejected documents, and returns once all in-sync replicas have them.
func (d *DeadLetters) Write(ctx context.Context, rejected []schemas.Result) error {
	var letters []record
	for _, result := range rejected {
		message := result.Document.Place.(checkpoint.Message)
		letter := record{key: message.Key, value: result.Document.Raw, headers: []protocol.Header{
			{Key: "triplemill.source", Value: []byte(message.String())},
			{Key: "triplemill.reason", Value: []byte(result.Document.Rejected.Error())},
			{Key: "triplemill.format", Value: []byte(strconv.Itoa(checkpoint.StreamFormat))},
		}}
		if letter.key == nil { // a compacted topic refuses a message without a key
			letter.key = letter.headers[0].Value
		}
		letters = append(letters, letter)
	}
	return d.producer.send(ctx, letters)
}

// Close drops the connections. Nothing is waiting to be written.
func (d *DeadLetters) Close(context.Context) error {
	d.producer.client.close()
	return nil
}
