package kafka

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	kafkago "github.com/segmentio/kafka-go"

	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

func TestParseMoment(t *testing.T) {
	now := time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)
	dayBefore := Moment(now.AddDate(0, 0, -1).UnixMilli())
	for text, want := range map[string]Moment{
		"earliest": Earliest, "LATEST": Latest, "2026-03-01": dayBefore, "24h": dayBefore, "-24h": dayBefore,
		"2026-03-01T01:00:00+01:00": dayBefore, "2026-03-01 00:00:00Z": dayBefore, "1969-12-31T23:59:59.999Z": 0,
	} {
		if got, err := ParseMoment(text, now); err != nil || got != want {
			t.Errorf("%s is %d (%v), want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "1772323200", "01/03/2026", "2026-03-01T00:00:00", "2026-03-03"} {
		if got, err := ParseMoment(text, now); err == nil {
			t.Errorf("%q is taken for %d", text, got)
		}
	}
}

func TestBalancerSpreadsSmallTopicsAndOnesThatABrokerLeftOut(t *testing.T) {
	topics := []string{"a", "b", "c", "d"}
	known := func() []checkpoint.Partition { return []checkpoint.Partition{{Topic: "a"}, {Topic: "d"}} }
	got := balancer{known}.AssignGroups(
		[]kafkago.GroupMember{{ID: "one", Topics: topics}, {ID: "two", Topics: topics}, {ID: "other", Topics: []string{"e"}}},
		[]kafkago.Partition{{Topic: "a"}, {Topic: "b"}, {Topic: "c"}})
	if want := "map[one:map[a:[0] c:[0]] other:map[] two:map[b:[0] d:[0]]]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

// valueAsID gives a document its message's value as its id, if there is one.
type valueAsID struct{}

func (valueAsID) Decode(_, value []byte, source string) schemas.Document {
	return schemas.Document{ID: cmp.Or(string(value), source), Source: source}
}

func TestKeyedMessagesWithoutAnIDAreWarnedOfOnce(t *testing.T) {
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	s := newSource(nil, &Settings{Decoder: valueAsID{}}, nil, nil)
	for offset, message := range [][2]string{{"key", "id"}, {"", ""}, {"key", ""}, {"key", ""}} {
		s.document(checkpoint.Partition{Topic: "docs"}, record{offset: int64(offset), key: []byte(message[0]), value: []byte(message[1])})
	}
	if text := logged.String(); strings.Count(text, "--id-column @key") != 1 || !strings.Contains(text, "docs/0/2") {
		t.Errorf("logged %q", text)
	}
}

func TestMarkersAreCoveredOnlyOnceTheDocumentsBeforeThemAreWritten(t *testing.T) {
	partition := checkpoint.Partition{Topic: "docs"}
	s := newSource(nil, nil, checkpoint.Offsets{partition: 11}, checkpoint.Offsets{partition: 20})
	if wanted := s.advance(partition, []record{{offset: 10}, {offset: 11}, {offset: 12}}, 13); len(wanted) != 2 {
		t.Errorf("a batch that starts before the cursor gave %v", wanted)
	}
	if wanted := s.advance(partition, []record{{offset: 20}}, 25); len(wanted) != 0 {
		t.Errorf("a batch that goes past the end gave %v", wanted)
	}
	for written, want := range map[int64]int64{11: 11, 12: 12, 13: 20, 30: 30} {
		if got := s.Covered(partition, written); got != want {
			t.Errorf("with %d written, %d is covered, want %d", written, got, want)
		}
	}
}

func TestATombstoneHasNoVersionUnderAVersionColumn(t *testing.T) {
	for _, byTimestamp := range []bool{true, false} {
		s := source{settings: &Settings{VersionByTimestamp: byTimestamp}}
		got := s.document(checkpoint.Partition{Topic: "docs"}, record{key: []byte("d1"), offset: 3, timestamp: 99})
		if !got.Deleted || got.ID != "d1" || got.Source != "docs/0/3" || got.Versioned != byTimestamp || (got.Version == 99) != byTimestamp {
			t.Errorf("by timestamp %v: %+v", byTimestamp, got)
		}
	}
}

func TestSecurityErrorsNameTheFlagAndNoSecret(t *testing.T) {
	for mentions, security := range map[string]Security{
		"SCRAM forbids": {Mechanism: "SCRAM-SHA-256", User: "u", Password: "hunter\x07"},
		"--kafka-sasl":  {Mechanism: "gssapi", User: "u", Password: "hunter"},
		"--kafka-ca":    {CAFile: "kafka_test.go"},
		"--kafka-cert":  {KeyFile: "kafka_test.go"},
	} {
		if err := security.Check(); err == nil || !strings.Contains(err.Error(), mentions) || strings.Contains(err.Error(), "hunter") {
			t.Errorf("got %v, want an error that mentions %q", err, mentions)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnOutputTopicFromItsCreationToItsDeletion(t *testing.T) {
	ctx, topic := t.Context(), "triples-"+rand.Text()
	output := must(OpenOutput(ctx, Cluster{Brokers: []string{harness.Kafka(t)}}, topic, func(dst []byte, triple *schemas.Triple) []byte {
		return append(dst, triple.Sentence...)
	}))
	defer output.Close(ctx)
	results := []schemas.Result{{Triples: []schemas.Triple{{ID: "t1", Sentence: "first"}, {ID: "t2", Sentence: "second"}}}}
	if err := output.Write(ctx, results); err != nil {
		t.Fatal(err)
	}
	client, partition := output.producer.client, checkpoint.Partition{Topic: topic}

	t.Run("an old broker's answer has the partitions and no id", func(t *testing.T) {
		found, code, err := client.lookUpWithoutID(ctx, topic, false)
		if found != (description{partitions: 1}) || code != 0 || err != nil || must(client.describe(ctx, topic, false)).id == "" {
			t.Errorf("got %+v, %d, %v", found, code, err)
		}
	})

	t.Run("a batch is whole, cut short or corrupt", func(t *testing.T) {
		data := must(client.fetch(ctx, must(client.leaders(ctx, topic))[0], []checkpoint.Partition{partition}, nil))[0].data
		if records, end, err := newBatches(data, nil).next(); err != nil || end != 2 || string(records[1].value) != "second" {
			t.Errorf("got %+v up to %d (%v)", records, end, err)
		}
		for length := range data {
			if _, _, err := newBatches(data[:length], nil).next(); !errors.Is(err, io.EOF) {
				t.Errorf("%d bytes of %d gave %v", length, len(data), err)
			}
		}
		corrupt := slices.Clone(data)
		corrupt[len(corrupt)-3] ^= 1
		if _, _, err := newBatches(corrupt, nil).next(); err == nil || errors.Is(err, io.EOF) {
			t.Errorf("a flipped bit gave %v", err)
		}
	})

	must((&kafkago.Client{Addr: client.address, Transport: client.transport}).DeleteTopics(ctx, &kafkago.DeleteTopicsRequest{Topics: []string{topic}}))
	var err error
	for err == nil { // a deletion takes a moment
		err = output.Write(ctx, results)
	}
	if !strings.Contains(err.Error(), "has no topic") {
		t.Errorf("writing to a deleted topic gave %v", err)
	}
}
