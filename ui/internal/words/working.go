package words

import (
	"strings"

	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// Detail opens an entry into its rolls against their chances, and each step of
// its damage.
func (w *Words) Detail(entry Entry) []text.Line {
	var p Page
	for i := range entry.Events {
		e := &entry.Events[i]
		if !hasWorking(*e) || i > 0 && sameRoll(e, &entry.Events[i-1]) {
			continue
		}
		var lines, after []text.Line
		for _, r := range e.Rolls {
			if r.Check == play.Stun { // it is rolled on the damage, so it is told after it
				after = append(after, w.roll(r)...)
			} else {
				lines = append(lines, w.roll(r)...)
			}
		}
		if e.Work != (play.Work{}) {
			lines = append(lines, w.damageDealt(e)...)
		}
		if len(p.Lines) > 0 {
			p.Lines = append(p.Lines, nil)
		}
		p.add(capital(w.caption(e)))
		p.add(each(append(lines, after...), indent)...)
	}
	return p.Lines
}

func hasWorking(e play.Event) bool { return len(e.Rolls) > 0 || e.Work != (play.Work{}) }

// sameRoll reports whether two events are results of one modification's check.
func sameRoll(e, before *play.Event) bool {
	return e.Work == (play.Work{}) && e.Kind != play.Missed && e.Target == before.Target &&
		len(e.Rolls) == 1 && len(before.Rolls) == 1 && e.Rolls[0].Check == play.Modify &&
		e.Rolls[0].Check == before.Rolls[0].Check && e.Rolls[0].Rolled == before.Rolls[0].Rolled
}

// caption says whose working follows.
func (w *Words) caption(e *play.Event) text.Line {
	actor, target := cast{e.Actor}.name(), cast{e.Target}.name()
	switch {
	case e.Kind == play.Retreated:
		return say("{}'s nerve", actor)
	case e.Kind == play.Damaged && e.Text == byExhaustion:
		return say("what {}'s gear stopped, felt as exhaustion", target)
	case e.Kind == play.Damaged && e.Text == byFumble:
		return say("{}'s critical miss", target)
	case e.Kind == play.Damaged && e.Text == byArc:
		return say("through {} to {}", the(e.Thing), target)
	case e.Source.ID != "":
		return say("{} on {}", thing(e.Source.Label()), target)
	case e.Actor.ID == 0:
		return say("{} on {}", plain(w.DamageName(e.Type)), target)
	case e.Kind == play.Missed && e.Amount > 0:
		return say("{}'s {}, {} impact, on {}", actor, thing(e.Thing.Label()), plain(ordinal(e.Amount+1)), target)
	}
	return say("{}'s {} on {}", actor, thing(e.Thing.Label()), target)
}

// checkWords names a check, its two outcomes and its terms in order.
type checkWords struct {
	name, passed, failed string
	terms                []string
}

func (w *Words) check(c play.Check) checkWords {
	const own, theirs = "own stress", "their stress"
	switch c {
	case play.Hit:
		return checkWords{"Hit", "a hit", "a miss", []string{w.StatName("dex"), own, "their " + w.StatName("dex"), theirs, "base"}}
	case play.Crit:
		return checkWords{"Critical", "a critical", "no critical", []string{w.StatName("luck"), own, "their " + w.StatName("luck"), theirs}}
	case play.Modify:
		return checkWords{"Take hold", "it works", "it fails", []string{w.StatName("int"), own, "base"}}
	case play.Stun:
		return checkWords{"Stun", "stunned", "no stun", []string{"damage", own, "their " + w.StatName("con"), theirs}}
	case play.Fumble:
		return checkWords{"Fumble", "a critical miss", "no fumble", []string{own}}
	case play.Retreat:
		return checkWords{"Retreat", "retreats", "stands firm", []string{own}}
	}
	return checkWords{Capital(string(c)), "it works", "it fails", []string{"base"}}
}

func (w *Words) roll(r play.Roll) []text.Line {
	c := w.check(r.Check)
	if r.Certain != "" {
		return []text.Line{say("{}: certain, as the target is {}.", strong(c.name), plain(r.Certain))}
	}
	outcome := plain(c.failed)
	if r.Passed() {
		outcome = strong(c.passed)
	}
	return []text.Line{
		say("{}: rolled {} against {}, {}.", strong(c.name), figure(r.Rolled), figure(r.Chance), outcome),
		indent(faint(w.terms(r.Odds))),
	}
}

// terms shows where a chance came from: "17 agility - 12 their agility + 80 base = 85".
func (w *Words) terms(o play.Odds) string {
	if len(o.Terms) == 0 || len(o.Terms) == 1 && o.Chance == 0 {
		return ""
	}
	names := w.check(o.Check).terms
	var s sum
	total := 0
	for i, n := range o.Terms {
		name := ""
		if i < len(names) {
			name = names[i]
		}
		s.add(n, n, name)
		total += n
	}
	if total < o.Chance {
		return s.equals(itoa(total)) + ", raised to " + itoa(o.Chance)
	}
	return s.equals(itoa(total))
}

// sum writes out an addition, leaving out the terms that are 0.
type sum struct{ written string }

func (s *sum) add(least, most int, name string) {
	sign := " + "
	switch {
	case least == 0 && most == 0:
		return
	case most <= 0:
		sign, least, most = " - ", -most, -least
	}
	if s.written == "" {
		sign = strings.Trim(sign, " +")
	}
	s.written += sign + between(least, most)
	if name != "" {
		s.written += " " + name
	}
}

func (s *sum) equals(total string) string {
	if s.written == "" {
		return total
	}
	return s.written + " = " + total
}

func (w *Words) damageDealt(e *play.Event) []text.Line {
	dealt := e.Work.Result * max(e.Work.Factor, 1)
	what := itoa(dealt) + " " + w.DamageName(e.Type)
	if e.Kind == play.Afflicted {
		what += " a round, for " + Count(e.Rounds, "round")
	}
	steps := w.steps(e.Type, e.Work, e.Work, e.Kind == play.Afflicted)
	if e.Work.Factor > 1 {
		why := "a critical"
		if e.Text == byFumble {
			why = "a critical miss"
		}
		steps = append(steps, "x "+itoa(e.Work.Factor)+" for "+why+" = "+itoa(dealt))
	}
	if e.Kind == play.Damaged && e.Amount < dealt {
		steps = append(steps, "of which "+itoa(e.Amount)+" could be taken")
	}
	return append([]text.Line{labelled("Damage", strong(what))}, each(steps, func(s string) text.Line { return indent(faint(s)) })...)
}

// steps shows the arithmetic of damage, from its weakest to its strongest.
func (w *Words) steps(damage string, least, most play.Work, timed bool) []string {
	attack, defense := "attack", "defence"
	if d := w.cat.Damage.Get(damage); d != nil && d.Attack != nil {
		attack = w.StatName(d.Attack.ID)
	}
	if d := w.cat.Damage.Get(damage); d != nil && d.Defense != nil {
		defense = w.StatName(d.Defense.ID)
	}
	if timed {
		attack += " (shared among the rounds)"
	}
	var s sum
	s.add(least.Power, most.Power, "power")
	s.add(least.Attack, most.Attack, attack)
	s.add(least.Bonus, most.Bonus, w.DamageName(damage)+" bonus")
	s.add(-most.Defense, -least.Defense, "their "+defense)
	net := func(k play.Work) int { return k.Power + k.Attack + k.Bonus - k.Defense }
	steps := []string{s.equals(between(net(least), net(most)))}
	result := between(least.Result, most.Result)
	switch r := least.Resistance; {
	case r >= 100:
		return append(steps, "immune, with "+itoa(r)+"% resistance = 0")
	case r > 0:
		steps = append(steps, "less "+itoa(r)+"% resistance = "+result)
	case r < 0:
		steps = append(steps, "plus "+itoa(-r)+"% weakness = "+result)
	}
	if formula.Int(net(least)).Mul(formula.Ratio(100-least.Resistance, 100)).Round() < least.Result {
		steps = append(steps, "but never under "+itoa(least.Result))
	}
	return steps
}
