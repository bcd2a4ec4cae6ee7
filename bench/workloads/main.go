// Workloads times all that is not the model's own speed, on small and large inputs, and prints one table.
//
//	go run ./bench/workloads [flags] [CORPUS...]
//
// A corpus is whatever `triplemill extract` reads; its text is reshaped for each row.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"triplemill/bench/measure"
)

var (
	only    = flag.String("only", "", "run only the rows that match this `pattern`; a row may use the cache or the file that an earlier one leaves")
	scale   = flag.Float64("scale", 1, "multiplies the size of every large input")
	brokers = flag.String("brokers", "", "a Kafka broker, for the rows on stream")
	writeTo = flag.String("write", "", "only write the inputs, into this `folder`")
)

func scaled(size int) int { return max(1, int(float64(size)**scale)) }

// A workload is a row of the table. It returns how many units it went through.
type workload struct {
	name, unit string
	run        func() (measure.Cost, int64, error)
}

// A bench is the folder of the inputs.
type bench struct {
	ctx    context.Context
	folder string
}

func (b bench) path(name string) string { return filepath.Join(b.folder, name) }

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	b := bench{context.Background(), *writeTo}
	if b.folder != "" {
		return b.writeInputs(flag.Args())
	}
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	if b.folder, err = os.MkdirTemp("", "bench-workloads"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.folder)) }()
	// Another process writes the inputs, and the Go API comes last, or their memory would count as the commands'.
	if _, _, err := measure.Run(exec.Command(os.Args[0], append([]string{"-write", b.folder}, os.Args[1:]...)...)); err != nil {
		return err
	}
	const row = "%-52s %10v %-9s %8v %8v %12v %8v\n"
	fmt.Printf(row, "Workload", "Size", "", "Seconds", "CPU", "For 1 s CPU", "Peak MB")
	for _, w := range append(b.commands(), b.library()...) {
		if !wanted.MatchString(w.name) {
			continue
		}
		cost, size, err := w.run()
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		var peak any = ""
		if cost.PeakMB > 0 {
			peak = cost.PeakMB
		}
		fmt.Printf(row, w.name, size, w.unit, fmt.Sprintf("%.3f", cost.Wall.Seconds()), fmt.Sprintf("%.3f", cost.CPU.Seconds()),
			fmt.Sprintf("%.0f", float64(size)/cost.CPU.Seconds()), peak)
	}
	return nil
}
