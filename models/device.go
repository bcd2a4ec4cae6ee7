package models

import (
	"fmt"
	"regexp"
	"strconv"
)

// The forms of a graph.
const (
	int8Form  = "int8"  // for a CPU
	floatForm = "float" // agrees with the trainer
	halfForm  = "half"  // for a GPU: fp16, and takes padded batches
)

// A Device is where the graphs run. The zero value is the CPU, in int8.
type Device struct {
	form     string // empty for int8
	cuda     string // the GPU's number; empty for the CPU
	optional bool   // the CPU may stand in
	reason   string // why auto chose it
	budget   *budget
}

var deviceName = regexp.MustCompile(`^(?:|auto|cpu(?::(float|half))?|cuda(?::(\d{1,4}))?)$`)

// ParseDevice reads auto, cpu, cuda or cuda:N. Empty means auto. Two more are for checks, and slow:
// cpu:float runs the graphs that agree with the trainer, and cpu:half runs a GPU's graphs in a GPU's way.
func ParseDevice(name string) (Device, error) {
	match := deviceName.FindStringSubmatch(name)
	switch {
	case match == nil:
		return Device{}, fmt.Errorf("%q is not a device; use auto, cpu, cuda or cuda:N", name)
	case name == "cpu" || match[1] != "":
		return Device{form: match[1]}, nil
	default:
		number, _ := strconv.Atoi(match[2]) // none means the first
		return Device{form: halfForm, cuda: strconv.Itoa(number), optional: name == "" || name == "auto"}, nil
	}
}

func (d Device) String() string {
	if d.cuda == "" {
		return "cpu"
	}
	return "cuda:" + d.cuda
}

// Explained names the device and, if auto chose it, says why.
func (d Device) Explained() string {
	if d.reason == "" {
		return d.String()
	}
	return d.String() + " (" + d.reason + ")"
}

// orCPU is the CPU if it may stand in for a GPU that cannot be used, and otherwise the error to report.
func (d Device) orCPU(reason string) (Device, error) {
	if d.optional {
		return Device{reason: reason}, nil
	}
	return d, fmt.Errorf("%s cannot be used: %s. To run without it, use --device cpu", d, reason)
}

// beside is the CPU, for work that goes with this device's.
func (d Device) beside() Device {
	if d.form == "" {
		return Device{}
	}
	return Device{form: floatForm}
}

// precision is the form of the graphs that it prefers.
func (d Device) precision() string {
	if d.form == "" {
		return int8Form
	}
	return d.form
}

// formOf falls back to the float form of a graph that has no half one, as in an older bundle.
// The CUDA provider lacks the integer operators.
func (d Device) formOf(bundle *Bundle, graph string) string {
	if d.form == halfForm && bundle.SHA256[graph+"."+halfForm+".pb"] == "" {
		return floatForm
	}
	return d.precision()
}
