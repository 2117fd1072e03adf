package describe

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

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

func featPage(f *content.Feat) phrase.Page {
	p := newPage(&f.Def)
	p.Add(ownOr(&f.Def)...)
	return p
}

// endingPage tells an ending's story. The manual leaves these out, to be found by playing.
func endingPage(e *content.Ending) phrase.Page {
	p := newPage(&e.Def)
	addStory(&p, e.Text)
	return p
}
