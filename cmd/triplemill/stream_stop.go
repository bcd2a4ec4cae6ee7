package main

import (
	"context"
	"errors"
	"time"
)

// stopWithin holds even against what takes no notice of a context, such as a write to a full pipe.
const stopWithin = 9 * time.Second

// outcome makes a signal a failure for a backfill, whose caller would take status 0 to mean that it is complete.
func (f *streamFlags) outcome(ctx context.Context, err error) error {
	if err == nil && f.settings.UntilEnd && ctx.Err() != nil {
		return errors.New("stopped before the end; what was done is recorded, and the same command goes on from there")
	}
	return err
}

// unlessStopped makes a signal that comes before any message is read a clean stop.
func unlessStopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func stopInTime(ctx context.Context, run func(context.Context) error) error {
	done := make(chan error, 1)
	go func() { done <- run(ctx) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(stopWithin):
		return errors.New("could not stop cleanly in ten seconds; the next run reads again whatever is not recorded")
	}
}
