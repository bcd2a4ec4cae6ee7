package graph

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"triplemill/schemas"
	"triplemill/stages/linking"
)

// An Alias is a row of the user's table: what is called Alias is the entity called Name.
type Alias struct {
	Name  string
	Alias string // a name or an entity id; empty to say only what the entity's KBID is
	Type  string // if set, the row is about entities of this type alone
	KBID  string // if set, the entity's id
}

// Aliases override the merging of entities. The zero value is an empty table, as is nil.
type Aliases struct {
	byAlias map[aliasKey]*target
	byName  map[aliasKey]*target
	byID    map[string]*target // by the ids that rows give as an alias
	byKBID  map[string]*target
}

type aliasKey struct{ kind, name string }

type target struct {
	aliasKey
	shown, kbID string
}

// Add takes a row, unless it contradicts the earlier ones.
func (a *Aliases) Add(row Alias) error {
	for _, cell := range []*string{&row.Name, &row.Alias, &row.Type, &row.KBID} {
		*cell = strings.TrimSpace(*cell)
	}
	if row == (Alias{}) {
		return nil
	}
	if row.Name == "" {
		return errors.New("the name is empty: give the name that the entity is to have")
	}
	if a.byName == nil {
		*a = Aliases{map[aliasKey]*target{}, map[aliasKey]*target{}, map[string]*target{}, map[string]*target{}}
	}
	kind := strings.ToUpper(row.Type)
	name, alias := aliasKey{kind, linking.Normalize(row.Name)}, aliasKey{kind, linking.Normalize(row.Alias)}
	if other := a.byAlias[name]; other != nil && other.aliasKey != name {
		return fmt.Errorf("%q is an alias of %q in an earlier row: give that name here too", row.Name, other.shown)
	}
	if alias != name && a.byName[alias] != nil {
		return fmt.Errorf("%q is a name in an earlier row: give the name %q there too", row.Alias, row.Name)
	}
	to := cmp.Or(a.byName[name], &target{aliasKey: name, shown: row.Name})
	a.byName[name] = to
	if row.KBID != "" {
		if to.kbID != "" && to.kbID != row.KBID {
			return fmt.Errorf("%q has the kb_id %q in an earlier row: give two entities two names", row.Name, to.kbID)
		}
		to.kbID, a.byKBID[row.KBID] = row.KBID, cmp.Or(a.byKBID[row.KBID], to)
	}
	if row.Alias != "" {
		if other := a.byAlias[alias]; other != nil && other != to {
			return fmt.Errorf("%q is an alias of %q in an earlier row: keep one, or give each a type", row.Alias, other.shown)
		}
		a.byAlias[alias], a.byID[row.Alias] = to, to
	}
	return nil
}

func (a *Aliases) rename(argument *schemas.Argument) {
	if a == nil || a.byName == nil {
		return
	}
	typed := aliasKey{strings.ToUpper(argument.Type), linking.Normalize(argument.Name)}
	untyped := aliasKey{"", typed.name}
	to := a.byKBID[argument.ID]
	if byID := a.byID[argument.ID]; byID != nil && (byID.kind == "" || byID.kind == typed.kind) {
		to = byID
	}
	to = cmp.Or(to, a.byAlias[typed], a.byAlias[untyped])
	if to == nil && isHash(argument.ID) {
		// A row's name gathers its namesakes too, but not those that a kb_id tells apart.
		to = cmp.Or(a.byName[typed], a.byName[untyped])
	}
	if to == nil {
		return
	}
	if argument.Name != to.shown {
		argument.Text = argument.Name
	}
	argument.Name = to.shown
	if argument.ID = to.kbID; to.kbID == "" {
		argument.ID = linking.GlobalID(argument.Type, to.shown)
	}
}

func isHash(id string) bool { return len(id) == 32 && strings.Trim(id, "0123456789abcdef") == "" }
