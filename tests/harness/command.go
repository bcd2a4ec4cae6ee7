// Package harness gives tests the built command, real servers, and Python with independent readers.
// It installs what is missing on first use, and is safe in parallel tests and packages.
package harness

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// The AWS SDK must never look for a test's credentials at the cloud's metadata address.
var _ = os.Setenv("AWS_EC2_METADATA_DISABLED", "true")

// root is found at start-up, before any test changes folder.
var root = func() string {
	folder, _ := os.Getwd()
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
	}
	return folder
}()

// toolEnvironment is what make and deploy/local run in, whatever a test does to HOME or PATH.
var toolEnvironment = os.Environ()

// Path returns the absolute path of a file in the repository.
func Path(elements ...string) string { return filepath.Join(root, filepath.Join(elements...)) }

// exclusively keeps the test processes of several packages from building at once.
func exclusively(lock string, do func() error) error {
	if err := os.MkdirAll(Path(".tools"), 0o755); err != nil {
		return err
	}
	file, err := os.Create(Path(".tools", lock+".lock"))
	if err != nil {
		return err
	}
	defer file.Close()
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX); err != nil {
		return err
	}
	return do()
}

// Make builds a target of the Makefile, once in this process.
func Make(t testing.TB, target string) {
	t.Helper()
	once, _ := targets.LoadOrStore(target, sync.OnceValue(func() error {
		return exclusively(target, func() error {
			command := exec.Command("make", "-C", root, target)
			command.Env = toolEnvironment
			if output, err := command.CombinedOutput(); err != nil {
				return fmt.Errorf("make %s: %w\n%s", target, err, output)
			}
			return nil
		})
	}))
	must(t, once.(func() error)())
}

var (
	targets  sync.Map // from a target to the function that makes it once
	binaries sync.Map // from a test to its link to the command
)

// Binary returns the path of the built command. It is a link of the test's own, which a later build leaves alone.
func Binary(t testing.TB) string {
	t.Helper()
	if path, ok := binaries.Load(t); ok {
		return path.(string)
	}
	Make(t, "build")
	folder, err := os.MkdirTemp(Path(".tools"), "command-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
	path := filepath.Join(folder, "triplemill")
	must(t, os.Symlink(Path("bin", "lib"), filepath.Join(folder, "lib")))
	must(t, exclusively("build", func() error { return os.Link(Path("bin", "triplemill"), path) }))
	binaries.Store(t, path)
	return path
}

// Run runs the command to its end, in the test's folder and environment.
func Run(t testing.TB, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	command := exec.Command(Binary(t), args...)
	command.Stdin = strings.NewReader(stdin)
	return Capture(t, command)
}

// Capture runs any command to its end. Only a failure to start it fails the test.
func Capture(t testing.TB, command *exec.Cmd) (stdout, stderr string, status int) {
	t.Helper()
	var output, messages strings.Builder
	command.Stdout, command.Stderr = &output, &messages
	if err := command.Run(); !errors.As(err, new(*exec.ExitError)) {
		must(t, err)
	}
	return output.String(), messages.String(), command.ProcessState.ExitCode()
}

// Output runs a command that must succeed, and returns its standard output.
func Output(t testing.TB, command *exec.Cmd) string {
	t.Helper()
	stdout, stderr, status := Capture(t, command)
	if status != 0 {
		t.Fatalf("%.200s ended with status %d:\n%s%s", command, status, stdout, stderr)
	}
	return stdout
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
