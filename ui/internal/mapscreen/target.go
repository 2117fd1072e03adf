package mapscreen

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
	"gildfall/world"
)

// habits are what each hero last did in battle.
type habits struct {
	last map[play.ActorID]play.Command
}

func (h *habits) note(actor play.ActorID, c play.Command) {
	if c.Do != play.Use && c.Do != play.Invoke {
		return
	}
	if h.last == nil {
		h.last = map[play.ActorID]play.Command{}
	}
	c.Actor = actor
	h.last[actor] = c
}

// repeat does the acting hero's last action again: at once if its target still
// suits, and else by aiming it afresh.
func (t *Table) repeat() {
	actor := t.actor()
	c, has := t.habits.last[actor.ID]
	if _, held := t.item(c); !has || c.Do == play.Use && !held {
		t.tell(actor.Name + " has nothing to repeat.")
		return
	}
	if t.game().Check(c) == nil {
		t.do(c)
		return
	}
	t.aim(c)
}

// item finds what a command uses.
func (t *Table) item(c play.Command) (play.Item, bool) {
	v := t.view()
	within := v.Pack
	if u := v.Unit(c.Actor); u != nil {
		within = slices.Concat(u.Gear, u.Magic, v.Pack)
	}
	i := slices.IndexFunc(within, func(item play.Item) bool { return item.ID == c.Item })
	if i < 0 {
		return play.Item{}, false
	}
	return within[i], true
}

func (t *Table) invoked(c play.Command) *content.Condition {
	cat := t.game().Catalog()
	return cmp.Or(cat.Blessings.Get(c.ID), cat.Statuses.Get(c.ID))
}

func (t *Table) reachOf(c play.Command) world.Span {
	if condition := t.invoked(c); condition != nil {
		return condition.Range
	}
	item, _ := t.item(c)
	return item.Range
}

// aimOf says whom a command is meant for, or is empty if it may be anyone.
func (t *Table) aimOf(c play.Command) content.Aim {
	item, _ := t.item(c)
	if def := t.game().Catalog().Items.Get(item.Def); def != nil {
		return def.Aim
	}
	if condition := t.invoked(c); condition != nil && !slices.ContainsFunc(condition.Effects[content.OnUse], needsTarget) {
		return content.AtSelf
	}
	return ""
}

// needsTarget reports whether it matters to an effect whom it is used on.
func needsTarget(e content.Effect) bool {
	reads := func(f *formula.Formula) bool { return f != nil && f.ReadsOther() }
	return e.ToOther || e.Area.Shape == content.Line || e.Area.Shape == content.Cone ||
		slices.Contains([]content.Verb{content.Leap, content.Swap}, e.Verb) ||
		reads(e.When) || reads(e.Chance) || slices.ContainsFunc(e.Body, needsTarget) ||
		slices.ContainsFunc(e.Numbers, func(n content.Amount) bool { return reads(n.Formula) })
}

// targets lists whom a command is meant for, the likeliest first: those it can
// reach, then the last target, and then whoever it would do most for.
func (t *Table) targets(c play.Command) []*play.Unit {
	v, aim := t.view(), t.aimOf(c)
	var units []*play.Unit
	if aim == content.AtFoe || aim == "" {
		units = t.foes()
	}
	for _, side := range [][]play.Unit{v.Heroes, v.Others} {
		for i := range side {
			u := &side[i]
			ally := !u.Foe && u.Standing() && (aim == content.AtAlly || aim == "")
			if ally || aim == content.AtSelf && u.ID == c.Actor || aim == content.AtFallen && u.Hero && u.Down {
				units = append(units, u)
			}
		}
	}
	rank := make(map[play.ActorID][]int, len(units))
	for _, u := range units {
		c.Target = u.ID
		rank[u.ID] = t.rank(c, u)
	}
	slices.SortStableFunc(units, func(a, b *play.Unit) int { return slices.Compare(rank[a.ID], rank[b.ID]) })
	return units
}

// rank orders the targets of a command, lowest first.
func (t *Table) rank(c play.Command, u *play.Unit) []int {
	refused, fresh := 0, 1
	if t.game().Check(c) != nil {
		refused = 1 + u.At.Distance(t.here())
	}
	if u.Foe && t.habits.last[c.Actor].Target == u.ID {
		fresh = 0
	}
	if u.Foe {
		return []int{refused, 0, fresh, u.HP.Now}
	}
	return []int{refused, 1, -t.need(c, u), u.HP.Now - u.HP.Max}
}

// need is how much of what a command restores an ally is short of.
func (t *Table) need(c play.Command, u *play.Unit) int {
	short := map[string]int{
		content.HP.String(): u.HP.Max - u.HP.Now, content.Stamina.String(): u.Stamina.Max - u.Stamina.Now,
		content.Mana.String(): u.Mana.Max - u.Mana.Now, content.Stress.String(): u.Stress,
	}
	for _, a := range u.Afflictions {
		short[a.Type] += a.Amount * a.Rounds
	}
	need := 0
	for _, blow := range t.game().Preview(c).Blows {
		for _, impact := range blow.Impacts {
			for _, points := range slices.Concat(impact.Recovers, impact.Cures) {
				need += min(short[points.Of], points.Max)
			}
		}
	}
	return need
}

// forecast says what a command would do, under the name of its target if it has one.
func (t *Table) forecast(c play.Command) []text.Line {
	lines := t.words().Forecast(t.view(), c, t.game().Preview(c))
	if u := t.view().Unit(c.Target); u != nil && len(lines) > 0 {
		name := text.Of(text.Hero, u.Name)
		if u.Foe {
			name = text.Of(text.Foe, words.Capital(u.Name))
		}
		lines[0] = name.Addf(text.Plain, " (%d hp): ", u.HP.Now).Join(lines[0])
	}
	return lines
}

// aimFromPack aims what the inventory has chosen.
func (t *Table) aimFromPack(c play.Command) {
	c.Actor = cmp.Or(c.Actor, t.chosenHero())
	t.aim(c)
}

// aim asks for a command's target, with the likeliest chosen and its forecast showing.
func (t *Table) aim(c play.Command) {
	units := t.targets(c)
	at := func(u *play.Unit) play.Command {
		c.Target = u.ID
		return c
	}
	switch aim := t.aimOf(c); {
	case len(units) == 0 && aim == content.AtFallen:
		t.tell("Nobody is down.")
	case len(units) == 0:
		t.tell("No foe is in sight.")
	case aim == content.AtSelf:
		t.do(at(units[0]))
	case t.view().Battle == nil && aim != content.AtFoe:
		t.chooseAlly(c, units)
	default:
		t.aimAtUnits(units, "do it", func(u *play.Unit) []text.Line { return t.forecast(at(u)) },
			func(u *play.Unit) { t.closeAndUse(at(u)) })
		cursor := t.cursor
		cursor.verb = func() string {
			if c := at(units[cursor.stop]); !t.reachOf(c).Has(units[cursor.stop].At.Distance(t.here())) && c.Target != c.Actor {
				return "walk into range"
			}
			return "do it"
		}
		cursor.area = func() []world.Point { return t.area(at(units[cursor.stop])) }
		cursor.more = func() {
			c := at(units[cursor.stop])
			t.stack.Read("Forecast", t.words().FullForecast(t.view(), c, t.game().Preview(c)))
		}
	}
}

// area is the cells that a command would cover, or the way into its range.
func (t *Table) area(c play.Command) []world.Point {
	forecast := t.game().Preview(c)
	if forecast.Refusal == nil || t.actor() == nil {
		return forecast.Cells
	}
	way, _ := t.router.Approach(t.view(), c.Target, t.reachOf(c))
	return way.Steps
}

// chooseAlly asks by name, since outside battle the heroes share one cell.
func (t *Table) chooseAlly(c play.Command, units []*play.Unit) {
	item, _ := t.item(c)
	var choices []choice
	selected := 0
	for _, u := range slices.SortedFunc(slices.Values(units), func(a, b *play.Unit) int { return int(a.ID - b.ID) }) {
		aimed := c
		if aimed.Target = u.ID; t.aimOf(c) == content.AtSelf {
			aimed.Actor = u.ID
		}
		if u == units[0] {
			selected = len(choices)
		}
		row := widget.Row{Line: text.Of(text.Hero, u.Name), Note: t.vitals(u), Detail: t.forecast(aimed)}
		choices = append(choices, choice{row, func() { t.do(aimed) }})
	}
	name := item.Name
	if condition := t.invoked(c); condition != nil {
		name = condition.Name
	}
	t.offer(words.Capital(name)+": on whom?", choices, selected)
}
