package stream

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"triplemill/tests/harness"
)

func TestTheTutorialRunsAsPrinted(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(harness.Path("docs", "streaming.md"))
	must(t, err)
	_, tutorial, _ := strings.Cut(string(page), "\n## Tutorial\n")
	tutorial, _, _ = strings.Cut(tutorial, "\n## ")
	var script strings.Builder
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(tutorial, -1) {
		script.WriteString(block[1])
	}

	clone := t.TempDir()
	must(t, os.Symlink(harness.Path("deploy"), filepath.Join(clone, "deploy")))
	must(t, os.Symlink(filepath.Dir(harness.Binary(t)), filepath.Join(clone, "bin")))
	command := exec.Command("bash", "-euo", "pipefail", "-c", script.String())
	command.Dir, command.Env = clone, harness.Private(t).Command().Env
	printed := harness.Output(t, command)

	areOf(t, stored(t, filepath.Join(clone, "triples")+"/"), "curie", "turing")
	if !strings.Contains(printed, "Warsaw") || !strings.Contains(printed, "London") {
		t.Errorf("the tutorial printed:\n%s", printed)
	}
}
