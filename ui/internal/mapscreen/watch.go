package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// mostGuardedNamed is how many kinds of guard, or of thing guarded, are named before the rest are counted.
const mostGuardedNamed = 2

// watchEntered is the guarded ground that the party would come onto by stepping to a cell, or nil.
func watchEntered(v *play.View, p world.Point) *play.Watch {
	watch := route.WatchOver(v, p)
	if v.Battle != nil || watch == route.WatchOver(v, v.Party) {
		return nil
	}
	return watch
}

// covers reports whether a cell is on guarded ground or beside it.
func covers(watch *play.Watch, p world.Point) bool {
	return slices.ContainsFunc(watch.Cells, func(cell world.Point) bool { return cell.Distance(p) <= 1 })
}

// watchOf is the ground that a foe guards, or nil.
func watchOf(v *play.View, u *play.Unit) *play.Watch {
	for i := range v.Watches {
		if u.Guarding && covers(&v.Watches[i], u.At) {
			return &v.Watches[i]
		}
	}
	return nil
}

// guarded says who guards what, as far as the party can see.
func (pr prompts) guarded(watch *play.Watch) text.Line {
	v, cat := pr.game.View(), pr.game.Catalog()
	line := text.Of(text.Warning, "Guarded ground")
	if boss := pr.describer.BossName(pr.describer.BossAhead(v)); watch.Boss && boss != nil {
		return phrase.SayIn(text.Warning, "The lair of {}.", boss)
	}
	if things := thingsOn(cat, v, watch); len(things) > 0 {
		line = line.Add(text.Plain, ", with ").Join(things)
	}
	return phrase.Join(" ", phrase.Sentence(line), phrase.Labelled("Guards in sight", guardsOn(v, watch)))
}

func guardsOn(v *play.View, watch *play.Watch) text.Line {
	var names []string
	count := map[string]int{}
	for i := range v.Others {
		if u := &v.Others[i]; u.Standing() && watchOf(v, u) == watch {
			if count[u.Name] == 0 {
				names = append(names, u.Name)
			}
			count[u.Name]++
		}
	}
	var guards []text.Line
	others := 0
	for i, name := range names {
		switch {
		case i >= mostGuardedNamed:
			others += count[name]
		case count[name] == 1:
			guards = append(guards, text.Of(text.Foe, english.Article(name)+name))
		default:
			guards = append(guards, text.Of(text.Foe, plural.Count(count[name], name)))
		}
	}
	if others > 0 {
		guards = append(guards, phrase.Figure(others).Add(text.Plain, " more"))
	}
	return phrase.List(guards...)
}

// thingsOn lists the furniture and the items on guarded ground.
func thingsOn(cat *content.Catalog, v *play.View, watch *play.Watch) text.Line {
	var names []string
	for _, f := range v.Furniture {
		if def := cat.Furniture.Get(f.Def); def != nil && (f.Usable || f.Trades) && slices.Contains(watch.Cells, f.At) {
			names = append(names, english.Article(def.Name)+def.Name)
		}
	}
	for _, pile := range v.Piles {
		if pile.Gold == 0 && slices.Contains(watch.Cells, pile.At) {
			names = append(names, naming.Item(pile.Item))
		}
	}
	things := tally(names)
	if extra := len(things) - mostGuardedNamed; extra > 0 {
		things = append(things[:mostGuardedNamed], phrase.Plain("more"))
	}
	return phrase.List(things...)
}

// watchWarning is the question before a fight with those who guard some ground. It is nil for no ground.
func watchWarning(s *Screen, watch *play.Watch) text.Line {
	if watch == nil {
		return nil
	}
	line := s.prompts().guarded(watch)
	if !watch.Boss {
		return line.Add(text.Plain, " A battle will begin.")
	}
	line = line.Add(text.Bad, " There is no fleeing from it.")
	var waiting []text.Line
	for _, u := range s.view().Heroes {
		if len(u.Choices) > 0 {
			waiting = append(waiting, text.Of(text.Hero, u.Name))
		}
	}
	if len(waiting) == 0 {
		return line
	}
	return phrase.Join(" ", line, phrase.SayIn(text.Gold, "{} {} a level to take first, with {}.",
		phrase.List(waiting...), text.Of(text.Gold, english.Agree("have", len(waiting) > 1)), s.key(keys.LevelUp)))
}
