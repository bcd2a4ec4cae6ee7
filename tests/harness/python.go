package harness

import (
	"os"
	"os/exec"
	"testing"
)

// Python runs the text of a script with the packages of tests/requirements.txt, and returns what it prints.
// The arguments are sys.argv[1:]. A failure of the script fails the test.
func Python(t testing.TB, script string, args ...string) string {
	t.Helper()
	return Output(t, python(t, script, args))
}

// Browser is Python for a script that drives Chromium. The script starts it with
// playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM")).
func Browser(t testing.TB, script string, args ...string) string {
	t.Helper()
	command := python(t, script, args)
	Make(t, "browser")
	command.Env = append(command.Env, "PLAYWRIGHT_BROWSERS_PATH="+Path(".tools", "browsers"))
	for _, name := range []string{"google-chrome", "chromium"} {
		if path, err := exec.LookPath(name); err == nil {
			command.Env = append(command.Env, "CHROMIUM="+path)
		}
	}
	return Output(t, command)
}

func python(t testing.TB, script string, args []string) *exec.Cmd {
	t.Helper()
	Make(t, "readers")
	command := exec.Command(Path(".tools", "readers", "bin", "python"), append([]string{"-c", script}, args...)...)
	command.Env = append(os.Environ(), "PYTHONUTF8=1", "AWS_REQUEST_CHECKSUM_CALCULATION=when_required") // or the S3 server stores the chunks' framing
	return command
}
