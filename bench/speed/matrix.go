package main

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	ort "github.com/yalue/onnxruntime_go"
	"google.golang.org/protobuf/encoding/protowire"

	"triplemill/models/onnxruntime"
)

// secondsPerRow times one MatMulInteger as fast as it goes: the weights packed and in the processor's cache,
// nothing scaled or added, in calls of whichever size does best.
func (m matrix) secondsPerRow() (_ float64, err error) {
	if err := onnxruntime.Load(); err != nil {
		return 0, err
	}
	options, err := ort.NewSessionOptions()
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, options.Destroy()) }()
	if err := options.SetIntraOpNumThreads(1); err != nil {
		return 0, err
	}
	session, err := ort.NewDynamicAdvancedSessionWithONNXData(m.graph(), []string{"x"}, []string{"y"}, options)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, session.Destroy()) }()
	best := math.Inf(1)
	for _, rows := range []int64{96, 256, 768} {
		seconds, err := m.usualCall(session, rows)
		if err != nil {
			return 0, err
		}
		best = min(best, seconds/float64(rows))
	}
	return best, nil
}

// usualCall returns the median time of the calls that fit in a fifth of a second.
func (m matrix) usualCall(session *ort.DynamicAdvancedSession, rows int64) (seconds float64, err error) {
	x, err := ort.NewTensor(ort.Shape{rows, m.inputs}, noise(rows*m.inputs))
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, x.Destroy()) }()
	y, err := ort.NewEmptyTensor[int32](ort.Shape{rows, m.outputs})
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, y.Destroy()) }()
	var times []time.Duration
	for first := time.Now(); time.Since(first) < time.Second/5; {
		started := time.Now()
		if err := session.Run([]ort.Value{x}, []ort.Value{y}); err != nil {
			return 0, err
		}
		times = append(times, time.Since(started))
	}
	slices.Sort(times)
	return times[len(times)/2].Seconds(), nil
}

func noise(size int64) []byte {
	values := make([]byte, size)
	for i := range values {
		values[i] = byte(rand.N(64))
	}
	return values
}

// graph returns the ONNX model y = MatMulInteger(x, w). The numbers are those of the fields in onnx.proto.
func (m matrix) graph() []byte {
	const uint8Type, int8Type, int32Type = 2, 3, 6
	number := func(field protowire.Number, value int64) []byte {
		return protowire.AppendVarint(protowire.AppendTag(nil, field, protowire.VarintType), uint64(value))
	}
	message := func(field protowire.Number, parts ...[]byte) []byte {
		return protowire.AppendBytes(protowire.AppendTag(nil, field, protowire.BytesType), slices.Concat(parts...))
	}
	text := func(field protowire.Number, value string) []byte { return message(field, []byte(value)) }
	tensor := func(field protowire.Number, name string, of int64) []byte {
		return message(field, text(1, name), message(2, message(1, number(1, of))))
	}
	node := message(1, text(1, "x"), text(1, "w"), text(2, "y"), text(4, "MatMulInteger"))
	weights := message(5, number(1, m.inputs), number(1, m.outputs), number(2, int8Type), text(8, "w"), message(9, noise(m.inputs*m.outputs)))
	version, operatorSet := number(1, 8), message(8, number(2, 17))
	return slices.Concat(version, operatorSet, message(7, node, text(2, "bare"), weights, tensor(11, "x", uint8Type), tensor(12, "y", int32Type)))
}
