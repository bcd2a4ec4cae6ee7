// Package release tests what a user does first: clone, make demo, make install, make dist and the image's build steps.
package release

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"triplemill/models"
	"triplemill/tests/harness"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(content)
}

// clone clones a snapshot of the working tree, so that changes are tested before they are committed.
func clone(t *testing.T) string {
	t.Helper()
	origin, folder := t.TempDir(), t.TempDir()
	for _, args := range [][]string{
		{"init", "--bare", origin},
		{"--git-dir", origin, "--work-tree", harness.Path(), "add", "--all"},
		{"--git-dir", origin, "--work-tree", harness.Path(), "commit", "--message", "Snapshot"},
		{"clone", "file://" + origin, folder},
	} {
		command := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "core.compression=0"}, args...)...)
		command.Dir, command.Env = harness.Path(), []string{"PATH=" + os.Getenv("PATH")}
		harness.Output(t, command)
	}
	return folder
}

// extractAsAStranger runs an installed command as a container does: not as root, with no home or cache that it can
// write, and with no program on its path. Any HTTP request would go to a proxy that fails the test.
func extractAsAStranger(t *testing.T, binary string) (stdout, stderr string, status int) {
	t.Helper()
	proxy := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		t.Errorf("the command asked for %s", request.Host)
	}))
	defer proxy.Close()
	command := exec.Command(binary, "extract")
	command.Dir, command.Stdin = "/", strings.NewReader("Marie Curie was born in Warsaw.")
	command.Env = []string{"HOME=/nonexistent", "PATH=/nonexistent", "HTTP_PROXY=" + proxy.URL, "HTTPS_PROXY=" + proxy.URL}
	if os.Geteuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
	}
	return harness.Capture(t, command)
}

// dockerfileStep returns the arguments of the Dockerfile's step that starts with the given words.
func dockerfileStep(t *testing.T, start, image string) []string {
	t.Helper()
	step := regexp.MustCompile(`(?m)^RUN ` + start + ` (.*)$`).FindStringSubmatch(read(t, harness.Path("deploy", "Dockerfile")))
	if step == nil || !strings.Contains(step[1], "/image") {
		t.Fatalf("the Dockerfile has no step %q that writes to /image", start)
	}
	args := strings.Fields(step[1])
	for i := range args {
		args[i] = strings.Replace(args[i], "/image", image, 1)
	}
	return args
}

func TestFreshCloneRunsTheDemoAndLeavesCommandsThatOutliveIt(t *testing.T) {
	folder, err := os.MkdirTemp("", "a release") // unlike t.TempDir, this can be opened to another user
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
	must(t, os.Chmod(folder, 0o755))
	source, installed := clone(t), filepath.Join(folder, "installed")
	release := "triplemill-" + runtime.GOOS + "-" + runtime.GOARCH

	build := exec.Command("make", append(dockerfileStep(t, "make", installed), "demo", "dist", "PYTHON=false")...)
	build.Dir, build.Env = source, append(os.Environ(), "TRIPLEMILL_ONNXRUNTIME=", "XDG_DATA_HOME="+t.TempDir(), "MAKEFLAGS=")
	if demo := harness.Output(t, build); !regexp.MustCompile(`born_in.*Marie Curie.*Warsaw`).MatchString(demo) {
		t.Errorf("the demo does not say where Marie Curie was born:\n%s", demo)
	}
	if changed := harness.Output(t, exec.Command("git", "-C", source, "status", "--short")); changed != "" {
		t.Errorf("make left files that git does not ignore:\n%s", changed)
	}
	harness.Output(t, exec.Command("tar", "-C", folder, "-xzf", filepath.Join(source, "dist", release+".tar.gz")))
	must(t, os.RemoveAll(source))

	link := filepath.Join(folder, "link")
	must(t, os.Symlink(filepath.Join(folder, release, "bin", "triplemill"), link))
	for _, binary := range []string{filepath.Join(installed, "bin", "triplemill"), link} {
		if stdout, stderr, status := extractAsAStranger(t, binary); status != 0 || !strings.Contains(stdout, `"born_in"`) {
			t.Errorf("%s: status %d\n%s%s", binary, status, stdout, stderr)
		}
	}
	for file, want := range map[string]string{
		"share/doc/triplemill/LICENSE":                 "Apache License",
		"share/doc/triplemill/NOTICE":                  "FewRel",
		"share/doc/triplemill/THIRD_PARTY.txt":         "github.com/apache/arrow-go",
		"lib/triplemill/onnxruntime-LICENSE":           "Microsoft",
		"share/doc/triplemill/CHANGELOG.md":            "Upgrading",
		"share/doc/triplemill/docs/relations.md":       "counterexamples",
		"share/bash-completion/completions/triplemill": "complete -o default",
	} {
		if !strings.Contains(read(t, folder, release, file), want) {
			t.Errorf("the archive's %s does not mention %s", file, want)
		}
	}

	must(t, os.RemoveAll(filepath.Join(installed, "lib")))
	if _, stderr, status := extractAsAStranger(t, filepath.Join(installed, "bin", "triplemill")); status != 1 || !strings.Contains(stderr, "triplemill setup") {
		t.Errorf("without ONNX Runtime: status %d, %s", status, stderr)
	}
}

func TestCUDAImageAsksForTheGPUBuild(t *testing.T) {
	index := httptest.NewServer(http.NotFoundHandler())
	defer index.Close()
	t.Setenv("PIP_INDEX_URL", index.URL)
	_, stderr, status := harness.Run(t, "", dockerfileStep(t, "/image/bin/triplemill", t.TempDir())...)
	if status != 1 || !regexp.MustCompile(`onnxruntime-gpu/ answered 404|no onnxruntime-gpu .* for darwin`).MatchString(stderr) {
		t.Errorf("status %d, %s", status, stderr)
	}
}

func TestVersionAndCompletion(t *testing.T) {
	bundle, err := models.OpenBundle("")
	must(t, err)
	newest := regexp.MustCompile(`(?m)^## (\S+)`).FindStringSubmatch(read(t, harness.Path("CHANGELOG.md")))[1]
	if stdout, _, _ := harness.Run(t, "", "--version"); !strings.HasPrefix(stdout, "triplemill "+newest+" ") || !strings.Contains(stdout, bundle.Fingerprint) {
		t.Errorf("the changelog is at %s, and --version says %s", newest, stdout)
	}
	if stdout, _, _ := harness.Run(t, "", "__complete", "graph", "--format", ""); !strings.Contains(stdout, "graphml\n") {
		t.Errorf("a shell is offered %s", stdout)
	}
}
