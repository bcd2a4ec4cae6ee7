package store

import (
	"errors"
	"io/fs"
	"slices"
	"testing"
)

// Linux's own file systems have unnamed files, so the other tests never take the way that NFS does.
func TestADraftUnderAHiddenNameLeavesOnlyTheFile(t *testing.T) {
	folder := &Folder{address: t.TempDir() + "/"}
	for _, step := range []struct {
		content, holds string
		replace        bool
		outcome        error
	}{{"first", "first", false, nil}, {"second", "first", false, fs.ErrExist}, {"third", "third", true, nil}} {
		draft := &Draft{folder: folder, name: "name"}
		if err := draft.createHidden(folder.address); err != nil || !temporaryPattern.MatchString(draft.temporary[len(folder.address):]) {
			t.Fatalf("got %s, %v", draft.temporary, err)
		}
		_, err := draft.Write([]byte(step.content))
		if err = errors.Join(err, draft.publish(t.Context(), step.replace)); !errors.Is(err, step.outcome) {
			t.Errorf("%s: got %v", step.content, err)
		}
		draft.Discard()
		held, _ := folder.Read(t.Context(), "name")
		if names, _ := folder.Names(t.Context(), ""); string(held) != step.holds || !slices.Equal(names, []string{"name"}) {
			t.Errorf("%s: the folder has %v, and the file holds %q", step.content, names, held)
		}
	}
}
