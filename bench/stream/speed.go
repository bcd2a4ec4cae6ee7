package main

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/bench/measure"
)

func timed(args ...string) time.Duration {
	began := time.Now()
	start(args...)(false)
	return time.Since(began)
}

func (b *bench) extract(count int) time.Duration {
	path := filepath.Join(b.newFolder(), "documents.jsonl")
	check(measure.WriteTexts(path, b.first(count)))
	return timed("extract", path, "-o", b.newFolder())
}

// throughput times both commands from start to exit, twice in turn, and returns extract's documents a second.
func (b *bench) throughput() float64 {
	b.extract(1) // fills the prototype cache
	count, took := 16, b.extract(16)
	for ; took < *length/4; took = b.extract(count) {
		count *= 3
	}
	count = max(1, int(float64(count)*length.Seconds()/took.Seconds()))
	topic := b.newTopic(*partitions, b.first(count)...)

	var extract, stream time.Duration
	for range 2 {
		extract += b.extract(count)
		stream += timed(streamOf(topic, "--until-end", "-o", b.newFolder())...)
	}
	perSecond := func(took time.Duration) float64 { return float64(2*count) / took.Seconds() }
	fmt.Printf("%d documents, start-up included: extract %.1f/s, stream %.1f/s, which is %.1f%%\n",
		count, perSecond(extract), perSecond(stream), 100*perSecond(stream)/perSecond(extract))
	return perSecond(extract)
}

// latency sends documents at gaps that average 1/perSecond, and times each to the arrival of its last triple.
// A document without triples adds load but cannot be timed.
func (b *bench) latency(perSecond float64, pace string, gap func() float64) {
	input, output := b.newTopic(*partitions), b.newTopic(*partitions)
	defer start(streamOf(input, "-o", "kafka://"+*brokers+"/"+output)...)(true)
	reader := must(kgo.NewClient(kgo.SeedBrokers(*brokers), kgo.ConsumeTopics(output)))
	defer reader.Close()
	warming, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	const warmUp = 10
	for n := range warmUp {
		b.send(input, n)
	}
	check(reader.PollFetches(warming).Err())
	time.Sleep(time.Second)

	listening, stopListening := context.WithCancel(context.Background())
	arrivals := make(chan map[int]time.Time)
	go func() { arrivals <- listen(listening, reader) }()
	sent, due := map[int]time.Time{}, time.Now()
	for n := range int(length.Seconds() * perSecond) {
		due = due.Add(time.Duration(gap() / perSecond * float64(time.Second)))
		time.Sleep(time.Until(due))
		sent[warmUp+n] = due
		b.send(input, warmUp+n)
	}
	time.Sleep(3 * time.Second)
	stopListening()

	var delays []time.Duration
	for n, arrived := range <-arrivals {
		if n >= warmUp {
			delays = append(delays, arrived.Sub(sent[n]).Round(time.Millisecond))
		}
	}
	slices.Sort(delays)
	fmt.Printf("%.1f documents/s %s, %d of %d had triples: median %v, 99%% within %v, slowest %v\n",
		perSecond, pace, len(delays), len(sent), delays[len(delays)/2], delays[(len(delays)*99-1)/100], delays[len(delays)-1])
}

// listen returns when each document's last triple arrived.
func listen(ctx context.Context, reader *kgo.Client) map[int]time.Time {
	arrivals := map[int]time.Time{}
	for ctx.Err() == nil {
		fetches := reader.PollFetches(ctx)
		now := time.Now()
		fetches.EachRecord(func(record *kgo.Record) {
			var triple struct {
				Document int `json:"doc_id,string"`
			}
			check(json.Unmarshal(record.Value, &triple))
			arrivals[triple.Document] = now
		})
	}
	return arrivals
}
