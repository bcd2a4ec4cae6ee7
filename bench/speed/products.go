package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"triplemill/bench/measure"
)

// integerProducts are the operators that multiply activations by int8 weights.
var integerProducts = []string{"MatMulIntegerToFloat", "MatMulInteger", "QLinearMatMul", "QGemm", "DynamicQuantizeMatMul"}

// A matrix is the shape of some weights.
type matrix struct{ inputs, outputs int64 }

// bareProducts compares a whole run with its int8 matrix products alone, each at the best speed of its shape.
func (b *bench) bareProducts() error {
	log.Print("timing the bare matrix products")
	ours := system{bundle: *model, relations: *relations, threads: 1}
	profiled := b.command(ours, sampleFile)
	profiled.Env = append(profiled.Environ(), "TRIPLEMILL_PROFILE="+b.folder)
	if _, err := measure.Extract(profiled); err != nil {
		return err
	}
	rows, err := multipliedRows(b.folder)
	if err != nil {
		return err
	}
	startUp, err := median(func() *exec.Cmd { return b.command(ours, wordFile) })
	if err != nil {
		return err
	}
	whole, err := median(func() *exec.Cmd { return b.command(ours, sampleFile) })
	if err != nil {
		return err
	}
	var bare time.Duration
	var operations int64
	for shape, count := range rows {
		each, err := shape.secondsPerRow()
		if err != nil {
			return err
		}
		bare += time.Duration(each * float64(count) * float64(time.Second))
		operations += 2 * count * shape.inputs * shape.outputs
	}
	least := 70.0
	if hasVNNI() {
		least = 50
	}
	share := 100 * measure.Ratio(bare, whole.CPU-startUp.CPU)
	b.target("Against the bare int8 products", fmt.Sprintf("%.0f%%", least), share >= least,
		"%.1f%% of their speed; alone they do %.0f sentences a second, at %.0f GOP/s",
		share, float64(whole.Sentences)/bare.Seconds(), float64(operations)/bare.Seconds()/1e9)
	return nil
}

// multipliedRows reads ONNX Runtime's profiles in a folder, and counts the rows that met weights of each shape.
func multipliedRows(folder string) (map[matrix]int64, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.json"))
	rows := map[matrix]int64{}
	for _, path := range paths {
		err = errors.Join(err, addRows(rows, path))
	}
	if err == nil && len(rows) == 0 {
		err = errors.New("ONNX Runtime's profile shows no int8 product: measure a bundle that has an int8 form")
	}
	return rows, err
}

func addRows(rows map[matrix]int64, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	events := json.NewDecoder(bufio.NewReader(file))
	if _, err := events.Token(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for events.More() {
		var event struct {
			Args struct {
				Operator string               `json:"op_name"`
				Inputs   []map[string][]int64 `json:"input_type_shape"`
				Outputs  []map[string][]int64 `json:"output_type_shape"`
			}
		}
		if err := events.Decode(&event); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if slices.Contains(integerProducts, event.Args.Operator) {
			count, inputs := rowsAndWidth(event.Args.Inputs[0])
			_, outputs := rowsAndWidth(event.Args.Outputs[0])
			rows[matrix{inputs, outputs}] += count
		}
	}
	return nil
}

// rowsAndWidth reads a tensor of the profile, which has its shape under its type.
func rowsAndWidth(tensor map[string][]int64) (rows, width int64) {
	rows, width = 1, 1
	for _, shape := range tensor {
		for _, size := range shape {
			rows, width = rows*width, size
		}
	}
	return rows, width
}
