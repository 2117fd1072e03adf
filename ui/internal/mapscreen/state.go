package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// gameState answers questions about the run. It also holds what the screen
// remembers about the run, which is not saved.
type gameState struct {
	run           Run
	lastUse       map[play.ActorID]play.Command // by each hero in battle
	lastFoe       map[play.ActorID]play.ActorID // that each hero used something on
	placing       int                           // the hero being placed, by position in the party
	exploredDepth int                           // the floor last found to have nothing left to explore
	stairsChosen  play.Sign                     // those that the player last chose from the signs
	letters       map[string]*widget.Letters    // by list
}

func newGameState(run Run) gameState {
	return gameState{run: run, lastUse: map[play.ActorID]play.Command{}, lastFoe: map[play.ActorID]play.ActorID{}, letters: map[string]*widget.Letters{}}
}

func (g *gameState) view() *play.View { return g.run.Game().View() }

func (g *gameState) describer() *describe.Describer {
	return describe.New(g.run.Game().Catalog()).At(g.view())
}

func (g *gameState) narrator() *gamelog.Narrator { return gamelog.New(g.run.Game().Catalog()) }

// touchName is the game's verb for transmuting.
func (g *gameState) touchName() string { return g.run.Game().Catalog().Rules.TouchName }

// actor is the hero whose turn it is, or nil outside a fight.
func (g *gameState) actor() *play.Unit {
	if v := g.view(); v.Mode == play.Fighting {
		return v.Unit(v.Battle.Turn)
	}
	return nil
}

// hero is the one whose turn it is or who is being placed, or else the first.
func (g *gameState) hero() play.ActorID {
	v := g.view()
	switch {
	case v.Mode == play.Fighting:
		return v.Battle.Turn
	case len(v.Heroes) == 0:
		return 0
	case v.Mode == play.Preparing:
		return v.Heroes[g.placing%len(v.Heroes)].ID
	}
	return v.Heroes[0].ID
}

// here is where that hero stands, or outside battle the party.
func (g *gameState) here() world.Point {
	v := g.view()
	if u := v.Unit(g.hero()); u != nil && v.Battle != nil {
		return u.At
	}
	return v.Party
}

// turn tells one hero's turn from any other. It is zero outside a fight.
type turn struct {
	round int
	actor play.ActorID
}

func (g *gameState) turn() turn {
	if v := g.view(); v.Mode == play.Fighting {
		return turn{v.Battle.Round, v.Battle.Turn}
	}
	return turn{}
}

// foes lists those standing in sight, nearest first. In battle they are those fighting.
func (g *gameState) foes() []*play.Unit {
	v, here := g.view(), g.here()
	var foes []*play.Unit
	for i := range v.Others {
		if u := &v.Others[i]; u.Foe && u.Standing() && (u.Fighting || v.Battle == nil) {
			foes = append(foes, u)
		}
	}
	slices.SortStableFunc(foes, func(a, b *play.Unit) int { return a.At.Distance(here) - b.At.Distance(here) })
	return foes
}

func neighbour(p world.Point, dir world.Dir) world.Point {
	step, _ := dir.Step()
	return p.Add(step)
}

func itemsAt(v *play.View, p world.Point) []play.Item {
	var items []play.Item
	for _, pile := range v.Piles {
		if pile.At == p && pile.Gold == 0 {
			items = append(items, pile.Item)
		}
	}
	return items
}

func furnitureAt(v *play.View, p world.Point) *play.Furniture {
	if i := slices.IndexFunc(v.Furniture, func(f play.Furniture) bool { return f.At == p }); i >= 0 {
		return &v.Furniture[i]
	}
	return nil
}

func stairsAt(v *play.View, p world.Point) content.Stairs {
	if tile := v.Map.Tile(p); tile != nil {
		return tile.Stairs
	}
	return ""
}

func hasLevelToTake(v *play.View) bool {
	return slices.ContainsFunc(v.Heroes, func(u play.Unit) bool { return len(u.Choices) > 0 })
}
