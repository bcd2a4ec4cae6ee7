package store_test

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/tests/harness"
)

// through returns a folder on the real server, reached by way of a proxy that may meddle.
func through(t *testing.T, meddle func(w http.ResponseWriter, r *http.Request, server http.Handler)) *store.Folder {
	t.Helper()
	address := harness.S3Folder(t)
	target, err := url.Parse(harness.S3(t))
	must(t, err)
	server := httputil.NewSingleHostReverseProxy(target)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { meddle(w, r, server) }))
	t.Cleanup(proxy.Close)
	t.Setenv("AWS_ENDPOINT_URL", proxy.URL)
	t.Setenv("AWS_ENDPOINT_URL_S3", proxy.URL)
	return open(t, address)
}

func TestALostReplyIsToldFromATakenName(t *testing.T) {
	var puts atomic.Int32
	folder := through(t, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if r.Method == http.MethodPut && puts.Add(1)%2 == 1 {
			server.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		server.ServeHTTP(w, r)
	})
	must(t, folder.Publish(t.Context(), "name", []byte("first")))
	if err := folder.Publish(t.Context(), "name", []byte("second")); !errors.Is(err, fs.ErrExist) || puts.Load() != 4 {
		t.Errorf("got %v after %d requests", err, puts.Load())
	}
	mustHold(t, folder, "name", "first")
}

func TestEveryCallOutlastsAPassingFault(t *testing.T) {
	var refuse atomic.Bool
	folder := through(t, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if refuse.Swap(false) {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		server.ServeHTTP(w, r)
	})
	for _, call := range []func(){
		func() { must(t, folder.Publish(t.Context(), "name", []byte("content"))) },
		func() { mustHold(t, folder, "name", "content") },
		func() { mustList(t, folder, "", "name") },
		func() { must(t, folder.Delete(t.Context(), "name")) },
		func() { mustList(t, folder, "") },
	} {
		refuse.Store(true)
		call()
	}
}

func TestAServerThatIgnoresTheConditionIsRefused(t *testing.T) {
	folder := through(t, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		r.Header.Del("If-None-Match")
		r.Header.Del("Authorization") // it signed that header
		server.ServeHTTP(w, r)
	})
	if err := folder.Prepare(t.Context()); err == nil || !strings.Contains(err.Error(), "ignores If-None-Match") {
		t.Errorf("got %v", err)
	}
}

func TestAnObjectThatChangesWhileItIsReadIsAnError(t *testing.T) {
	folder := open(t, harness.S3Folder(t))
	must(t, folder.Publish(t.Context(), "name", []byte("old")))
	file, err := folder.Open(t.Context(), "name")
	must(t, err)
	must(t, folder.Replace(t.Context(), "name", []byte("new")))
	if _, err := file.ReadAt(make([]byte, 2), 1); err == nil || !strings.Contains(err.Error(), "changed") {
		t.Errorf("got %v", err)
	}
}

func TestAMissingBucketIsNotAnEmptyFolder(t *testing.T) {
	harness.S3(t)
	if _, err := open(t, "s3://no-such-bucket/x/").Names(t.Context(), ""); err == nil || !strings.Contains(err.Error(), "bucket does not exist") {
		t.Errorf("got %v", err)
	}
}

func TestAKeyInAnAddressIsRefusedAndNotRepeated(t *testing.T) {
	harness.S3(t)
	if _, err := store.Open(t.Context(), "s3://id:hush@triplemill/x/"); err == nil || strings.Contains(err.Error(), "hush") {
		t.Errorf("got %v", err)
	}
}

func TestADroppedConnectionIsNotTheEndOfTheFile(t *testing.T) {
	folder := through(t, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if r.Method == http.MethodGet {
			panic(http.ErrAbortHandler)
		}
		server.ServeHTTP(w, r)
	})
	must(t, folder.Publish(t.Context(), "name", []byte("content")))
	file, err := folder.Open(pipeline.WithPatience(t.Context(), 0), "name")
	must(t, err)
	if _, err := file.Read(make([]byte, 2)); err == nil || errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}
