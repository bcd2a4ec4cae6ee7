package checkpoint

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"triplemill/schemas"
)

// Settings are all that decides what a piece's part holds, by the names that users know.
type Settings map[string]string

type settingsRecord struct {
	Stamp
	Settings Settings `json:"settings"`
}

func (s Settings) fingerprint() string { return schemas.Hash(string(encodeRecord(s))) }

// match fails if the folder holds other settings.
func (s Settings) match(ctx context.Context, store Reader) error {
	var stored settingsRecord
	if err := readRecord(ctx, store, SettingsName, &stored); err != nil {
		return unless(fs.ErrNotExist, err)
	}
	var differences []string
	for _, key := range slices.Sorted(maps.Keys(s)) {
		if s[key] != stored.Settings[key] {
			differences = append(differences, fmt.Sprintf("%s was %q and is now %q", key, stored.Settings[key], s[key]))
		}
	}
	if differences == nil {
		return nil
	}
	return fmt.Errorf("its triples were made with other settings (%s), and a folder never mixes two: write to a new folder, "+
		"or delete this one first. A triplemill with another built-in model or pack counts as other settings",
		strings.Join(differences, "; "))
}
