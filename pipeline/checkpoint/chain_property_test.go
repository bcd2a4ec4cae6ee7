package checkpoint

import (
	"context"
	"errors"
	"flag"
	"log/slog"
	"testing"

	"go.uber.org/goleak"
	"pgregory.net/rapid"
)

var _ = flag.Set("rapid.seed", "1")

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestChainHoldsEachOffsetOnceUnderAnyInterleaving(t *testing.T) {
	defer slog.SetLogLoggerLevel(slog.SetLogLoggerLevel(slog.LevelError))
	rapid.Check(t, func(t *rapid.T) {
		s := streamTest{newStreamWorld(), t}
		sinks, read := make([]*StreamSink, 3), make([]int64, 3)
		restart := func(i int) {
			var err error
			sinks[i] = s.sink()
			read[i], err = s.join(sinks[i], 0)
			s.ok(err)
		}
		for i := range sinks {
			restart(i)
		}
		someone := rapid.IntRange(0, len(sinks)-1)
		t.Repeat(map[string]func(*rapid.T){
			"kill":  func(t *rapid.T) { restart(someone.Draw(t, "who")) },
			"flush": func(t *rapid.T) { s.records(sinks[someone.Draw(t, "who")]) },
			"read": func(t *rapid.T) {
				i, count := someone.Draw(t, "who"), rapid.Int64Range(1, 5).Draw(t, "count")
				s.ok(sinks[i].Write(t.Context(), goodMessages(read[i], read[i]+count)))
				read[i] += count
			},
			"lose a reply": func(t *rapid.T) {
				s.publish = func(_ context.Context, _ string, write func() error) error {
					return errors.Join(write(), context.Canceled)
				}
				_ = sinks[someone.Draw(t, "who")].Flush(t.Context())
				s.publish = nil
			},
			"": func(*rapid.T) {
				count := int64(len(s.stored()))
				s.holds(offsetRange(0, count))
				s.resumes(s.sink(), 0, count)
			},
		})
	})
}
