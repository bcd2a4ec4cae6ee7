// Package builtin embeds the built-in model, which docs/training.md says how to rebuild.
package builtin

import "embed"

// Files is the bundle.
//
//go:embed model.json vocab.txt *.pb
var Files embed.FS
