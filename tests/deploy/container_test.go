// Package deploy tests deploy/: the local servers, and the manifests' schemas and command lines.
package deploy

import (
	"bytes"
	"context"
	"crypto/rand"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

const document = `{"id": "curie", "text": "Marie Curie was born in Warsaw."}`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// local points a manifest's arguments at this machine. The replacements are old and new, in turn.
// It fails if an old one is not there, so the command never tries an address that the manifest has changed.
func local(t *testing.T, args []string, replacements ...string) []string {
	t.Helper()
	line := strings.Join(args, "\n")
	for i := 0; i < len(replacements); i += 2 {
		if !strings.Contains(line, replacements[i]) {
			t.Fatalf("%q has no %s", args, replacements[i])
		}
	}
	return strings.Split(strings.NewReplacer(replacements...).Replace(line), "\n")
}

// start runs the command as a container's process, and returns the function that stops it as a runtime does.
func start(t *testing.T, args []string, variables ...string) (stop func()) {
	t.Helper()
	command := exec.CommandContext(t.Context(), harness.Binary(t), args...)
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), variables...)
	var messages bytes.Buffer
	command.Stderr = &messages
	must(t, command.Start())
	t.Cleanup(func() {
		_ = command.Wait() // stop has judged it, or the test has failed already
		if t.Failed() {
			t.Log(args, &messages)
		}
	})
	return func() {
		t.Helper()
		must(t, command.Process.Signal(syscall.SIGTERM))
		must(t, command.Wait())
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func newName() string { return "deploy-" + rand.Text() }

// send produces the document to a topic's first partition, and returns the client.
func send(t *testing.T, broker, topic string) *kgo.Client {
	t.Helper()
	client, err := kgo.NewClient(kgo.SeedBrokers(broker), kgo.AllowAutoTopicCreation(), kgo.RecordPartitioner(kgo.ManualPartitioner()))
	must(t, err)
	t.Cleanup(client.Close)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	must(t, client.ProduceSync(ctx, &kgo.Record{Topic: topic, Value: []byte(document)}).FirstErr())
	return client
}
