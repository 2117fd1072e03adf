package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/party"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/world"
	"gildfall/world/dice"
)

// UsualLoot asks, as an Arena's Loot, for about what a party has kept by that depth.
const UsualLoot = -1

// Limits on an arena.
const (
	maxArenaFoes  = 40
	maxArenaLoot  = 200
	maxArenaLevel = 100
)

// The room: the party stands in its west half, and the foes gather in the east.
var (
	arenaSize  = world.Size{Width: 22, Height: 13}
	arenaParty = world.Point{X: 6, Y: 6}
	arenaFoes  = world.Point{X: 14, Y: 6}
)

// Arena describes one battle in a bare room.
type Arena struct {
	Foes   []string // one encounter, or monsters; by default the first boss
	Depth  int      // by default, where the foes are met
	Level  int      // of the party; by default the depth
	Loot   int      // random items in the pack, or UsualLoot
	Gear   []string // ITEM for the pack, or CLASS:ITEM for that hero
	Stress int      // of each hero
}

// String tells apart any two arenas that differ.
func (a Arena) String() string {
	s := fmt.Sprintf("%s at depth %d, level %d, loot %d", strings.Join(a.Foes, ","), a.Depth, a.Level, a.Loot)
	if len(a.Gear) > 0 {
		s += ", gear " + strings.Join(a.Gear, ",")
	}
	if a.Stress > 0 {
		s += fmt.Sprintf(", stress %d", a.Stress)
	}
	return s
}

// Complete fills in the defaults, and checks the result.
func (a Arena) Complete(cat *content.Catalog) (Arena, error) {
	if len(a.Foes) == 0 {
		first := firstEncounter(cat)
		if first == nil {
			return a, errors.New("this content has no encounters: name some monsters")
		}
		a.Foes = []string{first.ID}
	}
	foes, err := a.opposition(cat)
	if err != nil {
		return a, err
	}
	a.Depth = cmp.Or(a.Depth, homeDepth(cat, foes))
	a.Level = cmp.Or(a.Level, min(a.Depth, len(cat.Rules.Levels)+1))
	if a.Loot == UsualLoot {
		a.Loot = min(3*(a.Depth-1), 15)
	}
	return a, cmp.Or(
		within("depth", a.Depth, 1, cat.Floors()), within("level", a.Level, 1, maxArenaLevel),
		within("loot", a.Loot, 0, maxArenaLoot), within("stress", a.Stress, 0, cat.Rules.MaxStress),
		within("number of foes", len(foes.Monsters), 1, maxArenaFoes),
	)
}

func within(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("the %s must be from %d to %d, not %d", what, least, most, n)
	}
	return nil
}

func firstEncounter(cat *content.Catalog) *content.Encounter {
	for depth := 1; depth <= cat.Floors(); depth++ {
		if boss := cat.RegionAt(depth).Boss; boss != nil {
			return boss
		}
	}
	if all := cat.Encounters.All(); len(all) > 0 {
		return all[0]
	}
	return nil
}

// opposition is the encounter named, or one made up of the monsters named.
func (a Arena) opposition(cat *content.Catalog) (*content.Encounter, error) {
	if len(a.Foes) == 1 && cat.Encounters.Get(a.Foes[0]) != nil {
		return cat.Encounters.Get(a.Foes[0]), nil
	}
	made := &content.Encounter{}
	for _, id := range a.Foes {
		switch kind := cat.Monsters.Get(id); {
		case kind != nil:
			made.Monsters = append(made.Monsters, kind)
		case cat.Encounters.Get(id) != nil:
			return nil, fmt.Errorf("%s is an encounter: name it alone, or name only monsters", id)
		default:
			return nil, fmt.Errorf("there is no encounter or monster %q (gildfall show encounter lists them)", id)
		}
	}
	return made, nil
}

// homeDepth is the floor on which some foes belong.
func homeDepth(cat *content.Catalog, foes *content.Encounter) int {
	if region := regionEndedBy(cat, foes); region != nil {
		return region.Depth.Max
	}
	depth := (foes.Depth.Min + foes.Depth.Max) / 2
	if depth == 0 {
		for _, kind := range foes.Monsters {
			depth = max(depth, kind.Level)
		}
	}
	return max(min(depth, cat.Floors()), 1)
}

// Stage sets up the arena, which must be complete. The party is exploring, with
// its levels still to take and the foes in sight; they give it two turns' grace.
func (a Arena) Stage(cat *content.Catalog, setup game.Setup) (*game.Game, error) {
	foes, err := a.opposition(cat)
	err = cmp.Or(err, within("depth", a.Depth, 1, cat.Floors()))
	if err != nil {
		return nil, err
	}
	s := session.Stage(cat, setup.Seed, a.Depth, arenaSize, bareRoom(cat.RegionAt(a.Depth), arenaSize), arenaParty)
	e := s.Engine()
	party.SetLevel(e, a.Level)
	for _, id := range setup.Party {
		if err := (editor{e}).enrol(id); err != nil {
			return nil, err
		}
	}
	if len(e.State.Heroes) == 0 {
		return nil, errors.New("an arena needs a party")
	}
	if err := a.supply(e); err != nil {
		return nil, err
	}
	for _, hero := range e.State.Heroes {
		e.Refill(hero)
		hero.Stress = a.Stress
		e.Stats.Invalidate(hero)
	}
	var flood world.Flood
	cells := flood.Fill(arenaSize, []world.Point{arenaFoes}, 4, e.State.Floor.Safe)
	group := e.NewGroup(state.Group{Encounter: foes.ID})
	for i, kind := range foes.Monsters[:min(len(foes.Monsters), len(cells))] {
		e.Spawn(kind, cells[i], group)
	}
	if isBoss(cat, foes) {
		explore.MarkKeepers(e.State.Floor, e.State.Floor.Units)
	}
	e.State.Grace = 2
	s.Settle()
	return (*game.Game)(s), nil
}

// isBoss reports whether some foes would shut the door behind a party.
func isBoss(cat *content.Catalog, foes *content.Encounter) bool {
	return regionEndedBy(cat, foes) != nil || slices.ContainsFunc(foes.Monsters, func(m *content.Monster) bool { return m.Boss })
}

// regionEndedBy is the first region whose boss an encounter is or stands in for, or nil.
func regionEndedBy(cat *content.Catalog, boss *content.Encounter) *content.Region {
	for _, region := range cat.Regions.All() {
		if slices.Contains(cat.BossesAt(region.Depth.Max), boss) {
			return region
		}
	}
	return nil
}

// supply gives the party its loot, from the last few floors, and its gear.
func (a Arena) supply(e *effect.Engine) error {
	stream := dice.New(dice.Seed(e.State.Seed), "arena", 0)
	for i := range a.Loot {
		def := dungeon.Loot(e.State.Catalog, max(a.Depth-i%4, 1), &stream)
		if def != nil {
			e.AddToPack(e.State.Heroes[0], e.State.NewItem(def))
		}
	}
	for _, entry := range a.Gear {
		if err := giveGear(e, entry); err != nil {
			return err
		}
	}
	return nil
}

func giveGear(e *effect.Engine, entry string) error {
	class, id, bound := strings.Cut(entry, ":")
	if !bound {
		id = entry
	}
	def := e.State.Catalog.Items.Get(id)
	bearer := slices.IndexFunc(e.State.Heroes, func(h *state.Actor) bool { return !bound || h.ClassID == class })
	switch {
	case def == nil:
		return fmt.Errorf("there is no item %q (gildfall show item lists them)", id)
	case bearer < 0:
		return fmt.Errorf("the party has no %s to give the %s to", class, id)
	case bound && def.Kind == content.Magic:
		e.Teach(e.State.Heroes[bearer], def)
	case bound && def.Slot != content.NoSlot:
		e.Equip(e.State.Heroes[bearer], e.State.NewItem(def))
	default:
		e.AddToPack(e.State.Heroes[bearer], e.State.NewItem(def))
	}
	return nil
}
