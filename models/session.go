package models

import (
	"errors"
	"fmt"

	ort "github.com/yalue/onnxruntime_go"
)

// A session is one loaded graph. It runs a call on the calling thread, and takes several calls at once.
type session struct {
	name string
	ort  *ort.DynamicAdvancedSession
}

func openSession(bundle *Bundle, device Device, name string, inputs, outputs []string) (_ *session, err error) {
	graph, err := bundle.graph(name, device.precision())
	if err != nil {
		return nil, err
	}
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, options.Destroy()) }()
	// Memory patterns are planned for each input shape, and our shapes seldom repeat.
	if err := errors.Join(options.SetIntraOpNumThreads(1), options.SetMemPattern(false), device.apply(options)); err != nil {
		return nil, err
	}
	loaded, err := ort.NewDynamicAdvancedSessionWithONNXData(graph, inputs, outputs, options)
	if err != nil {
		return nil, fmt.Errorf("load the %s graph of %s: %w", name, bundle.name, err)
	}
	return &session{name, loaded}, nil
}

// A tensor lends a Go slice to ONNX Runtime for one call.
type tensor func() (ort.Value, error)

func tensorOf[T float32 | int64](data []T, shape ...int) tensor {
	return func() (ort.Value, error) {
		sizes := make(ort.Shape, len(shape))
		for i, size := range shape {
			sizes[i] = int64(size)
		}
		return ort.NewTensor(sizes, data)
	}
}

// run fills the outputs. It fails if the graph's shapes are not theirs.
func (s *session) run(inputs, outputs []tensor) (err error) {
	values := make([]ort.Value, 0, len(inputs)+len(outputs))
	defer func() {
		for _, value := range values {
			err = errors.Join(err, value.Destroy())
		}
	}()
	for _, lend := range append(inputs, outputs...) {
		value, err := lend()
		if err != nil {
			return err
		}
		values = append(values, value)
	}
	if err := s.ort.Run(values[:len(inputs)], values[len(inputs):]); err != nil {
		return fmt.Errorf("run the %s graph: %w", s.name, err)
	}
	return nil
}

func (s *session) close() error {
	if s == nil {
		return nil
	}
	return s.ort.Destroy()
}
