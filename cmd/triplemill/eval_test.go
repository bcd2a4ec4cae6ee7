package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEvalFewRelPrintsALineAndASectionForEachSetting(t *testing.T) {
	rows := func(verb string) string {
		row := `{"tokens": ["Novak", "` + verb + `", "Oslo"], "h": ["", "", [[0]]], "t": ["", "", [[2]]]}`
		return "[" + row + "," + row + "," + row + "]"
	}
	data, page := filepath.Join(t.TempDir(), "val.json"), filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(data, []byte(`{"born in": `+rows("was born in")+`, "hates": `+rows("hates")+`}`), 0o600); err != nil {
		t.Fatal(err)
	}
	measure := func(flags ...string) (string, error) {
		var printed strings.Builder
		command := evalFewRelCommand()
		command.SilenceErrors, command.SilenceUsage = true, true
		command.SetOut(&printed)
		command.SetArgs(append([]string{data, "-n", "2", "--episodes", "10", "--json", "--device", "cpu"}, flags...))
		err := command.ExecuteContext(t.Context())
		return printed.String(), err
	}
	if got, err := measure(); err != nil || got != `{"accuracy":100,"ci95":0}`+"\n" {
		t.Errorf("one setting gave %s, %v", got, err)
	}
	want := `{"ways":2,"shots":1,"accuracy":100,"ci95":0}` + "\n" + `{"ways":2,"shots":2,"accuracy":100,"ci95":0}` + "\n"
	if got, err := measure("-k", "1,2", "--report", page); err != nil || got != want {
		t.Errorf("two settings gave %s, %v", got, err)
	}
	if written, err := os.ReadFile(page); err != nil || strings.Count(string(written), `title="hates → hates: 10 (100.0%)"`) != 2 {
		t.Errorf("the page is %s, %v", written, err)
	}
	for _, flags := range [][]string{{"--report", data}, {"-k", "1,0"}, {"--shortlist", "3"}} {
		if _, err := measure(flags...); !errors.As(err, new(usageError)) {
			t.Errorf("%q gave %v", flags, err)
		}
	}
}
