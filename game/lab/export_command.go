package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/game/internal/explore"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// maxAlike bounds the search among things that one word fits.
const maxAlike = 1000

// wordsFor is the `do` that stands for a command.
func (st *stage) wordsFor(c play.Command) (string, error) {
	a, refusal := st.engine.Rules.Subject(c.Actor)
	if refusal != nil {
		return "", refusal
	}
	words := []string{st.NameOf(a.ID), string(c.Do)}
	thing := -1 // the word that may fit several things
	for _, part := range grammar[c.Do] {
		if part == "ITEM" || part == "OFFER" || part == "[PILE]" && c.Item != 0 {
			thing = len(words)
		}
		words = append(words, st.wordFor(c, a, part))
	}
	plain := slices.Clone(words)
	for n := 1; n <= maxAlike; n++ {
		text := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
		read, err := st.command(strings.Fields(text))
		if err != nil {
			return "", fmt.Errorf("a scenario cannot say %s: %w", play.AppendCommand(nil, c), err)
		}
		if thing < 0 || c.Do == play.Accept && read.ID == c.ID || c.Do != play.Accept && read.Item == c.Item {
			return text, nil
		}
		words[thing] = plain[thing] + "#" + strconv.Itoa(n)
	}
	return "", fmt.Errorf("a scenario cannot say %s", play.AppendCommand(nil, c))
}

// wordFor spells one part of a command's grammar, or is "" for one that is left out.
func (st *stage) wordFor(c play.Command, a *state.Actor, part string) string {
	cell := fmt.Sprintf("%d,%d", c.At.X, c.At.Y)
	switch part {
	case "DIRECTION":
		return string(c.Dir)
	case "X,Y":
		return cell
	case "ITEM", "[PILE]":
		return st.kindOf(a, c.Item)
	case "OFFER":
		return st.offerWord(c)
	case "TARGET", "[TARGET]":
		if it := st.engine.Rules.ItemOf(a, c.Item); c.Target == 0 && it != nil && st.aimAtCell(&c, a) == nil {
			return cell
		}
		return st.NameOf(c.Target)
	}
	return c.ID
}

func (st *stage) kindOf(a *state.Actor, id play.ItemID) string {
	if it := st.engine.Rules.ItemOf(a, id); it != nil {
		return it.DefID
	}
	items := st.wornByOthers(a)
	for _, pile := range st.engine.State.Floor.Piles {
		if pile.Item != nil {
			items = append(items, pile.Item)
		}
	}
	if it := state.FindItem(id, items); it != nil {
		return it.DefID
	}
	return ""
}

func (st *stage) offerWord(c play.Command) string {
	step, _ := c.Dir.Step()
	for _, o := range explore.Offers(st.engine.Rules, st.engine.State.Floor.FurnitureAt(st.engine.State.Token.Add(step))) {
		switch {
		case o.Command.ID != c.ID:
		case o.Goods != nil:
			return o.Goods.DefID
		case o.Def != "":
			return o.Def
		default:
			return o.Name
		}
	}
	return ""
}
