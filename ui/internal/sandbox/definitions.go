package sandbox

import (
	"cmp"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// kind is a section of the menu: the definitions of one table.
type kind struct {
	name, title string
	does        string // what choosing one does
	use         func(*content.Def)
}

// tableOf lists the definitions of a kind.
func tableOf(c *content.Catalog, kind string) []*content.Def {
	switch kind {
	case "monster":
		return phrase.Each(c.Monsters.All(), func(d *content.Monster) *content.Def { return &d.Def })
	case "encounter":
		return phrase.Each(c.Encounters.All(), func(d *content.Encounter) *content.Def { return &d.Def })
	case "item":
		return phrase.Each(c.Items.All(), func(d *content.Item) *content.Def { return &d.Def })
	case "tile":
		return phrase.Each(c.Tiles.All(), func(d *content.Tile) *content.Def { return &d.Def })
	case "furniture":
		return phrase.Each(c.Furniture.All(), func(d *content.Furniture) *content.Def { return &d.Def })
	case "status":
		return phrase.Each(c.Statuses.All(), func(d *content.Condition) *content.Def { return &d.Def })
	case "blessing":
		return phrase.Each(c.Blessings.All(), func(d *content.Condition) *content.Def { return &d.Def })
	case "perk":
		return phrase.Each(c.Perks.All(), func(d *content.Perk) *content.Def { return &d.Def })
	case "class":
		return phrase.Each(c.Classes.All(), func(d *content.Class) *content.Def { return &d.Def })
	case "event":
		return phrase.Each(c.Events.All(), func(d *content.Event) *content.Def { return &d.Def })
	case "affix":
		return phrase.Each(c.Affixes.All(), func(d *content.Affix) *content.Def { return &d.Def })
	case "resource":
		return phrase.Each(c.Resources.All(), func(d *content.ResourceDef) *content.Def { return &d.Def })
	case "var":
		return phrase.Each(c.Vars.All(), func(d *content.Var) *content.Def { return &d.Def })
	case "region":
		return phrase.Each(c.Regions.All(), func(d *content.Region) *content.Def { return &d.Def })
	case "way":
		return phrase.Each(c.Ways.All(), func(d *content.Way) *content.Def { return &d.Def })
	case "boss":
		return bosses(c)
	case "vault":
		return phrase.Each(c.Vaults.All(), func(d *content.Vault) *content.Def { return &d.Def })
	}
	return phrase.Each(c.Stats.All(), func(d *content.Stat) *content.Def { return &d.Def })
}

// bosses lists the encounters that may end a region.
func bosses(c *content.Catalog) []*content.Def {
	var defs []*content.Def
	for _, region := range c.Regions.All() {
		for _, boss := range c.BossesAt(region.Depth.Max) {
			if !slices.Contains(defs, &boss.Def) {
				defs = append(defs, &boss.Def)
			}
		}
	}
	return defs
}

func (s *Screen) kinds() []kind {
	return []kind{
		{"monster", "Monsters", "Spawns it on a cell. If it can see the party, it attacks after your next turn.", s.placing(s.box.AddMonster)},
		{"encounter", "Encounters", "Spawns the group around a cell. It attacks as a monster does.", s.placing(s.box.AddEncounter)},
		{"item", "Items", "Puts it in the pack.", s.giveItem},
		{"tile", "Tiles", "Lays it on a cell.", s.placing(s.box.SetTile)},
		{"furniture", "Furniture", "Stands it on a cell.", s.placing(s.box.AddFurniture)},
		{"status", "Statuses", "Gives it to someone.", s.giveStatus},
		{"blessing", "Blessings and curses", "Gives it to someone, or takes it back.", s.giveBlessing},
		{"perk", "Perks", "Gives it to a hero.", s.givePerk},
		{"class", "Classes", "Brings a hero of it into the party.", s.addHero},
		{"vault", "Vaults", "Goes to a generated floor that has it.", s.visiting("a floor with", s.box.GoToVault)},
		{"region", "Regions", "Goes to its first floor.", s.visiting("the first floor of", s.box.GoToRegion)},
		{"way", "Ways", "Goes to the nearest floor that it leads to.", s.visiting("a floor by", s.box.GoToWay)},
		{"boss", "Bosses", "Goes to the floor of its lair. This may change the seed.", s.visiting("the floor of", s.box.GoToBoss)},
		{"event", "Events", "Starts it for a hero, even if it has happened before or its condition fails.", s.startEvent},
		{"affix", "Affixes", "Puts it on a foe, or on gear that is worn or in the pack.", s.giveAffix},
		{"resource", "Resources", "Sets it for someone. No threshold fires.", func(def *content.Def) { s.changeResource(s.catalog().Resources.Get(def.ID)) }},
		{"var", "Variables", "Sets it, and fires the thresholds on the way.", s.changeVar},
		{"stat", "Stats", "Sets its base, or a modifier on it, for someone.", s.changeStat},
	}
}

// definitions lists everything in the catalog: what the packs add, and the rest.
func (s *Screen) definitions() (added, rest []widget.Row) {
	standard, err := content.Standard()
	if err != nil {
		standard = s.catalog()
	}
	for _, k := range s.kinds() {
		known := map[string]bool{}
		for _, def := range tableOf(standard, k.name) {
			known[def.ID] = true
		}
		rest = append(rest, widget.Heading(k.title))
		for _, def := range tableOf(s.catalog(), k.name) {
			if known[def.ID] {
				rest = append(rest, s.definition(k, def))
			} else {
				added = append(added, s.definition(k, def))
			}
		}
	}
	return added, rest
}

// definition is listed by its id, which is what a designer has just typed.
func (s *Screen) definition(k kind, def *content.Def) widget.Row {
	id, note := k.name+"."+def.ID, k.name
	if k.name == "blessing" && s.catalog().Blessings.Get(def.ID).Harmful {
		note = "curse"
	}
	return widget.Row{
		Line: text.Of(text.Plain, def.ID), Note: text.Of(text.Faint, note), Search: id + " " + def.Name,
		ID: id, Choose: func() { k.use(def) },
		Describe: func() []text.Line {
			return append([]text.Line{text.Of(text.Heading, cmp.Or(def.Name, def.ID)), text.Of(text.Faint, k.does), nil}, s.page(k.name, def)...)
		},
	}
}

func (s *Screen) page(kind string, def *content.Def) (lines []text.Line) {
	switch kind {
	case "encounter", "boss":
		for _, monster := range s.catalog().Encounters.Get(def.ID).Monsters {
			lines = append(lines, text.Of(text.Foe, monster.Name).Add(text.Faint, "  "+monster.Role))
		}
	case "vault":
		for _, row := range s.catalog().Vaults.Get(def.ID).Rows {
			lines = append(lines, text.Of(text.Plain, strings.TrimRight(string(row), " ")))
		}
	default:
		lines = s.describer().Describe(kind, def.ID).Lines
	}
	return lines
}

// placing asks for a cell, and puts a definition there.
func (s *Screen) placing(put func(id string, at world.Point) ([]play.Event, error)) func(*content.Def) {
	return func(def *content.Def) {
		s.mapScreen.PickCell(text.Of(text.Plain, "Where does ").Add(text.Thing, def.Name).Add(text.Plain, " go?"), func(at world.Point) {
			s.edit("Placed "+def.Name+".", func() ([]play.Event, error) { return put(def.ID, at) })
		})
	}
}

func (s *Screen) giveItem(def *content.Def) {
	s.edit("Put "+def.Name+" in the pack.", func() ([]play.Event, error) { return s.box.AddItem(def.ID) })
}

func (s *Screen) giveStatus(def *content.Def) {
	s.pickUnit("Who gets "+def.Name+"?", s.units(), func(u *play.Unit) {
		s.askNumber("For how many rounds? 0 takes it off", 10, "Set "+def.Name+" on "+u.Name+", in rounds, to", func(rounds int) ([]play.Event, error) {
			return s.box.SetStatus(u.ID, def.ID, rounds)
		})
	})
}

func (s *Screen) giveBlessing(def *content.Def) {
	s.pickUnit("Who gains or loses "+def.Name+"?", s.units(), func(u *play.Unit) {
		gains, done := true, "Gave "+def.Name+" to "+u.Name+"."
		for _, c := range u.Conditions {
			if c.Kind == "blessing" && c.ID == def.ID {
				gains, done = false, "Took "+def.Name+" from "+u.Name+"."
			}
		}
		s.edit(done, func() ([]play.Event, error) { return s.box.SetBlessing(u.ID, def.ID, gains) })
	})
}

func (s *Screen) givePerk(def *content.Def) {
	s.pickUnit("Who gets "+def.Name+"?", s.view().Heroes, func(u *play.Unit) {
		s.edit("Gave "+def.Name+" to "+u.Name+".", func() ([]play.Event, error) { return s.box.AddPerk(u.ID, def.ID) })
	})
}

func (s *Screen) startEvent(def *content.Def) {
	s.pickUnit("For whom?", s.view().Heroes, func(u *play.Unit) {
		s.edit("Started "+def.Name+".", func() ([]play.Event, error) { return s.box.StartEvent(u.ID, def.ID) })
	})
}

// giveAffix offers everything in view that an affix fits.
func (s *Screen) giveAffix(def *content.Def) {
	cat := s.catalog()
	affix := cat.Affixes.Get(def.ID)
	var rows []widget.Row
	offer := func(name, where string, unit play.ActorID, item play.ItemID) {
		rows = append(rows, widget.Row{Line: text.Of(text.Plain, name), Note: text.Of(text.Faint, where), Choose: func() {
			s.edit("Put "+def.Name+" on "+name+".", func() ([]play.Event, error) { return s.box.AddAffix(unit, item, def.ID) })
		}})
	}
	offerItems := func(items []play.Item, where string, holder play.ActorID) {
		for _, item := range items {
			if item.ID != play.Unarmed && affix.FitsItem(cat.Items.Get(item.Def)) {
				offer(item.Name, where, holder, item.ID)
			}
		}
	}
	for _, u := range s.units() {
		if kind := cat.Monsters.Get(u.Kind); !u.Hero && kind != nil && affix.FitsMonster(kind) {
			offer(u.Name, bearing(u.At.X-s.view().Party.X, u.At.Y-s.view().Party.Y), u.ID, 0)
		}
		offerItems(u.Gear, u.Name, u.ID)
	}
	offerItems(s.view().Pack, "in the pack", s.view().Heroes[0].ID)
	if len(rows) == 0 {
		s.mapScreen.Say(text.Of(text.Warning, "Nothing here fits "+def.Name+": first spawn a foe or an item that does."))
		return
	}
	s.stack.Offer(widget.Picker{Title: "What gets " + def.Name + "?", Rows: rows})
}

func (s *Screen) addHero(def *content.Def) {
	add := func(inPlaceOf play.ActorID) {
		s.edit("Brought in a new "+def.Name+".", func() ([]play.Event, error) { return s.box.AddHero(def.ID, inPlaceOf) })
	}
	if heroes := s.view().Heroes; len(heroes) < s.catalog().Rules.PartySize {
		add(0)
	} else {
		s.pickUnit("In whose place?", heroes, func(u *play.Unit) { add(u.ID) })
	}
}

func (s *Screen) visiting(where string, goTo func(id string) ([]play.Event, error)) func(*content.Def) {
	return func(def *content.Def) {
		s.edit("Went to "+where+" "+def.Name+".", func() ([]play.Event, error) { return goTo(def.ID) })
	}
}
