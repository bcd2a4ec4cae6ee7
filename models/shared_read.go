package models

import (
	"context"
	"errors"
	"sync"

	"triplemill/models/onnxruntime"
	"triplemill/schemas"
	"triplemill/stages/tagging"
)

// A trunk is the text graph of a freda-shared bundle. Alone, it serves the freda family as a tagger.
type trunk struct {
	model  *Model // lends its device and its threads
	bundle *Bundle
	pieces wordPieces
	text   *session
	padded bool // the graphs are of the half form, whose calls have fixed shapes
}

// A block holds the states that one call made, as [rows, length, width]. They enter the top two layers.
type block struct {
	lower, upper *onnxruntime.Buffer
	length       int
}

func (b *block) free() {
	b.lower.Free()
	b.upper.Free()
}

// states are what a trunk's Reading holds.
type states struct {
	*block
	row    int
	tokens int // with [CLS] and [SEP]; the rest of the row is padding
}

// of returns the text's part of one of its block's buffers, which must be on the host.
func (s *states) of(buffer *onnxruntime.Buffer, width int) []float32 {
	return buffer.Floats()[s.row*s.length*width:][:s.tokens*width]
}

// Release frees the states of all the readings that one call to Read gave. Only their Mentions still work.
func Release(readings []Reading) {
	for _, reading := range readings {
		if read, ok := reading.held.(*states); ok {
			read.free()
		}
	}
}

func loadTrunk(m *Model, bundle *Bundle) (*trunk, error) {
	t := &trunk{model: m, bundle: bundle, padded: m.Device.formOf(bundle, "text") == halfForm}
	inputs := []string{"ids", "cases"}
	if t.padded {
		inputs = append(inputs, "padding")
	}
	var failures [2]error
	var loading sync.WaitGroup
	loading.Go(func() { t.pieces, failures[0] = bundle.wordPieces() })
	t.text, failures[1] = m.open(bundle, m.Device, "text", inputs, []string{"tags", "lower", "upper"})
	loading.Wait()
	return t, errors.Join(failures[:]...)
}

func (t *trunk) maxTokens() int { return t.bundle.Window - 2 }

// read tags every text, asked or not: that comes with the states.
func (t *trunk) read(ctx context.Context, texts []Text) ([]Reading, error) {
	return t.readTo(ctx, texts, !t.padded)
}

// readTo leaves the states on the device, unless they are wanted on the host or the device is short of memory.
func (t *trunk) readTo(ctx context.Context, texts []Text, host bool) ([]Reading, error) {
	readings, device := make([]Reading, len(texts)), t.model.Device
	return readings, device.withinMemory(ctx, func(budget int) error {
		host := host || device.budget.tight.Load()
		calls := groupAlike(len(texts), func(i int) int { return t.lengthFor(texts[i]) }, budget)
		err := t.model.each(ctx, len(calls), func(index int) error {
			call := calls[index]
			rows, length := len(call), t.lengthFor(texts[call[0]])
			if t.padded {
				rows = fullRows(budget, length)
			}
			made, err := t.newBlock(rows, length, host)
			if err != nil {
				return err
			}
			return t.fill(made, rows, texts, call, readings)
		})
		if err != nil {
			Release(readings)
		}
		return err
	})
}

// lengthFor depends on the text alone, and so does the shape of its call.
func (t *trunk) lengthFor(text Text) int {
	length := len(text.Tokens) + 2
	if !t.padded {
		return length
	}
	step := 16
	if length > 4*step {
		step *= 2
	}
	return max(length, min(roundUp(length, step), t.bundle.Window)) // a triple text may be longer than a window
}

func (t *trunk) newBlock(rows, length int, host bool) (*block, error) {
	allocator, shape := t.text.onDevice, shapeOf(rows, length, t.bundle.Width)
	if host {
		allocator = t.text.onHost
	}
	lower, err := onnxruntime.Allocate(allocator, shape)
	if err != nil {
		return nil, err
	}
	upper, err := onnxruntime.Allocate(allocator, shape)
	if err != nil {
		lower.Free()
		return nil, err
	}
	return &block{lower, upper, length}, nil
}

func (t *trunk) fill(made *block, rows int, texts []Text, call []int, readings []Reading) error {
	types, length := t.bundle.EntityTypes, made.length
	tagCount := 1 + 2*len(types)
	ids, cases := make([]int64, rows*length), make([]int64, rows*length)
	tags := make([]float32, rows*length*tagCount)
	for row, index := range call {
		text, first := texts[index], row*length
		last := first + 1 + len(text.Tokens)
		ids[first], ids[last] = t.pieces.opening, t.pieces.closing
		for i, token := range text.Tokens {
			ids[first+1+i], cases[first+1+i] = int64(token.ID), int64(token.Case)
		}
		readings[index] = Reading{
			held: &states{made, row, len(text.Tokens) + 2},
			mentions: func() []schemas.Mention {
				return tagging.Mentions(text.Source, text.Tokens, tags[(first+1)*tagCount:last*tagCount], types)
			},
		}
	}
	inputs := []tensor{tensorOf(ids, rows, length), tensorOf(cases, rows, length)}
	if t.padded {
		inputs = append(inputs, padding(rows, length, len(call), func(row int) int { return len(texts[call[row]].Tokens) + 2 }))
	}
	return t.text.run(inputs, []tensor{tensorOf(tags, rows, length, tagCount), tensorIn(made.lower), tensorIn(made.upper)})
}
