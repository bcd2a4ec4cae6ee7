package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"

	"triplemill/schemas"
	"triplemill/schemas/relationfile"
)

// ReadFewRel reads a file in FewRel's format. The relations get their names and descriptions from the file names
// or, if that is empty, from the pid2name.json that FewRel keeps beside its sets.
func ReadFewRel(path, names string) ([]schemas.Relation, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	examples, err := relationfile.ParseFewRel(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	beside := names == ""
	if beside {
		names = filepath.Join(filepath.Dir(path), "pid2name.json")
	}
	described, err := readNames(names)
	if beside && errors.Is(err, fs.ErrNotExist) {
		slog.Warn("there is no pid2name.json beside the file, so its keys serve as the relations' names; see --names")
	} else if err != nil {
		return nil, err
	}
	var relations []schemas.Relation
	for _, key := range slices.Sorted(maps.Keys(examples)) {
		relation := schemas.Relation{Name: key, Examples: examples[key]}
		if known, ok := described[key]; ok {
			relation.Name, relation.Description = known[0], known[1]
		}
		relations = append(relations, relation)
	}
	return relations, nil
}

func readNames(path string) (names map[string][2]string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if data, err = unicode.UTF8BOM.NewDecoder().Bytes(data); err == nil {
		err = json.Unmarshal(data, &names)
	}
	if err != nil {
		return nil, fmt.Errorf(`%s should map each key to ["name", "description"]: %w`, path, err)
	}
	return names, nil
}
