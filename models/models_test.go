package models

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"triplemill/models/builtin"
	"triplemill/schemas"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheBuiltInBundleFitsItsBudget(t *testing.T) {
	var size int64
	for _, entry := range must(fs.ReadDir(builtin.Files, "."))(t) {
		size += must(entry.Info())(t).Size()
	}
	if size > 35e6 {
		t.Fatalf("it has %d bytes", size)
	}
}

func TestADamagedOrNewerBundleIsRefused(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, builtin.Files); err != nil {
		t.Fatal(err)
	}
	replacing := func(old, with string) func([]byte) []byte {
		return func(data []byte) []byte { return []byte(strings.Replace(string(data), old, with, 1)) }
	}
	for _, c := range []struct {
		file   string
		damage func([]byte) []byte
		want   string
	}{
		{"pair.weights.pb", func(data []byte) []byte { data[len(data)/2]++; return data }, "pair.weights.pb is damaged"},
		{"text.int8.pb", func(data []byte) []byte { return data[:100] }, "text.int8.pb is damaged"},
		{"vocab.txt", replacing("\nthe\n", "\n"), "vocab.txt is damaged"},
		{"model.json", func(data []byte) []byte { return data[:50] }, "model.json is damaged"},
		{"model.json", replacing(`"format_version": 1`, `"format_version": 2`), "upgrade triplemill"},
		{"model.json", replacing(`"window": 128`, `"window": 0`), "model.json is damaged"},
		{"model.json", replacing("freda-shared", "other"), `family "other"`},
	} {
		path := filepath.Join(folder, c.file)
		write(t, path, c.damage(must(os.ReadFile(path))(t)))
		bundle, err := OpenBundle(folder)
		if err == nil {
			_, err = Load(bundle, Device{}, 1)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
		write(t, path, must(builtin.Files.ReadFile(c.file))(t))
	}
}

func TestTheCacheGivesWhatEncodingDoesEvenWhenDamaged(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	model := must(Load(must(OpenBundle(""))(t), Device{}, 1))(t)
	defer model.Close()
	relations := []schemas.Relation{{Name: "born_in", Examples: []schemas.Example{
		{Text: "Ada Novak was born in Prague.", Head: schemas.Span{End: 9}, Tail: schemas.Span{Start: 22, End: 28}},
	}}}
	want := must(model.Prototypes(t.Context(), relations, true))(t).Matrix
	path := must(filepath.Glob(filepath.Join(must(os.UserCacheDir())(t), "triplemill", "prototypes", "*")))(t)[0]
	whole := must(os.ReadFile(path))(t)
	if _, ok := readCache(path); !ok {
		t.Fatal("a fresh entry does not read")
	}
	flipped := append([]byte{}, whole...)
	flipped[len(flipped)/2]++
	for _, content := range [][]byte{whole, nil, whole[:len(whole)/2], flipped} {
		write(t, path, content)
		if got := must(model.Prototypes(t.Context(), relations, true))(t).Matrix; !reflect.DeepEqual(got, want) {
			t.Fatalf("an entry of %d bytes gave other prototypes", len(content))
		}
	}
}

func TestAGPUThatIsAskedForAndAbsentIsAnError(t *testing.T) {
	_, err := Load(must(OpenBundle(""))(t), must(ParseDevice("cuda:99"))(t), 1)
	if err == nil || !strings.Contains(err.Error(), "cuda:99 cannot be used") {
		t.Fatalf("got %v", err)
	}
	if _, err := ParseDevice("gpu"); err == nil {
		t.Fatal("gpu was taken for a device")
	}
}
