package models

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"triplemill/stages/pairs"
	"triplemill/stages/tokens"
)

// sampleVectors returns the pair vectors of texts of several lengths, read atOnce at a time.
// The last text has more pairs than one row of a call holds.
func sampleVectors(t *testing.T, model *Model, atOnce int) (vectors []Vector) {
	t.Helper()
	var texts []Text
	for _, text := range []string{
		"Ada Novak was born in Prague.",
		"Sony bought Nokia in May.",
		"Hugo Brandt, who never saw Lyon, sold all that he had to Bosch for a song in 1998.",
		"Fiat, Volvo, Bosch, Sony and Nokia met in Turin.",
	} {
		texts = append(texts, Text{Source: text, Tokens: model.tokenize(text)})
	}
	for first := 0; first < len(texts); first += atOnce {
		readings := must(model.Read(t.Context(), texts[first:min(first+atOnce, len(texts))]))(t)
		queries := make([]Query, len(readings))
		for i, reading := range readings {
			queries[i] = Query{reading, []pairs.Place{placeOf(0, 2, 5, 6)}}
			for at := range (first + i) * 3 {
				queries[i].Places = append(queries[i].Places, placeOf(at+1, at+2, 0, 1))
			}
		}
		vectors = append(vectors, must(model.PairVectors(t.Context(), queries))(t)...)
		Release(readings)
	}
	return vectors
}

func loadBuiltIn(t *testing.T, device string) (*Model, error) {
	t.Helper()
	model, err := Load(must(OpenBundle(""))(t), must(ParseDevice(device))(t), 2)
	if err == nil {
		t.Cleanup(func() { must(0, model.Close())(t) })
	}
	return model, err
}

func checkLargeBatches(t *testing.T, model *Model) {
	t.Helper()
	want := sampleVectors(t, must(loadBuiltIn(t, "cpu:float"))(t), 1)
	checkNear := func(got []Vector) {
		t.Helper()
		for i := range want {
			length, near := model.Likeness(want[i], want[i]), model.Likeness(want[i], got[i])
			if distance := math.Sqrt(math.Abs(float64((length + model.Likeness(got[i], got[i]) - 2*near) / length))); !(distance < 0.02) {
				t.Fatalf("pair %d is %f of its length from the float graphs' vector", i, distance)
			}
		}
	}
	together := sampleVectors(t, model, 4)
	checkNear(together)
	if !reflect.DeepEqual(together, sampleVectors(t, model, 1)) {
		t.Fatal("a vector depends on its batch")
	}
	checkManyPrototypes(t, model, together)
	model.Device.budget.tokens.Store(smallestCall)
	model.Device.budget.tight.Store(true)
	checkNear(sampleVectors(t, model, 4))
}

// checkManyPrototypes scores against enough prototypes for the score graph to move to the device.
func checkManyPrototypes(t *testing.T, model *Model, vectors []Vector) {
	t.Helper()
	prototypes, relations := new(Prototypes), make([]Definition, gpuPrototypes/2)
	for _, vector := range vectors {
		prototypes.add(vector)
	}
	for i := range relations {
		relations[i].Examples = []Encoded{{Pair: int64(i % len(vectors)), Triple: int64(i / 2 % len(vectors))}}
	}
	scorer := must(model.Scorer(prototypes, relations))(t)
	if scorer.(*fredaScorer).graph.device.budget == nil {
		t.Fatal("the scores stayed on the CPU")
	}
	got, want := must(scorer.Score(t.Context(), vectors))(t), must(model.Score(t.Context(), prototypes, relations, vectors))(t)
	for row, margins := range want.Margins {
		for i, margin := range margins {
			if !(math.Abs(float64(got.Margins[row][i]-margin)) < 0.01) {
				t.Fatalf("pair %d has a margin of %f, and %f on the CPU", row, got.Margins[row][i], margin)
			}
		}
	}
	if !reflect.DeepEqual(must(scorer.Score(t.Context(), vectors[5:]))(t).Margins, got.Margins[5:]) {
		t.Fatal("a score depends on its batch")
	}
}

func TestPaddingNeverCutsAText(t *testing.T) {
	padded := trunk{padded: true, bundle: &Bundle{Manifest: Manifest{Window: 30}}}
	for count, want := range map[int]int{0: 16, 14: 16, 15: 30, 38: 40} {
		if got := padded.lengthFor(Text{Tokens: make([]tokens.Token, count)}); got != want {
			t.Errorf("%d tokens get a row of %d, want %d", count, got, want)
		}
	}
}

func TestTheGPUsGraphsAndBatchesOnTheCPU(t *testing.T) {
	checkLargeBatches(t, must(loadBuiltIn(t, "cpu:half"))(t))
}

func TestOnAGPU(t *testing.T) {
	model := must(loadBuiltIn(t, "auto"))(t)
	if model.Device.cuda == "" {
		t.Skip("it runs on the " + model.Device.Explained())
	}
	checkLargeBatches(t, model)
}

func TestCallsHalveWhileMemoryRunsOut(t *testing.T) {
	full := errors.New("bfc_arena.cc:359 AllocateRawInternal Failed to allocate memory for requested buffer of size 25165824")
	device := Device{cuda: "0", budget: newBudget(4 * smallestCall)}
	var tried []int
	err := device.withinMemory(t.Context(), func(tokens int) error {
		if tried = append(tried, tokens); tokens > smallestCall {
			return full
		}
		return nil
	})
	if want := []int{512, 256, 128}; err != nil || !reflect.DeepEqual(tried, want) || device.callTokens() != smallestCall {
		t.Fatalf("tried %v, want %v: %v", tried, want, err)
	}
	if err := device.withinMemory(t.Context(), func(int) error { return full }); err == nil || !strings.Contains(err.Error(), "--device cpu") {
		t.Fatalf("with no memory at all: %v", err)
	}
	other := errors.New("a bad shape")
	if err := device.withinMemory(t.Context(), func(int) error { return other }); !errors.Is(err, other) {
		t.Fatalf("another fault became %v", err)
	}
}

func TestAutoSaysWhyItChose(t *testing.T) {
	said := must(loadBuiltIn(t, "auto"))(t).Device.Explained()
	if !strings.HasPrefix(said, "cuda:0 (the first") && !strings.HasPrefix(said, "cpu (") {
		t.Fatal(said)
	}
}

func TestAFaultOfTheGPUNamesItsRemedy(t *testing.T) {
	for said, want := range map[string]string{
		"Failed to load library libonnxruntime_providers_cuda.so with error: libcublasLt.so.13: cannot open shared object file": "libcublasLt.so.13 is missing",
		"Failed to load library libonnxruntime_providers_cuda.so with error: libcuda.so.1: cannot open shared object file":      "no NVIDIA driver",
		"CUDA failure 35: CUDA driver version is insufficient for CUDA runtime version ; GPU=-1 ; hostname=vm":                  "version 580",
		"Invalid device ID: 3, must be between 0 (inclusive) and 1 (exclusive).":                                                "machine has 1",
		"cuda_call.cc:154 CudaCall CUDA failure 209: no kernel image is available ; GPU=0 ; hostname=vm":                        "209: no kernel image is available",
	} {
		if got := plainly(errors.New(said)); !strings.Contains(got, want) || strings.Contains(got, "hostname") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
