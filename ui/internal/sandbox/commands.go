package sandbox

import (
	"fmt"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// command is the row of an edit that needs no definition. Its help is searched too.
func (s *Screen) command(name, help string, key *keys.Action, do func()) widget.Row {
	e := widget.Row{
		Line: text.Of(text.Plain, name), Search: help, ID: name, Choose: do,
		Detail: []text.Line{text.Of(text.Heading, name), nil, text.Of(text.Plain, help)},
	}
	if key != nil {
		e.Note = s.key(key)
	}
	return e
}

func (s *Screen) commands() []widget.Row {
	box, gold := s.box, s.catalog().Rules.GoldName
	simply := func(done string, change func() ([]play.Event, error)) func() {
		return func() { s.edit(done, change) }
	}
	asking := func(title string, now int, done string, set func(int) ([]play.Event, error)) func() {
		return func() { s.askNumber(title, now, done, set) }
	}
	v, floors := s.view(), fmt.Sprintf(", 1 to %d", s.catalog().Floors())
	rows := []widget.Row{
		widget.Heading("The party"),
		s.command("Restore the party", "Heals and revives every hero, clears what ails them, and mends all gear.", nil, simply("The party is restored.", box.Restore)),
		s.command("Set the level", "Sets the party's level. Each level gained offers its perks as usual.", nil, asking("The party's level", v.Level, "Set the level to", box.SetLevel)),
		s.command("Set the "+gold, "Fills or empties the purse.", nil, asking(english.Capital(gold)+" in the purse", v.Gold, "Set the "+gold+" to", box.SetGold)),
		s.command("Set a stat or modifier", "Sets a base stat of a hero or foe, or puts a modifier on it. Searching for the stat does the same.", nil, s.pickStat),
	}
	for _, r := range content.Resources() {
		if r == content.Stress && !s.catalog().Features.Stress {
			continue
		}
		rows = append(rows, s.command("Set "+r.String(), "Sets this resource of a hero or foe, up to its maximum.", nil, func() { s.changeResource(s.catalog().Resource(r)) }))
	}
	rows = append(rows, widget.Heading("The place and time"))
	if s.catalog().Features.DayNight {
		rows = append(rows,
			s.command("Make it day", "Moves the clock to dawn.", nil, simply("It is dawn.", func() ([]play.Event, error) { return box.SetClock(0) })),
			s.command("Make it night", "Moves the clock to dusk.", nil, simply("It is dusk.", func() ([]play.Event, error) { return box.SetClock(s.catalog().Rules.DayLength) })),
			s.command("Set the clock", "Sets the time of day, in turns after dawn.", nil, s.askClock))
	}
	return append(rows,
		s.command("Go to a floor", "Jumps to a freshly generated floor of the dungeon at any depth, with its map revealed.", nil, asking("Which floor"+floors, v.Depth, "Went to floor", box.GoToFloor)),
		s.command("Go to the test room", "Jumps to an empty test room. Formulas there see the depth that you give.", nil, asking("At what depth"+floors, v.Depth, "Went to a test room at depth", box.GoToRoom)),
		s.command("Set the seed", "Changes the seed that floors are generated from, and rolls other dice.", nil, s.askSeed),
		s.command("Clear a cell", "Removes the foe, furniture and items on a cell, or else its tile.", nil, s.clearCell),
		s.command("Remove all foes", "Takes every foe off this floor, which ends any battle.", nil, simply("The foes are gone.", box.RemoveFoes)),
		widget.Heading("The sandbox"),
		s.command("Retry", "Takes back all play since the last edit, with the same dice: change a pack, then fight the same fight again.", keys.Retry, s.retry),
		s.command("Undo", "Takes back the last edit, and all play since.", nil, simply("Undid the last edit.", box.Undo)),
		s.command("Show faults", "Lists the errors and warnings of the packs as they were last saved.", keys.ShowFaults, s.showFaults),
		s.command("Quit", "Leaves the sandbox. Nothing is saved.", keys.SaveQuit, s.mapScreen.Quit),
	)
}

func (s *Screen) askClock() {
	rules, v := &s.catalog().Rules, s.view()
	day := rules.DayLength + rules.NightLength
	now := rules.DayLength - v.Until
	if v.Night {
		now = day - v.Until
	}
	title := fmt.Sprintf("Turns after dawn; night is %d to %d", rules.DayLength, day-1)
	s.askNumber(title, now, "Set the clock to", s.box.SetClock)
}

func (s *Screen) askSeed() {
	const longest = 64
	s.stack.Ask("A number or any word", s.view().Seed, longest, func(seed string) error {
		return s.apply("Set the seed to "+strconv.Quote(seed)+".", func() ([]play.Event, error) { return s.box.SetSeed(seed) })
	})
}

func (s *Screen) clearCell() {
	s.mapScreen.PickCell(text.Of(text.Plain, "Which cell is to be cleared?"), func(at world.Point) {
		s.edit("Cleared the cell.", func() ([]play.Event, error) { return s.box.Clear(at) })
	})
}
