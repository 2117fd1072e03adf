package bot

import (
	"slices"

	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// random does anything that is legal. It is the baseline for the other bots,
// and reaches corners of the rules that they never do.
type random struct {
	game    Game
	dice    dice.Stream
	classes []string
	draft   []play.Command // the rest of the hero that it is making
}

// Next implements Bot.
func (r *random) Next([]play.Event) (play.Command, bool) {
	switch mode := r.game.Progress().Mode; {
	case mode.Over():
		return play.Command{}, false
	case mode == play.Chargen:
		if len(r.draft) == 0 {
			r.draft = partyCommands(r.game, r.classes)
		}
		c := r.draft[0]
		r.draft = r.draft[1:]
		return c, r.game.Check(c) == nil
	case mode == play.Exploring && r.dice.IntN(8) > 0:
		// Mostly it walks, or it would never leave the first room.
		dirs := world.Dirs()
		c := play.Command{Do: play.Move, Dir: dirs[r.dice.IntN(len(dirs))]}
		if r.game.Check(c) == nil {
			return c, true
		}
	}
	return r.anyLegal()
}

// anyLegal picks a verb and then one of its commands, so that a verb with many
// forms does not crowd out the rest.
func (r *random) anyLegal() (play.Command, bool) {
	legal := r.game.Legal()
	if len(legal) == 0 {
		return play.Command{}, false
	}
	var verbs []play.Verb
	for i := range legal {
		if !slices.Contains(verbs, legal[i].Do) {
			verbs = append(verbs, legal[i].Do)
		}
	}
	verb := verbs[r.dice.IntN(len(verbs))]
	legal = slices.DeleteFunc(legal, func(c play.Command) bool { return c.Do != verb })
	return legal[r.dice.IntN(len(legal))], true
}
