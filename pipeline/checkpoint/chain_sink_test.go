package checkpoint

import (
	"context"
	"errors"
	"slices"
	"testing"

	"triplemill/pipeline"
)

func TestStreamWritesOutputsThenRejectedThenTheFileThenOffsets(t *testing.T) {
	s := newStreamTest(t)
	sink := s.sink()
	sink.Outputs = []pipeline.Sink{&notingOutput{world: s.streamWorld, name: "output"}}
	sink.DeadLetters = []pipeline.Sink{&notingOutput{world: s.streamWorld, name: "dead letters"}}
	s.records(s.resumes(sink, 0, 0), goodMessages(0, 2), badMessages(2, 3))
	s.happened("_docs.json", "output", "dead letters", "_rejected/docs-0-00000000000000000002.json", chainFile(0), "commit 3")
}

func TestStreamRecordsNothingThatAnOutputDidNotTake(t *testing.T) {
	for _, withFolder := range []bool{true, false} {
		s := newStreamTest(t)
		sink, output := s.sink(), &notingOutput{world: s.streamWorld}
		if sink.Outputs = []pipeline.Sink{output}; !withFolder {
			sink.Folder = nil
		}
		s.records(s.resumes(sink, 0, 0), goodMessages(0, 2))
		output.fault = errors.New("refused")
		s.fails(sink.Write(t.Context(), goodMessages(2, 5)), "refused")
		s.ok(sink.Flush(t.Context()))
		s.resumes(sink, 0, 2)
	}
}

func TestStreamKilledBetweenRejectedAndFileSetsAsideOnce(t *testing.T) {
	s := newStreamTest(t)
	sink := s.resumes(s.sink(), 0, 0)
	s.publish = func(_ context.Context, name string, write func() error) error {
		if name == chainFile(0) {
			return errors.New("killed")
		}
		return write()
	}
	s.ok(sink.Write(t.Context(), slices.Concat(badMessages(0, 1), goodMessages(1, 2))))
	s.fails(sink.Flush(t.Context()), "killed")
	s.publish = nil
	s.records(s.resumes(s.sink(), 0, 0), badMessages(0, 1), goodMessages(1, 2))
	s.happened("_docs.json", "_rejected/docs-0-00000000000000000000.json", chainFile(0), "commit 2")
}

func TestStreamCoversARangeWithoutDocuments(t *testing.T) {
	s := newStreamTest(t)
	sink := s.resumes(s.sink(), 0, 0)
	s.markers = 6
	s.records(sink)
	s.happened("_docs.json", chainFile(0), "commit 6")
}

func TestStreamHandsTombstonesToEveryOutputAndTheFolder(t *testing.T) {
	s := newStreamTest(t)
	sink, output, results := s.sink(), &notingOutput{world: s.streamWorld}, goodMessages(0, 2)
	sink.Outputs = []pipeline.Sink{output}
	results[1].Document.Deleted = true
	s.records(s.resumes(sink, 0, 0), results)
	s.holds([]int64{0, 1})
	if len(output.got) != 2 || !output.got[1].Document.Deleted {
		t.Fatalf("the output got %+v", output.got)
	}
}

func TestStreamTrustsItsFilesOverTheCommittedOffsets(t *testing.T) {
	s := newStreamTest(t)
	s.commit = pipeline.Passing(errors.New("no coordinator"))
	s.records(s.resumes(s.sink(), 0, 0), goodMessages(0, 4))
	s.commit = nil
	for _, committed := range []int64{-1, 2, 90} {
		s.committed = Offsets{docs0: committed}
		s.ok(s.resumes(s.sink(), 0, 4).Commit(t.Context()))
		if s.committed[docs0] != 4 {
			t.Fatalf("offset %d was corrected to %d", committed, s.committed[docs0])
		}
	}
}

func TestStreamWithoutAFolderCommitsAgainAfterAPassingFault(t *testing.T) {
	s := newStreamTest(t)
	sink := s.sink()
	sink.Folder, s.commit = nil, pipeline.Passing(errors.New("no coordinator"))
	s.records(s.resumes(sink, 3, 3), goodMessages(3, 5))
	s.commit = nil
	s.records(sink)
	s.happened("commit 5")
}

func TestStreamRollsBySize(t *testing.T) {
	s := newStreamTest(t)
	sink := s.sink()
	sink.RollBytes = 10 << 10
	s.resumes(sink, 0, 0)
	for offset := range int64(500) {
		s.ok(sink.Write(t.Context(), goodMessages(offset, offset+1)))
	}
	if files, stored := len(s.files), len(s.stored()); files < 5 || files > 50 || stored < 400 {
		t.Fatalf("%d files hold %d documents", files, stored)
	}
}

func TestStreamWritesOnDuringASlowFlushAndRecordsOnlyWhatCameBefore(t *testing.T) {
	s := newStreamTest(t)
	sink := s.resumes(s.sink(), 0, 0)
	s.publish = func(_ context.Context, _ string, write func() error) error {
		s.publish = nil
		return errors.Join(sink.Write(t.Context(), goodMessages(3, 5)), write())
	}
	s.records(sink, goodMessages(0, 3))
	s.holds(offsetRange(0, 3))
	s.records(sink)
	s.holds(offsetRange(0, 5))
}

func TestStreamWithWrongSettingsStopsAndRecordsNothing(t *testing.T) {
	const hint = "settings are probably wrong"
	s := newStreamTest(t)
	sink := s.resumes(s.sink(), 0, 0)
	s.records(sink, badMessages(0, doubtfulAt))
	s.fails(sink.Finish(t.Context()), hint)
	s.ok(sink.Write(t.Context(), badMessages(doubtfulAt, likelyAt)))
	s.fails(sink.Flush(t.Context()), hint)

	tombstones := goodMessages(likelyAt, 200)
	for i := range tombstones {
		tombstones[i].Document.Deleted = true
	}
	s.fails(sink.Write(t.Context(), slices.Concat(tombstones, badMessages(200, 200+certainAt))), hint)
	s.happened("_docs.json", "_rejected/docs-0-00000000000000000000.json")
}

func TestStreamSetsALoneBadMessageAsideOnceAndPassesItOnlyAfterAGoodOne(t *testing.T) {
	s := newStreamTest(t)
	sink := s.sink()
	sink.Folder, sink.DeadLetters = nil, []pipeline.Sink{&notingOutput{world: s.streamWorld, name: "dead letters"}}
	s.records(s.resumes(sink, 0, 0), badMessages(0, 1))
	s.records(sink)
	s.records(sink, goodMessages(1, 2))
	s.happened("dead letters", "commit 2")
}

func TestStreamRefusesABatchsFolder(t *testing.T) {
	s := newStreamTest(t)
	s.files["part-empty.parquet"] = nil
	_, err := s.join(s.sink(), 0)
	s.fails(err, "extract's")
	s.happened()
}

func TestStreamGoesOnPastABurstOfBadMessages(t *testing.T) {
	s := newStreamTest(t)
	sink := s.resumes(s.sink(), 0, 0)
	s.records(sink, badMessages(0, 10))
	s.records(sink, goodMessages(10, 40), badMessages(40, 160))
	s.resumes(s.sink(), 0, 160)

	lenient := s.sink()
	lenient.MaxRejected = 1
	s.records(s.resumes(lenient, 0, 160), badMessages(160, 160+certainAt))
	s.resumes(s.sink(), 0, 160+certainAt)
}
