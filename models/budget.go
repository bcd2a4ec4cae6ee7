package models

import (
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"sync/atomic"
	"time"
)

// The sizes of calls and rounds, in tokens.
const (
	cpuCall      = 256 // a CPU is fastest when a call fits its caches
	gpuCall      = 8192
	trialCall    = 512 // of cpu:half
	smallestCall = 128
	cpuRound     = 8192
	callsInRound = 8 // on a GPU: each length leaves one call part full, so there must be several

	gpuCallsAtOnce = 4 // so that the copies of one overlap the arithmetic of another
	mostGPUWorkers = 16
	// memoryWait lets the calls that are running end, and free their memory, before one that failed is tried again.
	memoryWait = 200 * time.Millisecond
)

// A budget is the size of a GPU's calls, which halves when its memory runs out.
type budget struct {
	tokens  atomic.Int64
	tight   atomic.Bool // memory has run out: keep no states on the device, and give back what a call used
	running chan struct{}
}

func newBudget(tokens int) *budget {
	b := &budget{running: make(chan struct{}, gpuCallsAtOnce)}
	b.tokens.Store(int64(tokens))
	return b
}

// callTokens is the size of a call to a graph that reads texts.
func (d Device) callTokens() int {
	if d.budget == nil {
		return cpuCall
	}
	return int(d.budget.tokens.Load())
}

// RoundTokens is how many tokens to give Read at once. Their states take about 3 kB each.
func (m *Model) RoundTokens() int { return max(cpuRound, callsInRound*m.Device.callTokens()) }

// Rounds is how many rounds keep the model busy. On a GPU, most of them are in the stages before and after it.
func (m *Model) Rounds() int {
	if m.Device.cuda != "" {
		return min(m.Threads()+1, mostGPUWorkers)
	}
	return m.Threads() + 1
}

// outOfMemory matches the words of ONNX Runtime's arena, of CUDA, and of cuBLAS and cuDNN.
var outOfMemory = regexp.MustCompile(`Failed to allocate memory|Available memory of|out of memory|ALLOC(ATION)?_FAILED`)

// withinMemory does some work in calls of the given size, and does it again in smaller ones while memory runs out.
func (d Device) withinMemory(ctx context.Context, work func(callTokens int) error) error {
	for {
		tokens := d.callTokens()
		err := work(tokens)
		if err == nil || d.budget == nil || !outOfMemory.MatchString(err.Error()) {
			return err
		}
		if tokens <= smallestCall {
			return fmt.Errorf("%s has too little free memory, even for %d tokens at once; "+
				"end other programs that use it, or use --device cpu", d, tokens)
		}
		d.budget.tight.Store(true)
		if d.budget.tokens.CompareAndSwap(int64(tokens), int64(tokens/2)) {
			slog.WarnContext(ctx, "the GPU's memory ran out, so batches are now smaller", "device", d.String(), "tokens", tokens/2)
		}
		select {
		case <-time.After(memoryWait):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
