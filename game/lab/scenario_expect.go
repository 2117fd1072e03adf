package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/scene"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// A reading is a value spelled as TOML spells it, so that two are equal if their
// text is, and a failure can print both as they would be written.
type reading string

func readInt(n int) reading     { return reading(strconv.Itoa(n)) }
func readBool(b bool) reading   { return reading(strconv.FormatBool(b)) }
func readText(s string) reading { return reading(strconv.Quote(s)) }

func readList[T any](list []T, read func(T) reading) reading {
	parts := make([]string, len(list))
	for i, entry := range list {
		parts[i] = string(read(entry))
	}
	return reading("[" + strings.Join(parts, ", ") + "]")
}

func readValue(shape content.Shape, v content.Value) reading {
	var parts []string
	switch shape {
	case content.List:
		return readList(v.List, readEntry)
	case content.Mapping:
		for _, entry := range v.Table {
			parts = append(parts, entry.Key+" = "+string(readEntry(entry.Value)))
		}
		return reading("{" + strings.Join(parts, ", ") + "}")
	}
	return readText(v.Text)
}

// readEntry reads an entry of a list or table, which keeps even numbers as text.
func readEntry(text string) reading {
	if text == "true" || text == "false" || text != "" && strings.Trim(text, "-.0123456789") == "" {
		return reading(text)
	}
	return readText(text)
}

func (st *stage) verify(e content.Expectation) error {
	want := readValue(e.Shape, e.Want)
	if e.Literal {
		want = reading(e.Want.Text)
	}
	got, err := st.read(e.Path, e.Shape)
	if err == nil && got != want {
		return fmt.Errorf("expected %s, got %s", want, got)
	}
	return err
}

// dottedHeads begin the paths that are not about an actor.
var dottedHeads = []string{"tile", "var", "pile", "furniture", "pack", "odds", "feat"}

// read follows a path. The shape that is expected chooses between the two ways
// to read a range.
func (st *stage) read(path string, shape content.Shape) (reading, error) {
	head, rest, dotted := strings.Cut(path, ".")
	if dotted && (!slices.Contains(dottedHeads, head) || slices.Contains(st.Names, head)) {
		a, err := st.actor(head)
		if err != nil {
			return "", err
		}
		return st.readActor(a, rest, shape)
	}
	switch head {
	case "turn":
		return readText(st.acting()), nil
	case "round":
		if st.engine.State.Battle == nil {
			return readInt(0), nil
		}
		return readInt(st.engine.State.Battle.Round), nil
	case "mode":
		return readText(string(st.engine.State.Mode)), nil
	case "gold":
		return readInt(st.engine.State.Gold), nil
	case "xp":
		return readInt(st.engine.State.XP), nil
	case "night":
		return readBool(st.engine.State.Night()), nil
	case "event":
		if waiting := scene.View(st.engine.Rules); waiting != nil {
			return readText(waiting.Event.ID), nil
		}
		return readText(""), nil
	case "var":
		if v := st.engine.State.Catalog.Vars.Get(rest); v != nil {
			return readInt(st.engine.State.Var(v)), nil
		}
		return "", fmt.Errorf("there is no variable %q", rest)
	case "tile", "pile", "furniture":
		return st.readCell(head, rest)
	case "depth":
		return readInt(st.engine.State.Depth), nil
	case "party":
		return readList(st.engine.State.Heroes, func(h *state.Actor) reading { return readText(h.ClassID) }), nil
	case "pack":
		return st.readPack(rest)
	case "feat":
		if st.engine.State.Catalog.Feats.Get(rest) == nil {
			return "", fmt.Errorf("there is no feat %q", rest)
		}
		return readBool(slices.Contains(st.engine.State.Feats, rest)), nil
	case "odds":
		return st.readOdds(rest), nil
	case "turns":
		return readInt(st.engine.State.Turn - st.firstTurn), nil
	case "dealt":
		blows := slices.DeleteFunc(slices.Clone(st.events), func(e play.Event) bool { return e.Kind != play.Damaged })
		return readList(blows, func(e play.Event) reading { return readInt(e.Amount) }), nil
	case "happened":
		return st.readHappened(), nil
	}
	return "", errors.New("expect reads ACTOR.PROPERTY, turn, round, mode, gold, xp, night, event, depth, party, turns, happened, dealt, " +
		"var.ID, feat.ID, odds.CHECK, pack.ID.count, tile.X.Y, pile.X.Y or furniture.X.Y")
}

func (st *stage) readCell(what, coordinates string) (reading, error) {
	var p world.Point
	f := st.engine.State.Floor
	if _, err := fmt.Sscanf(coordinates, "%d.%d", &p.X, &p.Y); err != nil || !f.Has(p) {
		return "", fmt.Errorf("write %s.X.Y, for a cell on the map", what)
	}
	switch piece := f.FurnitureAt(p); {
	case what == "tile":
		return readText(f.Tile(p).ID), nil
	case what == "furniture" && strings.HasSuffix(coordinates, ".used"):
		return readInt(cmp.Or(piece, &state.Furniture{}).Used), nil
	case what == "furniture":
		return readText(cmp.Or(piece, &state.Furniture{}).ID), nil
	}
	var lying []string
	for _, pile := range f.Piles {
		if pile.At == p && pile.Item == nil {
			lying = append(lying, strconv.Itoa(pile.Gold))
		} else if pile.At == p {
			lying = append(lying, pile.Item.DefID)
		}
	}
	slices.Sort(lying)
	return readList(lying, readEntry), nil
}

// readPack sums the count or the wear of a kind of item in the party's pack.
func (st *stage) readPack(path string) (reading, error) {
	cat, dot := st.engine.State.Catalog, strings.LastIndexByte(path, '.')
	if dot < 0 || path[dot:] != ".count" && path[dot:] != ".wear" {
		return "", errors.New("write pack.ID.count or pack.ID.wear")
	}
	def, total := cat.Items.Get(path[:dot]), 0
	if def == nil {
		return "", fmt.Errorf("there is no item %q%s", path[:dot], content.DidYouMean(path[:dot], itemIDs(cat)))
	}
	for _, it := range ofKind(def, st.engine.State.Pack) {
		if path[dot:] == ".count" {
			total = state.Sum(total, it.Count)
		} else {
			total = state.Sum(total, it.Wear)
		}
	}
	return readInt(total), nil
}

// readOdds lists the chances of the checks of one name that the last command rolled.
func (st *stage) readOdds(check string) reading {
	rolled := slices.DeleteFunc(slices.Clone(st.odds), func(odds play.Odds) bool { return string(odds.Check) != check })
	return readList(rolled, func(odds play.Odds) reading { return readInt(odds.Chance) })
}

// unremarkable events are those that a position shows well enough, or that rest on what the party has seen before.
var unremarkable = []play.Kind{play.Stepped, play.Sighted, play.FeatEarned}

// readHappened lists the kinds of the last command's events.
func (st *stage) readHappened() reading {
	told := slices.DeleteFunc(slices.Clone(st.events), func(e play.Event) bool { return e.Quiet || slices.Contains(unremarkable, e.Kind) })
	return readList(told, func(e play.Event) reading { return readText(string(e.Kind)) })
}

// acting names the unit whose turn it is, or is "" outside a fight.
func (st *stage) acting() string {
	if st.engine.State.Mode != play.Fighting {
		return ""
	}
	unit := st.engine.State.Battle.Acting()
	if i := slices.Index(st.Actors, unit); i >= 0 {
		return st.Names[i]
	}
	return unit.MonsterID
}
