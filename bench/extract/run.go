package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"time"
)

// A bench is a temporary folder with the corpus as 1.jsonl, and ten times over as 10.jsonl.
type bench struct{ folder, relations string }

func (b *bench) path(name string) string { return b.folder + "/" + name }

func newBench(corpus, relations string) (b *bench, err error) {
	b = &bench{relations: relations}
	content, err := os.ReadFile(corpus)
	if err != nil {
		return b, err
	}
	if b.folder, err = os.MkdirTemp("", "bench-extract"); err != nil {
		return b, err
	}
	lines := slices.Collect(bytes.Lines(append(bytes.TrimSpace(content), '\n')))
	if *documents > 0 {
		lines = lines[:min(*documents, len(lines))]
	}
	content = bytes.Join(lines, nil)
	if err := errors.Join(
		os.WriteFile(b.path("first.jsonl"), lines[0], 0o644),
		os.WriteFile(b.path("1.jsonl"), content, 0o644),
		os.WriteFile(b.path("10.jsonl"), bytes.Repeat(content, 10), 0o644),
	); err != nil {
		return b, err
	}
	_, err = b.extract("first.jsonl", "warm.jsonl", *threads)
	return b, err
}

type measured struct {
	Documents, Sentences, Triples int64

	wall, cpu time.Duration
	peak      int64 // kB, as Linux reports it
}

func (m measured) String() string {
	return fmt.Sprintf("%d documents, %d sentences, %d triples in %.2f s, with %.2f s of CPU and a peak of %d MB",
		m.Documents, m.Sentences, m.Triples, m.wall.Seconds(), m.cpu.Seconds(), m.peak>>10)
}

func (b *bench) extract(input, output string, threads int, flags ...string) (run measured, err error) {
	command := exec.Command(*binary, append([]string{
		"extract", b.path(input), "-o", b.path(output), "--relations", b.relations,
		"--device", "cpu", "--threads", strconv.Itoa(threads), "--summary", "/dev/stdout",
	}, flags...)...)
	var messages bytes.Buffer
	command.Stderr = &messages
	started := time.Now()
	summary, err := command.Output()
	if err != nil {
		return run, fmt.Errorf("%s: %w\n%s", command, err, &messages)
	}
	state := command.ProcessState
	run.wall, run.cpu, run.peak = time.Since(started), state.UserTime()+state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss
	return run, json.Unmarshal(summary, &run)
}
