package stream

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

func TestEveryCodecAndABatchLargerThanAFetch(t *testing.T) {
	t.Parallel()
	docs := newTopic(t, harness.Kafka(t), 2, "max.message.bytes", "8000000")
	var want []string
	for name, codec := range map[string]kgo.CompressionCodec{
		"none": kgo.NoCompression(), "gzip": kgo.GzipCompression(), "snappy": kgo.SnappyCompression(),
		"lz4": kgo.Lz4Compression(), "zstd": kgo.ZstdCompression(),
	} {
		records := documents(name+"1", name+"2", name+"3")
		records[1].Headers = []kgo.RecordHeader{{Key: "padding", Value: []byte(strings.Repeat("compressible ", 200_000))}}
		docs.client = docs.connect(kgo.ProducerBatchCompression(codec), kgo.ProducerBatchMaxBytes(7_000_000))
		docs.produce(records...)
		want = append(want, name+"1", name+"2", name+"3")
	}
	areOf(t, start(t, docs.stream("--until-end")...).exits(0).triples(), want...)
}

func TestAbortedTransactionsGiveNothingAndLeaveNoLag(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), newFolder(t)
	begin := func(client *kgo.Client, ids ...string) {
		must(t, client.BeginTransaction())
		must(t, client.ProduceSync(t.Context(), documents(ids...)...).FirstErr())
	}
	one, other := docs.connect(kgo.TransactionalID(rand.Text())), docs.connect(kgo.TransactionalID(rand.Text()))
	begin(one, "aborted1", "aborted2")
	begin(other, "committed1")
	docs.produce(document("plain"))
	must(t, one.EndTransaction(t.Context(), kgo.TryAbort))
	begin(one, "committed2")
	must(t, one.EndTransaction(t.Context(), kgo.TryCommit))
	must(t, other.EndTransaction(t.Context(), kgo.TryCommit))
	docs.produce(document("last"))

	consumer := start(t, docs.stream("-o", folder, "--flush", "100ms")...)
	docs.caughtUp(consumer)
	begin(other, "aborted3")
	must(t, other.EndTransaction(t.Context(), kgo.TryAbort))
	docs.caughtUp(consumer)
	consumer.stop()
	areOf(t, stored(t, folder), "committed1", "committed2", "plain", "last")
}

func TestFromAppliesOnlyToANewOutput(t *testing.T) {
	t.Parallel()
	docs := newTopic(t, harness.Kafka(t), 2)
	records, then := documents("old", "new", "idle"), time.Now().Add(-time.Hour)
	records[0].Timestamp, records[2].Timestamp, records[2].Partition = then.Add(-time.Second), then.Add(-time.Second), 1
	docs.produce(records...)

	since, latest := newFolder(t), newFolder(t)
	start(t, docs.stream("--until-end", "-o", since, "--from", then.Format(time.RFC3339))...).exits(0)
	areOf(t, stored(t, since), "new")

	intoFolder := docs.stream("--until-end", "--from", "latest", "-o", latest)
	intoPipe := []string{"stream", "--brokers", docs.broker, "--topic", docs.name, "--until-end", "--from", "latest"}
	start(t, intoFolder...).exits(0)
	areOf(t, start(t, intoPipe...).exits(0).triples())

	_, err := docs.admin.UpdatePartitions(t.Context(), 3, docs.name)
	must(t, err)
	records = documents("later", "added")
	records[1].Partition = 2
	eventually(t, "the partition is there", func() bool { return len(docs.ends()[docs.name]) == 3 })
	docs.client = docs.connect()
	docs.produce(records...)
	start(t, intoFolder...).exits(0)
	areOf(t, stored(t, latest), "later", "added")
	areOf(t, start(t, intoPipe...).exits(0).triples(), "later", "added")
	areOf(t, start(t, intoPipe...).exits(0).triples())
}

func TestSeveralTopicsOfTextAndAPartitionAddedWhileRunning(t *testing.T) {
	t.Parallel()
	docs := newTopic(t, harness.Kafka(t), 1)
	more := newTopic(t, docs.broker, 1, "message.timestamp.type", "LogAppendTime")
	sent := time.Now().Add(-time.Minute)
	text := func(key string, partition int32) *kgo.Record {
		return &kgo.Record{Key: []byte(key), Value: []byte(fact), Partition: partition, Timestamp: sent}
	}
	docs.produce(text("first", 0))
	more.produce(text("appended", 0))
	consumer := start(t, docs.stream("--topic", more.name, "--input-format", "text", "--id-column", "@key")...).logs(joined)

	_, err := docs.admin.UpdatePartitions(t.Context(), 2, docs.name)
	must(t, err)
	consumer.logs(`"partitions":3`)
	docs.client = docs.connect()
	docs.produce(text("added", 1))
	docs.caughtUp(consumer)
	triples := consumer.stop().triples()
	areOf(t, triples, "first", "appended", "added")

	versions := map[string]int64{
		docs.name + "/0/0": sent.UnixMilli(), docs.name + "/1/0": sent.UnixMilli(),
		more.name + "/0/0": more.messages()[0].Timestamp.UnixMilli(),
	}
	for _, triple := range triples {
		if triple.Version != versions[triple.Source] {
			t.Errorf("%s has version %d, want %d", triple.Source, triple.Version, versions[triple.Source])
		}
	}
}

func TestLostOffsetsStopTheStreamUntilAccepted(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), newFolder(t)
	deleteBefore := func(offset int64) {
		var offsets kadm.Offsets
		offsets.AddOffset(docs.name, 0, offset, -1)
		deleted, err := docs.admin.DeleteRecords(t.Context(), offsets)
		must(t, err)
		must(t, deleted.Error())
	}
	docs.produce(documents("expired", "read")...)
	deleteBefore(1) // no loss: the output did not exist yet
	backfill := docs.stream("--until-end", "-o", folder)
	start(t, backfill...).exits(0)

	docs.produce(documents("lost1", "lost2", "kept")...)
	deleteBefore(4)
	start(t, backfill...).exits(1, "offsets 2 to 3", "--accept-lost-offsets")
	start(t, append(backfill, "--accept-lost-offsets")...).exits(0)
	start(t, backfill...).exits(0)
	areOf(t, stored(t, folder), "read", "kept")
}

func TestARecreatedTopicStopsTheStreamUntilAccepted(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), newFolder(t)
	docs.produce(document("old"))
	consumer := start(t, docs.stream("-o", folder, "--flush", "100ms")...)
	docs.caughtUp(consumer)
	id := docs.id()

	_, err := docs.admin.DeleteTopic(t.Context(), docs.name)
	must(t, err)
	docs.create(1)
	docs.produce(documents("new1", "new2")...) // past the old end, so that no offset is out of range
	consumer.exits(1, docs.name)

	backfill := docs.stream("--until-end", "-o", folder)
	start(t, backfill...).exits(1, "its id was "+id, "--accept-new-topic")
	areOf(t, stored(t, folder), "old")
	start(t, append(backfill, "--accept-new-topic")...).exits(0)
	areOf(t, stored(t, folder), "old", "new1", "new2")
}

func TestAMissingTopicIsAnErrorAndIsNotCreated(t *testing.T) {
	t.Parallel()
	docs := newTopic(t, harness.Kafka(t), 1)
	start(t, docs.stream("--topic", docs.name+"-typo")...).exits(1, `{"time":`, `"level":"ERROR"`, `has no topic \"`+docs.name+`-typo\"`)
	details, err := docs.admin.ListTopics(t.Context())
	if must(t, err); details.Has(docs.name + "-typo") {
		t.Fatal("the topic was created")
	}
}
