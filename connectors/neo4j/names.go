package neo4j

import "strings"

const (
	// SpellingsProperty marks an entity as ours, and holds the counts from which its name and aliases derive.
	// A node without it is the user's: edges may end at it, but it is never changed or deleted.
	SpellingsProperty = "_spellings"
	// NoSpellings is its value where the database has no evidence for the entity, as after a bulk import.
	NoSpellings = "[]"
)

// Token is the label or relationship type for a name. Neo4j refuses a NUL, which becomes U+FFFD.
func Token(name string) string { return strings.ReplaceAll(name, "\x00", "\uFFFD") }

// Label is an entity type's own label, or "" for a type that would pass for one of our labels.
func Label(entityType string) string {
	if entityType == "Entity" || strings.HasPrefix(entityType, "Triplemill") {
		return ""
	}
	return Token(entityType)
}

// Cypher reads \u0060 as a backtick even between backticks, so a backslash needs escaping too.
var escaper = strings.NewReplacer("`", "``", `\`, `\u005C`)

// quote is the only way by which a user's text enters a query. All other text travels as parameters.
func quote(name string) string { return "`" + escaper.Replace(Token(name)) + "`" }
