package onnxruntime

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
)

// Install downloads the CPU or the GPU build from the index that PIP_INDEX_URL names, or PyPI,
// and puts its libraries and licences in folder. It returns the library's path.
// The library appears last and whole, so an interrupted install is never found.
func Install(ctx context.Context, folder string, gpu bool) (string, error) {
	w, err := wheelFor(gpu, runtime.GOOS+"/"+runtime.GOARCH)
	if err != nil {
		return "", err
	}
	if err := w.install(ctx, folder); err != nil {
		return "", fmt.Errorf("install ONNX Runtime in %s: %w", folder, err)
	}
	return filepath.Join(folder, libraryName()), nil
}

func (w wheel) install(ctx context.Context, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(folder, ".setup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	file, err := os.Create(filepath.Join(staging, w.name()))
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := w.download(ctx, file)
	if err != nil {
		return fmt.Errorf("download %s: %w; try again, or set PIP_INDEX_URL to another package index", w.name(), err)
	}
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return err
	}
	providers, err := fs.Glob(archive, "onnxruntime/capi/libonnxruntime_providers_*")
	if err != nil {
		return err
	}
	for _, member := range append(providers, "onnxruntime/LICENSE", "onnxruntime/ThirdPartyNotices.txt", "onnxruntime/capi/"+libraryName()) {
		name := path.Base(member)
		if path.Dir(member) == "onnxruntime" {
			name = "onnxruntime-" + name // the folder may hold a LICENSE of the user's
		}
		staged := filepath.Join(staging, name)
		if err := unpack(archive, member, staged); err != nil {
			return err
		}
		if err := os.Rename(staged, filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

func unpack(archive fs.FS, member, to string) error {
	source, err := archive.Open(member)
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, source)
	return errors.Join(err, file.Sync(), file.Close())
}
