// Package models loads a model bundle and runs its graphs on ONNX Runtime, in batches and on all cores.
package models

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"triplemill/models/builtin"
	"triplemill/schemas"
)

const (
	manifestName = "model.json"
	taggerFolder = "tagger"
)

// A Bundle is a model's folder.
type Bundle struct {
	Manifest
	// Fingerprint covers the manifest, through its checksums every file, and the tagger.
	Fingerprint string

	name   string
	files  fs.FS
	tagger *Bundle // of the freda family, whose EntityTypes and Scripts are the tagger's
}

// OpenBundle reads the manifest in a folder, or that of the built-in model if folder is empty.
func OpenBundle(folder string) (*Bundle, error) {
	bundle, err := openManifest(folder)
	if err != nil || bundle.Family != fredaFamily {
		return bundle, err
	}
	folder = filepath.Join(folder, taggerFolder)
	if _, err := os.Lstat(folder); errors.Is(err, fs.ErrNotExist) {
		folder = ""
	}
	tagger, err := openManifest(folder)
	if err != nil {
		return nil, err
	}
	if tagger.Family != sharedFamily {
		return nil, fmt.Errorf("%s is of the model family %s, and a tagger must be of %s", folder, tagger.Family, sharedFamily)
	}
	bundle.tagger, bundle.EntityTypes, bundle.Scripts = tagger, tagger.EntityTypes, tagger.Scripts
	bundle.Fingerprint = schemas.Hash(bundle.Fingerprint, tagger.Fingerprint)
	return bundle, nil
}

func openManifest(folder string) (*Bundle, error) {
	bundle := &Bundle{name: folder, files: os.DirFS(folder)}
	if folder == "" {
		bundle.name, bundle.files = "the built-in model", builtin.Files
	}
	data, err := fs.ReadFile(bundle.files, manifestName)
	if err != nil {
		return nil, fmt.Errorf("%s is not a model bundle, which is a folder with a %s: %w", folder, manifestName, err)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var present map[string]any
	if err := cmp.Or(json.Unmarshal(data, &bundle.Manifest), json.Unmarshal(data, &present)); err != nil {
		return nil, bundle.damaged(manifestName, err)
	}
	if bundle.FormatVersion > formatVersion {
		return nil, fmt.Errorf("%s has bundle format %d, and this release reads %d; upgrade triplemill",
			folder, bundle.FormatVersion, formatVersion)
	}
	if requiredKeys[bundle.Family] == nil {
		return nil, fmt.Errorf("%s is of the model family %q, and this release runs %s",
			folder, bundle.Family, strings.Join(slices.Sorted(maps.Keys(requiredKeys)), ", "))
	}
	if err := bundle.validate(present); err != nil {
		return nil, bundle.damaged(manifestName, err)
	}
	// Hashing what was parsed keeps the fingerprint through a change of line endings.
	parsed, err := json.Marshal(bundle.Manifest)
	bundle.Fingerprint = schemas.Hash(string(parsed))
	return bundle, err
}

// read returns a file whose checksum matches the manifest.
func (b *Bundle) read(name string) ([]byte, error) {
	data, err := fs.ReadFile(b.files, name)
	if err != nil {
		return nil, b.damaged(name, err)
	}
	if sum := sha256.Sum256(data); hex.EncodeToString(sum[:]) != b.SHA256[name] {
		return nil, b.damaged(name, fmt.Errorf("its checksum is not the one in %s", manifestName))
	}
	return data, nil
}

// graph returns a whole ONNX model. FREDA's int8 and float forms share a file of weights:
// protocol buffers merge when they are joined.
func (b *Bundle) graph(name, precision string) ([]byte, error) {
	if b.Family == mascotFamily {
		return b.read(name + ".onnx")
	}
	nodes, err := b.read(name + "." + precision + ".pb")
	if err != nil {
		return nil, err
	}
	weights, err := b.read(name + ".weights.pb")
	return append(nodes, weights...), err
}

func (b *Bundle) damaged(file string, cause error) error {
	return fmt.Errorf("%s: %s is damaged (%w); copy or export the bundle again", b.name, file, cause)
}
