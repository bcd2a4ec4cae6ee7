package models

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"regexp"
	"slices"
	"strconv"

	ort "github.com/yalue/onnxruntime_go"

	"triplemill/schemas"
)

var errCPUBuild = errors.New("this ONNX Runtime has no CUDA; 'triplemill setup --gpu' installs one that has")

// loadOn loads a model on a device. A GPU counts as usable only once a text has gone through it.
func loadOn(device Device, bundle *Bundle, load func(Device) (*Model, error)) (*Model, error) {
	if device.cuda == "" {
		if device.form == halfForm {
			device.budget = newBudget(trialCall)
		}
		return load(device)
	}
	reason, failed := "the mascot-pa family runs only on the CPU", false
	if bundle.Family != mascotFamily {
		m, err := loadOnGPU(device, load)
		if err == nil {
			return m, nil
		}
		switch reason = plainly(err); {
		case errors.Is(err, errCPUBuild):
			if device.optional && !hasNVIDIADriver() {
				reason = "no NVIDIA GPU was found"
			}
		case device.optional: // whatever the error says: if the bundle is at fault, the CPU fails too
			failed = true
		case !fromCUDA.MatchString(err.Error()):
			return nil, err
		}
	}
	device, err := device.orCPU(reason)
	if err != nil {
		return nil, err
	}
	m, err := load(device)
	if err == nil && failed { // whoever installed the GPU build should not learn this only from the summary
		slog.Warn("running on the CPU, because the GPU cannot be used", "reason", reason)
	}
	return m, err
}

// hasNVIDIADriver looks for the driver's device file on Linux, and in WSL.
func hasNVIDIADriver() bool {
	return slices.ContainsFunc([]string{"/dev/nvidiactl", "/dev/dxg"}, func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	})
}

func loadOnGPU(device Device, load func(Device) (*Model, error)) (*Model, error) {
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	if err := errors.Join(device.addCUDA(options), options.Destroy()); err != nil {
		return nil, err
	}
	if device.budget = newBudget(gpuCall); device.optional {
		device.reason = "the first GPU"
	}
	m, err := load(device)
	if err != nil {
		return nil, err
	}
	trial := schemas.Example{Text: "a b", Head: schemas.Span{End: 1}, Tail: schemas.Span{Start: 2, End: 3}}
	if _, err := m.Reversed(context.Background(), []schemas.Example{trial}); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

func (d Device) addCUDA(options *ort.SessionOptions) (err error) {
	provider, err := ort.NewCUDAProviderOptions()
	if err != nil {
		return errCPUBuild
	}
	defer func() { err = errors.Join(err, provider.Destroy()) }()
	return keepingSignals(func() error {
		err := provider.Update(map[string]string{
			"device_id":             d.cuda,
			"use_tf32":              "0",                // what a graph keeps in float32 needs its digits
			"arena_extend_strategy": "kSameAsRequested", // the shapes repeat, and others may need the memory
		})
		if err != nil {
			return err
		}
		return options.AppendExecutionProviderCUDA(provider)
	})
}

// memory names the device's memory to ONNX Runtime.
func (d Device) memory() (*ort.MemoryInfo, error) {
	if d.cuda == "" {
		return ort.NewMemoryInfo("Cpu", ort.AllocatorTypeArena, 0, ort.MemTypeDefault)
	}
	number, _ := strconv.Atoi(d.cuda)
	return ort.NewMemoryInfo("Cuda", ort.AllocatorTypeArena, number, ort.MemTypeDefault)
}

var fromCUDA = regexp.MustCompile(`(?i)cuda|cublas|cudnn|Failed to allocate memory`)

// gpuFaults put what ONNX Runtime says, amid the paths and signatures of its source, in a user's terms.
var gpuFaults = []struct {
	said  *regexp.Regexp
	means string
}{
	{regexp.MustCompile(`libcuda\.so\.1: cannot open`), "no NVIDIA driver is installed; in a container, pass it the GPU"},
	{regexp.MustCompile(`providers_cuda\.so: cannot open`), "ONNX Runtime lacks its CUDA provider; run 'triplemill setup --gpu'"},
	{regexp.MustCompile(`(lib\w+\.so[.\d]*): cannot open`), "$1 is missing; install CUDA 13 and cuDNN 9, and name their folders in LD_LIBRARY_PATH"},
	{regexp.MustCompile(`driver version is insufficient`), "the NVIDIA driver is too old for CUDA 13; install version 580 or later"},
	{regexp.MustCompile(`no CUDA-capable device`), "no GPU is visible; check nvidia-smi and CUDA_VISIBLE_DEVICES"},
	{regexp.MustCompile(`Invalid device ID.*?\(inclusive\) and (\d+)`), "GPUs count from 0, and this machine has $1"},
	{regexp.MustCompile(outOfMemory.String() + `|too little free memory`), "the GPU has too little free memory; end other programs that use it"},
	{regexp.MustCompile(`(?:CUDA|CUBLAS|CUDNN) failure \d+: [^;]*[^; ]`), "$0"},
}

func plainly(err error) string {
	for _, fault := range gpuFaults {
		if match := fault.said.FindStringSubmatchIndex(err.Error()); match != nil {
			return string(fault.said.ExpandString(nil, fault.means, err.Error(), match))
		}
	}
	return err.Error()
}
