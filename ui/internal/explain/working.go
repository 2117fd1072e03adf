package explain

import (
	"strconv"
	"strings"

	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// checkWords names a check, its two outcomes and its terms in order.
type checkWords struct {
	name, passed, failed string
	terms                []string
}

func (w *Explainer) check(c play.Check) checkWords {
	stat := func(id string) string { return naming.Stat(w.cat, id) }
	own, theirs := "own "+stat("stress"), "their "+stat("stress")
	switch c {
	case play.Hit:
		return checkWords{"Hit", "a hit", "a miss", []string{stat("dex"), own, "their " + stat("dex"), theirs, "base"}}
	case play.Crit:
		return checkWords{"Critical", "a critical", "no critical", []string{stat("luck"), own, "their " + stat("luck"), theirs}}
	case play.Modify:
		return checkWords{"Take hold", "it works", "it fails", []string{stat("int"), own, "base"}}
	case play.Stun:
		return checkWords{"Stun", "stunned", "no stun", []string{"damage", own, "their " + stat("con"), theirs}}
	case play.Fumble:
		return checkWords{"Fumble", "a critical miss", "no fumble", []string{own}}
	case play.ChoiceCheck:
		return checkWords{"Check", "a success", "a failure", []string{"base"}}
	case play.Retreat:
		return checkWords{"Retreat", "retreats", "stands firm", []string{own}}
	}
	return checkWords{english.Capital(string(c)), "it works", "it fails", []string{"base"}}
}

// Roll words a check that was made, and where its chance came from.
func (w *Explainer) Roll(r play.Roll) []text.Line {
	c := w.check(r.Check)
	if r.Certain != "" {
		return []text.Line{phrase.Say("{}: certain, as the target is {}.", phrase.Strong(c.name), phrase.Plain(r.Certain))}
	}
	outcome := phrase.Plain(c.failed)
	if r.Passed() {
		outcome = phrase.Strong(c.passed)
	}
	return []text.Line{
		phrase.Say("{}: rolled {} against {}, {}.", phrase.Strong(c.name), phrase.Figure(r.Rolled), phrase.Figure(r.Chance), outcome),
		phrase.Working(w.terms(r.Odds)),
	}
}

// terms shows where a chance came from: "17 agility - 12 their agility + 80 base = 85".
func (w *Explainer) terms(o play.Odds) string {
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
		return s.equals(strconv.Itoa(total)) + ", raised to " + strconv.Itoa(o.Chance)
	}
	return s.equals(strconv.Itoa(total))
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
	s.written += sign + english.Between(least, most)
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

// Damage words each step of an event's damage.
func (w *Explainer) Damage(e *play.Event) []text.Line {
	worked := e.Work.Result * max(e.Work.Factor, 1)
	dealt := worked - e.Work.Absorbed
	what := strconv.Itoa(dealt) + " " + naming.Damage(w.cat, e.Type)
	if e.Kind == play.Afflicted {
		what += " a round, for " + plural.Count(e.Rounds, "round")
	}
	steps := w.steps(e.Type, e.Work, e.Work, e.Kind == play.Afflicted)
	if e.Work.Factor > 1 {
		why := "a critical"
		if e.Text == "fumble" {
			why = "a critical miss"
		}
		steps = append(steps, "x "+strconv.Itoa(e.Work.Factor)+" for "+why+" = "+strconv.Itoa(worked))
	}
	if e.Work.Absorbed > 0 {
		steps = append(steps, "less "+strconv.Itoa(e.Work.Absorbed)+" absorbed = "+strconv.Itoa(dealt))
	}
	if e.Kind == play.Damaged && e.Amount < dealt {
		steps = append(steps, "of which "+strconv.Itoa(e.Amount)+" could be taken")
	}
	return append([]text.Line{phrase.Labelled("Damage", phrase.Strong(what))}, phrase.Each(steps, phrase.Working)...)
}

// steps shows the arithmetic of damage, from its weakest to its strongest.
func (w *Explainer) steps(damage string, least, most play.Work, timed bool) []string {
	attack, defense := "attack", "defence"
	if d := w.cat.Damage.Get(damage); d != nil && d.Attack != nil {
		attack = naming.Stat(w.cat, d.Attack.ID)
	}
	if d := w.cat.Damage.Get(damage); d != nil && d.Defense != nil {
		defense = naming.Stat(w.cat, d.Defense.ID)
	}
	if timed {
		attack += " (shared among the rounds)"
	}
	var s sum
	s.add(least.Power, most.Power, "power")
	s.add(least.Attack, most.Attack, attack)
	s.add(least.Bonus, most.Bonus, naming.Damage(w.cat, damage)+" bonus")
	s.add(-most.Defense, -least.Defense, "their "+defense)
	net := func(k play.Work) int { return k.Power + k.Attack + k.Bonus - k.Defense }
	steps := []string{s.equals(english.Between(net(least), net(most)))}
	result := english.Between(least.Result, most.Result)
	switch r := least.Resistance; {
	case r >= 100:
		return append(steps, "immune, with "+strconv.Itoa(r)+"% resistance = 0")
	case r > 0:
		steps = append(steps, "less "+strconv.Itoa(r)+"% resistance = "+result)
	case r < 0:
		steps = append(steps, "plus "+strconv.Itoa(-r)+"% weakness = "+result)
	}
	if formula.Int(net(least)).Mul(formula.Ratio(100-least.Resistance, 100)).Round() < least.Result {
		steps = append(steps, "but never under "+strconv.Itoa(least.Result))
	}
	return steps
}
