package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/scene"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// ordinal splits "sword#2", the second of several that a word fits. The number is 0 if there is none.
func ordinal(word string) (name string, n int) {
	if i := strings.LastIndexByte(word, '#'); i > 0 {
		if n, err := strconv.Atoi(word[i+1:]); err == nil && n > 0 {
			return word[:i], n
		}
	}
	return word, 0
}

// pickPile finds an item underfoot.
func (st *stage) pickPile(c *play.Command, word string) error {
	id, n := ordinal(word)
	for _, pile := range st.engine.State.Floor.Piles {
		if pile.At == st.engine.State.Token && pile.Item != nil && pile.Item.DefID == id {
			c.Item, n = pile.Item.ID, n-1
			if n <= 0 {
				return nil
			}
		}
	}
	return fmt.Errorf("there is no %s underfoot", word)
}

// pickItem finds the item of a kind that best suits the verb. If the actor has
// none, the command names none, and the game refuses it.
func (st *stage) pickItem(c *play.Command, a *state.Actor, word string) error {
	cat := st.engine.State.Catalog
	id, n := ordinal(word)
	if cat.Items.Get(word) != nil {
		id, n = word, 0
	}
	def := cat.Items.Get(id)
	if def == nil && cat.Blessings.Get(id) == nil && cat.Statuses.Get(id) == nil {
		return fmt.Errorf("there is no item %q%s", id, content.DidYouMean(id, itemIDs(cat)))
	}
	lists := [][]*state.Item{a.Gear, a.Magic, st.packed(a), st.wornByOthers(a)}
	if c.Do != play.Use && c.Do != play.Unequip {
		lists = [][]*state.Item{st.packed(a), a.Gear, a.Magic, st.wornByOthers(a)}
	}
	found := ofKind(def, lists...)
	switch whole := slices.IndexFunc(found, func(it *state.Item) bool { return !it.Broken }); {
	case n > len(found):
		return fmt.Errorf("there is no %s, only %d of that kind", word, len(found))
	case n > 0:
		c.Item = found[n-1].ID
	case len(found) > 0:
		c.Item = found[max(whole, 0)].ID
	case def == cat.Rules.Unarmed:
		c.Item = play.Unarmed
	case c.Do == play.Use && (cat.Blessings.Get(id) != nil || cat.Statuses.Get(id) != nil):
		c.Do, c.ID = play.Invoke, id
	}
	return nil
}

// pickOffer finds an offer by its name, or by the id of its item or curse.
func (st *stage) pickOffer(c *play.Command, word string) error {
	name, n := ordinal(word)
	step, _ := c.Dir.Step()
	piece := st.engine.State.Floor.FurnitureAt(st.engine.State.Token.Add(step))
	if piece == nil {
		return errors.New("there is no furniture that way")
	}
	var names []string
	for _, o := range explore.Offers(st.engine.Rules, piece) {
		if o.Name == name || o.Def == name || o.Goods != nil && o.Goods.DefID == name {
			n--
		} else if o.Name != word {
			names = append(names, o.Name)
			continue
		}
		if n <= 0 || o.Name == word {
			c.ID = o.Command.ID
			return nil
		}
	}
	// A rite that is used up is no longer offered, and the game refuses it.
	if slices.ContainsFunc(piece.Def.Rites, func(r content.Rite) bool { return r.Name == name }) {
		return nil
	}
	return fmt.Errorf("there is no offer %q%s", word, content.DidYouMean(name, names))
}

// aimAtCell checks that the item of a command with a cell is aimed at cells.
func (st *stage) aimAtCell(c *play.Command, a *state.Actor) error {
	if it := st.engine.Rules.ItemOf(a, c.Item); it != nil && it.Def.Aim != content.AtCell {
		return fmt.Errorf(`%s is aimed at units: name one, or give it aim = "cell"`, it.DefID)
	}
	return nil
}

// pickChoice finds a choice by its number from 1, by its text, or by the id of what it gives.
func (st *stage) pickChoice(c *play.Command, word string) error {
	c.ID = word
	waiting := scene.View(st.engine.Rules)
	if _, err := strconv.Atoi(word); err == nil || waiting == nil {
		return nil
	}
	var texts []string
	for _, choice := range waiting.Choices {
		if strings.EqualFold(choice.Text, word) || choice.Gift.ID == word || choice.Command.ID == word {
			c.ID = choice.Command.ID
			return nil
		}
		texts = append(texts, cmp.Or(choice.Gift.ID, choice.Text))
	}
	return fmt.Errorf("there is no choice %q%s", word, cmp.Or(content.DidYouMean(word, texts), "; there are: "+strings.Join(texts, "; ")))
}

// packed lists an actor's pack, with what it wore last before what others did.
func (st *stage) packed(a *state.Actor) []*state.Item {
	pack := *st.engine.State.PackOf(a)
	own := func(it *state.Item) bool { return it.Holder == a.ID }
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(pack), func(it *state.Item) bool { return !own(it) }),
		slices.DeleteFunc(slices.Clone(pack), own),
	)
}

func (st *stage) wornByOthers(a *state.Actor) []*state.Item {
	var worn []*state.Item
	for _, h := range st.engine.State.Heroes {
		if a.Hero && h != a {
			worn = append(worn, h.Gear...)
		}
	}
	return worn
}

func ofKind(def *content.Item, lists ...[]*state.Item) []*state.Item {
	return slices.DeleteFunc(slices.Concat(lists...), func(it *state.Item) bool { return it.Def != def })
}

func itemIDs(cat *content.Catalog) []string {
	var ids []string
	for _, item := range cat.Items.All() {
		ids = append(ids, item.ID)
	}
	return ids
}
