package deploy

import (
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"triplemill/tests/harness"
)

func createIfAbsent(t *testing.T, address string) int {
	t.Helper()
	request, err := http.NewRequest(http.MethodPut, address, strings.NewReader("content"))
	must(t, err)
	request.Header.Set("If-None-Match", "*")
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestLocalServerStartsOnceAndKeepsItsDataAndAddress(t *testing.T) {
	t.Parallel()
	servers := harness.Private(t)
	var printed [3][]byte
	var callers sync.WaitGroup
	for i := range printed {
		callers.Go(func() { printed[i], _ = servers.Command("up", "s3").Output() })
	}
	callers.Wait()
	address := servers.Up(t, "s3")
	for _, line := range printed {
		if string(line) != address+"\n" {
			t.Fatalf("a concurrent caller was told %q, a later one %q", line, address)
		}
	}
	object := address + "/triplemill/object"
	if first, second := createIfAbsent(t, object), createIfAbsent(t, object); first != 200 || second != 412 {
		t.Errorf("creating an object twice gave %d and %d", first, second)
	}
	if _, stderr, status := harness.Capture(t, servers.Command("up", "s3", "volume.max=5")); status != 1 || !strings.Contains(stderr, "other settings") {
		t.Errorf("new settings for a running server: status %d, %s", status, stderr)
	}

	harness.Private(t).Run(t, "down")
	if status := createIfAbsent(t, object); status != 412 {
		t.Errorf("after another folder's servers were stopped: %d", status)
	}

	servers.Run(t, "down", "--kill")
	squatter, err := net.Listen("tcp", strings.TrimPrefix(address, "http://"))
	must(t, err)
	if _, stderr, status := harness.Capture(t, servers.Command("up", "s3")); status != 1 || !strings.Contains(stderr, "is taken") {
		t.Errorf("with its port taken: status %d, %s", status, stderr)
	}
	must(t, squatter.Close())
	if again := servers.Up(t, "s3"); again != address || createIfAbsent(t, object) != 412 {
		t.Errorf("after a restart, %s is not at %s", object, again)
	}
}

func TestLocalServerThatFailsToStartShowsItsLog(t *testing.T) {
	t.Parallel()
	stdout, stderr, status := harness.Capture(t, harness.Private(t).Command("up", "s3", "no.such.flag=1"))
	if status != 1 || stdout != "" || !strings.Contains(stderr, "s3 did not start") {
		t.Errorf("status %d, output %q, messages %s", status, stdout, stderr)
	}
}
