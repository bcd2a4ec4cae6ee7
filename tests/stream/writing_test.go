package stream

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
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

func TestBadMessagesAreSetAsideWithTheirBytes(t *testing.T) {
	t.Parallel()
	docs, folder := newTopic(t, harness.Kafka(t), 1), newFolder(t)
	letters := newTopic(t, docs.broker, 1, "max.message.bytes", "5000")
	bad := [][]byte{[]byte(`{"text": "cut`), []byte("{\"text\": \"\xc3\x28\"}"), []byte(`{"body": "no text"}`), bytes.Repeat([]byte("x"), 9000), nil}
	for _, value := range bad {
		docs.produce(&kgo.Record{Value: value})
	}
	docs.produce(document("good"))
	start(t, docs.stream("--until-end", "-o", folder, "--dead-letter-topic", letters.name)...).exits(0)
	areOf(t, stored(t, folder), "good")

	dead := letters.messages()
	if len(dead) != len(bad) {
		t.Fatalf("%d dead letters", len(dead))
	}
	for offset, value := range bad {
		var rejected struct {
			Source, Reason, Record string
			Bytes                  []byte `json:"record_base64"`
		}
		data, err := os.ReadFile(fmt.Sprintf("%s_rejected/%s-0-%020d.json", folder, docs.name, offset))
		must(t, err)
		must(t, json.Unmarshal(data, &rejected))
		source := fmt.Sprintf("%s/0/%d", docs.name, offset)
		if rejected.Source != source || rejected.Reason == "" || rejected.Record+string(rejected.Bytes) != string(value) {
			t.Errorf("offset %d is set aside as %.200s", offset, data)
		}
		headers := map[string]string{}
		for _, header := range dead[offset].Headers {
			headers[header.Key] = string(header.Value)
		}
		if headers["triplemill.source"] != source || headers["triplemill.reason"] != rejected.Reason ||
			(headers["triplemill.omitted"] != "") != (len(value) > 5000) || len(value) < 5000 && !bytes.Equal(dead[offset].Value, value) {
			t.Errorf("offset %d is the dead letter %q, %q", offset, dead[offset].Value, headers)
		}
	}
}

func TestWrongSettingsStopTheStreamAndSkipNothing(t *testing.T) {
	t.Parallel()
	docs, folder, ids := newTopic(t, harness.Kafka(t), 1), newFolder(t), numbered(120)
	docs.produce(documents(ids...)...)
	start(t, docs.stream("-o", folder, "--text-column", "body")...).exits(1, "settings are probably wrong", "body")
	start(t, docs.stream("-o", folder, "--until-end")...).exits(0)
	areOf(t, stored(t, folder), ids...)
}

func get(address, path string) (status int, body string) {
	response, err := http.Get("http://" + address + path)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

func TestProbesAndASIGTERMThatPublishesAndLeaves(t *testing.T) {
	t.Parallel()
	docs, folder, address := newTopic(t, harness.Kafka(t), 1), newFolder(t), harness.FreeAddress(t)
	docs.produce(document("a"), &kgo.Record{Value: []byte("{")}, document("b"))
	consumer := start(t, docs.stream("-o", folder, "--flush", "1h", "--metrics-address", address)...)
	var metrics string
	eventually(t, "it is ready and has counted three documents", func() bool {
		consumer.mustLive()
		ready, _ := get(address, "/readyz")
		_, metrics = get(address, "/metrics")
		return ready == http.StatusOK && strings.Contains(metrics, "triplemill_documents_total 3\n")
	})
	for _, want := range []string{
		"triplemill_rejected_total 1\n", `triplemill_triples_total{relation="born_in"} 2`, "triplemill_batch_fill_sum",
		`triplemill_stage_seconds_total{stage="extracting"}`, `triplemill_lag{partition="0",topic="` + docs.name + `"} 0`,
	} {
		if !strings.Contains(metrics, want) {
			t.Errorf("no %q in the metrics:\n%s", want, metrics)
		}
	}

	for line := range strings.Lines(consumer.stop().read("stderr")) {
		if !json.Valid([]byte(line)) {
			t.Errorf("this line of the log is not JSON: %s", line)
		}
	}
	areOf(t, stored(t, folder), "a", "b")
	docs.caughtUp()
	groups, err := docs.admin.DescribeGroups(t.Context(), docs.name)
	if must(t, err); len(groups[docs.name].Members) > 0 {
		t.Errorf("the group still has members: %+v", groups)
	}
}

func TestWithoutABrokerItIsHealthyButNotReadyAndStillStops(t *testing.T) {
	t.Parallel()
	address := harness.FreeAddress(t)
	consumer := start(t, "stream", "--brokers", harness.FreeAddress(t), "--topic", "docs", "--metrics-address", address).logs("connection refused")
	healthy, _ := get(address, "/healthz")
	if ready, _ := get(address, "/readyz"); healthy != http.StatusOK || ready != http.StatusServiceUnavailable {
		t.Errorf("health is %d and readiness %d", healthy, ready)
	}
	consumer.stop()
}

func TestMistakesInFlagsAreUsageErrors(t *testing.T) {
	t.Parallel()
	broker, folder := harness.FreeAddress(t), newFolder(t)
	for mentions, args := range map[string][]string{
		"one folder":       {"-o", folder + "a/", "-o", folder + "b/"},
		"never ends":       {"-o", folder + "triples.parquet"},
		"parquet":          {"-o", folder, "--format", "csv"},
		"its own input":    {"-o", "kafka://" + broker + "/docs"},
		"--from":           {"--from", "01/02/2026"},
		"--flush":          {"--flush", "0s"},
		"topic's name":     {"--topic", "a/b"},
		"takes no login":   {"-o", "kafka://user:hunter/2@" + broker + "/triples"},
		"a password":       {"--kafka-sasl", "plain", "--kafka-user", "someone"},
		"json or text":     {"--input-format", "csv"},
		"broker's address": {"--brokers", "http://" + broker},
	} {
		log := start(t, append([]string{"stream", "--brokers", broker, "--topic", "docs"}, args...)...).exits(2, mentions).read("stderr")
		if strings.Contains(log, "hunter") {
			t.Errorf("the password is in the log: %s", log)
		}
	}
}
