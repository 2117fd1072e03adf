package content

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
	"gildfall/world"
)

const (
	roomMargin = 6 // the cells between the actors and the outside of a room with no map
	maxActors  = 50
)

var largestScenario = world.Size{Width: 200, Height: 100}

func (b *builder) scenarios() []*Scenario {
	var all []*Scenario
	for _, n := range asWritten(b.Root.Get(spec.ScenarioKind).Fields()) {
		all = append(all, b.scenario(b.fields(n, spec.Kind(spec.ScenarioKind))))
	}
	return all
}

func asWritten(nodes []*tree.Node) []*tree.Node {
	return slices.SortedStableFunc(slices.Values(nodes), func(a, b *tree.Node) int { return a.At.Compare(b.At) })
}

func (b *builder) scenario(f fields) *Scenario {
	s := &Scenario{Name: f.node.Key, At: position(f.node.At), Night: f.flag("night"), Depth: f.int("depth"), Gold: f.int("gold")}
	s.Victory, s.FoesPlay = f.flag("on_victory"), f.flag("foes_play")
	for _, n := range f.get("vars").Fields() {
		v := find(b, b.cat.Vars, "var", keyOf(n))
		if v != nil {
			s.Vars, b.varsSet[v] = append(s.Vars, VarValue{v, n.Int()}), true
		}
	}
	actors := f.get("actor").Fields()
	if f.has("actor") && (len(actors) == 0 && !f.node.Incomplete || len(actors) > maxActors) {
		b.report.Errorf(f.at("actor"), "a scenario needs 1 to %d actors", maxActors)
	}
	for _, n := range actors {
		s.Actors = append(s.Actors, b.actor(b.fields(n, f.spec.Key("actor").Type.Elem)))
	}
	if f.node.Get("map") == nil {
		b.openRoom(s)
	} else {
		b.layOutMap(s, f)
	}
	s.Steps = records(b, f, "steps", b.step)
	if !b.report.Failed() {
		s.table = tree.AppendJSON(nil, b.spelledOut(f.node.Without("steps"), f.spec))
	}
	return s
}

func (b *builder) actor(f fields) Player {
	name := f.node.Key
	b.gauges = 0
	p := Player{
		Name: name, Foe: f.text("side") == "foe", Level: 1,
		Class:   find(b, b.cat.Classes, "class", f.get("class")),
		Monster: find(b, b.cat.Monsters, "monster", f.get("monster")),
		Equip:   b.gear(idsIn(f, "equip")), Carry: b.items(idsIn(f, "carry")), Know: b.magicList(idsIn(f, "know")),
	}
	if strings.ContainsAny(name, " .") {
		b.report.Errorf(f.node.KeyAt(), "the actor %q needs a name without spaces or dots", name)
	}
	if f.has("class") && f.has("monster") {
		b.report.Errorf(latest(f.at("class"), f.at("monster")), "an actor has a class or is a monster, not both")
	}
	if f.has("level") {
		p.Level = f.int("level")
	} else if p.Monster != nil {
		p.Level = p.Monster.Level
	}
	p.Stats, p.Properties = b.baseValues(f)
	std := &b.cat.Std
	for _, property := range []*Property{std.Name, std.Glyph, std.Color, std.Traits} {
		if f.has(property.ID) {
			p.Properties = append(p.Properties, PropertyValue{property, b.shaped(f.get(property.ID), property.Shape, property.ID)})
		}
	}
	// An actor's modifiers are active along with all of the game's, and with no other actor's.
	shared := len(b.edges)
	p.Own = Perk{Def: Def{ID: name, Name: name, Index: -1}, Modifiers: b.modifiers(f, false)}
	p.Own.Triggered, p.Own.Effects = b.triggers(f, spec.Creatures, false)
	if len(b.edges) > shared {
		b.findCycles(b.edges[shared:])
		b.edges = b.edges[:shared]
	}
	p.Blessings = findAll(b, b.cat.Blessings, "blessing", idsIn(f, "blessings"))
	p.Perks, p.Affixes = findAll(b, b.cat.Perks, "perk", f.get("perks")), b.affixes(f)
	b.checkFit(f.node, (*Affix).ForFoes)
	for _, start := range b.resourceKeys(f, "actor."+spec.Bare(name)) {
		p.Start = append(p.Start, Starting{start.resource, start.node.Int()})
		b.raised = b.raised.with(start.resource)
	}
	p.Own.Gauges = b.gauges
	return p
}

func (b *builder) openRoom(s *Scenario) {
	s.Size = world.Size{Width: len(s.Actors) + 2*roomMargin, Height: 1 + 2*roomMargin}
	for i := range s.Size.Area() {
		tile := b.cat.Rules.FloorTile
		if p := s.Size.At(i); p.X%(s.Size.Width-1) == 0 || p.Y%(s.Size.Height-1) == 0 {
			tile = b.cat.Rules.WallTile
		}
		s.Tiles = append(s.Tiles, tile)
	}
	for i := range s.Actors {
		s.Actors[i].At = world.Point{X: roomMargin + i, Y: roomMargin}
	}
}

// layOutMap lays out a scenario's map, and puts each actor on its letter.
func (b *builder) layOutMap(s *Scenario, f fields) {
	rules := &b.cat.Rules
	tiles := map[rune]*Tile{'#': rules.WallTile, '.': rules.FloorTile, '+': rules.DoorTile, '>': rules.DownTile, '<': rules.UpTile}
	props, ground := map[rune]*Furniture{}, rules.FloorTile
	if f.flag("resumed") {
		ground = cmp.Or(b.cat.Tiles.Get(fields{f.get("legend").Get("."), f.spec.Key("legend").Type.Elem}.text("tile")), ground)
	}
	known := b.legend(f, func(symbol rune, f fields) {
		tiles[symbol] = b.tileAt(f.get("tile"))
		if tiles[symbol] == nil {
			tiles[symbol] = ground
		}
		props[symbol] = find(b, b.cat.Furniture, "furniture", f.get("furniture"))
	})
	d := b.drawing(f.get("map"), largestScenario)
	if d == nil {
		return
	}
	s.Size = d.Size
	placed := make([]bool, len(s.Actors))
	for i := range d.Area() {
		p := d.At(i)
		symbol := d.symbol(p)
		tile, drawn := tiles[symbol]
		switch actor := slices.IndexFunc(s.Actors, func(a Player) bool { return a.Name == string(symbol) }); {
		case actor >= 0 && placed[actor]:
			b.report.Errorf(d.at(p), "the actor %q is on the map twice", string(symbol))
		case actor >= 0:
			s.Actors[actor].At, placed[actor] = p, true
		case !drawn && !slices.Contains(known, symbol) && f.trusted("legend") && !f.node.Incomplete:
			b.straySymbol(symbol, d.at(p))
			known = append(known, symbol)
		}
		if !drawn {
			tile = ground
		}
		s.Tiles = append(s.Tiles, tile)
		if props[symbol] != nil {
			s.Props = append(s.Props, Prop{props[symbol], p})
		}
	}
	for i, actor := range f.get("actor").Fields() {
		withParty := f.flag("exploring") && !s.Actors[i].Foe && i > 0 && !s.Actors[0].Foe
		if !placed[i] && !withParty && actor.Get("at") == nil {
			b.report.Errorf(actor.KeyAt(), "the actor %s is not on the map, where it is one letter", tree.Quote(actor.Key))
		}
	}
}

func (b *builder) straySymbol(symbol rune, at tree.Pos) {
	if unicode.IsLetter(symbol) {
		b.report.Errorf(at, "the letter %q is on the map, and there is no actor.%c", string(symbol), symbol)
	} else {
		b.report.Errorf(at, "the symbol %q is not in the legend", string(symbol))
	}
}
