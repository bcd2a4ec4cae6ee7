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

// A node is an entity as one transaction finds it.
type node struct {
	element   string // Neo4j's own id, the quickest way back to it; empty if there is no such node
	created   bool   // by this transaction, so it has no relationships yet
	ours      bool
	label     string
	spellings []graph.Spelling
}

// readEntities finds the entities whose spellings change, and the ends of the edges that do.
func readEntities(tx *transaction, changes map[string][]graph.Spelling, edges []graph.Edge) map[string]node {
	ids := slices.Collect(maps.Keys(changes))
	for i := range edges {
		ids = append(ids, edges[i].Head, edges[i].Tail)
	}
	slices.Sort(ids)
	nodes := map[string]node{}
	tx.each("UNWIND $in.rows AS id MATCH (e:Entity {id: id}) RETURN id, elementId(e), e.type, e._spellings",
		slices.Compact(ids), func(values []any) error {
			id := as[string](values[0])
			n := node{element: as[string](values[1]), label: Label(as[string](values[2])), ours: values[3] != nil}
			if n.ours {
				if err := json.Unmarshal([]byte(as[string](values[3])), &n.spellings); err != nil {
					return fmt.Errorf("the property %s of the entity %q is damaged: %w", SpellingsProperty, id, err)
				}
			}
			nodes[id] = n
			return nil
		})
	return nodes
}

// writeEntities applies changes in the counts of spellings, and adds the new entities to nodes.
// It returns the elements that no mention is left of.
func writeEntities(tx *transaction, nodes map[string]node, changes map[string][]graph.Spelling) (unmentioned []any) {
	created, updated := map[string][]any{}, map[string][]any{} // by what they do to labels, which cannot be parameters
	for _, id := range slices.Sorted(maps.Keys(changes)) {
		old, exists := nodes[id]
		spellings := graph.AddSpellings(old.spellings, changes[id])
		if exists && !old.ours || !exists && len(spellings) == 0 {
			continue
		}
		if len(spellings) == 0 {
			unmentioned = append(unmentioned, old.element)
			continue
		}
		e := graph.EntityOf(id, spellings)
		encoded, _ := json.Marshal(spellings) // strings and integers cannot fail
		row := []any{id, e.Name, e.Type, e.Aliases, e.Mentions, string(encoded), old.element}
		label, relabel := Label(e.Type), ""
		if !exists {
			created[label] = append(created[label], row)
			continue
		}
		if label != old.label {
			relabel = " REMOVE e" + labels(old.label) + " SET e" + labels(label)
		}
		updated[relabel] = append(updated[relabel], row)
	}
	for label, rows := range created {
		tx.each(`UNWIND $in.rows AS row CREATE (e`+labels(label)+` {
			id: row[0], name: row[1], type: row[2], aliases: row[3], mentions: row[4], _spellings: row[5]})
			RETURN row[0], elementId(e)`, rows, func(values []any) error {
			nodes[as[string](values[0])] = node{element: as[string](values[1]), created: true}
			return nil
		})
	}
	for relabel, rows := range updated {
		tx.write(`MATCH (e) WHERE elementId(e) = row[6]
			SET e.name = row[1], e.type = row[2], e.aliases = row[3], e.mentions = row[4], e._spellings = row[5]`+relabel, rows)
	}
	return unmentioned
}

func labels(own string) string {
	if own == "" {
		return ":Entity"
	}
	return ":Entity:" + quote(own)
}
