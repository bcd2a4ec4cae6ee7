package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"triplemill/connectors/files/output"
	"triplemill/connectors/kafka"
	"triplemill/connectors/neo4j"
	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

// streamOutputs are the flags that say where a stream's results go.
type streamOutputs struct {
	addresses       []string // after settle, without the folder
	folder          string
	format          string
	deadLetterTopic string
	rejectedFolder  string
	emptyRows       bool
	rollMegabytes   int
	maxRejected     share
	acceptNewTopic  bool
}

// settle checks the addresses, and sets the folder apart.
func (o *streamOutputs) settle(input *kafka.Settings) error {
	if len(o.addresses) == 0 {
		o.addresses = []string{standardOutput}
	}
	o.addresses = slices.Compact(slices.Sorted(slices.Values(o.addresses)))
	for _, address := range o.addresses {
		if err := o.check(address, input); err != nil {
			return err
		}
	}
	o.addresses = slices.DeleteFunc(o.addresses, isFolder)
	if o.deadLetterTopic == "" {
		if o.folder == "" && o.rejectedFolder == "" {
			o.rejectedFolder = checkpoint.RejectedFolder
		}
		return nil
	}
	if slices.Contains(input.Topics, o.deadLetterTopic) {
		return usagef("--dead-letter-topic is %s, so the stream would write to its own input", o.deadLetterTopic)
	}
	return checkTopicName(o.deadLetterTopic)
}

func (o *streamOutputs) check(address string, input *kafka.Settings) error {
	switch scheme := schemeOf(address); {
	case address == standardOutput:
		format, err := formatFor(address, o.format)
		if err == nil && format != output.JSONL && format != output.CSV && format != output.Table {
			return usagef("a stream writes jsonl, csv or a table to standard output; for parquet, give it a folder")
		}
		return err
	case isFolder(address) && o.folder != "":
		return usagef("a stream has one folder at most, which is its checkpoint; %s is a second", address)
	case isFolder(address):
		if o.format != "" && !strings.EqualFold(o.format, string(output.Parquet)) && !slices.Contains(o.addresses, standardOutput) {
			return usagef("a stream's folder is always parquet, whose footers are the checkpoint: leave --format out")
		}
		o.folder = strings.TrimSuffix(absolute(address), "/") + "/"
		return nil
	case scheme == "kafka":
		cluster, topic, err := parseKafkaAddress(address)
		switch {
		case !shareABroker(cluster, input.Cluster):
		case slices.Contains(input.Topics, topic):
			return usagef("--output is topic %s, so the stream would write to its own input", topic)
		case topic == o.deadLetterTopic:
			return usagef("--dead-letter-topic is %s, which gets the triples: give it a topic of its own", topic)
		}
		return err
	case isServer(address):
		return nil
	case scheme == "" || scheme == "s3":
		return usagef("a stream never ends, so it cannot complete the file %s: name a folder, ending in /, or redirect standard output", address)
	default:
		return errUnknownScheme(scheme)
	}
}

func shareABroker(a, b kafka.Cluster) bool {
	return slices.ContainsFunc(a.Brokers, func(broker string) bool { return slices.Contains(b.Brokers, broker) })
}

// groupName is the same for consumers that do the same job, and another for a new output, which starts afresh.
// In doubt it differs: a group too many repeats triples, and one too few loses them.
func (o *streamOutputs) groupName(input *kafka.Settings) string {
	parts := []string{o.folder}
	for _, address := range o.addresses {
		if schemeOf(address) == "kafka" {
			cluster, topic, _ := parseKafkaAddress(address) // settle has checked it
			if shareABroker(cluster, input.Cluster) {
				cluster.Brokers = nil // the list changes as they come and go
			}
			address = kafkaScheme + strings.Join(slices.Sorted(slices.Values(cluster.Brokers)), ",") + "/" + topic
		} else if neo4j.IsAddress(address) {
			address += " " + os.Getenv("NEO4J_DATABASE")
		}
		parts = append(parts, address)
	}
	slices.Sort(parts)
	return fmt.Sprintf("triplemill-%.100s-%.8s", input.Topics[0], schemas.Hash(slices.Concat(input.Topics, parts)...))
}

// open sets the sink up. What it returns is to be finished, after an error too.
func (o *streamOutputs) open(ctx context.Context, sink *checkpoint.StreamSink, cluster kafka.Cluster, run schemas.Run) (opened destinations, err error) {
	sink.RollBytes, sink.MaxRejected = o.rollMegabytes<<20, float64(o.maxRejected)
	if o.folder != "" {
		folder, err := store.Open(ctx, o.folder)
		if err != nil {
			return nil, err
		}
		if err := pipeline.Retry(ctx, "preparing the output", func() error { return folder.Prepare(ctx) }); err != nil {
			return nil, err
		}
		sink.Folder = &checkpoint.StreamFolder{Store: folder, Format: parquetChain{folder, run}, AcceptNewTopic: o.acceptNewTopic}
	}
	for _, address := range o.addresses {
		next, err := openOutput(ctx, address, o.format, run)
		if err != nil {
			return opened, err
		}
		if opened = append(opened, next); neo4j.IsAddress(address) {
			sink.Outputs = append(sink.Outputs, next)
		} else {
			sink.Outputs = append(sink.Outputs, withRevisionRows(next, run, o.emptyRows))
		}
	}
	if o.rejectedFolder != "" {
		folder, err := store.Open(ctx, o.rejectedFolder)
		if err != nil {
			return opened, err
		}
		sink.DeadLetters = append(sink.DeadLetters, rejectedMessages{folder})
	}
	if o.deadLetterTopic != "" {
		letters, err := kafka.OpenDeadLetters(ctx, cluster, o.deadLetterTopic)
		if err != nil {
			return opened, err
		}
		opened, sink.DeadLetters = append(opened, letters), append(sink.DeadLetters, letters)
	}
	return opened, nil
}

// withRevisionRows tells an output that has no footer of each tombstone and, if asked, each version without triples.
func withRevisionRows(to pipeline.Sink, run schemas.Run, empty bool) pipeline.Sink {
	return sinkFunc(func(ctx context.Context, results []schemas.Result) error {
		results = slices.Clone(results)
		for i := range results {
			if row, found := schemas.RevisionRow(&results[i], run); found && (empty || results[i].Document.Deleted) {
				results[i].Triples = []schemas.Triple{row}
			}
		}
		return to.Write(ctx, results)
	})
}
