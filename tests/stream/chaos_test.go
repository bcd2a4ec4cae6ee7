package stream

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/tests/harness"
)

var (
	faultCount = flag.Int("faults", len(faultCycle), "how many faults the chaos test deals")
	seed       = flag.Uint64("seed", 1, "of the faults' order, victims and pauses")
	every      = flag.Duration("every", 40*time.Millisecond, "how often the chaos test produces a message")
	disk       = flag.String("disk", "", "a folder on a file system of its own, of some tens of megabytes, for the chaos test to write to and fill")
)

// Every so many faults hold these, in a random order. Without -disk, a kill stands in for the full disk.
var faultCycle = []string{"kill", "kill", "kill", "pause", "pause", "pause", "restart the broker", "fill the disk"}

const (
	chaosPartitions = 8
	badEvery        = 37
)

type chaos struct {
	*topic
	random    *rand.Rand
	servers   harness.Servers
	args      []string
	consumers []*process
}

func TestChaosLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	servers, folder := harness.Private(t), newFolder(t)
	if *disk != "" {
		folder = filepath.Join(*disk, fmt.Sprint("triples-", time.Now().Unix())) + "/"
	}
	c := &chaos{topic: newTopic(t, servers.Up(t, "kafka"), chaosPartitions), random: rand.New(rand.NewPCG(*seed, 0)), servers: servers}
	output := newTopic(t, c.broker, 2)
	c.args = c.stream("-o", folder, "-o", output.address(), "--flush", "700ms", "--session-timeout", "2s")
	for range 3 {
		c.consumers = append(c.consumers, start(t, c.args...))
	}
	feeding, stopFeeding := context.WithCancel(t.Context())
	defer stopFeeding()
	fed := make(chan []*kgo.Record, 1)
	go func() { fed <- c.feed(feeding) }()
	c.caughtUp(c.consumers...)

	dealt, faults := map[string]int{}, slices.Clone(faultCycle)
	for i := range *faultCount {
		if i%len(faults) == 0 {
			c.random.Shuffle(len(faults), func(a, b int) { faults[a], faults[b] = faults[b], faults[a] })
		}
		time.Sleep(time.Duration(300+c.random.IntN(1500)) * time.Millisecond)
		dealt[c.deal(faults[i%len(faults)])]++
	}
	stopFeeding()
	records := <-fed
	must(t, c.client.Flush(t.Context()))
	c.caughtUp(c.consumers...)
	for _, consumer := range c.consumers {
		consumer.logs(joined).stop()
	}

	var corpus []byte
	for _, record := range records {
		corpus = append(append(corpus, record.Value...), '\n')
	}
	reference := start(t, "extract", "--input-format", "jsonl", writeFile(t, corpus))
	<-reference.ended // after many faults there is more to read than patience allows
	want := idsOf(reference.exits(0).triples())
	if len(want) < len(records)/2 {
		t.Fatalf("extract finds only %d triples in %d documents", len(want), len(records))
	}
	sameIDs(t, "the folder", idsOf(stored(t, folder)), want)
	sameIDs(t, "the topic, repeats aside,", slices.Compact(idsOf(sent(t, output))), want)
	if rejected, err := os.ReadDir(folder + "_rejected"); err != nil || len(rejected) != len(records)/badEvery {
		t.Errorf("%d messages are set aside, want %d (%v)", len(rejected), len(records)/badEvery, err)
	}
	t.Logf("faults: %v; %d messages, %d triples", dealt, len(records), len(want))
}

// feed produces a steady trickle, so that a consumer nearly always holds results that it has not published.
// Each partition ends on a good message, since a consumer that has seen only bad ones holds its checkpoint back.
func (c *chaos) feed(ctx context.Context) (records []*kgo.Record) {
	texts := []string{fact, "Alan Turing was born in London.", "Microsoft acquired GitHub.", fact, "It rained."}
	for i := 1; ctx.Err() == nil || (i-1)%badEvery <= chaosPartitions; i++ {
		record := &kgo.Record{Partition: int32(i % chaosPartitions), Value: fmt.Appendf(nil, `{"id": "d%d", "text": %q}`, i, texts[i%len(texts)])}
		if i%badEvery == 0 {
			record.Value = fmt.Appendf(nil, `{"id": "d%d"}`, i)
		}
		records = append(records, record)
		c.client.Produce(c.t.Context(), record, nil) // one that failed would show as a missing triple
		time.Sleep(*every)
	}
	return records
}

func (c *chaos) deal(fault string) (dealt string) {
	victim := c.random.IntN(len(c.consumers))
	switch {
	case fault == "pause":
		// The others can only catch up once the group has timed the victim out and given them its partitions.
		c.caughtUp(c.consumers...)
		time.Sleep(time.Duration(c.random.IntN(600)) * time.Millisecond)
		c.consumers[victim].signal(syscall.SIGSTOP)
		time.Sleep(time.Second)
		c.caughtUp(c.consumers...)
		c.consumers[victim].signal(syscall.SIGCONT)
	case fault == "restart the broker":
		c.servers.Run(c.t, "down", "kafka", "--kill")
		c.servers.Up(c.t, "kafka")
	case fault == "fill the disk" && *disk != "":
		c.caughtUp(c.consumers...)
		ballast := filepath.Join(*disk, "ballast")
		if err := os.WriteFile(ballast, make([]byte, 256<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
			c.t.Fatalf("256 MB did not fill -disk (%v; %v)", err, os.Remove(ballast))
		}
		time.Sleep(time.Duration(2000+c.random.IntN(3000)) * time.Millisecond)
		must(c.t, os.Remove(ballast))
	default:
		c.consumers[victim].mustLive()
		c.consumers[victim].kill()
		c.consumers[victim] = start(c.t, c.args...)
		return "kill"
	}
	return fault
}

func idsOf(triples []triple) (ids []string) {
	for _, triple := range triples {
		ids = append(ids, triple.ID)
	}
	slices.Sort(ids)
	return ids
}

func sameIDs(t *testing.T, where string, got, want []string) {
	t.Helper()
	if slices.Equal(got, want) {
		return
	}
	distinct := slices.Compact(slices.Clone(got))
	missing := slices.DeleteFunc(slices.Clone(want), func(id string) bool { _, found := slices.BinarySearch(got, id); return found })
	t.Errorf("%s has %d triples and extract %d: %d are missing, and %d repeated", where, len(got), len(want), len(missing), len(got)-len(distinct))
}
