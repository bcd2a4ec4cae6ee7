package checkpoint_test

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triplemill/pipeline/checkpoint"
)

var firstNight = corpus{"big": "a b|c bad|| d", "empty": "", "small": "e"}

func filled(t *testing.T, c corpus) folder {
	t.Helper()
	f := folder{}
	newWorker(f, c).mustRun(t)
	f.mustHold(t, c)
	return f
}

// mustSettle checks that a day later, one more run leaves the folder as a first run over the input would.
func mustSettle(t *testing.T, f folder, c corpus) {
	t.Helper()
	f.mustHold(t, c)
	for name, content := range f {
		f[name] = regexp.MustCompile(`"retired": "\d+`).ReplaceAllString(content, `"retired": "2001`)
	}
	newWorker(f, c).mustRun(t)
	if fresh := filled(t, c); !maps.Equal(f, fresh) {
		t.Errorf("the folder is\n%v\nand a fresh one is\n%v", f, fresh)
	}
}

func TestBatchRerunWithNothingNewWritesNothing(t *testing.T) {
	rerun := newWorker(filled(t, firstNight), firstNight)
	rerun.before = func(_ int, call string) error {
		if strings.HasPrefix(call, "write") || strings.HasPrefix(call, "delete") {
			return errors.New(call)
		}
		return nil
	}
	outcome, err := rerun.run()
	want := checkpoint.Outcome{Tally: checkpoint.Tally{Documents: 6, Rejected: 1, Triples: 5}, Parts: 6, Complete: true}
	if err != nil || outcome != want || rerun.read != 0 {
		t.Fatalf("got %+v, %v after reading %d documents", outcome, err, rerun.read)
	}
}

func TestBatchReadsOnlyNewAndChangedInput(t *testing.T) {
	f, next := filled(t, firstNight), firstNight.with("small", "f g").with("new", "h")
	if read := newWorker(f, next).mustRun(t).read; read != 3 {
		t.Errorf("it read %d documents, want 3", read)
	}
	mustSettle(t, f, next)
}

func TestBatchKeepsInputsThatItDoesNotNameUnlessItPrunes(t *testing.T) {
	f, tonight := filled(t, firstNight), corpus{"new": "h"}
	newWorker(f, tonight).mustRun(t)
	f.mustHold(t, firstNight.with("new", "h"))
	pruner := newWorker(f, tonight)
	pruner.Prune = true
	pruner.mustRun(t)
	mustSettle(t, f, tonight)
}

func TestBatchBundlesTinyFilesAndStillRedoesOnlyTheChangedOne(t *testing.T) {
	all := tinyFiles(5000).with("f00001", "bad").with("f00002", "x bad").with("f00003", "bad y")
	f := filled(t, all)
	if len(f) > 300 {
		t.Fatalf("5,000 tiny files gave %d files", len(f))
	}
	// Its neighbours in the part are not named, so they could not be read again even if that were wanted.
	if read := newWorker(f, corpus{"f00002": "z"}).mustRun(t).read; read != 1 {
		t.Errorf("it read %d documents, want 1", read)
	}
	all = all.with("f00002", "z")
	f.mustHold(t, all)
	all = all.with("a", "first").with("f01000x", "between")
	if read := newWorker(f, all).mustRun(t).read; read != 2 {
		t.Errorf("it read %d documents, want 2", read)
	}
	f.mustHold(t, all)
}

func TestBatchPartsDoNotDependOnTheShardCount(t *testing.T) {
	input := tinyFiles(300).with("big", firstNight["big"])
	for _, count := range []int{2, 7} {
		f, read := folder{}, 0
		for index := range count {
			read += newWorker(f, input).as(index, count).mustRun(t).read
		}
		if !maps.Equal(f, filled(t, input)) || read != 305 {
			t.Errorf("%d shards read %d documents, and gave another folder than one does", count, read)
		}
	}
}

func TestShardsGetEvenSharesOfOneHugeFile(t *testing.T) {
	pieces := corpus{"huge": strings.Repeat("word|", 63) + "word"}.pieces()
	var all []int
	for index := range 4 {
		share := checkpoint.Shard{Index: index, Count: 4}.Share(pieces)
		if all = append(all, share...); len(share) != 16 {
			t.Errorf("shard %d has %d of 64 ranges", index, len(share))
		}
	}
	if slices.Sort(all); len(slices.Compact(all)) != 64 {
		t.Errorf("the shares overlap: %v", all)
	}
}

func TestParseShard(t *testing.T) {
	if shard, err := checkpoint.ParseShard("3/4"); err != nil || shard != (checkpoint.Shard{Index: 3, Count: 4}) {
		t.Errorf("got %v, %v", shard, err)
	}
	for _, wrong := range []string{"", "4", "4/4", "0/0", "-1/4", "1/", "a/b", "1/2/3", "0/99999999999"} {
		if _, err := checkpoint.ParseShard(wrong); err == nil {
			t.Errorf("%q was taken for a shard", wrong)
		}
	}
}

func TestBatchRefusesOtherSettingsAndChangesNothing(t *testing.T) {
	f := filled(t, firstNight)
	before, other := maps.Clone(f), newWorker(f, firstNight.with("small", "changed"))
	other.settings = "other"
	other.mustFail(t, `--model was "" and is now "other"`)
	if !maps.Equal(f, before) {
		t.Error("the folder changed")
	}
	delete(f, "_settings.json")
	other.mustFail(t, "other settings")
}

func TestBatchThatCouldReadNothingDoesNotBindTheSettings(t *testing.T) {
	f := folder{}
	wrong := newWorker(f, corpus{"a": "bad bad"})
	wrong.settings, wrong.MaxRejected = "wrong", 0.05
	wrong.mustFail(t, "2 of 2 records")
	newWorker(f, firstNight).mustRun(t)
	mustSettle(t, f, firstNight)
}

func TestBatchPastMaxRejectedFailsOnEveryRerun(t *testing.T) {
	goodYear := corpus{"old": strings.Repeat("w ", 1000)}
	f, tonight := filled(t, goodYear), goodYear.with("tonight", "a bad")
	for range 2 {
		strict := newWorker(f, tonight)
		strict.MaxRejected = 0.05
		if strict.mustFail(t, "1 of 2 records were rejected (50%)"); f.succeeded() {
			t.Fatal("there is a _SUCCESS")
		}
	}
	if read := newWorker(f, tonight).mustRun(t).read; read != 0 {
		t.Errorf("under a higher limit, it read %d documents again", read)
	}
	strict := newWorker(f, tonight.with("tomorrow", "b"))
	strict.MaxRejected = 0.05
	strict.mustRun(t)
	f.mustHold(t, strict.input)
}

func TestBatchLosesItsSuccessIfTheInputCannotBeListed(t *testing.T) {
	f := filled(t, firstNight)
	w := newWorker(f, firstNight)
	w.before = func(_ int, call string) error {
		if call == "input" {
			return errors.New("no such file")
		}
		return nil
	}
	if w.mustFail(t, "no such file"); f.succeeded() {
		t.Error("_SUCCESS stayed")
	}
}

func TestBatchTouchesNoFileThatItDidNotWrite(t *testing.T) {
	foreign := folder{"notes.txt": "", "part-00000.rows": "", "_rejected/mine.jsonl": "", "_parts/mine.json": "", "sub/_SUCCESS": ""}
	f := maps.Clone(foreign)
	for _, input := range []corpus{firstNight, {"other": "x"}} {
		w := newWorker(f, input)
		w.Prune = true
		w.mustRun(t)
	}
	for name := range foreign {
		if _, found := f[name]; !found {
			t.Errorf("%s is gone", name)
		}
	}
	newer := `{"written_by": "triplemill", "version": 2}`
	for _, c := range []struct{ name, content, mentions string }{
		{"_SUCCESS", "", "not written by triplemill"},
		{"_summary.json", `{"version": 1}`, "not written by triplemill"},
		{"_settings.json", "{}", "not written by triplemill"},
		{"_settings.json", newer, "upgrade"},
		{"part-" + strings.Repeat("a", 32) + ".rows", "", "no receipt"},
	} {
		f := folder{c.name: c.content}
		if newWorker(f, firstNight).mustFail(t, c.mentions); !maps.Equal(f, folder{c.name: c.content}) {
			t.Errorf("with %s there, the folder became %v", c.name, f)
		}
	}
}
