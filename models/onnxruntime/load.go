// Package onnxruntime installs Microsoft's ONNX Runtime shared library, finds it and loads it.
package onnxruntime

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	ort "github.com/yalue/onnxruntime_go"
)

// Version is the release of ONNX Runtime that triplemill installs and looks for.
const Version = "1.31.1"

// Variable is the environment variable that names the library, or its folder, ahead of any search.
const Variable = "TRIPLEMILL_ONNXRUNTIME"

// Load finds the library and initialises the binding. Any goroutine may call it, any number of times.
func Load() error { return loadOnce() }

var loadOnce = sync.OnceValue(func() error {
	path, err := Find()
	if err != nil {
		return err
	}
	// The library reads this as it loads; without it, it may report to Microsoft.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return fmt.Errorf("turn off ONNX Runtime's telemetry: %w", err)
	}
	ort.SetSharedLibraryPath(path)
	// Every error that it would log, it also returns.
	if err := ort.InitializeEnvironment(ort.WithLogLevelFatal()); err != nil {
		return fmt.Errorf("%s does not load as ONNX Runtime %s (%w); run 'triplemill setup --dir %s' to replace it",
			path, Version, err, filepath.Dir(path))
	}
	findAPI(path)
	return nil
})

// Find returns the path of the library that Load uses.
func Find() (string, error) {
	if path := os.Getenv(Variable); path != "" {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			path = filepath.Join(path, libraryName())
		}
		if _, err := os.Stat(path); err != nil {
			return "", fmt.Errorf("%s names no library (%w); correct it, or unset it and run 'triplemill setup'", Variable, err)
		}
		return filepath.Abs(path)
	}
	for _, folder := range searchFolders() {
		path := filepath.Join(folder, libraryName())
		if _, err := os.Stat(path); err == nil {
			return path, nil
		}
	}
	return "", errors.New("ONNX Runtime " + Version + " is not installed; run 'triplemill setup' to install it")
}

// searchFolders puts the user's GPU build first: otherwise the CPU build that ships
// with the binary would make 'setup --gpu' do nothing.
func searchFolders() []string {
	var folders []string
	if folder, err := UserFolder(true); err == nil {
		folders = append(folders, folder)
	}
	if binary, err := os.Executable(); err == nil {
		if target, err := filepath.EvalSymlinks(binary); err == nil {
			bin := filepath.Dir(target)
			folders = append(folders, filepath.Join(bin, "lib"), filepath.Join(bin, "..", "lib", "triplemill"))
		}
	}
	if folder, err := UserFolder(false); err == nil {
		folders = append(folders, folder)
	}
	return folders
}

// UserFolder returns the per-user home of the CPU or the GPU build.
func UserFolder(gpu bool) (string, error) {
	data := os.Getenv("XDG_DATA_HOME")
	if !filepath.IsAbs(data) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("find a folder for ONNX Runtime: %w; name one with --dir", err)
		}
		data = filepath.Join(home, ".local", "share")
	}
	return filepath.Join(data, "triplemill", projectName(gpu)+"-"+Version), nil
}

func libraryName() string {
	if runtime.GOOS == "darwin" {
		return "libonnxruntime." + Version + ".dylib"
	}
	return "libonnxruntime.so." + Version
}
