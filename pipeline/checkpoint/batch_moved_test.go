package checkpoint_test

import (
	"maps"
	"testing"
)

func (c corpus) under(folder string) corpus {
	moved := corpus{}
	for path, content := range c {
		moved[folder+"/"+path] = content
	}
	return moved
}

func TestMovedCorpusIsHeldOnceWhereverItsFirstShardIsKilled(t *testing.T) {
	input := corpus{"big": firstNight["big"], "small": "e"}
	old, moved := input.under("old"), input.under("new").with("new/more", "m")
	shard := func(f folder, index int) *worker {
		w := newWorker(f, moved).as(index, 2)
		w.gone = old
		return w
	}
	for at, reached := 1, true; reached; at++ {
		f := filled(t, old)
		killed := shard(f, 0)
		killed.before = func(step int, _ string) error {
			if step >= at {
				return errKilled
			}
			return nil
		}
		_, err := killed.run()
		reached = err != nil
		shard(f, 1).mustRun(t)
		shard(f, 0).mustRun(t)
		f.mustHold(t, moved)
	}
}

func TestCorpusThatWasCopiedOrChangedAsItMovedIsRefused(t *testing.T) {
	old, copied := firstNight.under("old"), firstNight.under("new")
	f := filled(t, old)
	before := maps.Clone(f)
	newWorker(f, copied).mustFail(t, "new/big may repeat the triples of old/big")
	changed := newWorker(f, copied.with("new/small", "f"))
	changed.gone = old
	if changed.mustFail(t, "new/small may repeat the triples of old/small"); !maps.Equal(f, before) {
		t.Error("the folder changed")
	}
	maps.Copy(copied, old)
	newWorker(f, copied).mustRun(t)
	f.mustHold(t, copied)
}

func TestAnotherNightWithTheSameNamesAndSizesIsNoMove(t *testing.T) {
	monday, tuesday := corpus{"mon/a": "one two", "mon/b": "x"}, corpus{"tue/a": "six ten", "tue/b": "x"}
	f := filled(t, monday)
	w := newWorker(f, tuesday)
	w.gone = corpus{"mon/a": "one two"}
	if outcome, err := w.run(); err != nil || outcome.Unnamed != 2 {
		t.Fatalf("got %+v, %v", outcome, err)
	}
	maps.Copy(tuesday, monday)
	f.mustHold(t, tuesday)
}
