// Package stream tests the stream command against real brokers, with franz-go as the other client.
package stream

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
)

// patience bounds every wait. It is long, for machines that are busy; a test that passes never sits it out.
const patience = 3 * time.Minute

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// A topic is a fresh one, with a consumer group of the same name.
type topic struct {
	t            *testing.T
	broker, name string
	client       *kgo.Client
	admin        *kadm.Client
}

func newTopic(t *testing.T, broker string, partitions int32, settings ...string) *topic {
	t.Helper()
	created := &topic{t: t, broker: broker, name: "docs-" + rand.Text()[:8]}
	created.create(partitions, settings...)
	return created
}

// create takes the topic's settings as names and values in turn.
func (p *topic) create(partitions int32, settings ...string) {
	p.t.Helper()
	p.client = p.connect()
	p.admin = kadm.NewClient(p.client)
	configs := map[string]*string{}
	for i := 0; i < len(settings); i += 2 {
		configs[settings[i]] = &settings[i+1]
	}
	_, err := p.admin.CreateTopic(p.t.Context(), partitions, 1, configs, p.name)
	must(p.t, err)
}

func (p *topic) connect(options ...kgo.Opt) *kgo.Client {
	p.t.Helper()
	client, err := kgo.NewClient(append([]kgo.Opt{
		kgo.SeedBrokers(p.broker), kgo.DefaultProduceTopic(p.name), kgo.RecordPartitioner(kgo.ManualPartitioner()),
		kgo.MetadataMinAge(100 * time.Millisecond), kgo.UnknownTopicRetries(-1),
	}, options...)...)
	must(p.t, err)
	p.t.Cleanup(client.Close)
	return client
}

func (p *topic) produce(records ...*kgo.Record) {
	p.t.Helper()
	must(p.t, p.client.ProduceSync(p.t.Context(), records...).FirstErr())
}

// ends returns each partition's end, or nothing while the broker is away.
func (p *topic) ends() (ends kadm.Offsets) {
	if listed, err := p.admin.ListEndOffsets(p.t.Context(), p.name); err == nil && listed.Error() == nil {
		return listed.Offsets()
	}
	return nil
}

// caughtUp waits until the group has committed all that the topic holds at this moment.
func (p *topic) caughtUp(consumers ...*process) {
	p.t.Helper()
	var ends kadm.Offsets
	eventually(p.t, "the broker lists offsets", func() bool { ends = p.ends(); return ends != nil })
	eventually(p.t, "the group has caught up", func() bool {
		for _, consumer := range consumers {
			consumer.mustLive()
		}
		committed, err := p.admin.FetchOffsets(p.t.Context(), p.name)
		reached := err == nil
		ends.Each(func(end kadm.Offset) {
			offset, found := committed.Lookup(end.Topic, end.Partition)
			reached = reached && found && offset.At >= end.At
		})
		return reached
	})
}

// messages returns all that the topic holds.
func (p *topic) messages() (records []*kgo.Record) {
	p.t.Helper()
	var count int64
	p.ends().Each(func(end kadm.Offset) { count += end.At })
	ctx, cancel := context.WithTimeout(p.t.Context(), patience)
	defer cancel()
	for reader := p.connect(kgo.ConsumeTopics(p.name)); int64(len(records)) < count; {
		fetches := reader.PollFetches(ctx)
		must(p.t, fetches.Err())
		records = append(records, fetches.Records()...)
	}
	return records
}

// id is written as Kafka's tools print it.
func (p *topic) id() string {
	p.t.Helper()
	details, err := p.admin.ListTopics(p.t.Context(), p.name)
	must(p.t, err)
	return strings.NewReplacer("+", "-", "/", "_", "=", "").Replace(fmt.Sprint(details[p.name].ID))
}

func (p *topic) address() string { return "kafka://" + p.broker + "/" + p.name }

// stream returns a command line that reads the topic.
func (p *topic) stream(args ...string) []string {
	return append([]string{"stream", "--brokers", p.broker, "--topic", p.name, "--group", p.name, "--threads", "1"}, args...)
}

const fact = "Marie Curie was born in Warsaw."

func document(id string) *kgo.Record {
	return &kgo.Record{Key: []byte(id), Value: fmt.Appendf(nil, `{"id": %q, "text": %q}`, id, fact)}
}

func documents(ids ...string) (records []*kgo.Record) {
	for _, id := range ids {
		records = append(records, document(id))
	}
	return records
}
