package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// longestNumber is how many characters a typed number may have.
const longestNumber = 16

// units lists the heroes and everyone else in sight.
func (s *Screen) units() []play.Unit {
	v := s.view()
	return slices.DeleteFunc(slices.Concat(v.Heroes, v.Others), func(u play.Unit) bool { return u.Statue })
}

func (s *Screen) pickUnit(title string, units []play.Unit, chosen func(*play.Unit)) {
	if len(units) == 1 {
		chosen(&units[0])
		return
	}
	rows := make([]widget.Row, len(units))
	for i, u := range units {
		tone, note := text.Hero, u.Kind
		if !u.Hero {
			tone, note = text.Foe, bearing(u.At.X-s.view().Party.X, u.At.Y-s.view().Party.Y)
		}
		rows[i] = widget.Row{Line: text.Of(tone, u.Name), Note: text.Of(text.Faint, fmt.Sprintf("%s, %d/%d hp", note, u.HP.Now, u.HP.Max))}
	}
	s.stack.Pick(title, rows, func(row int) { chosen(&units[row]) })
}

// bearing tells apart two foes of one name by where they stand.
func bearing(east, south int) string {
	axis := func(n int, positive, negative string) string {
		if n < 0 {
			return strconv.Itoa(-n) + negative
		}
		return strconv.Itoa(n) + positive
	}
	return axis(east, "E", "W") + " " + axis(south, "S", "N")
}

// askNumber asks until set accepts a whole number, and then logs done and the number.
func (s *Screen) askNumber(title string, suggestion int, done string, set func(int) ([]play.Event, error)) {
	s.stack.Ask(title, strconv.Itoa(suggestion), longestNumber, func(typed string) error {
		n, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || max(n, -n) > formula.Limit {
			return fmt.Errorf("type a whole number, no larger than %d", formula.Limit)
		}
		return s.apply(fmt.Sprintf("%s %d.", done, n), func() ([]play.Event, error) { return set(n) })
	})
}

func (s *Screen) changeResource(def *content.ResourceDef) {
	s.pickUnit("Whose "+def.ID+"?", s.units(), func(u *play.Unit) {
		what := u.Name + "'s " + def.ID
		s.askNumber(what, s.box.Resource(u.ID, def.Resource), "Set "+what+" to", func(n int) ([]play.Event, error) {
			return s.box.SetResource(u.ID, def.Resource, n)
		})
	})
}

func (s *Screen) changeVar(def *content.Def) {
	s.askNumber(def.ID, s.box.Var(def.ID), "Set "+def.ID+" to", func(n int) ([]play.Event, error) { return s.box.SetVar(def.ID, n) })
}

func (s *Screen) pickStat() {
	stats := s.catalog().Stats.All()
	rows := make([]widget.Row, len(stats))
	for i, stat := range stats {
		rows[i] = widget.Row{Line: text.Of(text.Plain, stat.ID), Note: text.Of(text.Faint, naming.Stat(s.catalog(), stat.ID))}
	}
	s.stack.Pick("Which stat?", rows, func(row int) { s.changeStat(&stats[row].Def) })
}

// operations are the modifiers that can be put on a number, each with a
// suggestion that shows its units.
var operations = []struct {
	op               content.Operation
	help, suggestion string
}{
	{content.Flat, "adds", "5"},
	{content.Subtract, "takes off", "5"},
	{content.Fraction, "adds a part of the base", "0.25"},
	{content.AddPercent, "percent, summed with others", "25"},
	{content.MultPercent, "percent, compounded", "25"},
	{content.Default, "replaces the base", "10"},
	{content.Override, "replaces the result", "10"},
}

func (s *Screen) changeStat(stat *content.Def) {
	s.pickUnit("Whose "+stat.ID+"?", s.units(), func(u *play.Unit) {
		what := u.Name + "'s " + stat.ID
		rows := []widget.Row{{Line: text.Of(text.Plain, "Set the base")}}
		for _, o := range operations {
			rows = append(rows, widget.Row{Line: text.Of(text.Plain, "Modifier: "+string(o.op)), Note: text.Of(text.Faint, o.help)})
		}
		rows = append(rows, widget.Row{Line: text.Of(text.Plain, "Withdraw these modifiers")})
		s.stack.Pick(what, rows, func(row int) {
			switch row {
			case 0:
				s.askNumber("The base of "+what, s.box.Base(u.ID, stat.ID), "Set the base of "+what+" to", func(n int) ([]play.Event, error) {
					return s.box.SetBase(u.ID, stat.ID, n)
				})
			case len(rows) - 1:
				s.edit("Withdrew the sandbox's modifiers on "+what+".", func() ([]play.Event, error) { return s.box.Withdraw(u.ID, stat.ID) })
			default:
				s.askModifier(u.ID, stat.ID, what, operations[row-1].op, operations[row-1].suggestion)
			}
		})
	})
}

func (s *Screen) askModifier(who play.ActorID, stat, what string, op content.Operation, suggestion string) {
	s.stack.Ask(fmt.Sprintf("%s on %s", op, what), suggestion, longestNumber, func(typed string) error {
		amount, err := formula.ParseNum(strings.TrimSpace(typed))
		if err != nil {
			return errors.New("type a number, such as 5, -2 or 0.25")
		}
		return s.apply(fmt.Sprintf("Put %s = %s on %s.", op, amount, what), func() ([]play.Event, error) {
			return s.box.SetModifier(who, stat, op, amount)
		})
	})
}
