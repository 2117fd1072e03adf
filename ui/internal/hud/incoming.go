package hud

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// Incoming is what the foes mean to do to one unit.
type Incoming struct {
	// Damage is the usual loss of health if every move lands.
	Damage int
	// CouldFell is set if the unit would fall should every move land, two of them at
	// their worst, with a round of its timed damage besides.
	CouldFell bool
}

// worstBlows is how many blows CouldFell takes to be criticals. If it took them all
// to be, the warning would nearly always show.
const worstBlows = 2

// IncomingTo totals some intents for one unit.
func IncomingTo(cat *content.Catalog, u *play.Unit, intents []play.Intent) Incoming {
	var in Incoming
	var beyondUsual []int
	worst, _ := TimedDamage(cat, u)
	for i := range intents {
		for _, move := range slices.Concat(intents[i].Moves(), intents[i].Again) {
			for _, o := range move.Outcomes {
				switch {
				case o.Unit != u.ID || o.Quiet:
				case wounds(o) && isFluke(move, o):
					beyondUsual = append(beyondUsual, o.Amount.Max)
				case wounds(o):
					in.Damage += usual(o)
					beyondUsual = append(beyondUsual, o.Amount.Max-usual(o))
				case o.Kind == play.Afflicted && takesHealth(cat, o.ID):
					worst += o.Amount.Max
				case o.Kind == play.Fell:
					in.CouldFell = true
				}
			}
		}
	}
	slices.Sort(beyondUsual)
	for _, more := range beyondUsual[max(len(beyondUsual)-worstBlows, 0):] {
		worst += more
	}
	in.CouldFell = in.CouldFell || u.Standing() && in.Damage+worst >= u.HP.Now
	return in
}

// TimedDamage is the health that a unit's afflictions will take as this round ends, and in all.
func TimedDamage(cat *content.Catalog, u *play.Unit) (round, all int) {
	for _, a := range u.Afflictions {
		if takesHealth(cat, a.Type) {
			round, all = round+a.Amount, all+a.Amount*a.Rounds
		}
	}
	return round, all
}

func takesHealth(cat *content.Catalog, damageType string) bool {
	def := cat.Damage.Get(damageType)
	return def == nil || def.Resource == content.HP
}

func (s *Scene) incoming(u *play.Unit) Incoming {
	if u.Foe || s.View.Mode != play.Fighting {
		return Incoming{}
	}
	return IncomingTo(s.Catalog, u, s.Intents)
}

// wounds reports whether an outcome is a loss of health.
func wounds(o play.Outcome) bool {
	return (o.Kind == play.Damaged || o.Kind == play.Spent) && o.ID == content.HP.String() && o.Amount.Max > 0
}

// isFluke reports whether an outcome befalls a bystander only by the rarest luck.
func isFluke(move play.IntendedMove, o play.Outcome) bool {
	return o.Chance == 1 && o.Unit != move.Target
}

// usual is an outcome's mean amount, given that it happens.
func usual(o play.Outcome) int {
	chance := max(o.Chance, 1)
	return min(max((o.Mean+chance/2)/chance, o.Amount.Min), o.Amount.Max)
}
