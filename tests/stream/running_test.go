package stream

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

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
