package checkpoint_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"triplemill/pipeline/checkpoint"
)

// A night is a folder as the last run left it, and the input of the next.
type night struct {
	folder folder
	input  corpus
	holds  corpus // what the folder should have afterwards
}

func nights(t *testing.T) map[string]night {
	changed := firstNight.with("big", "a|bad x").with("new", "n")
	tiny := tinyFiles(300).with("f00000", "bad").with("f00001", "bad x")
	// Only the first two bundles are kept, so that there are few steps to try.
	bundled := filled(t, tiny)
	few := corpus{}
	for _, path := range slices.Sorted(maps.Keys(tiny))[:6] {
		few[path] = tiny[path]
	}
	pruner := newWorker(bundled, few)
	pruner.Prune = true
	pruner.mustRun(t)
	maps.DeleteFunc(bundled, func(_, content string) bool { return strings.Contains(content, `"retired"`) })
	return map[string]night{
		"first":            {folder{}, firstNight, firstNight},
		"changed input":    {filled(t, firstNight), changed, changed},
		"cut from bundles": {bundled, corpus{"f00001": "y", "f00004": "z"}, few.with("f00001", "y").with("f00004", "z")},
	}
}

// atEveryStep runs the night once for each step of a worker, with something happening just before that step.
func atEveryStep(t *testing.T, happen func(*testing.T, night) error, check func(*testing.T, night, error)) {
	for name, start := range nights(t) {
		t.Run(name, func(t *testing.T) {
			for at, reached := 1, true; reached; at++ {
				n := night{maps.Clone(start.folder), start.input, start.holds}
				w := newWorker(n.folder, n.input)
				var fate error
				w.before = func(step int, _ string) error {
					if step == at {
						fate = happen(t, n)
					}
					return fate
				}
				_, err := w.run()
				reached = w.steps >= at
				check(t, n, err)
			}
		})
	}
}

func mustSucceed(t *testing.T, n night, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	n.folder.mustHold(t, n.holds)
}

func TestBatchKilledAtAnyStepIsFinishedByARerun(t *testing.T) {
	var whenKilled folder
	atEveryStep(t, func(_ *testing.T, n night) error {
		whenKilled = maps.Clone(n.folder)
		return errKilled
	}, func(t *testing.T, n night, _ error) {
		_, err := newWorker(n.folder, n.input).run()
		mustSucceed(t, n, err)
		// A _SUCCESS at the moment of the kill names exactly the parts that were there.
		for name := range whenKilled {
			if whenKilled.succeeded() && strings.HasPrefix(name, "part-") && name != "part-empty.rows" && !strings.Contains(whenKilled["_SUCCESS"], name) {
				t.Fatalf("_SUCCESS did not name %s", name)
			}
		}
	})
}

func TestBatchWhoseTwinRunsAtAnyStepDuplicatesNothing(t *testing.T) {
	atEveryStep(t, func(_ *testing.T, n night) error {
		_, err := newWorker(n.folder, n.input).run()
		return err
	}, mustSucceed)
}

func TestBatchWhoseTwinIsKilledHalfWayStillSucceeds(t *testing.T) {
	for life := 8; life < 32; life += 3 {
		atEveryStep(t, func(_ *testing.T, n night) error {
			twin := newWorker(n.folder, n.input)
			twin.before = func(step int, _ string) error {
				if step > life {
					return errKilled
				}
				return nil
			}
			_, _ = twin.run()
			return nil
		}, mustSucceed)
	}
}

func TestLastShardToEndPublishesSuccessWhicheverItIs(t *testing.T) {
	for name, start := range nights(t) {
		for at, reached := 1, true; reached; at++ {
			f := maps.Clone(start.folder)
			first, second := newWorker(f, start.input).as(0, 2), newWorker(f, start.input).as(1, 2)
			first.before = func(step int, _ string) (err error) {
				if step == at {
					_, err = second.run()
				}
				return err
			}
			if reached = first.mustRun(t).steps >= at; !reached {
				if f.succeeded() {
					t.Fatalf("%s: one shard of two published _SUCCESS", name)
				}
				second.mustRun(t)
			}
			f.mustHold(t, start.holds)
		}
	}
}

func TestSlowWorkerNeverDeletesThePartsOfNewerInput(t *testing.T) {
	newer := firstNight.with("small", "newer")
	for at, reached := 1, true; reached; at++ {
		f, current := filled(t, firstNight), firstNight.with("small", "older")
		slow := newWorker(f, nil)
		slow.listed = func() corpus { return current }
		slow.before = func(step int, _ string) (err error) {
			if step == at {
				current = newer
				_, err = newWorker(f, current).run()
			}
			return err
		}
		if reached = slow.mustRun(t).steps >= at; reached && !slices.Contains(f.lines("part-"), "small:newer") {
			t.Fatalf("overtaken at step %d, it deleted the newer part", at)
		}
		newWorker(f, newer).mustRun(t)
		f.mustHold(t, newer)
	}
}

func TestRerunRepairsBundlesThatOverlapBecauseTheInputGrewDuringARun(t *testing.T) {
	before := tinyFiles(200).with("f00007", "bad")
	after := before.with("a", "shifts every bundle")
	f := folder{}
	slow := newWorker(f, before)
	slow.before = func(_ int, call string) (err error) {
		if call == "write _settings.json" {
			_, err = newWorker(f, after).run()
		}
		return err
	}
	if outcome, err := slow.run(); err != nil || outcome.Complete || len(f.lines("part-")) < 300 {
		t.Fatalf("got %+v, %v, and %d rows, want an overlap that it notices", outcome, err, len(f.lines("part-")))
	}
	if read := newWorker(f, after).mustRun(t).read; read != 0 {
		t.Errorf("the repair read %d documents", read)
	}
	f.mustHold(t, after)
}

func TestTwoSettingsThatStartTogetherNeverMix(t *testing.T) {
	for at, reached := 1, true; reached; at++ {
		f := folder{}
		first, second := newWorker(f, corpus{"a": "one|two"}), newWorker(f, corpus{"b": "three"})
		second.settings = "other"
		var secondErr error
		first.before = func(step int, _ string) error {
			if step == at {
				_, secondErr = second.run()
			}
			return nil
		}
		_, firstErr := first.run()
		if reached = first.steps >= at; reached && (firstErr == nil) == (secondErr == nil) {
			t.Fatalf("step %d: got %v and %v, want exactly one to fail", at, firstErr, secondErr)
		}
		if firstErr == nil {
			f.mustHold(t, first.input)
		} else {
			f.mustHold(t, second.input)
		}
	}
}

// tornLister lets another worker run in the middle of its first listing, which then has neither
// the parts that were deleted nor the ones that were added.
type tornLister struct {
	*worker
	meanwhile func()
}

func (l *tornLister) Names(ctx context.Context, prefix string) ([]string, error) {
	names, err := l.worker.Names(ctx, prefix)
	if meanwhile := l.meanwhile; meanwhile != nil {
		l.meanwhile = nil
		meanwhile()
		names = slices.DeleteFunc(names, func(name string) bool { return l.folder[name] == "" })
	}
	return names, err
}

func TestListingThatMissesBothAPartAndItsCopyRedoesNothing(t *testing.T) {
	f, input := filled(t, tinyFiles(300)), tinyFiles(300).with("f00001", "changed")
	w := newWorker(f, input)
	batch := checkpoint.Batch{Records: w, Extension: ".rows", Parts: &tornLister{w, func() { newWorker(f, input).mustRun(t) }}}
	if err := batch.Survey(t.Context(), func(context.Context) ([]checkpoint.Piece, error) { return input.pieces(), nil }); err != nil {
		t.Fatal(err)
	}
	if missing, err := batch.Start(t.Context(), checkpoint.Settings{"--model": ""}, w); err != nil || len(missing) > 0 {
		t.Errorf("got %v, %v, want nothing missing", missing, err)
	}
}
