package onnxruntime

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	ort "github.com/yalue/onnxruntime_go"
)

// privateIndex serves a small wheel behind a password, and returns the wheel and the index's address.
func privateIndex(t *testing.T) (wheel, string) {
	t.Helper()
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range []string{"LICENSE", "ThirdPartyNotices.txt", "capi/" + libraryName(), "capi/libonnxruntime_providers_shared.so", "capi/binding.py"} {
		member, err := archive.Create("onnxruntime/" + name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(member, name)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	w := wheel{"onnxruntime", "any", fmt.Sprintf("%x", sha256.Sum256(content.Bytes()))}
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		switch _, password, _ := request.BasicAuth(); {
		case password != "hunter2":
			response.WriteHeader(http.StatusUnauthorized)
		case request.URL.Path == "/simple/onnxruntime/":
			fmt.Fprintf(response, `<a href="old.whl">old</a><a href="../../files/%s#sha256=0">new</a>`, w.name())
		case request.URL.Path == "/files/"+w.name():
			http.ServeContent(response, request, "", time.Time{}, bytes.NewReader(content.Bytes()))
		default:
			http.NotFound(response, request)
		}
	}))
	t.Cleanup(server.Close)
	return w, strings.Replace(server.URL, "//", "//me:hunter2@", 1) + "/simple"
}

func listing(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestInstallFromAPrivateIndex(t *testing.T) {
	w, index := privateIndex(t)
	t.Setenv("PIP_INDEX_URL", index)
	folder := t.TempDir()
	for range 2 {
		if err := w.install(t.Context(), folder); err != nil {
			t.Fatal(err)
		}
	}
	want := libraryName() + " libonnxruntime_providers_shared.so onnxruntime-LICENSE onnxruntime-ThirdPartyNotices.txt"
	if got := strings.Join(listing(t, folder), " "); got != want {
		t.Errorf("installed %s, want %s", got, want)
	}
}

func TestFailedInstallLeavesNothingAndKeepsThePassword(t *testing.T) {
	w, index := privateIndex(t)
	for want, c := range map[string]struct {
		wheel wheel
		index string
	}{
		"not the pinned":   {wheel{w.project, w.tag, "00"}, index},
		"does not list it": {wheel{w.project, "other", w.sha256}, index},
		"404":              {w, index + "/wrong"},
		"not a URL":        {w, index + "%"},
	} {
		t.Setenv("PIP_INDEX_URL", c.index)
		folder := t.TempDir()
		err := c.wheel.install(t.Context(), folder)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %q and no password", err, want)
		}
		if left := listing(t, folder); left != nil {
			t.Errorf("%s: left %v", want, left)
		}
	}
}

func TestUnsupportedPlatformNamesTheWayOut(t *testing.T) {
	if _, err := wheelFor(true, "darwin/arm64"); err == nil || !strings.Contains(err.Error(), Variable) {
		t.Errorf("got %v", err)
	}
}

func TestFindPrefersTheVariableThenTheGPUBuild(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv(Variable, "")
	if _, err := Find(); err == nil || !strings.Contains(err.Error(), "triplemill setup") {
		t.Errorf("without a library: %v", err)
	}
	cpu, _ := UserFolder(false)
	gpu, _ := UserFolder(true)
	named := t.TempDir()
	for _, folder := range []string{cpu, gpu, named} {
		want := filepath.Join(folder, libraryName())
		if err := errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(want, nil, 0o644)); err != nil {
			t.Fatal(err)
		}
		if folder == named {
			t.Setenv(Variable, named)
		}
		if got, err := Find(); got != want {
			t.Errorf("found %q, %v; want %q", got, err, want)
		}
	}
	t.Setenv(Variable, filepath.Join(named, "absent"))
	if _, err := Find(); err == nil || !strings.Contains(err.Error(), Variable) {
		t.Errorf("with a wrong variable: %v", err)
	}
}

func TestLoadGivesThePinnedVersionWithoutTelemetry(t *testing.T) {
	t.Setenv("ORT_DISABLE_TELEMETRY", "")
	if err := errors.Join(Load(), Load()); err != nil {
		t.Fatal(err)
	}
	if got, telemetry := ort.GetVersion(), os.Getenv("ORT_DISABLE_TELEMETRY"); got != Version || telemetry != "1" {
		t.Errorf("version %s, ORT_DISABLE_TELEMETRY=%q", got, telemetry)
	}
}
