package stream

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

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

func TestAFewMessagesThatAreAllRejectedAreReadAgainWithBetterSettings(t *testing.T) {
	t.Parallel()
	docs := newTopic(t, harness.Kafka(t), 1)
	docs.produce(documents("a", "b")...)
	start(t, docs.stream("--until-end", "--text-column", "body")...).exits(1, "2 of the last 2")
	areOf(t, start(t, docs.stream("--until-end")...).exits(0).triples(), "a", "b")
}

func TestWithNoOtherPlaceABadMessageIsKeptInTheWorkingFolderOrStopsTheStream(t *testing.T) {
	t.Parallel()
	docs := newTopic(t, harness.Kafka(t), 1)
	docs.produce(document("a"), &kgo.Record{Value: []byte("{broken")})
	start(t, docs.stream("--until-end", "--rejected-folder", "stderr/below-a-file")...).exits(1, "--dead-letter-topic")
	consumer := start(t, docs.stream("--until-end")...).exits(0)
	kept, err := filepath.Glob(filepath.Join(consumer.folder, "_rejected", docs.name+"-0-1-*.json"))
	if err != nil || len(kept) != 1 || !strings.Contains(consumer.read("_rejected/"+filepath.Base(kept[0])), `"record":"{broken"`) {
		t.Errorf("the message is in %v (%v)", kept, err)
	}
}
