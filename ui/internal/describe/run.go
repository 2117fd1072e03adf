package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Sign words the sign of some stairs: first where they lead, and then what is promised there.
func (w *Describer) Sign(v *play.View, sign play.Sign) []text.Line {
	title, way := phrase.Strong("Stairs down"), w.cat.Ways.Get(sign.Way)
	if way != nil {
		title = phrase.Strong(english.Capital(way.Name))
	}
	title = title.Add(text.Plain, ", to floor "+strconv.Itoa(sign.Depth))
	if region := w.cat.Regions.Get(sign.Region); region != nil && sign.Region != v.Region {
		title = title.Add(text.Plain, ", ").Join(text.Line{{Text: region.Name, Color: region.Color}})
	}
	if way == nil {
		return []text.Line{title}
	}
	return append([]text.Line{title}, promises(way)...)
}

func promises(way *content.Way) []text.Line {
	services := phrase.Plain("none")
	if len(way.Services) > 0 {
		services = phrase.List(phrase.Each(way.Services, phrase.Thing)...)
	}
	lines := []text.Line{
		phrase.Labelled("Services", services),
		phrase.Labelled("Danger", phrase.Toned(text.Warning, way.Danger)),
		phrase.Labelled("Prize", phrase.Toned(text.Gold, way.Prize)),
	}
	return slices.DeleteFunc(lines, func(line text.Line) bool { return len(line) == 0 })
}

func (w *Describer) wayPage(way *content.Way) phrase.Page {
	p := newPage(&way.Def)
	p.Add(promises(way)...)
	p.Add(ownOr(&way.Def)...)
	if way.Depth.Max > 0 {
		p.Add(phrase.Plain(floors(way.Depth.Min, min(way.Depth.Max, w.cat.Floors())) + "."))
	}
	if way.Battles != 0 {
		p.Add(phrase.Labelled("Battles", phrase.Plain(english.Signed(way.Battles))))
	}
	if way.Elites != 0 {
		p.Add(phrase.Labelled("Chance of a foe with an affix", phrase.Plain(english.Signed(way.Elites)+"%")))
	}
	if way.Loot != 0 {
		p.Add(phrase.Labelled("Things lying about", phrase.Plain(english.Signed(way.Loot))))
	}
	p.Part("Guarded prizes", phrase.Each(way.Prizes, func(f *content.Furniture) text.Line { return row(f.Name, w.Gist("furniture", f.ID)) })...)
	return p
}

// variantRules words what a campaign or a difficulty changes.
func (w *Describer) variantRules(variant *content.Variant) []text.Line {
	v := w.voice(eachHero)
	borne := func(conditions []*content.Condition) text.Line {
		return phrase.Join("; ", phrase.Each(conditions, w.voice(you).borneBy(bearer).conditionGist)...)
	}
	return ownOr(&variant.Def,
		phrase.Labelled("Every hero", borne(variant.Birthright)), phrase.Labelled("Every foe", borne(variant.FoeBlessings)),
		phrase.Labelled("At the start", v.effects(variant.OnStart)), phrase.Labelled("On a new floor", v.effects(variant.OnDescend)))
}

func (w *Describer) campaignPage(c *content.Campaign) phrase.Page {
	p := newPage(&c.Def)
	p.Add(w.variantRules(&c.Variant)...)
	if len(c.Floors) > 0 {
		p.Add(phrase.Labelled("Floors", phrase.Plain(english.Series("and", phrase.Each(w.cat.Depths(c), strconv.Itoa)))))
	}
	if c.LevelWithDepth {
		p.Add(phrase.Plain("The party's level keeps up with the depth."))
	}
	return p
}

// difficultyPage gives a difficulty's own rule, and then those of all that it includes.
func (w *Describer) difficultyPage(d *content.Difficulty) phrase.Page {
	p := newPage(&d.Def)
	p.Add(w.variantRules(&d.Variant)...)
	var included []text.Line
	for _, milder := range slices.Backward(d.Includes.Chain()) {
		if milder.ID != content.StandardVariant {
			included = append(included, row(english.Capital(milder.Name), phrase.Join(" ", w.variantRules(&milder.Variant)...)))
		}
	}
	p.Part("And the rules of", included...)
	return p
}

func featPage(f *content.Feat) phrase.Page {
	p := newPage(&f.Def)
	p.Add(ownOr(&f.Def)...)
	return p
}

// BossAhead is the encounter that ends the party's region, or nil if there is none or it is not known.
func (w *Describer) BossAhead(v *play.View) *content.Encounter {
	if bosses := w.cat.BossesAt(v.Depth); len(bosses) == 1 {
		return bosses[0]
	}
	return w.cat.Encounters.Get(v.Boss)
}

// BossName names the leader of an encounter, which may be nil.
func (w *Describer) BossName(e *content.Encounter) text.Line {
	if e == nil || len(e.Monsters) == 0 {
		return nil
	}
	name := e.Monsters[0].Name
	return text.Of(text.Foe, english.Definite(name)+name)
}

// Journey tells where a run stands: its campaign and difficulty, the region, the way
// that led here, and the boss ahead.
func (w *Describer) Journey(v *play.View) phrase.Page {
	p := phrase.Page{Title: "This descent"}
	add := func(kind, id string) {
		if id != "" {
			page := w.Describe(kind, id)
			p.Part(page.Title, page.Lines...)
		}
	}
	if boss := w.BossAhead(v); boss != nil && len(boss.Monsters) > 0 {
		if region := w.cat.RegionAt(v.Depth); region != nil {
			p.Add(phrase.Say("Floor {} belongs to {}.", phrase.Figure(region.Depth.Max), w.BossName(boss)))
		}
		add("monster", boss.Monsters[0].ID)
	}
	add("way", v.Way)
	add("region", v.Region)
	add("campaign", v.Campaign)
	add("difficulty", v.Difficulty)
	return p
}

// whereMet words the floors and regions in which a monster is met, or is "".
func (w *Describer) whereMet(m *content.Monster) string {
	var depths []int
	var regions []string
	for _, e := range w.cat.Encounters.All() {
		if e.Depth.Max == 0 || e.InsteadOf != "" || !slices.Contains(e.Monsters, m) {
			continue
		}
		first, last := e.Depth.Min, min(e.Depth.Max, w.cat.Floors())
		for depth := first; depth <= last; depth++ {
			for _, r := range w.cat.RegionsAt(depth) {
				if r.Holds(e.Region) {
					depths, regions = append(depths, depth), append(regions, r.Name)
				}
			}
		}
	}
	for _, r := range w.cat.Regions.All() {
		if slices.ContainsFunc(w.cat.BossesAt(r.Depth.Max), func(e *content.Encounter) bool { return slices.Contains(e.Monsters, m) }) {
			depths, regions = append(depths, r.Depth.Max), append(regions, r.Name)
		}
	}
	if len(depths) == 0 {
		return ""
	}
	slices.Sort(regions)
	return floors(slices.Min(depths), slices.Max(depths)) + ", in " + english.Series("or", slices.Compact(regions))
}

// addAlternatives adds to a region's page what may stand in its place, and who may end it.
func (w *Describer) addAlternatives(p *phrase.Page, r *content.Region) {
	others := slices.DeleteFunc(w.cat.RegionsAt(r.Depth.Min), func(other *content.Region) bool { return other == r })
	if len(others) > 0 {
		names := phrase.Each(others, func(other *content.Region) string { return other.Name })
		p.Add(phrase.Plain("A run passes through either this or " + strings.Join(names, " or ") + "."))
	}
	bosses := phrase.Each(w.cat.BossesAt(r.Depth.Max), w.BossName)
	p.Add(phrase.Labelled("Boss", phrase.ListWith("or", bosses...)))
}
