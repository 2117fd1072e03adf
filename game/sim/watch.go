package sim

import (
	"slices"

	"gildfall/game"
	"gildfall/game/lab"
	"gildfall/game/play"
)

// thing is a definition.
type thing struct{ kind, id string }

// watch follows a run's events and gathers its Detail. It only reads the game.
type watch struct {
	Detail
	dungeon bool           // the floors are generated ones
	seen    map[thing]bool // true if it was used too

	fighting     bool
	health, harm int // the party's full health and what it has lost, in this fight
}

func newWatch(setting string, dungeon bool) *watch {
	return &watch{
		Detail:  Detail{Setting: setting, Falls: map[string]int{}, Mechanics: map[string]int{}},
		dungeon: dungeon, seen: map[thing]bool{},
	}
}

func (w *watch) meet(kind, id string) {
	if _, known := w.seen[thing{kind, id}]; !known && id != "" {
		w.seen[thing{kind, id}] = false
	}
}

func (w *watch) use(kind, id string) {
	if id != "" {
		w.seen[thing{kind, id}] = true
	}
}

// before notes what a command is about to choose from, or leave behind.
func (w *watch) before(g *game.Game, c play.Command) {
	switch c.Do {
	case play.Descend, play.Ascend:
		w.leaveFloor(g)
	case play.Transmute:
		w.Touches++
	case play.Camp:
		for _, item := range g.View().Pack {
			if g.Catalog().Items.Get(item.Def).Supplies {
				w.use("item", item.Def)
				break
			}
		}
	case play.LevelUp:
		if hero := g.View().Unit(c.Actor); hero != nil {
			for _, id := range hero.Choices {
				w.meet("perk", id)
			}
		}
	case play.Choose:
		if scene := g.View().Scene; scene != nil {
			for _, choice := range scene.Choices {
				w.meet(choice.Gift.Kind, choice.Gift.ID)
			}
		}
	case play.Accept:
		v := g.View()
		for _, f := range v.Furniture {
			if v.Party.DirTo(f.At) == c.Dir {
				w.use("furniture", f.Def)
			}
		}
	}
}

// after notes a command's events.
func (w *watch) after(g *game.Game, events []play.Event) {
	for i := range events {
		e := &events[i]
		if e.Kind == play.Stepped {
			continue
		}
		for _, m := range mechanicsByKind[e.Kind] {
			if m.when == nil || m.when(e) {
				w.Mechanics[m.name]++
			}
		}
		if e.Kind != play.Arrived { // which only names the boss
			w.use(e.Source.Kind, e.Source.ID)
		}
		if e.Resource != "" && g.Catalog().Resources.Get(e.Resource) != nil {
			w.use("resource", e.Resource)
		}
		switch e.Kind {
		case play.Used, play.Equipped, play.PerkChosen, play.Interacted, play.Transmuted, play.Chosen, play.VarChanged:
			w.use(e.Thing.Kind, e.Thing.ID)
		default:
			w.meet(e.Thing.Kind, e.Thing.ID)
		}
		w.followBattle(g, e)
	}
}

func (w *watch) followBattle(g *game.Game, e *play.Event) {
	switch {
	case e.Kind == play.BattleBegan:
		w.beginFight(g.View(), e.Thing.ID)
		return
	case e.Kind == play.Summoned:
		w.meetUnits(g.View().Others)
	case e.Kind == play.Fell && e.Target.Hero:
		w.Killer = e.Text
		w.Falls[e.Text]++
	}
	if !w.fighting {
		return
	}
	fight := &w.Fights[len(w.Fights)-1]
	switch e.Kind {
	case play.RoundBegan:
		fight.Rounds = e.Amount
	case play.Damaged:
		if e.Target.Hero && e.Resource == "hp" {
			w.harm = min(w.harm+e.Amount, 10*w.health)
			fight.Harm = int(int64(w.harm) * 100 / int64(w.health))
		}
	case play.PhaseBegan:
		fight.Phases++
	case play.Fell:
		if e.Target.Hero {
			fight.Falls++
		}
	case play.Lost:
		fight.Lost = true
	case play.BattleEnded:
		w.fighting = false
		fight.Lost = g.Progress().Mode == play.Defeat
	}
}

func (w *watch) beginFight(v *play.View, encounter string) {
	var now, full, stress int64
	for i := range v.Heroes {
		hero := &v.Heroes[i]
		now, full, stress = now+int64(hero.HP.Now), full+int64(hero.HP.Max), stress+int64(hero.Stress)
	}
	full, heroes := max(full, 1), int64(max(len(v.Heroes), 1))
	w.fighting, w.harm, w.health = true, 0, int(min(full, 100_000_000))
	w.Fights = append(w.Fights, Fight{
		Encounter: encounter, Depth: v.Depth, Level: v.Level,
		Health: int(now * 100 / full), Stress: int((stress + heroes/2) / heroes),
	})
	w.meetUnits(v.Heroes)
	w.meetUnits(v.Others)
}

// meetUnits notes some units and their kit. Armor is used by being worn.
func (w *watch) meetUnits(units []play.Unit) {
	for i := range units {
		u := &units[i]
		if u.Hero {
			w.meet("class", u.Kind)
		} else {
			w.meet("monster", u.Kind)
		}
		for _, borne := range u.Conditions { // one that only modifies is in no event
			w.meet(borne.Kind, borne.ID)
		}
		for _, id := range u.Affixes {
			w.use("affix", id)
		}
		for _, meter := range u.Meters {
			w.meet("resource", meter.ID)
		}
		for j := range u.Gear {
			item := &u.Gear[j]
			for _, id := range item.Affixes {
				w.use("affix", id)
			}
			if item.Slot == "weapon" {
				w.meet("item", item.Def)
			} else {
				w.use("item", item.Def)
			}
		}
		for j := range u.Magic {
			w.meet("item", u.Magic[j].Def)
		}
	}
}

// leaveFloor notes what the party saw of a floor.
func (w *watch) leaveFloor(g *game.Game) {
	v := g.View()
	w.meet("region", v.Region)
	w.meet("way", v.Way)
	w.meet("boss", v.Boss)
	for i := range v.Heroes {
		if hero := &v.Heroes[i]; hero.Path != "" {
			w.meet("path", hero.Kind+"/"+hero.Path)
		}
	}
	for i := range v.Pack {
		w.meet("item", v.Pack[i].Def)
		if g.Catalog().Items.Get(v.Pack[i].Def).IsRelic() {
			w.use("item", v.Pack[i].Def)
		}
		for _, id := range v.Pack[i].Affixes {
			w.meet("affix", id)
		}
	}
	known := make([]bool, len(v.Map.Legend)+1)
	for _, cell := range v.Map.Cells {
		known[cell] = true
	}
	for i, tile := range v.Map.Legend {
		if known[i+1] {
			w.meet("tile", tile.ID)
		}
	}
	if !w.dungeon || v.Depth < 1 {
		return
	}
	floors := lab.ListWays(g.Catalog(), g.Catalog().Campaigns.Get(v.Campaign), v.Seed, v.Depth)
	floor := floors[max(slices.IndexFunc(floors, func(l *lab.Listing) bool { return l.Region == v.Region && l.Way == v.Way }), 0)]
	for _, id := range floor.Vaults {
		w.meet("vault", id)
	}
	for _, f := range v.Furniture {
		w.meet("furniture", f.Def)
		for _, listed := range floor.Furniture {
			if f.Visited && listed.Point == f.At {
				for _, id := range listed.Stock {
					w.meet("item", id)
				}
			}
		}
	}
}

func (w *watch) detail(outcome Outcome) *Detail {
	d := w.Detail
	if outcome != Lost {
		d.Killer = ""
	}
	for t, used := range w.seen {
		d.Met = append(d.Met, t.kind+"."+t.id)
		if used {
			d.Used = append(d.Used, t.kind+"."+t.id)
		}
	}
	slices.Sort(d.Met)
	slices.Sort(d.Used)
	return &d
}
