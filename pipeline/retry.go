package pipeline

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"
)

const (
	firstPause   = 50 * time.Millisecond
	longestPause = 5 * time.Second
)

type passing struct{ error }

func (p passing) Unwrap() error { return p.error }

// Passing marks an error as a fault that may pass, such as a server that is down. Nil stays nil.
func Passing(err error) error {
	if err == nil {
		return nil
	}
	return passing{err}
}

// IsPassing reports whether Passing marked the error.
func IsPassing(err error) bool { return errors.As(err, new(passing)) }

type patienceKey struct{}

// WithPatience makes every Retry under the context give up on a fault that has lasted this long.
// A batch sets it. A stream does not, and waits for as long as it takes.
func WithPatience(ctx context.Context, patience time.Duration) context.Context {
	return context.WithValue(ctx, patienceKey{}, patience)
}

// Retry repeats an attempt, with back-off, for as long as it fails with a passing fault.
// Each failure is logged under what, such as "writing to Neo4j".
func Retry(ctx context.Context, what string, attempt func() error) error {
	patience, limited := ctx.Value(patienceKey{}).(time.Duration)
	var started time.Time // at the first failure, so that one slow attempt does not use the patience up
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		err := attempt()
		var fault passing
		if !errors.As(err, &fault) {
			return err
		}
		if started.IsZero() {
			started = time.Now()
		}
		if limited && time.Since(started) >= patience {
			return fmt.Errorf("%s: gave up after %s: %w", what, patience, fault.error)
		}
		if ctx.Err() == nil {
			slog.WarnContext(ctx, "retrying", "what", what, "error", err)
		}
		select {
		case <-time.After(pause/2 + rand.N(pause/2)):
		case <-ctx.Done():
			return fmt.Errorf("%s: %w, after: %w", what, context.Cause(ctx), fault.error)
		}
	}
}
