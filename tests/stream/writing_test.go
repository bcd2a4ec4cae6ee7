package stream

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

// sent returns the triples in a topic, and requires each to be keyed and placed as Kafka's Java client would.
func sent(t *testing.T, output *topic) (triples []triple) {
	t.Helper()
	partitioner, count := kgo.StickyKeyPartitioner(nil).ForTopic(output.name), len(output.ends()[output.name])
	for _, message := range output.messages() {
		found := parseTriples(t, string(message.Value))[0]
		if string(message.Key) != found.ID || int(message.Partition) != partitioner.Partition(message, count) {
			t.Fatalf("triple %s has key %s, in partition %d", found.ID, message.Key, message.Partition)
		}
		triples = append(triples, found)
	}
	return triples
}

func numbered(count int) (ids []string) {
	for i := range count {
		ids = append(ids, fmt.Sprint("d", i))
	}
	return ids
}

func TestEveryOutputGetsEveryTriple(t *testing.T) {
	t.Parallel()
	docs, folder, ids := newTopic(t, harness.Kafka(t), 1), newFolder(t), numbered(40)
	output := newTopic(t, docs.broker, 3, "max.message.bytes", "2000") // a few triples fill a batch
	docs.produce(documents(ids...)...)
	consumer := start(t, docs.stream("--until-end", "-o", folder, "-o", output.address(), "-o", "-")...).exits(0)
	areOf(t, consumer.triples(), ids...)
	areOf(t, stored(t, folder), ids...)
	areOf(t, sent(t, output), ids...)
}

func TestExtractWritesToATopic(t *testing.T) {
	t.Parallel()
	output, corpus := newTopic(t, harness.Kafka(t), 2), filepath.Join(t.TempDir(), "docs.jsonl")
	must(t, os.WriteFile(corpus, slices.Concat(document("a").Value, []byte("\n"), document("b").Value), 0o600))
	start(t, "extract", corpus, "-o", output.address()).exits(0)
	areOf(t, sent(t, output), "a", "b")

	tiny := newTopic(t, output.broker, 1, "max.message.bytes", "200")
	start(t, "extract", corpus, "-o", tiny.address()).exits(1, "max.message.bytes")
}

func TestAChainOnS3Resumes(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), harness.S3Folder(t)
	for _, id := range []string{"a", "b"} {
		docs.produce(document(id))
		areOf(t, start(t, docs.stream("--until-end", "-o", folder, "-o", "-", "--group", "new"+id+docs.name)...).exits(0).triples(), id)
	}
	areOf(t, parseTriples(t, harness.Python(t, `
import json, os, sys, pyarrow.fs, pyarrow.parquet
s3 = pyarrow.fs.S3FileSystem(endpoint_override=os.environ["AWS_ENDPOINT_URL"], region="us-east-1",
    access_key=os.environ["AWS_ACCESS_KEY_ID"], secret_key=os.environ["AWS_SECRET_ACCESS_KEY"])
for row in pyarrow.parquet.read_table(sys.argv[1].removeprefix("s3://").rstrip("/"), filesystem=s3).to_pylist():
    print(json.dumps(row))`, folder)), "a", "b")
}

func TestItRidesOutAStoreThatIsDown(t *testing.T) {
	t.Parallel()
	docs, servers := newTopic(t, harness.Kafka(t), 1), harness.Private(t)
	s3 := servers.Up(t, "s3")
	args := append([]string{
		"AWS_ENDPOINT_URL=" + s3, "AWS_ENDPOINT_URL_S3=" + s3, "AWS_REGION=us-east-1", "AWS_ACCESS_KEY_ID=local", "AWS_SECRET_ACCESS_KEY=local",
	}, docs.stream("-o", "s3://triplemill/triples/", "-o", "-", "--flush", "100ms")...)
	consumer := start(t, args...).logs(joined)
	servers.Run(t, "down", "s3", "--kill")
	docs.produce(document("a"))
	consumer.logs("connection refused")
	if committed, err := docs.admin.FetchOffsets(t.Context(), docs.name); err != nil || committed[docs.name][0].At > 0 {
		t.Fatalf("with no file published, the offsets are %v (%v)", committed, err)
	}
	servers.Up(t, "s3")
	docs.caughtUp(consumer)
	areOf(t, consumer.stop().triples(), "a")
	areOf(t, start(t, append(args, "--until-end")...).exits(0).triples())
}

func TestFootersListTombstonesAndVersionsWithoutTriples(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), newFolder(t)
	docs.produce(append(documents("emptied", "deleted"),
		&kgo.Record{Value: []byte(`{"id": "emptied", "text": ""}`)}, &kgo.Record{Key: []byte("deleted")})...)
	start(t, docs.stream("--until-end", "-o", folder)...).exits(0)
	areOf(t, stored(t, folder), "emptied", "deleted")
	footer := harness.Python(t, `
import glob, sys, pyarrow.parquet
for name in glob.glob(sys.argv[1] + "*.parquet"):
    print(pyarrow.parquet.read_metadata(name).metadata)`, folder)
	for _, want := range []string{`"next":4`, `"emptied"`, docs.name + "/0/2", `"deleted"`, docs.name + "/0/3"} {
		if !strings.Contains(footer, want) {
			t.Errorf("no %s in the footer: %s", want, footer)
		}
	}
}

func TestDeletionsReachEveryOutputAndItsGraph(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), newFolder(t)
	output := newTopic(t, docs.broker, 2)
	docs.produce(documents("kept", "emptied", "deleted")...)
	docs.produce(&kgo.Record{Value: []byte(`{"id": "emptied", "text": ""}`)}, &kgo.Record{Key: []byte("deleted")})
	start(t, docs.stream("--until-end", "-o", folder, "-o", output.address())...).exits(0)
	rows := slices.DeleteFunc(sent(t, output), func(row triple) bool { return row.Sentence != "" })
	if len(rows) != 1 || rows[0].DocID != "deleted" || rows[0].Relation != "_deleted" || rows[0].Version == 0 {
		t.Errorf("beside its triples, the topic has %+v", rows)
	}
	want := start(t, "graph", folder, "--format", "nquads").exits(0).read("stdout")
	for _, format := range []string{"jsonl", "csv"} {
		printed := start(t, docs.stream("--until-end", "--empty-rows", "--keep-column", "text", "--format", format, "--group", docs.name+format)...).exits(0)
		got := start(t, "graph", filepath.Join(printed.folder, "stdout"), "--format", "nquads").exits(0).read("stdout")
		if got != want || !strings.Contains(got, `documents> "1"`) {
			t.Errorf("the graph of the %s is\n%s\nand that of the folder\n%s", format, got, want)
		}
	}
}

func TestABatchAndAStreamNeverShareAFolder(t *testing.T) {
	t.Parallel()
	docs, streamed, batch, corpus := newTopic(t, harness.Kafka(t), 1), newFolder(t), newFolder(t), writeFile(t, document("a").Value)
	start(t, docs.stream("--until-end", "-o", streamed)...).exits(0)
	start(t, "extract", corpus, "--input-format", "jsonl", "-o", streamed).exits(1, "a stream's folder")
	start(t, "extract", corpus, "--input-format", "jsonl", "-o", batch).exits(0)
	start(t, docs.stream("--until-end", "-o", batch)...).exits(1, "is extract's")
}
