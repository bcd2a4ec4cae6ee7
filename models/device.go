package models

import (
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strings"

	ort "github.com/yalue/onnxruntime_go"
)

// A Device is where the graphs run. The zero value is the CPU, in int8.
type Device struct {
	float    bool   // run the float graphs on the CPU too
	cuda     string // the GPU's number; empty for the CPU
	optional bool   // the CPU may stand in
}

var deviceName = regexp.MustCompile(`^(?:|auto|cpu|cpu:float|cuda(?::(\d+))?)$`)

// ParseDevice reads auto, cpu, cuda or cuda:N. Empty means auto.
// With cpu:float, the CPU runs the graphs that a GPU would: they are slower, and agree with the trainer.
func ParseDevice(name string) (Device, error) {
	match := deviceName.FindStringSubmatch(name)
	switch {
	case match == nil:
		return Device{}, fmt.Errorf("%q is not a device; use auto, cpu, cuda or cuda:N", name)
	case strings.HasPrefix(name, "cpu"):
		return Device{float: name != "cpu"}, nil
	case match[1] != "":
		return Device{cuda: match[1]}, nil
	default:
		return Device{cuda: "0", optional: name != "cuda"}, nil
	}
}

func (d Device) String() string {
	if d.cuda == "" {
		return "cpu"
	}
	return "cuda:" + d.cuda
}

// precision names the graphs to load. The CUDA provider lacks the integer operators.
func (d Device) precision() string {
	if d.float || d.cuda != "" {
		return "float"
	}
	return "int8"
}

// callTokens is the size of a call to the text graph. A CPU is fastest when a call fits its caches.
func (d Device) callTokens() int {
	if d.cuda != "" {
		return 16 << 10
	}
	return 256
}

// settle checks that the GPU can be used, and falls back to the CPU where it may.
func (d Device) settle() (_ Device, err error) {
	options, err := ort.NewSessionOptions()
	if err != nil {
		return d, err
	}
	defer func() { err = errors.Join(err, options.Destroy()) }()
	switch err := d.apply(options); {
	case err == nil:
		return d, nil
	case !d.optional:
		return d, fmt.Errorf("%s cannot be used (%w); run 'triplemill setup --gpu', or use --device cpu", d, err)
	case !errors.Is(err, errCPUBuild):
		slog.Warn("running on the CPU, because the GPU cannot be used", "reason", err)
	}
	return Device{}, nil
}

var errCPUBuild = errors.New("this ONNX Runtime is built without CUDA")

func (d Device) apply(options *ort.SessionOptions) (err error) {
	if d.cuda == "" {
		return nil
	}
	provider, err := ort.NewCUDAProviderOptions()
	if err != nil {
		return errCPUBuild
	}
	defer func() { err = errors.Join(err, provider.Destroy()) }()
	return keepingSignals(func() error {
		if err := provider.Update(map[string]string{"device_id": d.cuda}); err != nil {
			return err
		}
		return options.AppendExecutionProviderCUDA(provider)
	})
}
