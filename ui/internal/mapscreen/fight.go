package mapscreen

import (
	"cmp"
	"slices"

	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// fight does what an action means on a hero's turn.
func (t *Table) fight(a *keys.Action) {
	switch {
	case a.Dir != "":
		t.stepInBattle(a.Dir, a.Runs)
	case a == keys.Attack:
		t.attackNearest()
	case a == keys.Fire:
		t.aim(t.strike())
	case a == keys.Repeat:
		t.repeat()
	case a == keys.Wait:
		t.do(play.Command{Do: play.Wait})
	case a == keys.Flee:
		t.flee()
	case a == keys.Auto:
		t.autoBattle()
	}
}

// strike is the use of the acting hero's weapon, on nobody yet.
func (t *Table) strike() play.Command {
	actor := t.actor()
	return play.Command{Do: play.Use, Actor: actor.ID, Item: actor.Gear[0].ID}
}

// stepInBattle moves the acting hero, or attacks the foe in the way. A run goes
// on for the rest of the Move.
func (t *Table) stepInBattle(dir world.Dir, runs bool) {
	actor := t.actor()
	to := beyond(actor.At, dir)
	if foe := t.view().UnitAt(to); foe != nil && foe.Foe && !foe.Statue {
		c := t.strike()
		c.Target = foe.ID
		t.do(c)
		return
	}
	turn := t.turn()
	t.move(dir, to, actor.Flying, func() {
		if runs && t.turn() == turn && t.actor().Steps > 0 && t.here() == to && t.view().UnitAt(beyond(to, dir)) == nil {
			t.stepInBattle(dir, true)
		}
	})
}

// follow walks the acting hero along a way for as long as the turn lasts, and
// calls arrived if it gets there.
func (t *Table) follow(way route.Route, arrived func()) {
	if way.Hazard != nil {
		hazard := t.hazard(way.Hazard)
		way.Hazard = nil
		t.warn(hazard.Add(text.Plain, " There is no way round."), "cross", func() { t.follow(way, arrived) })
		return
	}
	turn := t.turn()
	for _, to := range way.Steps {
		if !t.do(play.Command{Do: play.Move, Dir: t.here().DirTo(to)}) || t.turn() != turn || t.here() != to {
			return
		}
	}
	arrived()
}

// turn tells one hero's turn from any other. It is zero outside a fight.
type turn struct {
	round int
	actor play.ActorID
}

func (t *Table) turn() turn {
	if v := t.view(); v.Mode == play.Fighting {
		return turn{v.Battle.Round, v.Battle.Turn}
	}
	return turn{}
}

// attackNearest strikes the likeliest foe in range, or else closes on the one
// that is fewest steps away.
func (t *Table) attackNearest() {
	c := t.strike()
	foes := t.targets(c)
	if len(foes) == 0 {
		t.tell("No foe is in sight.")
		return
	}
	steps := map[play.ActorID]int{}
	for _, foe := range foes {
		steps[foe.ID] = t.view().Map.Area()
		if way, found := t.router.Approach(t.view(), foe.ID, t.reachOf(c)); found && way.Hazard == nil {
			steps[foe.ID] = len(way.Steps)
		}
	}
	c.Target = slices.MinFunc(foes, func(a, b *play.Unit) int { return cmp.Compare(steps[a.ID], steps[b.ID]) }).ID
	t.closeAndUse(c)
}

// closeAndUse gives a command, first walking into range if it must.
func (t *Table) closeAndUse(c play.Command) {
	if t.actor() == nil || t.game().Check(c) == nil || c.Target == c.Actor {
		t.do(c)
		return
	}
	way, found := t.router.Approach(t.view(), c.Target, t.reachOf(c))
	if !found {
		t.sayStuck("There is no way to get in range.")
		return
	}
	t.follow(way, func() { t.doOnArriving(c) })
}

// doOnArriving gives the command that the acting hero has walked up for.
func (t *Table) doOnArriving(c play.Command) {
	switch refusal := t.game().Check(c); {
	case refusal == nil:
		t.do(c)
	case t.actor().AP.Now < t.game().Catalog().Rules.MinAP: // only steps are left, and none is wanted
		t.do(play.Command{Do: play.Skip})
	default:
		t.sayStuck(refusal.Reason)
	}
}

func (t *Table) sayStuck(reason string) {
	t.Say(text.Of(text.Warning, reason+" ").Add(text.Key, t.stack.Keys.Label(keys.Skip)).Add(text.Warning, " ends the turn."))
}

// flee leaves by the battlefield's edge, walking there first if it must.
func (t *Table) flee() {
	actor, c := t.actor(), play.Command{Do: play.Flee}
	edge := t.view().Battle.Edge
	way, found := t.router.Nearest(t.view(), func(p world.Point) bool { return slices.Contains(edge, p) })
	if !found {
		t.tell("There is no way to the battlefield's edge.")
		return
	}
	question := text.Of(text.Hero, actor.Name).Add(text.Plain, " can flee from here")
	if n := len(way.Steps); n > 0 {
		question = text.Of(text.Hero, actor.Name).Addf(text.Plain, " can flee from the edge, %d away", n)
	}
	question = question.Addf(text.Plain, ", for %d stress.", t.game().Preview(c).Stress)
	t.warn(question, "run", func() { t.follow(way, func() { t.do(c) }) })
	t.warning.cells = way.Steps
}

// autoBattle lets the tactician fight until it meets a danger that is new.
func (t *Table) autoBattle() {
	auto := bot.NewAuto(t.game())
	leg := func() bool {
		c, pause := auto.Next()
		if pause.Why != "" {
			t.sayPause(pause)
			return false
		}
		t.journal.age()
		return t.do(c) && t.view().Battle != nil
	}
	t.setOut(&journey{leg: leg, fights: true})
}

func (t *Table) sayPause(pause bot.Pause) {
	name := "a hero"
	if u := t.view().Unit(pause.Hero); u != nil {
		name = u.Name
	}
	var why string
	switch pause.Why {
	case bot.Hurt:
		why = name + " is badly hurt."
	case bot.Down:
		why = name + " is down."
	case bot.Stressed:
		why = name + " is close to breaking."
	case bot.Warned:
		why = "a blow is about to land on " + name + "."
	default:
		return
	}
	t.Say(text.Of(text.Bad, "Auto-battle stops: "+why))
	t.guard.latch(firstGap, "Auto-battle has stopped.")
}

// clickFighting targets a foe, opens the acting hero's abilities, or walks.
func (t *Table) clickFighting(p world.Point) {
	v := t.view()
	switch u := v.UnitAt(p); {
	case u != nil && u.Foe && !u.Statue:
		if t.aim(t.strike()); t.cursor != nil {
			t.cursor.moveTo(p)
		}
	case p == t.here():
		t.chooseAbility(false)
	default:
		if way, found := t.router.Travel(v, p); found && v.Map.Tile(p) != nil {
			t.follow(way, func() {})
		} else {
			t.tell("There is no way there.")
		}
	}
}
