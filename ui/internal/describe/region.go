package describe

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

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

func (w *Describer) regionPage(r *content.Region) phrase.Page {
	p := newPage(&r.Def)
	p.Add(phrase.Plain(floors(r.Depth.Min, r.Depth.Max)+"."), phrase.Plain(english.OneLine(r.Arrival)))
	p.Add(ownOr(&r.Def)...)
	var ground []text.Line
	for i, patch := range r.Terrain {
		if !slices.ContainsFunc(r.Terrain[:i], func(earlier content.Patch) bool { return earlier.Tile == patch.Tile }) {
			ground = append(ground, phrase.Thing(patch.Tile.Name))
		}
	}
	p.Add(phrase.Labelled("Terrain", phrase.List(ground...)))
	w.addAlternatives(&p, r)
	return p
}
