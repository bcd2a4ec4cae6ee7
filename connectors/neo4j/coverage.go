package neo4j

import (
	"slices"
	"strings"

	"triplemill/schemas"
)

// Coverage says which input files a load stands for in full. Without versions, nothing else shows that a document
// is gone or has lost its last triple. The zero value covers nothing, so a load only adds and replaces.
//
// A stored record is covered if it came through the same folder, which extract keeps in step with its input, or
// from the same version of the same file. A path alone proves nothing: tonight's batch may reuse yesterday's.
type Coverage struct {
	tags     map[string]bool
	bySource map[string]string // the tags that a record of that source is stored with
}

// Add covers one file. Folder and file are identities, and source is what the file's triples call it.
func (c *Coverage) Add(folder, file, source string) {
	c.AddFolder(folder)
	c.tags[tag(file)] = true
	c.bySource[source] = tag(folder) + " " + tag(file)
}

// AddFolder covers all that ever came through a folder.
func (c *Coverage) AddFolder(folder string) {
	if c.tags == nil {
		c.tags, c.bySource = map[string]bool{}, map[string]string{}
	}
	c.tags[tag(folder)] = true
}

func tag(identity string) string { return schemas.Hash(identity)[:16] }

func (c *Coverage) covers(load string) bool {
	return slices.ContainsFunc(strings.Fields(load), func(tag string) bool { return c.tags[tag] })
}
