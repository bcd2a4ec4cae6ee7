package main

import (
	"log"
	"log/slog"
	"os"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"triplemill/pipeline/checkpoint"
)

const logProgressEvery = 30 * time.Second

// progress is a bar on a terminal, and now and then a line in a log.
type progress struct {
	total           int64 // 0 if it is not known, as for a pipe
	started, logged time.Time

	screen  *mpb.Progress
	bar     *mpb.Bar
	caption atomic.Value
}

func startProgress(total int64, bar bool) *progress {
	p := &progress{total: total, started: time.Now(), logged: time.Now()}
	if !bar {
		return p
	}
	p.caption.Store("")
	caption := mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return p.caption.Load().(string) }))
	p.screen = mpb.New(mpb.WithOutput(os.Stderr))
	if total == 0 {
		p.bar = p.screen.New(0, mpb.SpinnerStyle(), mpb.BarWidth(1), caption)
	} else { // one more than the total, since a bar that is complete can no longer be taken off the screen
		p.bar = p.screen.AddBar(total+1, mpb.BarWidth(24), mpb.PrependDecorators(decor.Percentage(decor.WC{W: 5})), caption)
	}
	log.SetOutput(p.screen) // warnings go above the bar
	return p
}

func (p *progress) update(done int64, tally checkpoint.Tally) {
	elapsed := time.Since(p.started)
	speed := int64(float64(tally.Sentences) / elapsed.Seconds())
	switch {
	case p.bar != nil:
		caption := english.Sprintf("%s, %d sentences/s", counted(tally.Triples, "triple"), speed)
		if done = min(done, p.total); done > 0 {
			caption += ", " + time.Duration(float64(elapsed)*float64(p.total-done)/float64(done)).Round(time.Second).String() + " left"
		}
		p.caption.Store(caption)
		p.bar.SetCurrent(done)
	case time.Since(p.logged) >= logProgressEvery && !isTerminal(os.Stderr):
		p.logged = time.Now()
		counts := []any{"documents", tally.Documents, "triples", tally.Triples, "rejected", tally.Rejected, "sentences_per_second", speed}
		if p.total > 0 {
			counts = append(counts, "percent", 100*done/p.total)
		}
		slog.Info("progress", counts...)
	}
}

func (p *progress) stop() {
	if p.bar != nil {
		log.SetOutput(os.Stderr)
		p.bar.Abort(true)
		p.screen.Wait()
	}
}
