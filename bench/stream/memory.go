package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// followMemory streams into a folder and a topic, and prints the process's own metrics for each tenth of the run.
func (b *bench) followMemory() {
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address := free.Addr().String()
	check(free.Close())
	input, output := b.newTopic(*partitions), b.newTopic(2)
	defer start(streamOf(input, "-o", b.newFolder(), "-o", "kafka://"+*brokers+"/"+output, "--metrics-address", address)...)(true)
	time.Sleep(5 * time.Second)
	fmt.Printf("%d partitions, %g documents/s\nminute  documents  resident MB (median, highest)  goroutines  open files\n", *partitions, *rate)
	began, sent := time.Now(), 0
	for tenth := 1; tenth <= 10; tenth++ {
		var resident []float64
		var metric func(string) float64
		for len(resident) == 0 || time.Since(began) < *memory/10*time.Duration(tenth) {
			for until := time.Now().Add(time.Second); time.Now().Before(until); time.Sleep(50 * time.Millisecond) {
				for ; float64(sent) < time.Since(began).Seconds()**rate; sent++ {
					b.send(input, sent)
				}
			}
			metric = scrape(address)
			resident = append(resident, metric("process_resident_memory_bytes")/(1<<20))
		}
		slices.Sort(resident)
		fmt.Printf("%6.1f %10.0f %19.0f %9.0f %12.0f %11.0f\n", time.Since(began).Minutes(), metric("triplemill_documents_total"),
			resident[len(resident)/2], slices.Max(resident), metric("go_goroutines"), metric("process_open_fds"))
	}
}

func scrape(address string) func(name string) float64 {
	response, err := http.Get("http://" + address + "/metrics")
	check(err)
	defer response.Body.Close()
	page := must(io.ReadAll(response.Body))
	return func(name string) float64 {
		return must(strconv.ParseFloat(string(regexp.MustCompile(`(?m)^` + name + ` (.+)$`).FindSubmatch(page)[1]), 64))
	}
}
