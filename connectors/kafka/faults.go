package kafka

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"syscall"

	kafkago "github.com/segmentio/kafka-go"
	"github.com/segmentio/kafka-go/protocol/saslhandshake"

	"triplemill/pipeline"
)

// explain sorts the failure of a request into passing and fatal, and adds the remedy.
func (c *client) explain(ctx context.Context, err error) error {
	var operation *net.OpError
	var remedy string
	switch {
	case errors.As(err, new(kafkago.Error)):
		return refusal(c.name, err)
	case errors.As(err, new(*tls.CertificateVerificationError)):
		remedy = "give the authority that signed the broker's certificate with --kafka-ca, and a host name that the certificate holds"
	case errors.As(err, &operation) && operation.Op == "remote error" && !strings.Contains(err.Error(), "internal error"):
		remedy = "the broker refused the TLS handshake; it may want another client certificate (--kafka-cert, --kafka-key)"
	case errors.As(err, new(tls.RecordHeaderError)):
		remedy = "this port does not speak TLS"
	case strings.Contains(err.Error(), "expecting TLS"):
		remedy = "add --kafka-tls"
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, syscall.ECONNRESET):
		if offered := c.wantedLogins(ctx); offered != "" {
			return fmt.Errorf("%s wants a login (%s): give --kafka-sasl and --kafka-user", c.name, offered)
		}
		// The cause is not wrapped: a pipeline would take io.EOF for the end of its input.
		return pipeline.Passing(fmt.Errorf("%s hung up (if it always does, check the port and --kafka-tls): %s", c.name, err.Error()))
	default:
		return pipeline.Passing(fmt.Errorf("%s: %w", c.name, err))
	}
	return fmt.Errorf("%s: %w: %s", c.name, err, remedy)
}

// wantedLogins tells a broker that hangs up on clients without a login from one that is going down.
func (c *client) wantedLogins(ctx context.Context) string {
	if c.transport.SASL != nil {
		return ""
	}
	response, err := c.transport.RoundTrip(ctx, c.address, &saslhandshake.Request{})
	if err != nil {
		return ""
	}
	return strings.Join(response.(*saslhandshake.Response).Mechanisms, ", ")
}

// refused turns the error code of an answer about a subject, such as a topic, into an error. Code 0 gives nil.
func refused(subject any, code int16) error {
	if code == 0 {
		return nil
	}
	return refusal(subject, kafkago.Error(code))
}

func refusal(subject any, err error) error {
	var code kafkago.Error
	errors.As(err, &code)
	switch {
	case code == kafkago.SASLAuthenticationFailed:
		return fmt.Errorf("%v refused the login: check --kafka-user, the password and --kafka-sasl", subject)
	case code == kafkago.UnsupportedSASLMechanism || code == kafkago.IllegalSASLState:
		return fmt.Errorf("%v does not offer this kind of login on this port: check --kafka-sasl", subject)
	case code.Temporary() || code == kafkago.BrokerNotAvailable || code == kafkago.ReplicaNotAvailable:
		return pipeline.Passing(fmt.Errorf("%v: %w", subject, err))
	}
	return fmt.Errorf("%v: %w", subject, err)
}
