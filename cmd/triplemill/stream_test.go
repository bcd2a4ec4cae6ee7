package main

import (
	"context"
	"strings"
	"testing"

	"triplemill/connectors/kafka"
)

func docsAt(brokers ...string) *kafka.Settings {
	return &kafka.Settings{Cluster: kafka.Cluster{Brokers: brokers}, Topics: []string{"docs"}}
}

func TestASignalFailsABackfillAlone(t *testing.T) {
	signalled, signal := context.WithCancel(t.Context())
	signal()
	backfill := &streamFlags{settings: kafka.Settings{UntilEnd: true}}
	if backfill.outcome(signalled, nil) == nil {
		t.Error("a backfill that was stopped counts as done")
	}
	if backfill.outcome(t.Context(), nil) != nil || new(streamFlags).outcome(signalled, nil) != nil {
		t.Error("a clean end counts as a failure")
	}
}

func TestOutputsInDifferentPlacesNeverShareAGroup(t *testing.T) {
	groupOf := func(address string) string {
		return (&streamOutputs{addresses: []string{address}}).groupName(docsAt("a:9092", "b:9092"))
	}
	if groupOf("kafka://staging:9092/triples") == groupOf("kafka://live:9092/triples") {
		t.Error("two clusters share a group")
	}
	if groupOf("kafka://a:9092/triples") != groupOf("kafka://b:9092,c:9092/triples") {
		t.Error("the group changes with the brokers of its own cluster")
	}
	home := groupOf("neo4j://graph")
	t.Setenv("NEO4J_DATABASE", "other")
	if groupOf("neo4j://graph") == home {
		t.Error("two databases share a group")
	}
}

func TestDeadLettersStayOutOfTheTriplesTopic(t *testing.T) {
	outputs := &streamOutputs{addresses: []string{"kafka://a:9092/triples"}, deadLetterTopic: "triples"}
	if err := outputs.settle(docsAt("a:9092")); err == nil || !strings.Contains(err.Error(), "a topic of its own") {
		t.Errorf("got %v", err)
	}
}
