package graph

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"triplemill/tests/harness"
)

func TestTheTutorialRunsAsPrinted(t *testing.T) {
	s, clone := emptyServer(t), t.TempDir()
	for name, target := range map[string]string{
		"bin": filepath.Dir(harness.Binary(t)), "deploy": harness.Path("deploy"),
	} {
		must(t, os.Symlink(target, filepath.Join(clone, name)))
	}
	must(t, os.CopyFS(filepath.Join(clone, "examples", "corpus"), os.DirFS(harness.Path("examples", "corpus"))))
	command := exec.Command("bash", "-euo", "pipefail", "-c", strings.Join(blocks(t, "graph-tutorial.md", "sh"), ""))
	command.Dir = clone
	before, after, _ := strings.Cut(harness.Output(t, command), "born\tplace.name")
	if !strings.Contains(before, "Alan Turing\tLondon") || !strings.Contains(before, "Marie Curie\tWarsaw") ||
		!strings.Contains(after, "Grace Hopper\tNew York") || strings.Contains(after, "Turing") {
		t.Errorf("the tutorial printed:\n%s\nand then:%s", before, after)
	}
	for _, query := range blocks(t, "graphs.md", "cypher") {
		if strings.HasPrefix(query, "MATCH") && len(s.query(query)) == 0 {
			t.Errorf("no answer to the manual's query:\n%s", query)
		}
	}
}
