package kafka

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"time"

	kafkago "github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
	"github.com/segmentio/kafka-go/protocol/apiversions"
	"github.com/segmentio/kafka-go/protocol/metadata"

	"triplemill/pipeline"
)

const (
	// versionWithIDs is the first version of the Metadata request that gives a topic's id. It came with Kafka 2.8.
	versionWithIDs = 10
	// missingFor is how long a topic may be unknown, since news of a new one takes seconds to reach a busy broker.
	missingFor = 8 * time.Second
	noLeader   = -1
)

// A description is what a broker says of a topic at this moment.
type description struct {
	id         string // as Kafka's tools print it; empty if the brokers are too old to have one
	partitions int
}

// describe waits for a broker's answer about a topic. With create, the brokers' own policy may create the topic.
func (c *client) describe(ctx context.Context, topic string, create bool) (found description, err error) {
	var missingSince time.Time
	err = pipeline.Retry(ctx, "looking up topic "+topic, func() error {
		var code int16
		if found, code, err = c.lookUp(ctx, topic, create); err != nil || kafkago.Error(code) != kafkago.UnknownTopicOrPartition {
			missingSince = time.Time{}
			if err != nil {
				return err
			}
			return refused("topic "+topic, code)
		}
		if missingSince.IsZero() {
			missingSince = time.Now()
		}
		if time.Since(missingSince) < missingFor {
			return pipeline.Passing(fmt.Errorf("%s does not know it", c.name))
		}
		return fmt.Errorf("%s has no topic %q: check the name, or create the topic", c.name, topic)
	})
	return found, err
}

func (c *client) lookUp(ctx context.Context, topic string, create bool) (description, int16, error) {
	versions, err := ask[*apiversions.Response](ctx, c, &apiversions.Request{})
	if err != nil {
		return description{}, 0, err
	}
	if slices.ContainsFunc(versions.ApiKeys, func(api apiversions.ApiKeyResponse) bool {
		return protocol.ApiKey(api.ApiKey) == protocol.Metadata && api.MaxVersion >= versionWithIDs
	}) {
		answer, err := ask[*exchange](ctx, c, &exchange{key: protocol.Metadata, broker: anyBroker, write: func(w io.Writer, _ int16) error {
			_, err := w.Write(metadataRequest(topic, create))
			return err
		}})
		if err != nil {
			return description{}, 0, err
		}
		return parseMetadata(answer.body)
	}
	return c.lookUpWithoutID(ctx, topic, create)
}

func (c *client) lookUpWithoutID(ctx context.Context, topic string, create bool) (description, int16, error) {
	var response metadata.Response
	err := c.askBroker(ctx, anyBroker, &metadata.Request{TopicNames: []string{topic}, AllowAutoTopicCreation: create}, &response)
	if err != nil || len(response.Topics) == 0 {
		return description{}, int16(kafkago.UnknownTopicOrPartition), err
	}
	return description{partitions: len(response.Topics[0].Partitions)}, response.Topics[0].ErrorCode, nil
}

// metadataRequest encodes a Metadata request of versionWithIDs, for one topic. kafka-go stops at version 8.
func metadataRequest(topic string, create bool) []byte {
	request := []byte{0, 0, 0, 0, 0, byte(protocol.Metadata), 0, versionWithIDs, 0, 0, 0, 0, 0, byte(len(clientID))}
	request = append(append(request, clientID...), 0, 2) // no tags; an array of one
	request = append(request, make([]byte, 16)...)       // asked for by name, not by id
	request = append(binary.AppendUvarint(request, uint64(len(topic))+1), topic...)
	request, _ = binary.Append(append(request, 0), binary.BigEndian, []bool{create, false, false})
	request = append(request, 0)
	binary.BigEndian.PutUint32(request, uint32(len(request)-4))
	return request
}

// parseMetadata reads the answer to metadataRequest, as far as the length of the topic's list of partitions.
func parseMetadata(body []byte) (found description, code int16, err error) {
	rest := bytes.NewBuffer(body)
	number := func() int {
		value, failure := binary.ReadUvarint(rest)
		if failure != nil || value > uint64(len(body)) {
			err = fmt.Errorf("a broker gave a malformed answer to %s", protocol.Metadata)
			return 0
		}
		return int(value)
	}
	skipText := func() { rest.Next(max(0, number()-1)) }
	skipTags := func() {
		for range number() {
			number()
			rest.Next(number())
		}
	}
	skipTags()
	rest.Next(4) // throttle time
	for range number() - 1 {
		rest.Next(4) // a broker's id, host, port and rack
		skipText()
		rest.Next(4)
		skipText()
		skipTags()
	}
	skipText()   // the cluster's id
	rest.Next(4) // its controller
	number()     // one topic
	_, _ = binary.Decode(rest.Next(2), binary.BigEndian, &code)
	skipText()
	if id := rest.Next(16); !bytes.Equal(id, make([]byte, 16)) {
		found.id = base64.RawURLEncoding.EncodeToString(id)
	}
	rest.Next(1) // whether it is internal
	found.partitions = number() - 1
	return found, code, err
}

// leaders returns the broker that leads each of a topic's partitions, as the transport last heard it.
func (c *client) leaders(ctx context.Context, topic string) ([]int32, error) {
	response, err := ask[*metadata.Response](ctx, c, &metadata.Request{TopicNames: []string{topic}})
	if err != nil {
		return nil, err
	}
	if err := refused("topic "+topic, response.Topics[0].ErrorCode); err != nil {
		return nil, err
	}
	var leaders []int32
	for _, partition := range response.Topics[0].Partitions { // the transport sorts them
		leaders = append(leaders, partition.LeaderID)
	}
	return leaders, nil
}
