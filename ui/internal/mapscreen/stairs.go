package mapscreen

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
)

// takeStairs takes those underfoot, or else walks to the nearest and waits there.
// If loot would be left behind, it asks instead.
func takeStairs(s *Screen, way content.Stairs, verb play.Verb, action *keys.Action) {
	c := play.Command{Do: verb}
	askAboutLoot := func() (asked bool) {
		loot := lootLeft(s.view(), s.game().Catalog())
		if loot == nil || s.game().Check(c) != nil {
			return false
		}
		s.ask(leftBehind(s, loot), "go "+string(way), func() { s.do(c) })
		return true
	}
	if stairsAt(s.view(), s.view().Party) == way {
		if !askAboutLoot() {
			s.do(c)
		}
		return
	}
	arrive := func() bool {
		if !askAboutLoot() {
			s.Say(phrase.Say("At the stairs. {} goes {}.", s.key(action), phrase.Plain(string(way))))
		}
		return false
	}
	noWay := func() { s.refuse("No way to stairs " + string(way) + " is known.") }
	walker{s}.follow(func(v *play.View) (route.Route, bool) { return s.router.Stairs(v, way) }, arrive, noWay)
}
