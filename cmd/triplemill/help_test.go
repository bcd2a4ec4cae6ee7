package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// A command line runs from the program's name to a pipe, a redirection, a comment or the end of the line.
var commandLine = regexp.MustCompile(`(?m)(?:^ *|\| |bin/|\()triplemill ((?:\\\n|[^|<>#)\n])*)`)

// mustParse checks the commands and flags of every command line in a text, and returns how many there are.
func mustParse(t *testing.T, where, text string) int {
	t.Helper()
	lines := commandLine.FindAllStringSubmatch(text, -1)
	for _, line := range lines {
		words := strings.Fields(line[1])
		command, _, err := root.Find(words)
		if err != nil {
			t.Errorf("%s: %s: %v", where, line[0], err)
			continue
		}
		command.InitDefaultHelpFlag()
		command.InitDefaultVersionFlag()
		for _, word := range words {
			name, long := strings.CutPrefix(word, "--")
			if name, _, _ = strings.Cut(name, "="); long && command.Flag(name) == nil {
				t.Errorf("%s: %s has no flag %s", where, command.CommandPath(), word)
			}
		}
	}
	return len(lines)
}

func TestEveryCommandsHelpHasAnExampleThatParses(t *testing.T) {
	addCompletion()
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if mustParse(t, command.CommandPath(), command.Example) == 0 && (command.Runnable() || !command.HasSubCommands()) {
			t.Errorf("%s has no example", command.CommandPath())
		}
		for _, child := range command.Commands() {
			if command.Name() != "completion" { // cobra writes the instructions for each shell
				visit(child)
			}
		}
	}
	visit(root)
}

func TestTheManualNamesOnlyCommandsAndFlagsThatExist(t *testing.T) {
	addCompletion()
	pages, _ := filepath.Glob("../../docs/*.md")
	count := 0
	for _, page := range append(pages, "../../README.md", "../../CHANGELOG.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			count += mustParse(t, page, block[1])
		}
	}
	if count < len(pages) {
		t.Errorf("found only %d command lines in %d pages", count, len(pages))
	}
}
