package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A column is a field that the caller wants. One without a name is never found.
type column struct {
	name     string
	required bool   // the input is wrong if it has no such column
	prose    bool   // only a string will do
	flag     string // the flag that names it, for messages
}

// A cell is a column's value in one record.
type cell struct {
	kind cellKind
	text string
}

type cellKind uint8

const (
	missingCell cellKind = iota
	nullCell
	stringCell
	scalarCell // a number, a boolean or a time
	nestedCell // a list or an object, as JSON
)

func (c cell) hasValue() bool { return c.kind > nullCell }

// underscored lets a spreadsheet's "KB ID" be kb_id, which as an optional column would otherwise go unnoticed.
func underscored(name string) string { return strings.ReplaceAll(strings.TrimSpace(name), " ", "_") }

// findColumn returns the index of the name that a dotted path starts with, or -1, and the rest of the path.
// A name that holds dots itself wins over a nested field, and an exact match over one in another letter case.
func findColumn(names []string, path string) (index int, rest string, err error) {
	for end := len(path); end > 0; end = strings.LastIndexByte(path[:end], '.') {
		wanted := path[:end]
		exact := slices.Contains(names, wanted)
		matches := func(name string) bool {
			return name == wanted || !exact && strings.EqualFold(underscored(name), underscored(wanted))
		}
		if index = slices.IndexFunc(names, matches); index < 0 {
			continue
		}
		if other := slices.IndexFunc(names[index+1:], matches); other >= 0 {
			return -1, "", fmt.Errorf("%q could mean the column %q or the column %q: rename one of them",
				wanted, names[index], names[index+1+other])
		}
		return index, path[min(end+1, len(path)):], nil
	}
	return -1, "", nil
}

// notAmong is the error for a required column that the input lacks.
func (c column) notAmong(names []string) error {
	remedy := ""
	if c.flag != "" {
		remedy = "; choose one with " + c.flag
	}
	return fmt.Errorf("there is no column %q: the columns are %s%s", c.name, quoteAll(names), remedy)
}

const mostNamesShown = 100

func quoteAll(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	var quoted []string
	for _, name := range names[:min(len(names), mostNamesShown)] {
		quoted = append(quoted, quote(name))
	}
	if len(names) > mostNamesShown {
		quoted = append(quoted, "and more")
	}
	return strings.Join(quoted, ", ")
}

// quote makes a user's value short, and safe to print.
func quote(value string) string {
	const longest = 80
	if len(value) > longest {
		return strconv.Quote(strings.ToValidUTF8(value[:longest], "") + "…")
	}
	return strconv.Quote(value)
}

// censusRecords is how many records may lack a column before its name counts as wrong.
const censusRecords = 100_000

// A census tells a wrong column name from a sparse column, where records have no schema to say which.
type census struct {
	columns []column
	unseen  []int // the required columns that no record has had
	names   []string
	records int
}

func newCensus(columns []column) *census {
	c := &census{columns: columns}
	for i, wanted := range columns {
		if wanted.required {
			c.unseen = append(c.unseen, i)
		}
	}
	return c
}

func (c *census) satisfied() bool { return len(c.unseen) == 0 }

// observe fails once so many records have lacked a column that waiting for it is pointless.
func (c *census) observe(r row) error {
	if c.satisfied() || r.broken != nil {
		return nil
	}
	c.unseen = slices.DeleteFunc(c.unseen, func(i int) bool { return r.cells[i].kind != missingCell })
	if c.records++; c.records <= mostNamesShown && r.names != nil {
		for _, name := range r.names() {
			if len(c.names) <= mostNamesShown && !slices.Contains(c.names, name) {
				c.names = append(c.names, name)
			}
		}
	}
	if c.records < censusRecords {
		return nil
	}
	if err := c.verdict(); err != nil {
		return fmt.Errorf("in the first %d records, %w", c.records, err)
	}
	return nil
}

// verdict reports a column that none of the records had.
func (c *census) verdict() error {
	if c.satisfied() || c.records == 0 {
		return nil
	}
	return c.columns[c.unseen[0]].notAmong(c.names)
}
