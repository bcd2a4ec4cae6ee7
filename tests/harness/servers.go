package harness

import (
	"crypto/rand"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Kafka returns the host:port of the broker that all tests share, so a test names its own topics.
func Kafka(t testing.TB) string {
	t.Helper()
	return Servers{}.Up(t, "kafka")
}

// Neo4j returns the neo4j:// address of the server that all tests share. It asks for no password.
// It has one database: a test that empties it, or counts all of it, takes a Private one.
func Neo4j(t testing.TB) string {
	t.Helper()
	return Servers{}.Up(t, "neo4j")
}

// S3 returns the http:// address of the server that all tests share, and points the AWS variables at it.
func S3(t testing.TB) string {
	t.Helper()
	address := Servers{}.Up(t, "s3")
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": address, "AWS_ENDPOINT_URL_S3": address, "AWS_REGION": "us-east-1",
		"AWS_ACCESS_KEY_ID": "local", "AWS_SECRET_ACCESS_KEY": "local-secret",
	} {
		must(t, os.Setenv(name, value)) // t.Setenv would rule out parallel tests
	}
	return address
}

// S3Folder calls S3, and returns an empty folder there: s3://triplemill/<random>/.
func S3Folder(t testing.TB) string {
	t.Helper()
	S3(t)
	return "s3://triplemill/" + strings.ToLower(rand.Text()) + "/"
}

// Servers is one state folder of deploy/local. The zero value is the shared one.
type Servers struct{ folder string }

// Private returns servers that the test may configure, stop and restart. They end with the test.
func Private(t testing.TB) Servers {
	t.Helper()
	servers := Servers{t.TempDir()}
	t.Cleanup(func() { servers.Run(t, "down", "--kill") })
	return servers
}

// Up starts a server, with KEY=VALUE settings of its own, unless it runs. It returns the address.
func (s Servers) Up(t testing.TB, name string, settings ...string) string {
	t.Helper()
	return strings.TrimSpace(s.Run(t, append([]string{"up", name}, settings...)...))
}

// Run runs deploy/local, which must succeed, and returns its standard output.
func (s Servers) Run(t testing.TB, args ...string) string {
	t.Helper()
	return Output(t, s.Command(args...))
}

// Command returns a command line of deploy/local for these servers.
func (s Servers) Command(args ...string) *exec.Cmd {
	command := exec.Command(Path("deploy", "local"), args...)
	command.Env = toolEnvironment
	if s.folder != "" {
		command.Env = append(slices.Clip(command.Env), "TRIPLEMILL_LOCAL_DIR="+s.folder)
	}
	return command
}

// FreeAddress returns a loopback host:port on which nothing listens.
func FreeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}
