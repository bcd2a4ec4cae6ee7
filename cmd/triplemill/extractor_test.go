package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADictionaryKeepsItsIDsUnderAnySpellingAndIsNeverEmpty(t *testing.T) {
	saved := func(content string) string {
		path := filepath.Join(t.TempDir(), "names.csv")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	for _, header := range []string{"kb_id", "KB ID", "kbId"} {
		dictionary, err := readDictionary(t.Context(), saved("Name,Type,"+header+"\nOslo,LOC,Q585\n"))
		if err != nil {
			t.Fatal(err)
		}
		if found := dictionary.Find("in Oslo"); len(found) != 1 || found[0].KBID != "Q585" {
			t.Errorf("%s: got %+v", header, found)
		}
	}
	if _, err := readDictionary(t.Context(), saved("name,type\n")); err == nil || !strings.Contains(err.Error(), "no names") {
		t.Errorf("without rows: %v", err)
	}
}
