package neo4j

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"triplemill/graph"
)

// retireEntity deletes an entity e that has no evidence left, unless the user has linked something to it.
const retireEntity = `SET e.mentions = 0, e._spellings = '[]'
	FOREACH (_ IN CASE WHEN EXISTS { (e)--() } THEN [] ELSE [1] END | DELETE e)`

type storedEntity struct {
	ours      bool
	label     string
	spellings []graph.Spelling
}

// writeEntities applies changes in the counts of spellings, and returns the ids that no mention is left of.
func writeEntities(tx *transaction, changes map[string][]graph.Spelling) (unmentioned []any) {
	ids := slices.Sorted(maps.Keys(changes))
	stored := readEntities(tx, ids)
	rows := map[string][]any{} // by query, since a label cannot be a parameter
	for _, id := range ids {
		old, exists := stored[id]
		if exists && !old.ours {
			continue
		}
		spellings := graph.AddSpellings(old.spellings, changes[id])
		if len(spellings) == 0 {
			unmentioned = append(unmentioned, id)
			continue
		}
		e := graph.EntityOf(id, spellings)
		encoded, _ := json.Marshal(spellings) // strings and integers cannot fail
		query := `MERGE (e:Entity {id: row[0]})
			SET e.name = row[1], e.type = row[2], e.aliases = row[3], e.mentions = row[4], e._spellings = row[5]`
		if label := Label(e.Type); label != old.label {
			if label != "" {
				query += " SET e:" + quote(label)
			}
			if old.label != "" {
				query += " REMOVE e:" + quote(old.label)
			}
		}
		rows[query] = append(rows[query], []any{id, e.Name, e.Type, e.Aliases, e.Mentions, string(encoded)})
	}
	for query, group := range rows {
		tx.write(query, group)
	}
	return unmentioned
}

func readEntities(tx *transaction, ids []string) map[string]storedEntity {
	stored := map[string]storedEntity{}
	tx.each("MATCH (e:Entity) WHERE e.id IN $rows RETURN e.id, e.type, e._spellings", ids, func(values []any) error {
		id, _ := values[0].(string)
		kind, _ := values[1].(string)
		encoded, ours := values[2].(string)
		entity := storedEntity{ours: ours, label: Label(kind)}
		if ours {
			if err := json.Unmarshal([]byte(encoded), &entity.spellings); err != nil {
				return fmt.Errorf("the property %s of the entity %q is damaged: %w", SpellingsProperty, id, err)
			}
		}
		stored[id] = entity
		return nil
	})
	return stored
}
