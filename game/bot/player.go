package bot

import (
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/world"
	"gildfall/world/dice"
)

// skill is how much of the game a player makes use of.
type skill uint8

const (
	brawler skill = iota
	tactician
	expert
)

// player is every bot but the random one. It plans several commands at a time,
// and looks at the game again only when the plan ends or something happens.
type player struct {
	appraiser
	habit   Habit
	classes []string // of the party to make
	frugal  bool     // spends no disposables and no stress
	router  route.Router
	flood   world.Flood // where the acting hero can walk
	dice    dice.Stream

	plan  []play.Command // what is left of it
	spare []play.Command // its storage

	gearChanged   bool // gear or levels have changed since they were last looked at
	healthChanged bool // the same for the party's health and supplies
	// tries counts attempts at chores since the last battle, so that one which
	// keeps looking worthwhile and changes nothing cannot hold the run up.
	tries  map[chore]int
	floor  floorNotes
	battle battleNotes
}

// chore identifies a command for counting attempts.
type chore struct {
	do    play.Verb
	actor play.ActorID
	item  play.ItemID
	id    string
}

func choreOf(c play.Command) chore { return chore{c.Do, c.Actor, c.Item, c.ID} }

func newPlayer(g Game, level skill) *player {
	return &player{
		appraiser: newAppraiser(g, level), dice: streamOf(g),
		gearChanged: true, healthChanged: true, tries: map[chore]int{}, floor: newFloorNotes(),
	}
}

// Next implements Bot.
func (p *player) Next(last []play.Event) (play.Command, bool) {
	for i := range last {
		p.notice(&last[i])
	}
	c, ok := p.follow()
	if ok {
		return c, true
	}
	p.plan = p.spare[:0]
	p.think()
	p.spare = p.plan
	c, ok = p.follow()
	if ok {
		return c, true
	}
	skip := play.Command{Do: play.Skip}
	return skip, p.allowed(skip)
}

// follow takes the plan's next command, and gives the plan up if that is refused.
func (p *player) follow() (play.Command, bool) {
	if len(p.plan) == 0 || !p.allowed(p.plan[0]) {
		p.plan = nil
		return play.Command{}, false
	}
	c := p.plan[0]
	p.plan = p.plan[1:]
	return c, true
}

func (p *player) think() {
	p.look()
	if p.view.Scene != nil {
		p.answer(p.view.Scene)
		return
	}
	switch p.view.Mode {
	case play.Chargen:
		p.makeParty()
	case play.Exploring:
		p.explore()
	case play.Preparing:
		p.prepare()
	case play.Fighting:
		p.fight()
	}
}

// notice keeps the plan through events that change nothing about it.
func (p *player) notice(e *play.Event) {
	switch e.Kind {
	case play.Stepped, play.Dusk, play.Dawn, play.Said, play.Spoke, play.GoldGained, play.Faded, play.StatusGained, play.StatusLost,
		play.Rolled, play.Allocated, play.ClassChosen, play.PerkChosen:
		return
	case play.Displaced:
		if e.Text == "place" {
			return
		}
	case play.TileChanged:
		if tile := p.cat.Tiles.Get(e.Thing.ID); tile != nil && tile.Walkable && !tile.Hazard {
			return
		}
	case play.Sighted:
		p.floor.sightings[e.Actor.ID]++
		if e.Actor.ID != 0 && p.floor.sightings[e.Actor.ID] > maxSightings {
			return
		}
	case play.Arrived:
		p.floor = newFloorNotes()
		clear(p.eventsMet)
		clear(p.tries)
	case play.BattleEnded:
		clear(p.tries)
		p.floor.explored, p.floor.atLair = false, false // there may be spoils, and ground that is no longer guarded
		if p.battle.fleeing {
			p.floor.flights++
		}
	case play.SceneBegan:
		p.eventsMet[e.Thing.ID] = true
	case play.Damaged:
		p.battle.count(e)
	case play.RoundBegan:
		p.battle.idleRounds++
	case play.BattleBegan:
		p.battle = battleNotes{}
	}
	p.revise(e)
	p.plan = nil
}

// revise marks what an event has put out of date.
func (p *player) revise(e *play.Event) {
	switch e.Kind {
	case play.Arrived, play.LevelGained, play.Joined:
		p.gearChanged, p.healthChanged = true, true
		p.forget(func(play.ActorID, *profile) bool { return true })
	case play.BattleEnded:
		p.gearChanged, p.healthChanged = true, true
		clear(p.floor.errands)
		p.forget(func(_ play.ActorID, known *profile) bool { return known.inBattle })
	case play.Gained, play.Bought, play.RanOut, play.Repaired:
		p.gearChanged, p.healthChanged = true, true
	case play.Equipped, play.Unequipped, play.Learned, play.Broke:
		p.gearChanged = true
		p.forgetUnit(e.Actor.ID)
	case play.BlessingGained, play.BlessingLost, play.BaseChanged, play.Transformed, play.Affixed:
		p.forgetUnit(e.Target.ID)
	case play.Camped, play.Chosen:
		p.healthChanged = true
		clear(p.floor.errands)
	case play.Damaged, play.Spent, play.Rose, play.Transmuted:
		p.healthChanged = true
	}
}

func (p *player) do(commands ...play.Command) { p.plan = append(p.plan, commands...) }

func (p *player) allowed(c play.Command) bool { return p.game.Check(c) == nil }

// fresh reports whether a chore is allowed and has been tried fewer than limit times.
func (p *player) fresh(c play.Command, limit int) bool {
	return p.tries[choreOf(c)] < limit && p.allowed(c)
}

// attempt plans a chore and counts it.
func (p *player) attempt(c play.Command) {
	p.tries[choreOf(c)]++
	p.do(c)
}

// walk plans the steps of a path.
func (p *player) walk(from world.Point, path []world.Point) {
	for _, to := range path {
		p.do(play.Command{Do: play.Move, Dir: from.DirTo(to)})
		from = to
	}
}

// choice keeps the best of the chores that it is offered.
type choice struct {
	command play.Command
	worth   worth
}

// offer puts a chore forward. The rules are asked only about one that leads.
func (p *player) offer(best *choice, c play.Command, w worth, limit int) {
	if w > best.worth && p.fresh(c, limit) {
		*best = choice{c, w}
	}
}

// planBest plans the best chore, and reports whether there was one.
func (p *player) planBest(best choice) bool {
	if best.command.Do == "" {
		return false
	}
	p.attempt(best.command)
	return true
}
