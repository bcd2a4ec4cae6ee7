package input

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"

	"triplemill/connectors/store"
)

// A finder gathers the files that names stand for.
type finder struct {
	Options
	remedy  string   // for a file of an unknown kind
	outputs []string // canonical, with no slash at the end
	home    string   // the working folder, with a slash at the end

	files   []*file
	known   map[string]bool // the files so far, with links followed
	matched int             // also counts a file that was known, or a marker that was named
}

// findFiles returns each file once, sorted by path.
func findFiles(ctx context.Context, names []string, options Options, remedy string) ([]*file, error) {
	home, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	f := finder{Options: options, remedy: remedy, home: strings.TrimSuffix(home, "/") + "/", known: map[string]bool{}}
	for _, output := range options.Outputs {
		f.outputs = append(f.outputs, canonical(output))
	}
	// Sorted, so that a file that is reached in two ways gets the same name whatever the order.
	for _, name := range slices.Sorted(slices.Values(names)) {
		before := f.matched
		if err := f.find(ctx, name, len(names) > 1); err != nil {
			return nil, err
		}
		if f.matched == before {
			return nil, fmt.Errorf("%s: no file to read was found there", name)
		}
	}
	if len(f.files) == 0 {
		return nil, fmt.Errorf("%s: no file to read was found there", names[0])
	}
	slices.SortFunc(f.files, func(a, b *file) int { return strings.Compare(a.path, b.path) })
	return f.files, nil
}

func (f *finder) find(ctx context.Context, name string, amongOthers bool) error {
	if name == stdinPath {
		return f.add(&file{path: stdinPath, name: "stdin", pipe: true}, stdinPath)
	}
	if name == "" {
		return errors.New("an input's name is empty")
	}
	if f.isOutput(canonical(name)) {
		// On a rerun, the shell makes corpus/* name the output folder too.
		if _, err := stat(ctx, canonical(name)+"/_settings.json"); err == nil && amongOthers {
			f.matched++
			return nil
		}
		return fmt.Errorf("%s is both an input and the output: write to another place", name)
	}
	if store.IsS3(name) {
		return f.findOnS3(ctx, name)
	}
	return f.findOnDisk(ctx, name)
}

func (f *finder) isOutput(address string) bool { return slices.Contains(f.outputs, address) }

// add takes a file whose format is not yet set. Its identity is its path with all links followed.
func (f *finder) add(found *file, identity string) error {
	if f.matched++; f.known[identity] {
		return nil
	}
	found.format = cmp.Or(f.Format, formatOf(found.name))
	switch {
	case found.pipe:
		found.format = cmp.Or(found.format, Text)
	case formatOf(found.name) == "" && isMarker(path.Base(found.name)):
		return nil
	case found.format == "":
		return fmt.Errorf("%s: its extension does not say what kind of file it is: %s", found.name, f.remedy)
	}
	if !utf8.ValidString(found.name) {
		found.name = strconv.Quote(found.name)
	}
	f.known[identity] = true
	f.files = append(f.files, found)
	return nil
}

// isMarker knows the files and folders that tools leave beside data. As in Spark, _day=1 is a partition.
func isMarker(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_") && !strings.Contains(name, "=") ||
		strings.HasSuffix(name, "_$folder$") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"Thumbs.db", "desktop.ini", "lost+found"}, name)
}

// A selection is the steps of a glob below its fixed folder. With none, it takes the whole folder.
type selection []string

func splitGlob(name string) (folder string, steps selection, err error) {
	if !strings.ContainsAny(name, "*?[{") {
		return name, nil, nil
	}
	folder, pattern := doublestar.SplitPattern(strings.TrimSuffix(name, "/"))
	if !doublestar.ValidatePattern(pattern) {
		return "", nil, fmt.Errorf("%s is neither a file nor a valid glob", name)
	}
	return folder, strings.Split(pattern, "/"), nil
}

// takes reports whether the glob matches a path or, as it would through a shell, a folder above it.
func (s selection) takes(relative string) bool {
	for ; len(s) > 0 && relative != "."; relative = path.Dir(relative) {
		if doublestar.MatchUnvalidated(strings.Join(s, "/"), relative) {
			return true
		}
	}
	return len(s) == 0
}

// enters reports whether anything below a folder could match.
func (s selection) enters(relative string) bool {
	depth := min(len(s), strings.Count(relative, "/")+1)
	return strings.ContainsAny(strings.Join(s, "/"), "{") || slices.Contains(s[:depth], "**") || s[:depth].takes(relative)
}

// skips reports whether a file or folder that was met below an input is a marker that the glob does not ask for.
func (s selection) skips(address string) (bool, error) {
	name := path.Base(address)
	if !isMarker(name) || slices.ContainsFunc(s, func(step string) bool { return strings.HasPrefix(step, name[:1]) }) {
		return false, nil
	}
	if name == "_delta_log" && len(s) == 0 {
		return false, fmt.Errorf("%s is a Delta table, whose files also hold deleted rows: export it as plain Parquet",
			strings.TrimSuffix(address, name))
	}
	if name[0] == '_' && formatOf(name) != "" {
		slog.Warn("skipping a file whose name starts with _; name it to read it", "file", address)
	}
	return true, nil
}
