package main

import (
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"triplemill/connectors/kafka"
	"triplemill/pipeline"
)

// serveProbes answers /metrics, /healthz and /readyz until the server that it returns is closed.
func serveProbes(address string, consumer *kafka.Consumer, metrics *pipeline.Metrics) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--metrics-address, such as localhost:9464: %w", err)
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		streamCollector{consumer, metrics})

	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	// A restart would not mend a broker or a store that is down, so health does not depend on them.
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	routes.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !consumer.Ready() {
			http.Error(w, "not in the group, or Kafka does not answer", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 5 * time.Minute}
	go func() { _ = server.Serve(listener) }() // it retries what can pass, and ends when it is closed
	slog.Info("serving /metrics, /healthz and /readyz", "address", listener.Addr().String())
	return server, nil
}

// A streamCollector reads the counts at each scrape, so the pipeline pays nothing for them in between.
type streamCollector struct {
	consumer *kafka.Consumer
	metrics  *pipeline.Metrics
}

func (streamCollector) Describe(chan<- *prometheus.Desc) {}

func (s streamCollector) Collect(out chan<- prometheus.Metric) {
	describe := func(name, help string, labels ...string) *prometheus.Desc {
		return prometheus.NewDesc("triplemill_"+name, help, labels, nil)
	}
	count := func(what *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(what, prometheus.CounterValue, value, labels...)
	}
	counts := s.metrics.Counts()
	count(describe("documents_total", "Messages handled, the rejected ones and tombstones too."), float64(counts.Documents))
	count(describe("rejected_total", "Messages that were rejected."), float64(counts.Rejected))
	count(describe("deleted_total", "Tombstones."), float64(counts.Deleted))
	count(describe("sentences_total", "Sentences read."), float64(counts.Sentences))

	triples := describe("triples_total", "Triples found.", "relation")
	for relation, found := range counts.ByRelation {
		count(triples, float64(found), relation)
	}
	seconds := describe("stage_seconds_total", "Time in each stage. Reading includes waiting for messages; extracting adds up over the workers.", "stage")
	count(seconds, counts.Reading.Seconds(), "reading")
	count(seconds, counts.Processing.Seconds(), "extracting")
	count(seconds, counts.Writing.Seconds(), "writing")

	fill := describe("batch_fill", "How full each batch was, from 0 to 1.")
	out <- prometheus.MustNewConstSummary(fill, uint64(counts.Batches), counts.BatchFill, nil)

	lag := describe("lag", "Offsets not yet read, in each partition that this consumer holds.", "topic", "partition")
	for partition, offsets := range s.consumer.Lag() {
		out <- prometheus.MustNewConstMetric(lag, prometheus.GaugeValue, float64(offsets), partition.Topic, strconv.Itoa(partition.Number))
	}
}
