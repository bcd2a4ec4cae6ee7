// Package kafka reads documents from Kafka as a member of a consumer group, and writes triples and dead letters to it.
//
// It speaks through kafka-go's Transport and ConsumerGroup. The library's Reader would deliver aborted
// transactions and skip lost offsets, and its Writer waits to fill a batch, so neither is used.
package kafka

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	kafkago "github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol"
)

const (
	clientID        = "triplemill"
	anyBroker       = -1
	readUncommitted = 0
	readCommitted   = 1
	dialTimeout     = 10 * time.Second
	requestTimeout  = 30 * time.Second
)

// A Cluster is where Kafka is, and how to log in.
type Cluster struct {
	Brokers  []string // host:port
	Security Security
}

// A client makes single attempts at requests. Its errors are marked as passing where another attempt may succeed.
type client struct {
	name      string
	address   net.Addr
	transport *kafkago.Transport
}

// newClient returns a client that keeps track of the leaders of these topics.
func newClient(cluster Cluster, topics ...string) (*client, error) {
	config, err := cluster.Security.tlsConfig()
	if err != nil {
		return nil, err
	}
	mechanism, err := cluster.Security.mechanism()
	if err != nil {
		return nil, err
	}
	return &client{
		name:    "Kafka at " + strings.Join(cluster.Brokers, ","),
		address: kafkago.TCP(cluster.Brokers...),
		transport: &kafkago.Transport{
			ClientID: clientID, TLS: config, SASL: mechanism, MetadataTopics: topics, DialTimeout: dialTimeout,
		},
	}, nil
}

func (c *client) close() { c.transport.CloseIdleConnections() }

// dialer carries the client's security to the consumer group, which opens connections of its own.
func (c *client) dialer() *kafkago.Dialer {
	return &kafkago.Dialer{ClientID: clientID, Timeout: dialTimeout, TLS: c.transport.TLS, SASLMechanism: c.transport.SASL}
}

// ask sends a request to the broker that kafka-go picks for it.
func ask[Response protocol.Message](ctx context.Context, c *client, request protocol.Message) (response Response, err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	message, err := c.transport.RoundTrip(ctx, c.address, request)
	if err != nil {
		return response, c.explain(ctx, err)
	}
	return message.(Response), nil
}

// askBroker sends a request to one broker, whole, and decodes the answer into a struct of the caller's choice.
func (c *client) askBroker(ctx context.Context, broker int32, request protocol.Message, response any) error {
	answer, err := ask[*exchange](ctx, c, &exchange{key: request.ApiKey(), broker: broker,
		write: func(w io.Writer, version int16) error { return protocol.WriteRequest(w, version, 0, clientID, request) },
	})
	if err != nil {
		return err
	}
	if err := protocol.Unmarshal(answer.body, answer.version, response); err != nil {
		return fmt.Errorf("%s gave a malformed answer to %s: %w", c.name, request.ApiKey(), err)
	}
	return nil
}

// An exchange is a request that borrows one of the transport's connections and keeps the answer as bytes.
// It reaches what kafka-go's own messages leave out, and changes nothing for other users of the library.
type exchange struct {
	key    protocol.ApiKey
	broker int32
	write  func(w io.Writer, version int16) error

	version int16  // the highest that both kafka-go and the broker know
	body    []byte // the answer, past its correlation id
}

func (e *exchange) ApiKey() protocol.ApiKey { return e.key }

func (e *exchange) Broker(protocol.Cluster) (protocol.Broker, error) {
	return protocol.Broker{ID: e.broker}, nil
}

func (e *exchange) Required(versions map[protocol.ApiKey]int16) bool {
	e.version = versions[e.key]
	return true
}

func (e *exchange) RawExchange(connection io.ReadWriter) (protocol.Message, error) {
	if err := e.write(connection, e.version); err != nil {
		return nil, err
	}
	var header struct{ Size, CorrelationID int32 }
	if err := binary.Read(connection, binary.BigEndian, &header); err != nil {
		return nil, err
	}
	e.body = make([]byte, max(0, header.Size-4))
	_, err := io.ReadFull(connection, e.body)
	return e, err
}
