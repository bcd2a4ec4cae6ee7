package limits

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"triplemill/tests/harness"
)

func TestOneInterruptEndsACommandThatWaitsOnAPipe(t *testing.T) {
	for _, args := range []string{"extract", "graph - --format nquads", "review -"} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			var stderr strings.Builder
			command := exec.CommandContext(t.Context(), harness.Binary(t), strings.Fields(args)...)
			command.Stderr = &stderr
			stdin, err := command.StdinPipe()
			if err == nil {
				err = command.Start()
			}
			if err == nil { // this is more than a pipe holds, so it returns only once the command is reading
				_, err = io.WriteString(stdin, strings.Repeat(" ", 2<<20))
			}
			if err != nil {
				t.Fatal(err)
			}
			_ = command.Process.Signal(os.Interrupt)
			if _ = command.Wait(); command.ProcessState.ExitCode() != 1 || stderr.String() != "triplemill: interrupted\n" {
				t.Errorf("%s: %s", command.ProcessState, &stderr)
			}
		})
	}
}

func TestAClosedPipeLeavesNoMessage(t *testing.T) {
	triples := harness.Path("tests", "release", "testdata", "e2d936f", "batch")
	for _, args := range [][]string{{"graph", triples, "--format", "nquads"}, {"review", triples}, {"relations"}} {
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		var stderr strings.Builder
		command := exec.Command(harness.Binary(t), args...)
		command.Stdout, command.Stderr = writer, &stderr
		_ = reader.Close()
		if _ = command.Run(); command.ProcessState == nil || stderr.Len() > 0 {
			t.Errorf("%s: %s, %s", args[0], command.ProcessState, &stderr)
		}
		_ = writer.Close()
	}
}
