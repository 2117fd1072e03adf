package lab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// grammar gives what follows each verb of a scenario's commands.
var grammar = map[play.Verb][]string{
	play.Use: {"ITEM", "[TARGET]"}, play.Equip: {"ITEM"}, play.Unequip: {"ITEM"}, play.Drop: {"ITEM"}, play.Learn: {"ITEM"},
	play.Move: {"DIRECTION"}, play.Transmute: {"DIRECTION"}, play.Interact: {"DIRECTION"}, play.LevelUp: {"PERK"},
	play.Accept: {"DIRECTION", "OFFER"}, play.Choose: {"CHOICE"},
	play.Wait: {}, play.Skip: {}, play.Flee: {}, play.Camp: {}, play.PickUp: {"[PILE]"},
	play.Descend: {}, play.Ascend: {}, play.Engage: {"TARGET"}, play.Place: {"X,Y"}, play.Ready: {}, play.Invoke: {"CONDITION", "[TARGET]"},
}

// command reads the words of a step's `do`. A word that names nothing at all is
// an error here, so that a misspelt command cannot pass for a refused one.
func (st *stage) command(words []string) (play.Command, error) {
	if len(words) < 2 {
		return play.Command{}, fmt.Errorf("write an actor and a verb, such as %q", st.Names[0]+" skip")
	}
	a, err := st.actor(words[0])
	if err != nil {
		return play.Command{}, err
	}
	c, args := play.Command{Do: play.Verb(words[1]), Actor: a.ID}, words[2:]
	parts, known := grammar[c.Do]
	if !known {
		var verbs []string
		for _, verb := range slices.Sorted(maps.Keys(grammar)) {
			verbs = append(verbs, string(verb))
		}
		return c, fmt.Errorf("unknown verb %q%s", c.Do, cmp.Or(content.DidYouMean(words[1], verbs), "; there are "+strings.Join(verbs, ", ")))
	}
	if c.Do == play.Accept && len(args) > 2 {
		args = []string{args[0], strings.Join(args[1:], " ")} // a rite's name may have spaces
	}
	if c.Do == play.Choose && len(args) > 1 {
		args = []string{strings.Join(args, " ")}
	}
	optional := slices.ContainsFunc(parts, func(part string) bool { return part[0] == '[' })
	if len(args) > len(parts) || len(args) < len(parts)-1 || len(args) < len(parts) && !optional {
		return c, fmt.Errorf("write it as ACTOR %s", strings.Join(append([]string{words[1]}, parts...), " "))
	}
	for i, word := range args {
		if err := st.argument(&c, a, parts[i], word); err != nil {
			return c, err
		}
	}
	return c, nil
}

func (st *stage) argument(c *play.Command, a *state.Actor, part, word string) error {
	switch part {
	case "ITEM":
		return st.pickItem(c, a, word)
	case "[PILE]":
		return st.pickPile(c, word)
	case "CONDITION":
		c.ID = word
		if cat := st.engine.State.Catalog; cat.Blessings.Get(word) == nil && cat.Statuses.Get(word) == nil {
			return fmt.Errorf("there is no status or blessing %q", word)
		}
	case "X,Y":
		if _, err := fmt.Sscanf(word, "%d,%d", &c.At.X, &c.At.Y); err != nil {
			return fmt.Errorf("%q is not a cell: write X,Y", word)
		}
	case "OFFER":
		return st.pickOffer(c, word)
	case "CHOICE":
		return st.pickChoice(c, word)
	case "PERK":
		c.ID = word
		if st.engine.State.Catalog.Perks.Get(word) == nil {
			return fmt.Errorf("there is no perk %q", word)
		}
	case "DIRECTION":
		c.Dir = world.Dir(word)
		if _, ok := c.Dir.Step(); !ok {
			return fmt.Errorf("%q is not one of n, ne, e, se, s, sw, w and nw", word)
		}
	default:
		if _, err := fmt.Sscanf(word, "%d,%d", &c.At.X, &c.At.Y); err == nil {
			return st.aimAtCell(c, a)
		}
		target, err := st.actor(word)
		if err != nil {
			return err
		}
		c.Target = target.ID
	}
	return nil
}
