package main

import (
	"bytes"
	"errors"
	"log"
	"runtime/pprof"
	"slices"
	"strings"

	"github.com/google/pprof/profile"

	"triplemill"
	"triplemill/bench/measure"
)

const outsideFile = "outside.parquet"

// outsideRuntime profiles the Go API from New to Close, so loading, reading and writing count.
func (b *bench) outsideRuntime() error {
	log.Print("profiling")
	texts, err := measure.ReadTexts(b.ctx, []string{b.path(longFile)}, *longKB<<10/2)
	if err != nil {
		return err
	}
	var recorded bytes.Buffer
	if err := errors.Join(measure.WriteTexts(b.path(outsideFile), texts), pprof.StartCPUProfile(&recorded)); err != nil {
		return err
	}
	extractor, err := triplemill.New(b.ctx, triplemill.Options{Relations: []string{*relations}, Model: *model, Device: "cpu", Threads: *threads})
	if err == nil {
		err = errors.Join(measure.ToParquet(b.ctx, b.path(outsideFile), extractor, b.path(outputFile)), extractor.Close())
	}
	if pprof.StopCPUProfile(); err != nil {
		return err
	}
	parsed, err := profile.Parse(&recorded)
	if err != nil {
		return err
	}
	var outside, all int64
	for _, sample := range parsed.Sample {
		if all += sample.Value[0]; !slices.ContainsFunc(sample.Location, callsRuntime) {
			outside += sample.Value[0]
		}
	}
	share := 100 * measure.Ratio(outside, all)
	b.target("Time outside ONNX Runtime", "10%", share < 10, "%.1f%% of the CPU time", share)
	return nil
}

func callsRuntime(at *profile.Location) bool {
	return slices.ContainsFunc(at.Line, func(line profile.Line) bool { return strings.Contains(line.Function.Name, "onnxruntime_go._Cfunc_") })
}
