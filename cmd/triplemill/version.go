package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"triplemill/models"
	"triplemill/models/onnxruntime"
)

// release is the newest heading of CHANGELOG.md.
const release = "0.2.0"

func init() {
	root.Version = release
	cobra.AddTemplateFunc("version", version) // so that only --version pays for reading the model
	root.SetVersionTemplate("{{version}}")
}

func version() (string, error) {
	bundle, err := models.OpenBundle("")
	if err != nil {
		return "", err
	}
	build := []string{runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
	if info, found := debug.ReadBuildInfo(); found {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				build = append(build, fmt.Sprintf("commit %.7s", setting.Value))
			} else if setting.Key == "vcs.modified" && setting.Value == "true" {
				build = append(build, "modified")
			}
		}
	}
	return fmt.Sprintf("triplemill %s (%s)\nbuilt-in model %s\nONNX Runtime %s\n",
		release, strings.Join(build, ", "), bundle.Fingerprint, onnxruntime.Version), nil
}
