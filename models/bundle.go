// Package models loads a model bundle and runs its graphs on ONNX Runtime, in batches and on all cores.
package models

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"triplemill/models/builtin"
	"triplemill/schemas"
	"triplemill/stages/scoring"
)

const (
	formatVersion = 1
	manifestName  = "model.json"
	sharedFamily  = "freda-shared"
	shortestRead  = 16
	longestRead   = 8192
)

// A Manifest is a bundle's model.json.
type Manifest struct {
	FormatVersion int               `json:"format_version"`
	Family        string            `json:"family"`
	Lowercase     bool              `json:"lowercase"`
	Window        int               `json:"window"`        // tokens read at once, with [CLS] and [SEP]
	TripleTokens  int               `json:"triple_tokens"` // the same, for a triple text
	Width         int               `json:"width"`         // of a token's state; a vector is twice as wide
	EntityTypes   []string          `json:"entity_types"`
	Scripts       []string          `json:"scripts"` // that the tagger was trained on, by Unicode's names
	Rivalry       scoring.Rivalry   `json:"rivalry"`
	SHA256        map[string]string `json:"sha256"` // of every other file
}

// A Bundle is a model's folder.
type Bundle struct {
	Manifest
	// Fingerprint covers the manifest, and through its checksums every file.
	Fingerprint string

	name  string
	files fs.FS
}

// OpenBundle reads the manifest in a folder, or that of the built-in model if folder is empty.
func OpenBundle(folder string) (*Bundle, error) {
	bundle := &Bundle{name: folder, files: os.DirFS(folder)}
	if folder == "" {
		bundle.name, bundle.files = "the built-in model", builtin.Files
	}
	data, err := fs.ReadFile(bundle.files, manifestName)
	if err != nil {
		return nil, fmt.Errorf("%s is not a model bundle, which is a folder with a %s: %w", folder, manifestName, err)
	}
	if err := json.Unmarshal(data, &bundle.Manifest); err != nil {
		return nil, bundle.damaged(manifestName, err)
	}
	switch m := bundle.Manifest; {
	case m.FormatVersion > formatVersion:
		return nil, fmt.Errorf("%s has bundle format %d, and this release reads %d; upgrade triplemill",
			folder, m.FormatVersion, formatVersion)
	case m.Family != sharedFamily:
		return nil, fmt.Errorf("%s is of the model family %q, and this release runs %s", folder, m.Family, sharedFamily)
	case m.FormatVersion < 1 || slices.ContainsFunc([]int{m.Window, m.TripleTokens, m.Width}, implausible):
		return nil, bundle.damaged(manifestName, fmt.Errorf("a size is not from %d to %d", shortestRead, longestRead))
	}
	// Hashing what was parsed keeps the fingerprint through a change of line endings.
	parsed, err := json.Marshal(bundle.Manifest)
	bundle.Fingerprint = schemas.Hash(string(parsed))
	return bundle, err
}

func implausible(size int) bool { return size < shortestRead || size > longestRead }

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

// graph returns a whole ONNX model. The int8 and the float form share a file of weights:
// protocol buffers merge when they are joined.
func (b *Bundle) graph(name, precision string) ([]byte, error) {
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
