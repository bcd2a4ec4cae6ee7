package models

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	ort "github.com/yalue/onnxruntime_go"

	"triplemill/models/onnxruntime"
)

// profileVariable names a folder for ONNX Runtime's profile of each graph.
const profileVariable = "TRIPLEMILL_PROFILE"

// A session is one loaded graph. It runs a call on the calling thread, and takes several calls at once.
type session struct {
	name   string
	device Device
	ort    *ort.DynamicAdvancedSession
	// The allocators are those of the session's own arenas, which reuse their memory and do not clear it.
	onHost, onDevice *ort.Allocator
	shrinking        *ort.RunOptions // gives a GPU's free memory back after a call
}

func openSession(bundle *Bundle, device Device, name string, inputs, outputs []string) (_ *session, err error) {
	graph, err := bundle.graph(name, device.formOf(bundle, name))
	if err != nil {
		return nil, err
	}
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, options.Destroy()) }()
	s := &session{name: name, device: device}
	if err := s.configure(options); err != nil {
		return nil, err
	}
	if s.ort, err = ort.NewDynamicAdvancedSessionWithONNXData(graph, inputs, outputs, options); err != nil {
		return nil, fmt.Errorf("load the %s graph of %s: %w", name, bundle.name, err)
	}
	if err := s.reachArenas(); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *session) configure(options *ort.SessionOptions) error {
	// Memory patterns are planned for each input shape, and on a CPU our shapes seldom repeat.
	err := errors.Join(options.SetIntraOpNumThreads(1), options.SetMemPattern(false))
	if folder := os.Getenv(profileVariable); folder != "" {
		err = errors.Join(err, options.EnableProfiling(filepath.Join(folder, s.name)))
	}
	if s.device.cuda != "" {
		return errors.Join(err, s.device.addCUDA(options))
	}
	// On a CPU, the fused operator takes seven times as long as the two that it replaces.
	return errors.Join(err, options.AddSessionConfigEntry("optimization.disable_specified_optimizers", "SkipLayerNormFusion"))
}

func (s *session) reachArenas() (err error) {
	if s.onHost, err = s.allocator(Device{}); err != nil {
		return err
	}
	if s.onDevice, err = s.allocator(s.device); err != nil || s.device.cuda == "" {
		return err
	}
	if s.shrinking, err = ort.NewRunOptions(); err != nil {
		return err
	}
	return s.shrinking.AddRunConfigEntry("memory.enable_memory_arena_shrinkage", "gpu:"+s.device.cuda)
}

func (s *session) allocator(device Device) (*ort.Allocator, error) {
	memory, err := device.memory()
	if err != nil {
		return nil, err
	}
	allocator, err := s.ort.CreateAllocator(memory)
	return allocator, errors.Join(err, memory.Destroy())
}

// A tensor lends memory to ONNX Runtime for one call.
type tensor func() (ort.Value, error)

func tensorOf[T float32 | int64](data []T, shape ...int) tensor {
	return func() (ort.Value, error) { return ort.NewTensor(shapeOf(shape...), data) }
}

func tensorIn(buffer *onnxruntime.Buffer) tensor {
	return func() (ort.Value, error) { return buffer, nil }
}

func shapeOf(sizes ...int) ort.Shape {
	shape := make(ort.Shape, len(sizes))
	for i, size := range sizes {
		shape[i] = int64(size)
	}
	return shape
}

var scratches = sync.Pool{New: func() any { return new([]float32) }}

// scratch returns floats of any value for one call, and a function that hands them back.
func scratch(size int) ([]float32, func()) {
	held := scratches.Get().(*[]float32)
	*held = slices.Grow((*held)[:0], size)
	return (*held)[:size], func() { scratches.Put(held) }
}

// run fills the outputs. It fails if the graph's shapes are not theirs.
func (s *session) run(inputs, outputs []tensor) (err error) {
	values := make([]ort.Value, 0, len(inputs)+len(outputs))
	defer func() {
		for _, value := range values {
			err = errors.Join(err, value.Destroy())
		}
	}()
	for _, lend := range slices.Concat(inputs, outputs) {
		value, err := lend()
		if err != nil {
			return err
		}
		values = append(values, value)
	}
	var options *ort.RunOptions
	if budget := s.device.budget; budget != nil {
		budget.running <- struct{}{}
		defer func() { <-budget.running }()
		if budget.tight.Load() {
			options = s.shrinking
		}
	}
	if err := s.ort.RunWithOptions(values[:len(inputs)], values[len(inputs):], options); err != nil {
		return fmt.Errorf("run the %s graph: %w", s.name, err)
	}
	return nil
}

func (s *session) close() (err error) {
	for _, allocator := range []*ort.Allocator{s.onHost, s.onDevice} {
		if allocator != nil {
			err = errors.Join(err, allocator.Destroy())
		}
	}
	if s.shrinking != nil {
		err = errors.Join(err, s.shrinking.Destroy())
	}
	return errors.Join(err, s.ort.Destroy())
}
