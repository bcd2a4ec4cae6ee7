// Stream measures the stream command against a running broker, in topics of its own.
//
//	go run ./bench/stream -brokers "$(deploy/local up kafka)"
//	go run ./bench/stream -brokers "$(deploy/local up kafka)" -memory 20m -partitions 256
//
// The first compares its throughput with extract's, and then times documents from their producer to a consumer of
// the output topic, at half of extract's rate. The second follows its resident memory.
package main

import (
	"bytes"
	"context"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"triplemill/bench/measure"
)

var (
	brokers    = flag.String("brokers", "127.0.0.1:9092", "the broker")
	corpus     = flag.String("corpus", "examples/corpus", "what extract would read, repeated as needed")
	partitions = flag.Int("partitions", 8, "of the input topic")
	length     = flag.Duration("length", 8*time.Second, "about how long each of the six timed runs takes")
	memory     = flag.Duration("memory", 0, "follow memory for this long, in place of the timings")
	rate       = flag.Float64("rate", 10, "documents a second while following memory")
)

type bench struct {
	broker  *measure.Broker
	texts   []string
	scratch string
}

func main() {
	flag.Parse()
	texts := must(measure.ReadTexts(context.Background(), []string{*corpus}, 16<<20))
	b := &bench{broker: must(measure.Dial(*brokers)), texts: texts, scratch: must(os.MkdirTemp("", "stream"))}
	defer os.RemoveAll(b.scratch)
	defer func() { check(b.broker.Close()) }()
	if *memory > 0 {
		b.followMemory()
		return
	}
	half := b.throughput() / 2
	b.latency(half, "at even gaps", func() float64 { return 1 })
	b.latency(half, "at random moments", rand.New(rand.NewPCG(1, 1)).ExpFloat64)
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (b *bench) newTopic(partitions int, texts ...string) string {
	return must(b.broker.NewTopic(context.Background(), partitions, texts...))
}

func (b *bench) newFolder() string { return must(os.MkdirTemp(b.scratch, "")) + "/" }

// first returns so many documents, repeating the corpus as needed.
func (b *bench) first(count int) []string {
	return slices.Repeat(b.texts, count/len(b.texts)+1)[:count]
}

// send produces the nth document, whose id is n.
func (b *bench) send(topic string, n int) {
	b.broker.Produce(context.Background(), measure.Message(topic, n, b.texts[n%len(b.texts)]), func(_ *kgo.Record, err error) { check(err) })
}

// start runs the command. The function that it returns waits for it, after a SIGTERM if stop is set.
func start(args ...string) (wait func(stop bool)) {
	var messages bytes.Buffer
	command := measure.Command(args...)
	command.Stderr = &messages
	check(command.Start())
	return func(stop bool) {
		if stop {
			_ = command.Process.Signal(syscall.SIGTERM) // Wait reports one that has ended already
		}
		if err := command.Wait(); err != nil {
			log.Panicf("%s: %v\n%s", command, err, &messages)
		}
	}
}

func streamOf(topic string, args ...string) []string {
	return append([]string{"stream", "--brokers", *brokers, "--topic", topic}, args...)
}
