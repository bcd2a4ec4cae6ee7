package stream

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

func writeFile(t *testing.T, data ...[]byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, slices.Concat(data...), 0o600))
	return path
}

// selfSigned returns a certificate for loopback that is its own authority, and its key.
func selfSigned(t *testing.T, name string) (certificate, key []byte) {
	t.Helper()
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true,
	}
	certificate, err = x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	must(t, err)
	key, err = x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})
}

// These tests need settings of the broker itself, so they share one of their own.
func TestOnAConfiguredBroker(t *testing.T) {
	t.Parallel()
	const password = "correct-horse"
	brokerCert, brokerKey := selfSigned(t, "broker")
	clientCert, clientKey := selfSigned(t, "client")
	ca := writeFile(t, brokerCert)
	tls, mutual, login := harness.FreeAddress(t), harness.FreeAddress(t), harness.FreeAddress(t)
	const scram = ".sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;"
	broker := harness.Private(t).Up(t, "kafka",
		"listeners=TLS://"+tls+",MUTUAL://"+mutual+",LOGIN://"+login,
		"listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,TLS:SSL,MUTUAL:SSL,LOGIN:SASL_SSL",
		"ssl.keystore.type=PEM", "ssl.keystore.location="+writeFile(t, brokerKey, brokerCert),
		"ssl.truststore.type=PEM", "ssl.truststore.location="+writeFile(t, clientCert),
		"listener.name.mutual.ssl.client.auth=required",
		"sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
		`listener.name.login.plain.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required user_plain="`+password+`";`,
		"listener.name.login.scram-sha-256"+scram, "listener.name.login.scram-sha-512"+scram,
		"log.cleaner.backoff.ms=100",
	)
	docs := newTopic(t, broker, 1)
	docs.produce(document("a"))
	for user, mechanism := range map[string]kadm.ScramMechanism{"scram-sha-256": kadm.ScramSha256, "scram-sha-512": kadm.ScramSha512} {
		altered, err := docs.admin.AlterUserSCRAMs(t.Context(), nil, []kadm.UpsertSCRAM{{User: user, Mechanism: mechanism, Iterations: 4096, Password: password}})
		must(t, err)
		must(t, altered.Error())
	}
	as := func(mechanism string, more ...string) []string {
		return append([]string{"--kafka-ca", ca, "--kafka-sasl", mechanism, "--kafka-user", mechanism}, more...)
	}
	wrong := writeFile(t, []byte("wrong-horse\n"))

	for name, c := range map[string]struct {
		address string
		args    []string
		refusal string
	}{
		"TLS":                  {tls, []string{"--kafka-ca", ca}, ""},
		"mutual TLS":           {mutual, []string{"--kafka-ca", ca, "--kafka-cert", writeFile(t, clientCert), "--kafka-key", writeFile(t, clientKey)}, ""},
		"PLAIN":                {login, as("plain"), ""},
		"SCRAM-SHA-256":        {login, as("scram-sha-256"), ""},
		"SCRAM-SHA-512":        {login, as("scram-sha-512", "--kafka-password-file", writeFile(t, []byte(password+"\r\n"))), ""},
		"no TLS":               {tls, nil, "add --kafka-tls"},
		"unknown authority":    {tls, []string{"--kafka-tls"}, "--kafka-ca"},
		"no certificate":       {mutual, []string{"--kafka-ca", ca}, "--kafka-cert"},
		"no login":             {login, []string{"--kafka-ca", ca}, "wants a login"},
		"wrong PLAIN password": {login, as("plain", "--kafka-password-file", wrong), "refused the login"},
		"wrong SCRAM password": {login, as("scram-sha-512", "--kafka-password-file", wrong), "refused the login"},
	} {
		t.Run(name, func(t *testing.T) {
			output := newTopic(t, broker, 1)
			consumer := start(t, append([]string{
				"TRIPLEMILL_KAFKA_PASSWORD=" + password,
				"stream", "--until-end", "--brokers", c.address, "--topic", docs.name, "-o", "kafka://" + c.address + "/" + output.name,
			}, c.args...)...)
			if c.refusal != "" {
				consumer.exits(1, c.refusal)
			} else {
				consumer.exits(0)
				areOf(t, sent(t, output), "a")
			}
			if log := consumer.read("stderr"); strings.Contains(log, "horse") {
				t.Errorf("the password is in the log:\n%s", log)
			}
		})
	}

	t.Run("compacted topic", func(t *testing.T) { compactedTopicIsReadToItsEnd(t, broker) })
}

// Compaction leaves batches whose last records are gone. A reader that goes on from the last record that it saw
// is given the same batch for ever.
func compactedTopicIsReadToItsEnd(t *testing.T, broker string) {
	docs := newTopic(t, broker, 1, "cleanup.policy", "compact", "segment.ms", "100", "min.cleanable.dirty.ratio", "0")
	docs.client = docs.connect(kgo.ProducerLinger(time.Second))
	docs.produce(documents("a", "b", "c")...)
	for _, id := range []string{"b", "c", "d"} {
		time.Sleep(150 * time.Millisecond) // each starts a segment
		docs.produce(document(id))
	}
	eventually(t, "the topic is compacted", func() bool {
		reader := docs.connect(kgo.ConsumeTopics(docs.name))
		defer reader.Close()
		var offsets []int64
		for !slices.Contains(offsets, 5) {
			reader.PollFetches(t.Context()).EachRecord(func(r *kgo.Record) { offsets = append(offsets, r.Offset) })
		}
		return slices.Equal(offsets, []int64{0, 3, 4, 5})
	})
	areOf(t, start(t, docs.stream("--until-end")...).exits(0).triples(), "a", "b", "c", "d")
}
