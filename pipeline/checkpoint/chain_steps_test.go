package checkpoint

import (
	"context"
	"slices"
	"strings"
	"testing"

	"triplemill/schemas"
)

// A streamTest drives consumers, and fails on any error.
type streamTest struct {
	*streamWorld
	t interface {
		Helper()
		Fatalf(format string, args ...any)
	}
}

func newStreamTest(t *testing.T) streamTest { return streamTest{newStreamWorld(), t} }

func (s streamTest) ok(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("unexpected error: %v", err)
	}
}

func (s streamTest) fails(err error, mentions string) {
	s.t.Helper()
	if err == nil || !strings.Contains(err.Error(), mentions) {
		s.t.Fatalf("got %v, want an error that mentions %q", err, mentions)
	}
}

// resumes joins a sink, which proposes start, and requires it to go on from want.
func (s streamTest) resumes(sink *StreamSink, start, want int64) *StreamSink {
	s.t.Helper()
	from, err := s.join(sink, start)
	if s.ok(err); from != want {
		s.t.Fatalf("goes on from offset %d, want %d", from, want)
	}
	return sink
}

func (s streamTest) records(sink *StreamSink, results ...[]schemas.Result) {
	s.t.Helper()
	s.ok(sink.Write(context.Background(), slices.Concat(results...)))
	s.ok(sink.Flush(context.Background()))
}

func (s streamTest) holds(want []int64) {
	s.t.Helper()
	if got := s.stored(); !slices.Equal(got, want) {
		s.t.Fatalf("the folder holds offsets %v, want %v", got, want)
	}
}

func (s streamTest) happened(want ...string) {
	s.t.Helper()
	if !slices.Equal(s.events, want) {
		s.t.Fatalf("events: %q\nwant:   %q", s.events, want)
	}
}
