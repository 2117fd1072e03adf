// Package words forwards to the packages that word the game, for callers that do
// not use them directly yet.
package words

import (
	"cmp"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/hint"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Types of the packages behind this one.
type (
	Page  = phrase.Page
	Entry = gamelog.Entry
)

// Functions of the packages behind this one.
var (
	Capital = english.Capital
	Count   = plural.Count
)

// Words words one catalog's game.
type Words struct {
	*describe.Describer
	*explain.Explainer
	*gamelog.Narrator
	cat *content.Catalog
}

func New(cat *content.Catalog) *Words {
	cat = cmp.Or(cat, &content.Catalog{})
	return &Words{describe.New(cat), explain.New(cat), gamelog.New(cat), cat}
}

func (w *Words) At(v *play.View) *Words {
	return &Words{w.Describer.At(v), w.Explainer, w.Narrator, w.cat}
}
func (w *Words) StatName(id string) string               { return naming.Stat(w.cat, id) }
func (w *Words) DamageName(id string) string             { return naming.Damage(w.cat, id) }
func (w *Words) StressBand(n int) (string, text.Tone)    { return naming.StressBand(w.cat, n) }
func (w *Words) Cost(c content.Cost) string              { return naming.Cost(c) }
func (w *Words) ItemName(item play.Item) string          { return naming.Item(item) }
func (w *Words) Epitaph(v *play.View) text.Line          { return morgue.Epitaph(w.cat, v) }
func (w *Words) Killer(name string) string               { return morgue.Killer(w.cat, name) }
func (w *Words) Morgue(v *play.View, log []Entry) string { return morgue.Text(w.cat, v, log) }
func (w *Words) Hint(events []play.Event, v *play.View, _ Keys, seen func(string) bool) (hint.Hint, bool) {
	return hint.Next(w.cat, events, v, keys.Defaults(), seen)
}

// Keys is not read: hint.Next takes the key map.
type Keys struct {
	Explore, Look, Inventory, PickUp, Log, Help, Sheet, Descend, Camp, Transmute string
	Attack, Fire, Abilities, Skip, Wait, Ready, Auto, LevelUp, Flee              string
}
