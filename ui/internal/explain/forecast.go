package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Forecast words what a command would do, in up to three lines: what it does to
// its target, what else comes of it, and the lesser chances with the cost. Any check
// that follows has a line of its own. A refusal comes first, with the cost, and the lesser
// chances are then left out.
func (w *Explainer) Forecast(v *play.View, c play.Command, f play.Forecast) []text.Line {
	var p phrase.Page
	var chances text.Line
	outcomes := w.worthSaying(v, f.Outcomes)
	if len(f.Gambles) > 0 { // which say more of the event
		outcomes = slices.DeleteFunc(outcomes, func(o play.Outcome) bool { return o.Kind == play.SceneBegan })
	}
	switch blow := mainBlow(c, f); {
	case blow != nil:
		p.Add(phrase.Sentence(w.blowInBrief(blow, outcomes)))
		chances = phrase.Sentence(w.lesserChances(blow, outcomes))
		outcomes = slices.DeleteFunc(outcomes, func(o play.Outcome) bool { return w.isToldByBlow(o, blow, actorOf(v, c)) })
		p.Add(w.inBrief(v, outcomes, blow))
	case c.Do == play.Equip || c.Do == play.Unequip || c.Do == play.LevelUp:
		p.Add(phrase.Sentence(describe.New(w.cat).Changes(slices.Concat(f.Changes, f.ItemChanges))))
	case f.Gold.Max > 0 || c.Do == play.Transmute:
		p.Add(phrase.Sentence(w.pay(f)), w.inBrief(v, outcomes, nil))
	case len(outcomes) > 0:
		p.Add(w.inBrief(v, outcomes, nil))
	case f.Refusal != nil || len(f.Outcomes) == 0:
		p.Add(phrase.Sentence(w.gistOfUse(v, c)))
	case slices.ContainsFunc(f.Outcomes, func(o play.Outcome) bool { return o.Quiet }):
		p.Add(phrase.Sentence(w.gistOfUse(v, c)))
	case c.Do == play.Use || c.Do == play.Invoke:
		p.Add(phrase.Toned(text.Warning, "It would change nothing."))
	}
	p.Lines = slices.Insert(p.Lines, min(len(p.Lines), 1), w.Gambles(v, f)...)
	if f.Refusal != nil {
		return slices.Insert(p.Lines, 0, phrase.Join(" ", refusal(f.Refusal), w.price(v, f)))
	}
	p.Add(phrase.Join(" ", chances, w.price(v, f)))
	return p.Lines
}

// FullForecast lists all that may come of a command, and then the working of each
// blow: each chance term by term, and each step of the damage.
func (w *Explainer) FullForecast(v *play.View, c play.Command, f play.Forecast) []text.Line {
	outcomes := w.worthTelling(f.Outcomes)
	if len(f.Blows)+len(outcomes) == 0 {
		return w.Forecast(v, c, f)
	}
	var p phrase.Page
	p.Add(refusal(f.Refusal), phrase.Sentence(w.gistOfUse(v, c)), w.price(v, f))
	if f.Gold.Max > 0 {
		p.Add(phrase.Sentence(w.pay(f)))
	}
	p.Add(w.Gambles(v, f)...)
	p.Part("What may come of it, criticals and effects included", w.inFull(v, outcomes)...)
	for i := range f.Blows {
		p.Part(cmp.Or(withHealth(v, f.Blows[i].Target), "Target"), w.blowInFull(&f.Blows[i])...)
	}
	return p.Lines
}

// Gambles words each check that a command would lead to, with what it risks.
func (w *Explainer) Gambles(v *play.View, f play.Forecast) []text.Line {
	return phrase.Each(f.Gambles, func(g play.Gamble) text.Line {
		check := phrase.Say("Then {} to pass {}.", phrase.Toned(text.Warning, percent(g.Odds)), phrase.Plain(`"`+g.Text+`"`))
		return phrase.Join(" ", check, w.Outcomes(v, g.Risks))
	})
}

func refusal(r *play.Refusal) text.Line {
	if r == nil {
		return nil
	}
	return phrase.Sentence(phrase.Toned(text.Bad, r.Reason))
}

func (w *Explainer) pay(f play.Forecast) text.Line {
	if f.Gold.Max == 0 {
		bonus := slices.ContainsFunc(f.Outcomes, func(o play.Outcome) bool { return o.Kind == play.GoldGained && o.Help && !o.Quiet })
		return phrase.Toned(text.Warning, english.Pick(bonus, "pays nothing itself", "pays nothing"))
	}
	return phrase.Say("pays {}", phrase.Toned(text.Gold, english.Between(f.Gold.Min, f.Gold.Max)+" "+naming.Money(w.cat)))
}

func (w *Explainer) price(v *play.View, f play.Forecast) text.Line {
	var parts []text.Line
	if v.Mode == play.Exploring {
		f.Cost.AP = 0
	}
	if price := naming.Price(w.cat, f.Cost, f.Payments); price != naming.Free {
		parts = append(parts, phrase.Plain(price))
	}
	if f.Stress > 0 {
		parts = append(parts, phrase.Toned(text.Warning, strconv.Itoa(f.Stress)+" "+naming.Resource(w.cat, content.Stress)))
	}
	if len(parts) == 0 {
		return nil
	}
	return phrase.Say("Costs {}.", phrase.Join(", ", parts...))
}

// mainBlow is the blow on the chosen target, or else the first. It is nil if the
// item has no impacts.
func mainBlow(c play.Command, f play.Forecast) *play.Blow {
	i := max(0, slices.IndexFunc(f.Blows, func(b play.Blow) bool { return b.Target == c.Target }))
	if len(f.Blows) == 0 || len(f.Blows[i].Impacts) == 0 {
		return nil
	}
	return &f.Blows[i]
}

// isToldByBlow reports whether an outcome adds nothing to a blow's own figures.
func (w *Explainer) isToldByBlow(o play.Outcome, b *play.Blow, actor play.ActorID) bool {
	if o.Unit == actor && o.Kind == play.Damaged && b.Fumble.Chance > 0 {
		fumble := (100 - clamp(b.Impacts[0].Odds.Chance)) * clamp(b.Fumble.Chance)
		return (o.Chance-1)*100 <= fumble // the chance is rounded
	}
	if o.Unit != b.Target {
		return false
	}
	switch o.Kind {
	case play.Fell, play.Modified:
		return true
	case play.Stunned:
		return o.Chance <= mostStun(b)
	}
	most := 0
	for _, impact := range b.Impacts {
		most += w.mostOf(o, &impact)
	}
	return most > 0 && o.Amount.Max <= most
}

// mostOf is the most that one impact adds to an outcome's amount.
func (w *Explainer) mostOf(o play.Outcome, impact *play.Impact) (most int) {
	instant := impact.Type != "" && impact.Rounds == 0
	if o.Kind == play.Damaged && instant && impact.Resource == o.ID {
		most += impact.Most.Result * w.cat.Rules.CritMultiplier
	}
	if o.Kind == play.Damaged && o.ID == content.Stamina.String() {
		most += impact.Exhaustion.Max
	}
	if o.Kind == play.Afflicted && !instant && impact.Type == o.ID {
		most += impact.Most.Result
	}
	for _, points := range map[play.Kind][]play.Points{play.Recovered: impact.Recovers, play.Cured: impact.Cures}[o.Kind] {
		if points.Of == o.ID {
			most += points.Max
		}
	}
	return most
}

// actorOf is who carries out a command, or 0 if that is not known.
func actorOf(v *play.View, c play.Command) play.ActorID {
	if c.Actor == 0 && v.Battle != nil {
		return v.Battle.Turn
	}
	return c.Actor
}

// heldItem finds the item that a command uses. It is the zero Item if it cannot.
func heldItem(v *play.View, c play.Command) play.Item {
	holders := [][]play.Item{v.Pack}
	actor := actorOf(v, c)
	for _, u := range slices.Concat(v.Heroes, v.Others) {
		if actor == 0 || u.ID == actor {
			holders = append(holders, u.Gear, u.Magic)
		}
	}
	for _, item := range slices.Concat(holders...) {
		if item.ID == c.Item {
			return item
		}
	}
	return play.Item{}
}

// gistOfUse describes the item or condition that a command uses, if any.
func (w *Explainer) gistOfUse(v *play.View, c play.Command) text.Line {
	if c.Do == play.Use {
		return describe.New(w.cat).At(v).Gist("item", heldItem(v, c).Def)
	}
	for _, table := range []content.Table[content.Condition]{w.cat.Statuses, w.cat.Blessings} {
		if condition := table.Get(c.ID); condition != nil && c.Do == play.Invoke {
			return describe.New(w.cat).At(v).Invoking(condition)
		}
	}
	return nil
}

// withHealth names a unit so that it can be told from others of its kind. It is
// empty for one that is not in view.
func withHealth(v *play.View, id play.ActorID) string {
	u := v.Unit(id)
	if u == nil {
		return ""
	}
	name, _ := subject(v, []play.ActorID{id})
	return fmt.Sprintf("%s, %d/%d health", name, u.HP.Now, u.HP.Max)
}
