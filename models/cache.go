package models

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"triplemill/models/onnxruntime"
	"triplemill/schemas"
)

const (
	// cacheVersion is part of every key. Raise it when Prototypes, or the way they are made, changes.
	cacheVersion = "3"
	cacheLife    = 30 * 24 * time.Hour
)

// Prototypes is Encode behind a cache in the user's cache folder.
// The cache only saves time: an entry that is damaged, or cannot be written, is made again.
func (m *Model) Prototypes(ctx context.Context, relations []schemas.Relation, tag bool) (*Prototypes, error) {
	if f, ok := m.family.(*freda); ok && tag { // or a cached entry would hide a damaged tagger until the first document
		if _, err := f.tagger(); err != nil {
			return nil, err
		}
	}
	tag = tag || m.Family == sharedFamily // it costs nothing there, so one entry serves both uses
	folder, err := os.UserCacheDir()
	if err != nil {
		return m.Encode(ctx, relations, tag)
	}
	described, err := json.Marshal(relations)
	if err != nil {
		return nil, err
	}
	key := schemas.Hash(cacheVersion, onnxruntime.Version, m.Fingerprint, m.Device.String(), m.Device.precision(),
		strconv.FormatBool(tag), string(described))
	path := filepath.Join(folder, "triplemill", "prototypes", key)
	if cached, ok := readCache(path); ok {
		return cached, nil
	}
	prototypes, err := m.Encode(ctx, relations, tag)
	if err != nil {
		return nil, err
	}
	if err := writeCache(path, prototypes); err != nil {
		slog.DebugContext(ctx, "the prototypes were not cached", "reason", err)
	}
	return prototypes, nil
}

// An entry is its content followed by a checksum, so one that is torn or half written reads as absent.
func readCache(path string) (*Prototypes, bool) {
	data, err := os.ReadFile(path)
	if err != nil || len(data) < sha256.Size {
		return nil, false
	}
	content, sum := data[:len(data)-sha256.Size], data[len(data)-sha256.Size:]
	prototypes := new(Prototypes)
	return prototypes, bytes.Equal(sum, checksum(path, content)) && gob.NewDecoder(bytes.NewReader(content)).Decode(prototypes) == nil
}

func writeCache(path string, prototypes *Prototypes) error {
	var content bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&content).Encode(prototypes), os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	entries, err := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if info, failure := entry.Info(); failure == nil && time.Since(info.ModTime()) > cacheLife {
			err = errors.Join(err, os.Remove(filepath.Join(filepath.Dir(path), entry.Name())))
		}
	}
	return errors.Join(err, os.WriteFile(path, slices.Concat(content.Bytes(), checksum(path, content.Bytes())), 0o600))
}

// checksum covers the key too, so that an entry under another's name is no entry.
func checksum(path string, content []byte) []byte {
	hash := sha256.New()
	hash.Write([]byte(filepath.Base(path)))
	hash.Write(content)
	return hash.Sum(nil)
}
