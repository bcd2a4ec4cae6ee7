// Package measure times the command for the benchmarks, and writes its inputs.
package measure

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// Binary is a flag of every benchmark.
var Binary = flag.String("binary", "bin/triplemill", "the command to measure")

// A Cost is what some work took. Of a process, it runs from the start to the exit.
type Cost struct {
	Wall, CPU time.Duration
	// PeakMB is never under the benchmark's own peak, which Linux hands down to the processes that it starts.
	// So a benchmark loads a model only after its last Run.
	PeakMB int64
}

func (c Cost) String() string {
	return fmt.Sprintf("%.2f s, with %.2f s of CPU and a peak of %d MB", c.Wall.Seconds(), c.CPU.Seconds(), c.PeakMB)
}

// Command returns the command with some arguments.
func Command(args ...string) *exec.Cmd { return exec.Command(*Binary, args...) }

// Run runs a command that must succeed, and returns its standard output too.
func Run(command *exec.Cmd) (Cost, []byte, error) {
	var messages bytes.Buffer
	command.Stderr = &messages
	started := time.Now()
	printed, err := command.Output()
	if err != nil {
		return Cost{}, nil, fmt.Errorf("%s: %w\n%s", command, err, &messages)
	}
	wall := time.Since(started)
	cost := costOf(command.ProcessState.SysUsage().(*syscall.Rusage))
	cost.Wall = wall
	return cost, printed, nil
}

// Call runs some work in this process, whose other goroutines must be idle. It does not know the peak.
func Call(work func() error) (Cost, error) {
	var before, after syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &before); err != nil {
		return Cost{}, err
	}
	started := time.Now()
	if err := work(); err != nil {
		return Cost{}, err
	}
	wall := time.Since(started)
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &after)
	return Cost{Wall: wall, CPU: costOf(&after).CPU - costOf(&before).CPU}, err
}

func costOf(usage *syscall.Rusage) Cost {
	peak := usage.Maxrss >> 10
	if runtime.GOOS == "darwin" { // it counts bytes, and Linux kB
		peak >>= 10
	}
	return Cost{CPU: time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), PeakMB: peak}
}

// An Extraction is a run of extract, with the counts of its summary.
type Extraction struct {
	Cost
	Documents, Sentences, Triples, Rejected int64
}

func (x Extraction) String() string {
	return fmt.Sprintf("%d documents, %d sentences, %d triples in %v", x.Documents, x.Sentences, x.Triples, x.Cost)
}

// Extract runs an extract command, which must name its output.
func Extract(command *exec.Cmd) (Extraction, error) {
	command.Args = append(command.Args, "--summary", "/dev/stdout")
	cost, summary, err := Run(command)
	if err != nil {
		return Extraction{}, err
	}
	x := Extraction{Cost: cost}
	return x, json.Unmarshal(summary, &x)
}

// Ratio divides two times or two sizes.
func Ratio[T ~int64](a, b T) float64 { return float64(a) / float64(b) }
