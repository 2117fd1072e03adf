package mapscreen

import (
	"cmp"
	"slices"
	"sync"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// risk finds what a command would do that the player should agree to first. Each
// method returns a warning, or nil.
type risk struct {
	screen   *Screen
	view     *play.View
	command  play.Command
	hero     *play.Unit           // who acts, or outside battle the first
	at       world.Point          // where the hero would then stand
	tile     *content.Tile        // there, or nil
	forecast func() play.Forecast // made when first asked for
}

func (s *Screen) risk(c play.Command) risk {
	v, at := s.view(), s.state.here()
	if c.Do == play.Move {
		at = neighbour(at, c.Dir)
	}
	forecast := sync.OnceValue(func() play.Forecast { return s.game().Preview(c) })
	return risk{s, v, c, v.Unit(s.state.hero()), at, v.Map.Tile(at), forecast}
}

// all joins the warnings. The longest comes last, since a prompt is cut at its end.
func (r risk) all() text.Line { return phrase.Join(" ", r.guardsRoused(), r.besidesGuards()) }

// guardsRoused warns of a step onto guarded ground, or of an attack on its guards.
func (r risk) guardsRoused() text.Line {
	if target := r.view.Unit(r.command.Target); r.command.Do == play.Engage && target != nil {
		return watchWarning(r.screen, watchOf(r.view, target))
	}
	if r.command.Do != play.Move {
		return nil
	}
	return watchWarning(r.screen, watchEntered(r.view, r.at))
}

// besidesGuards is all the warnings but that about guards.
func (r risk) besidesGuards() text.Line {
	return phrase.Join(" ", r.heroLost(), r.checkFollows(), r.thresholdCrossed(), r.allyHarmed(), r.useless(), r.allySwapped(), r.turnEnds(), r.badFormation(), r.boonWasted(), r.hazardEntered())
}

// heroLost warns of a command that is certain to cost the party a hero. A step is
// forecast only onto a tile that does something, and a rest not at all.
func (r risk) heroLost() text.Line {
	plainStep := r.command.Do == play.Move && (!r.enters() || len(r.tile.Triggered[content.OnEnter]) == 0)
	if plainStep || r.command.Do == play.Skip {
		return nil
	}
	return menu.CertainLoss(r.view, r.forecast())
}

// checkFollows gives the odds of a check that a touch or a use would lead to.
func (r risk) checkFollows() text.Line {
	if do := r.command.Do; do != play.Transmute && do != play.Use && do != play.Invoke {
		return nil
	}
	return phrase.Join(" ", explain.New(r.screen.game().Catalog()).Gambles(r.view, r.forecast())...)
}

// thresholdCrossed warns of a touch that would reach a threshold.
func (r risk) thresholdCrossed() text.Line {
	if r.command.Do != play.Transmute || crossings(r.forecast()) == 0 {
		return nil
	}
	moves, _ := meter.Moves(r.screen.game().Catalog(), r.view, cmp.Or(r.command.Actor, r.hero.ID), r.forecast().Outcomes)
	return phrase.Join(" ", moves...)
}

// useless warns of using something helpful when nothing would come of it, such as
// healing a hero who is not hurt.
func (r risk) useless() text.Line {
	if !r.meansToHelp() || len(r.forecast().Outcomes) > 0 {
		return nil
	}
	return text.Of(text.Warning, "That would do no good now.")
}

func (r risk) meansToHelp() bool {
	helps := func(e content.Effect) bool { return e.Helps() }
	switch r.command.Do {
	case play.Use:
		def := r.screen.state.ability(r.command).def
		return def != nil && def.Aim != content.AtFoe && (len(def.Impacts) > 0 || slices.ContainsFunc(def.Triggered[content.OnUse], helps))
	case play.Interact:
		f := furnitureAt(r.view, neighbour(r.at, r.command.Dir))
		return f != nil && slices.ContainsFunc(r.screen.game().Catalog().Furniture.Get(f.Def).Triggered[content.OnUse], helps)
	}
	return false
}

func (r risk) allyHarmed() text.Line {
	if r.command.Do != play.Use && r.command.Do != play.Invoke {
		return nil
	}
	allies := harmedAllies(r.view, r.command, r.forecast())
	if len(allies) == 0 {
		return nil
	}
	names := phrase.Each(allies, func(u *play.Unit) text.Line { return text.Of(text.Hero, u.Name) })
	return phrase.SayIn(text.Bad, "This can also harm {}!", phrase.List(names...))
}
