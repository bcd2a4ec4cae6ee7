package checkpoint

import (
	"context"
	"errors"
	"io/fs"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"triplemill/pipeline"
)

func TestChainStartsAtZeroAndEachFileNamesTheNext(t *testing.T) {
	s := newStreamTest(t)
	sink := s.resumes(s.sink(), 500, 500)
	s.records(sink, goodMessages(500, 503))
	s.records(sink) // no progress, so no file: its next would not be above its start
	s.records(sink, goodMessages(503, 510))
	s.happened("_docs.json", chainFile(0), "commit 503", chainFile(503), "commit 510")
	s.resumes(s.sink(), 0, 510)
}

func TestChainConsumersAgreeOnWhatLatestWas(t *testing.T) {
	s := newStreamTest(t)
	s.publish = func(_ context.Context, _ string, write func() error) error {
		s.publish = nil
		s.resumes(s.sink(), 40, 40) // a rival gets in between this consumer's look and its write
		return write()
	}
	s.resumes(s.sink(), 45, 40)
	s.resumes(s.sink(), 90, 40)
}

func TestChainOfAnAddedPartitionStartsAtItsFirstMessage(t *testing.T) {
	s := newStreamTest(t)
	s.resumes(s.sink(), 40, 40)
	sink, added := s.sink(), Partition{"docs", 1}
	s.ok(sink.Begin(t.Context(), []Topic{{Name: "docs", ID: s.topicID, Starts: []int64{70, 30}}}))
	from, err := sink.Resume(t.Context(), s, Offsets{added: -1})
	if s.ok(err); from[added] != 0 {
		t.Fatalf("starts at %d", from[added])
	}
}

func TestChainConsumerThatWakesAfterARebalanceDuplicatesNothing(t *testing.T) {
	for name, sleeperHas := range map[string]int64{"behind": 3, "level": 9, "ahead": 14, "within the chain": 7} {
		t.Run(name, func(t *testing.T) {
			s := newStreamTest(t)
			sleeper := s.resumes(s.sink(), 0, 0)
			s.ok(sleeper.Write(t.Context(), goodMessages(0, sleeperHas)))
			heir := s.resumes(s.sink(), 0, 0)
			s.records(heir, goodMessages(0, 5))
			s.records(heir, goodMessages(5, 9))

			s.records(sleeper)
			s.records(heir, goodMessages(9, 12))
			s.records(sleeper, goodMessages(sleeperHas, 20))
			s.records(heir, goodMessages(12, 25))
			s.holds(offsetRange(0, 25))
		})
	}
}

func TestChainSurvivesALostReplyToASuccessfulWrite(t *testing.T) {
	for name, reply := range map[string]error{
		"retried by the store": fs.ErrExist,
		"retried by the chain": pipeline.Passing(errors.New("timed out")),
		"never retried":        context.Canceled,
	} {
		t.Run(name, func(t *testing.T) {
			s := newStreamTest(t)
			sink := s.resumes(s.sink(), 0, 0)
			s.publish = func(_ context.Context, _ string, write func() error) error {
				s.publish = nil
				s.ok(write())
				return reply
			}
			s.ok(sink.Write(t.Context(), goodMessages(0, 4)))
			if err := sink.Flush(t.Context()); !errors.Is(reply, context.Canceled) {
				s.ok(err)
			}
			s.records(sink, goodMessages(4, 6))
			s.holds(offsetRange(0, 6))
		})
	}
}

func TestChainWaitsForRoomOnAFullDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStreamTest(t)
		sink, freed := s.resumes(s.sink(), 0, 0), time.Now().Add(time.Minute)
		s.publish = func(_ context.Context, _ string, write func() error) error {
			if time.Now().Before(freed) {
				return pipeline.Passing(syscall.ENOSPC)
			}
			return write()
		}
		s.records(sink, goodMessages(0, 4))
		s.holds(offsetRange(0, 4))
	})
}

// pruneBehind has another consumer go on for two days, and the user delete the first file.
func (s streamTest) pruneBehind() {
	heir := s.resumes(s.sink(), 0, 0)
	s.records(heir, goodMessages(0, 5))
	s.records(heir, goodMessages(5, 9))
	time.Sleep(48 * time.Hour)
	delete(s.files, chainFile(0))
}

func TestChainIsListedAgainAfterASleepInWhichFilesWereDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStreamTest(t)
		sleeper := s.resumes(s.sink(), 0, 0)
		s.pruneBehind()
		s.records(sleeper, goodMessages(0, 11))
		s.holds(offsetRange(5, 11))
		s.resumes(s.sink(), 0, 11)
	})
}

func TestChainIsListedAgainAfterALongOutageOfTheStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStreamTest(t)
		cutOff := s.resumes(s.sink(), 0, 0)
		s.publish = func(ctx context.Context, _ string, write func() error) error {
			s.publish = nil
			s.pruneBehind()
			if err := ctx.Err(); err != nil {
				return err
			}
			return write()
		}
		s.records(cutOff, goodMessages(0, 11))
		s.holds(offsetRange(5, 11))
	})
}

func TestChainRefusesARecreatedTopicUntilItIsAccepted(t *testing.T) {
	s := newStreamTest(t)
	sink := s.resumes(s.sink(), 0, 0)
	s.records(sink, goodMessages(0, 3))
	s.topicID = "second"
	s.ok(sink.Write(t.Context(), goodMessages(3, 5)))
	s.fails(sink.Flush(t.Context()), "--accept-new-topic")
	_, err := s.join(s.sink(), 0)
	s.fails(err, "--accept-new-topic")
	s.holds(offsetRange(0, 3))

	accepting := s.sink()
	accepting.Folder.AcceptNewTopic = true
	s.records(s.resumes(accepting, 7, 0), goodMessages(0, 2))
	s.resumes(s.sink(), 0, 2) // the folder remembers that it was accepted
	s.holds([]int64{0, 1, 2, 0, 1})
}

func TestChainIgnoresTheFilesOfATopicWithALongerName(t *testing.T) {
	s := newStreamTest(t)
	s.files["docs-0-1-00000000000000000070.parquet"] = []byte(`{"Next": 99}`)
	s.files["old/"+chainFile(70)] = []byte(`{"Next": 99}`)
	s.resumes(s.sink(), 0, 0)
}

func TestChainOfATopicNamedLikeAHiddenFileIsVisible(t *testing.T) {
	for _, topic := range []string{"_docs", ".docs"} {
		if stem := fileStem(topic, 0); stem != "@"+topic {
			t.Errorf("the files of %s start with %s", topic, stem)
		}
	}
}

func TestChainRefusesFilesThatItCannotTrust(t *testing.T) {
	for _, c := range []struct{ name, content, mentions string }{
		{"_docs.json", `{"format": 2, "topic": "docs"}`, "upgrade"},
		{"_docs.json", `{"format": 1, "top`, "does not describe"},
		{chainFile(8), `{"Next": 8}`, "not past its start"},
	} {
		s := newStreamTest(t)
		s.files[c.name] = []byte(c.content)
		_, err := s.join(s.sink(), 0)
		s.fails(err, c.mentions)
	}
}
