package triplemill_test

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	weights "triplemill/models/builtin"
	"triplemill/stages/scoring"
)

// Toy bundles of the families that have no built-in model. Their graphs are written here, so no test needs a trainer.

func field(number protowire.Number, parts ...[]byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), slices.Concat(parts...))
}

func whole(number protowire.Number, value int) []byte {
	return protowire.AppendVarint(protowire.AppendTag(nil, number, protowire.VarintType), uint64(value))
}

// onnx encodes a model of operator set 11. An input whose name starts with # holds integers. A line of the body is
// "output Operator input... attribute=integer".
func onnx(inputs, outputs, body string, constants map[string][]float32) []byte {
	const float, integer = 1, 7
	value := func(name string) []byte {
		kind := float
		if name[0] == '#' {
			name, kind = name[1:], integer
		}
		return slices.Concat(field(1, []byte(name)), field(2, field(1, whole(1, kind))))
	}
	graph := field(2, []byte("toy"))
	for line := range strings.Lines(strings.TrimSpace(body)) {
		words := strings.Fields(line)
		node := slices.Concat(field(2, []byte(words[0])), field(4, []byte(words[1])))
		for _, word := range words[2:] {
			name, text, isAttribute := strings.Cut(word, "=")
			switch number, _ := strconv.Atoi(text); {
			case !isAttribute:
				node = append(node, field(1, []byte(word))...)
			case name == "axes":
				node = append(node, field(5, field(1, []byte(name)), whole(8, number), whole(20, 7))...)
			default:
				node = append(node, field(5, field(1, []byte(name)), whole(3, number), whole(20, 2))...)
			}
		}
		graph = append(graph, field(1, node)...)
	}
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		var raw []byte
		for _, number := range constants[name] {
			raw = protowire.AppendFixed32(raw, math.Float32bits(number))
		}
		graph = append(graph, field(5, whole(1, len(constants[name])), whole(2, float), field(8, []byte(name)), field(9, raw))...)
	}
	for name := range strings.FieldsSeq(inputs) {
		graph = append(graph, field(11, value(name))...)
	}
	for name := range strings.FieldsSeq(outputs) {
		graph = append(graph, field(12, value(name))...)
	}
	return slices.Concat(whole(1, 7), field(8, whole(2, 11)), field(7, graph))
}

// frequencies turn a number into a vector, through a sine, that is unlike any other number's.
func frequencies(count int) (made []float32) {
	for i := range count {
		made = append(made, float32(math.Sqrt(float64(2+i))))
	}
	return made
}

func saveBundle(t *testing.T, manifest map[string]any, files map[string][]byte) string {
	t.Helper()
	folder, sums := t.TempDir(), map[string]string{}
	for name, data := range files {
		sum := sha256.Sum256(data)
		sums[name] = hex.EncodeToString(sum[:])
		save(t, filepath.Join(folder, name), data)
	}
	manifest["format_version"], manifest["rivalry"], manifest["sha256"] = 1, scoring.Rivalry{}, sums
	data, err := json.Marshal(manifest)
	if err != nil {
		t.Fatal(err)
	}
	save(t, filepath.Join(folder, "model.json"), data)
	return folder
}

func save(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// editManifest replaces the values of some keys. Nil removes one.
func editManifest(t *testing.T, folder string, values map[string]any) {
	t.Helper()
	path, manifest := filepath.Join(folder, "model.json"), map[string]any{}
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &manifest) != nil {
		t.Fatalf("%s: %v", data, err)
	}
	maps.Copy(manifest, values)
	maps.DeleteFunc(manifest, func(_ string, value any) bool { return value == nil })
	if data, err = json.Marshal(manifest); err != nil {
		t.Fatal(err)
	}
	save(t, path, data)
}

func copyBuiltin(t *testing.T, folder string) string {
	t.Helper()
	if err := os.CopyFS(folder, weights.Files); err != nil {
		t.Fatal(err)
	}
	return folder
}

// toyFreda has the built-in model's head. Its pair vector depends on the tokens, and on the sum of the markers' places.
func toyFreda(t *testing.T) string {
	t.Helper()
	const width = 384
	files := map[string][]byte{"encoder.int8.pb": nil, "encoder.weights.pb": onnx("#ids #starts", "pairs triples", `
		numbers Cast ids to=1
		column Unsqueeze numbers axes=2
		angles Mul column frequencies
		states Sin angles
		triples ReduceMean states axes=1 keepdims=0
		places Cast starts to=1
		place ReduceSum places axes=1
		turned Mul place frequencies
		shift Sin turned
		small Mul shift little
		pairs Add triples small`, map[string][]float32{"frequencies": frequencies(2 * width), "little": {0.05}})}
	for _, name := range []string{"vocab.txt", "score.int8.pb", "score.weights.pb", "relation.int8.pb", "relation.weights.pb"} {
		var err error
		if files[name], err = weights.Files.ReadFile(name); err != nil {
			t.Fatal(err)
		}
	}
	return saveBundle(t, map[string]any{
		"family": "freda", "lowercase": true, "window": 64, "triple_tokens": 16, "width": width, "markers": []int{1, 2, 3, 4},
	}, files)
}

// toyMascot gives a pair a margin of 3 if the characters before, between and after its mentions are an example's,
// whatever the names, and one far under zero otherwise. A counterexample with those characters overrules that.
func toyMascot(t *testing.T) string {
	t.Helper()
	const width = 16
	return saveBundle(t, map[string]any{
		"family": "mascot-pa", "tokens": "characters", "unknown_buckets": 1000, "context": 1, "window": 32,
		"width": width, "vector_width": width, "paired": true, "shortlist": 1, "sentences_per_pair": 3,
	}, map[string][]byte{
		"vocab.txt": []byte("卒\n子\n立\n"),
		"encode.onnx": onnx("#ids #cases #to_head #to_tail", "states vector", `
			numbers Cast ids to=1
			fromHead Cast to_head to=1
			fromTail Cast to_tail to=1
			headSide Sign fromHead
			tailSide Sign fromTail
			sides Mul headSide tailSide
			outside Abs sides
			shift Mul headSide half
			shifted Add numbers shift
			kept Mul shifted outside
			column Unsqueeze kept axes=1
			angles Mul column frequencies
			states Sin angles
			vector ReduceSum states axes=0 keepdims=0`, map[string][]float32{"frequencies": frequencies(width), "half": {0.3}}),
		"match.onnx": onnx("query example", "match", `
			one ReduceSum query axes=0 keepdims=0
			other ReduceSum example axes=0 keepdims=0
			gap Sub one other
			distance ReduceL1 gap axes=0
			match Neg distance`, nil),
		"score.onnx": onnx("query examples matches against", "logit margin", `
			hidden Mul against far
			shown Sub matches hidden
			logit ReduceMax shown axes=0
			nearness Exp matches
			objections Mul nearness hidden
			objection ReduceMax objections axes=0
			fit Add logit three
			hard Div objection hundred
			margin Sub fit hard`, map[string][]float32{"far": {1000}, "hundred": {100}, "three": {3}}),
	})
}
