package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/tests/harness"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, address string) *store.Folder {
	t.Helper()
	folder, err := store.Open(t.Context(), address)
	must(t, err)
	return folder
}

func onEachStore(t *testing.T, test func(*testing.T, *store.Folder)) {
	t.Run("disk", func(t *testing.T) { test(t, open(t, filepath.Join(t.TempDir(), "new", "folder"))) })
	t.Run("s3", func(t *testing.T) { test(t, open(t, harness.S3Folder(t))) })
}

func mustHold(t *testing.T, folder *store.Folder, name, want string) {
	t.Helper()
	if got, err := folder.Read(t.Context(), name); err != nil || string(got) != want {
		t.Fatalf("%s holds %.40q, %v, want %.40q", name, got, err, want)
	}
}

func mustList(t *testing.T, folder *store.Folder, prefix string, want ...string) {
	t.Helper()
	if got, err := folder.Names(t.Context(), prefix); err != nil || !slices.Equal(got, want) {
		t.Fatalf("under %q: got %q, %v, want %q", prefix, got, err, want)
	}
}

func TestExactlyOneOfManyPublishersWins(t *testing.T) {
	onEachStore(t, func(t *testing.T, folder *store.Folder) {
		must(t, folder.Prepare(t.Context()))
		var racing sync.WaitGroup
		outcomes := make([]error, 8)
		for i := range outcomes {
			racing.Go(func() { outcomes[i] = folder.Publish(t.Context(), "name", fmt.Append(nil, i)) })
		}
		racing.Wait()
		winner := slices.Index(outcomes, nil)
		for i, err := range outcomes {
			if i != winner && !errors.Is(err, fs.ErrExist) {
				t.Errorf("publisher %d got %v", i, err)
			}
		}
		mustHold(t, folder, "name", fmt.Sprint(winner))
	})
}

func TestListReplaceAndDelete(t *testing.T) {
	onEachStore(t, func(t *testing.T, folder *store.Folder) {
		mustList(t, folder, "")
		for _, name := range []string{"b", "a/é +%.txt", "a-1"} {
			must(t, folder.Publish(t.Context(), name, []byte("old")))
		}
		mustList(t, folder, "", "a-1", "a/é +%.txt", "b")
		mustList(t, folder, "a/é", "a/é +%.txt")
		before, err := folder.Stat(t.Context(), "b")
		must(t, errors.Join(err, folder.Replace(t.Context(), "b", []byte("newer"))))
		mustHold(t, folder, "b", "newer")
		after, err := folder.Stat(t.Context(), "b")
		must(t, err)
		listed, err := folder.List(t.Context(), "b")
		if err != nil || after.Version == before.Version || listed[0].Version != after.Version || listed[0].Size != 5 {
			t.Errorf("got %+v, then %+v, listed as %+v, %v", before, after, listed, err)
		}
		must(t, errors.Join(folder.Delete(t.Context(), "b"), folder.Delete(t.Context(), "b")))
		if _, err := folder.Read(t.Context(), "b"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("after deleting: %v", err)
		}
	})
}

func TestALargeDraftIsUnseenUntilPublishedAndRespectsATakenName(t *testing.T) {
	content := bytes.Repeat([]byte("0123456789"), 2<<20) // enough for an upload in parts
	onEachStore(t, func(t *testing.T, folder *store.Folder) {
		var drafts [2]*store.Draft
		for i := range drafts {
			draft, err := folder.Create("large")
			must(t, err)
			defer draft.Discard()
			_, err = draft.Write(content[i:])
			must(t, err)
			drafts[i] = draft
		}
		mustList(t, folder, "large")
		must(t, drafts[0].Publish(t.Context()))
		if err := drafts[1].Publish(t.Context()); !errors.Is(err, fs.ErrExist) {
			t.Errorf("the second draft got %v", err)
		}
		file, err := folder.Open(t.Context(), "large")
		must(t, err)
		defer file.Close()
		end := make([]byte, 8)
		if n, err := file.ReadAt(end, file.Size()-4); string(end[:n]) != "6789" || !errors.Is(err, io.EOF) || int(file.Size()) != len(content) {
			t.Errorf("got %q, %v at the end of %d bytes", end[:n], err, file.Size())
		}
	})
}

func writing(text string, outcome error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, outcome)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	onEachStore(t, func(t *testing.T, folder *store.Folder) {
		must(t, store.WriteFile(t.Context(), folder.Address("file"), writing("old", nil)))
		if err := store.WriteFile(t.Context(), folder.Address("file"), writing("new", io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
		mustHold(t, folder, "file", "old")
		mustList(t, folder, "", "file")
	})
}

func TestReplacingFollowsALinkAndKeepsPermissions(t *testing.T) {
	folder := open(t, t.TempDir())
	must(t, errors.Join(os.WriteFile(folder.Address("private"), nil, 0o600), os.Symlink("private", folder.Address("link"))))
	must(t, store.WriteFile(t.Context(), folder.Address("link"), writing("new", nil)))
	mustHold(t, folder, "private", "new")
	if info, err := os.Stat(folder.Address("private")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info.Mode(), err)
	}
}

func TestAPipeIsWrittenIntoAndNotReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	written := make(chan error)
	go func() { written <- store.WriteFile(t.Context(), path, writing("through", nil)) }()
	got, err := os.ReadFile(path)
	if must(t, errors.Join(err, <-written)); string(got) != "through" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyOurAbandonedTemporaryFilesAreCleared(t *testing.T) {
	folder := open(t, t.TempDir())
	const abandoned, inUse = ".triplemill-AAAAAAAAAAAAAAAAAAAAAAAAAA.tmp", ".triplemill-BBBBBBBBBBBBBBBBBBBBBBBBBB.tmp"
	for name, age := range map[string]time.Duration{abandoned: 48 * time.Hour, inUse: time.Hour, ".triplemill-notes.tmp": 48 * time.Hour} {
		must(t, errors.Join(os.WriteFile(folder.Address(name), nil, 0o644), os.Chtimes(folder.Address(name), time.Time{}, time.Now().Add(-age))))
	}
	must(t, folder.Prepare(t.Context()))
	mustList(t, folder, "", inUse, ".triplemill-notes.tmp")
}

func TestAFileInPlaceOfTheFolderIsAFatalError(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, nil, 0o644))
	if err := open(t, path).Prepare(t.Context()); !errors.Is(err, syscall.ENOTDIR) || pipeline.IsPassing(err) {
		t.Errorf("got %v", err)
	}
}
