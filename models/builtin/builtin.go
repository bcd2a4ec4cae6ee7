// Package builtin embeds the built-in model, which models/train/recipes/builtin.yaml trains.
package builtin

import "embed"

// Files is the bundle.
//
//go:embed model.json vocab.txt *.pb
var Files embed.FS
