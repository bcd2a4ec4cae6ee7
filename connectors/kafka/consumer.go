package kafka

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	kafkago "github.com/segmentio/kafka-go"

	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
)

const (
	// Once told to stop, a consumer has publishFor to publish what is done, and then leaveFor to leave its group.
	publishFor = 7 * time.Second
	leaveFor   = 1500 * time.Millisecond
)

var errTooLate = errors.New("stopped before the last results were recorded; the next run reads their messages again")

// Settings say what a consumer reads, and how.
type Settings struct {
	Cluster
	Topics []string
	Group  string

	Decoder            Decoder
	VersionByTimestamp bool // a message's timestamp is its document's version

	From              Moment // where an output that is new begins
	UntilEnd          bool   // stop once the group has covered the offsets seen at the start
	AcceptLostOffsets bool   // go on past messages that retention deleted before they were read

	FlushEvery     time.Duration
	SessionTimeout time.Duration // how long the group waits for a silent member
}

// A Consumer is one member of a consumer group.
type Consumer struct {
	settings Settings
	client   *client
	stage    pipeline.Stage
	options  pipeline.Options
	sink     *checkpoint.StreamSink

	topics []checkpoint.Topic // as they were at the start
	ends   checkpoint.Offsets // where UntilEnd stops
	grown  chan struct{}      // a topic has gained partitions

	mutex      sync.Mutex
	partitions []checkpoint.Partition // of all the topics, as last seen
	reading    *source                // nil between generations
	latest     checkpoint.Offsets
	heard      time.Time // when the brokers last answered
}

// NewConsumer checks the settings' security, and connects to nothing yet.
func NewConsumer(settings Settings) (*Consumer, error) {
	client, err := newClient(settings.Cluster, settings.Topics...)
	if err != nil {
		return nil, err
	}
	return &Consumer{settings: settings, client: client, grown: make(chan struct{}, 1)}, nil
}

// Run moves messages through the stage into the sink, until stop ends, a fatal error, or the end of UntilEnd.
// When stop ends, it flushes the sink, leaves the group and returns nil, in under nine seconds.
func (c *Consumer) Run(stop context.Context, stage pipeline.Stage, sink *checkpoint.StreamSink, options pipeline.Options) error {
	defer c.client.close()
	c.stage, c.sink, c.options = stage, sink, options
	if err := c.begin(stop); err != nil {
		return unlessEnded(stop, err)
	}
	group, err := kafkago.NewConsumerGroup(kafkago.ConsumerGroupConfig{
		ID: c.settings.Group, Brokers: c.settings.Brokers, Topics: c.settings.Topics, Dialer: c.client.dialer(),
		GroupBalancers: []kafkago.GroupBalancer{balancer{c.known}},
		SessionTimeout: c.settings.SessionTimeout, HeartbeatInterval: min(time.Second, c.settings.SessionTimeout/4),
		JoinGroupBackoff: idleWait,
	})
	if err != nil {
		return err
	}
	defer leave(group)

	// Reading ends with running. Publishing goes on under ctx, which outlasts a stop but not a fatal error.
	ctx, abort := outlast(context.WithoutCancel(stop), stop, publishFor)
	defer abort(nil)
	running, cancel := outlast(ctx, stop, 0)
	defer cancel(nil)
	go func() {
		if err := unlessEnded(running, c.watch(running)); err != nil {
			abort(err)
		}
	}()
	for running.Err() == nil {
		generation, err := c.join(running, group)
		if err == nil {
			ended := make(chan error)
			generation.Start(func(current context.Context) { ended <- c.serve(ctx, running, current, generation) })
			err = <-ended
		} else if running.Err() != nil {
			err = nil
		}
		if errors.Is(err, errFinished) {
			return nil
		}
		if err != nil && ctx.Err() == nil {
			return err
		}
	}
	return context.Cause(ctx)
}

// join waits for the group's next generation.
func (c *Consumer) join(ctx context.Context, group *kafkago.ConsumerGroup) (generation *kafkago.Generation, err error) {
	err = pipeline.Retry(ctx, "joining group "+c.settings.Group, func() error {
		var code kafkago.Error
		switch generation, err = group.Next(ctx); {
		case err == nil:
			return nil
		// The group's dialer takes a hang-up for a wrong password. A real one stops watch.
		case !errors.As(err, &code) || outOfGroup(code) || code == kafkago.SASLAuthenticationFailed:
			return pipeline.Passing(err)
		case code == kafkago.InvalidSessionTimeout:
			return fmt.Errorf("%s does not allow a --session-timeout of %s: see its group.min.session.timeout.ms and group.max.session.timeout.ms", c.client.name, c.settings.SessionTimeout)
		case code == kafkago.InconsistentGroupProtocol:
			return fmt.Errorf("another program is using group %s: choose another --group", c.settings.Group)
		}
		return refusal("group "+c.settings.Group, err)
	})
	return generation, err
}

// leave hands the partitions over at once. It cannot wait for Close, which blocks for as long as a join does.
func leave(group *kafkago.ConsumerGroup) {
	left := make(chan error, 1)
	go func() { left <- group.Close() }()
	select {
	case err := <-left:
		if err != nil {
			slog.Warn("could not leave the group", "error", err)
		}
	case <-time.After(leaveFor):
		slog.Warn("could not leave the group; its other members take over after the session timeout")
	}
}

// outlast returns a child of parent that also ends, with errTooLate, some time after first has.
func outlast(parent, first context.Context, by time.Duration) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	forget := context.AfterFunc(first, func() { time.AfterFunc(by, func() { cancel(errTooLate) }) })
	context.AfterFunc(ctx, func() { forget() })
	return ctx, cancel
}

// unlessEnded drops an error that only comes of the context's end.
func unlessEnded(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}
