package main

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"triplemill/connectors/files/input"
	"triplemill/connectors/kafka"
	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
)

// commitEvery is how much is repeated after a crash, at most, when no folder sets the pace.
const commitEvery = time.Second

func init() { root.AddCommand(streamCommand()) }

type streamFlags struct {
	settings       kafka.Settings
	from           string
	metricsAddress string
	outputs        streamOutputs
	columns        *columnFlags
	extractor      *extractorFlags
}

func streamCommand() *cobra.Command {
	f := new(streamFlags)
	command := &cobra.Command{
		Use:   "stream --brokers HOST:PORT --topic TOPIC",
		Short: "Extract triples continuously from Kafka",
		Long: "Stream reads documents from Kafka until it is stopped. Start more with the same flags to share the work.\n" +
			"A folder gets each message's triples exactly once, whatever is killed; other outputs get them at least once.",
		Example: "  triplemill stream --brokers localhost:9092 --topic docs -o triples/\n" +
			"  triplemill stream --brokers localhost:9092 --topic docs -o s3://lake/triples/ -o kafka://localhost:9092/triples\n" +
			"  triplemill stream --brokers localhost:9092 --topic lines --input-format text --from 24h --until-end",
		Args:        cobra.NoArgs,
		Annotations: map[string]string{service: ""},
		RunE: func(command *cobra.Command, _ []string) error {
			return f.outcome(command.Context(), f.run(command.Context()))
		},
	}
	flags, s, o := command.Flags(), &f.settings, &f.outputs
	flags.StringSliceVar(&s.Brokers, "brokers", nil, "the `host:port` of one broker or several, with commas")
	flags.StringSliceVar(&s.Topics, "topic", nil, "a `topic` of documents; repeatable")
	flags.StringVar(&s.Group, "group", "", "the consumer group's `name` (default: derived from the topics and the outputs)")
	flags.StringVar(&f.from, "from", "earliest", "`where` a new output begins: earliest, latest, a time (2026-03-01T09:30:00Z), a day, or an age (36h)")
	flags.BoolVar(&s.UntilEnd, "until-end", false, "stop at the offsets that the topics have at the start")
	flags.StringArrayVarP(&o.addresses, "output", "o", nil, "an `address`: a folder/, s3://, kafka://host:port/topic, neo4j://, or - for standard output (the default); repeatable")
	flags.StringVar(&o.format, "format", "", "the `format` of standard output: jsonl, csv or table (default: jsonl; on a terminal, table)")
	flags.DurationVar(&s.FlushEvery, "flush", time.Minute, "how often the folder gets new files")
	flags.IntVar(&o.rollMegabytes, "roll-size", 64, "write the files early once their rows take this many `megabytes` of memory")
	flags.StringVar(&o.deadLetterTopic, "dead-letter-topic", "", "a `topic`, on --brokers, for rejected messages; a folder keeps them in _rejected/ too")
	flags.StringVar(&o.rejectedFolder, "rejected-folder", "",
		"a `folder` for rejected messages (default: _rejected/, if there is no output folder and no dead-letter topic)")
	flags.BoolVar(&o.emptyRows, "empty-rows", false,
		"give Kafka and standard output a row for each version of a document that has no triples, as a tombstone has")
	o.maxRejected = 0.95
	flags.Var(&o.maxRejected, "max-rejected", "stop if more than this share of recent messages is rejected; 100% never stops")
	flags.BoolVar(&s.AcceptLostOffsets, "accept-lost-offsets", false, "go on past messages that retention deleted before they were read")
	flags.BoolVar(&o.acceptNewTopic, "accept-new-topic", false, "go on, from its beginning, with a topic that was deleted and created again")
	flags.DurationVar(&s.SessionTimeout, "session-timeout", 15*time.Second, "how long the group waits for a silent consumer")
	flags.StringVar(&f.metricsAddress, "metrics-address", "", "the `host:port` on which to serve /metrics, /healthz and /readyz")
	f.columns, f.extractor = addColumnFlags(command), addExtractorFlags(command)
	addKafkaSecurityFlags(command)
	return command
}

// settle checks the flags, and completes the consumer's settings.
func (f *streamFlags) settle() (columns input.Columns, err error) {
	s := &f.settings
	switch {
	case len(s.Brokers) == 0 || len(s.Topics) == 0:
		return columns, usagef("say what to read, as in --brokers localhost:9092 --topic docs")
	case s.FlushEvery <= 0 || s.SessionTimeout < time.Second || f.outputs.rollMegabytes <= 0:
		return columns, usagef("--flush and --roll-size must be above 0, and --session-timeout 1s or more")
	}
	for i, topic := range s.Topics {
		s.Topics[i] = strings.TrimSpace(topic)
		if err := checkTopicName(s.Topics[i]); err != nil {
			return columns, err
		}
	}
	s.Topics = slices.Compact(slices.Sorted(slices.Values(s.Topics)))
	if s.Cluster, err = kafkaCluster(s.Brokers); err != nil {
		return columns, err
	}
	if s.From, err = kafka.ParseMoment(f.from, time.Now()); err != nil {
		return columns, usagef("--from: %w", err)
	}
	options, err := f.columns.options()
	if err != nil {
		return columns, err
	}
	if s.Decoder, err = input.NewDecoder(options); err != nil {
		return columns, usageError{err}
	}
	s.VersionByTimestamp = options.Columns.Version == ""
	if err := f.outputs.settle(s); err != nil {
		return columns, err
	}
	if s.Group == "" {
		s.Group = f.outputs.groupName(s)
	}
	if f.outputs.folder == "" {
		s.FlushEvery = min(s.FlushEvery, commitEvery)
	}
	return options.Columns, nil
}

func (f *streamFlags) run(ctx context.Context) error {
	columns, err := f.settle()
	if err != nil {
		return err
	}
	consumer, err := kafka.NewConsumer(f.settings)
	if err != nil {
		return err
	}
	metrics := new(pipeline.Metrics)
	if f.metricsAddress != "" {
		server, err := serveProbes(f.metricsAddress, consumer, metrics)
		if err != nil {
			return err
		}
		defer server.Close()
	}
	extractor, err := f.extractor.open(ctx, columns.Entities != "", columns.Keep)
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer extractor.Close()

	sink := new(checkpoint.StreamSink)
	opened, err := f.outputs.open(ctx, sink, f.settings.Cluster, extractor.Run())
	if err != nil {
		return unlessStopped(ctx, opened.finish(ctx, err))
	}
	slog.Info("the model is loaded", "device", extractor.Device())
	options := extractor.PipelineOptions()
	options.Metrics = metrics
	err = opened.finish(context.WithoutCancel(ctx), consumer.Run(ctx, extractor, sink, options))
	if f.outcome(ctx, err) == nil {
		counts := metrics.Counts()
		slog.Info("done", "documents", counts.Documents, "triples", counts.Triples, "rejected", counts.Rejected, "deleted", counts.Deleted)
	}
	return err
}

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
