package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/lab"
	"gildfall/saves"
)

// resumeFlags are --resume and --at, with which drive, sim and sandbox begin in the middle of a run.
type resumeFlags struct {
	file            string
	at              int
	wanted, atGiven bool // check sets them
}

func (f *resumeFlags) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "resume", "", "begin at the end of the run in `FILE`, which is left as it is")
	cmd.Flags().IntVar(&f.at, "at", 0, "with --resume, begin after command `N`")
}

// check refuses --resume together with any of the flags that set up a new game.
func (f *resumeFlags) check(cmd *cobra.Command, setup ...string) error {
	f.wanted, f.atGiven = cmd.Flags().Changed("resume"), cmd.Flags().Changed("at")
	switch {
	case f.atGiven && !f.wanted:
		return errors.New("--at needs --resume")
	case f.at < 0:
		return errNegativeCommand
	}
	for _, name := range setup {
		if f.wanted && cmd.Flags().Changed(name) {
			return fmt.Errorf("--resume and --%s cannot be used together", name)
		}
	}
	return nil
}

// resume finds the position that the flags name.
func (a *app) resume(f resumeFlags) (*position, error) {
	replay, err := saves.Watch(f.file)
	if err != nil {
		return nil, blame(err)
	}
	a.printDamage(replay, f.file)
	if f.at > replay.Len() {
		return nil, pastTheEnd("at", f.at, f.file, replay.Len())
	}
	if !f.atGiven {
		return positionOf(replay, f.file, replay.Len())
	}
	return positionOf(replay, f.file, f.at)
}

// position is a position of a run, and the file that it is from.
type position struct {
	*saves.Position
	file string
}

func positionOf(replay *saves.Replay, file string, n int) (*position, error) {
	at, err := replay.Position(n)
	if err != nil {
		return nil, faulty(err)
	}
	return &position{at, file}, nil
}

// contentAt is the content to go on under: the run's own, unless there are packs to try.
func (a *app) contentAt(from *position) (*content.Catalog, error) {
	if len(a.packs) == 0 {
		return from.Catalog(), nil
	}
	return a.loadPacksOrRun(a.packs)
}

func (p *position) gameUnder(cat *content.Catalog) (*game.Game, error) {
	g, err := p.Game(cat)
	if err != nil {
		return nil, faulty(fmt.Errorf("%s cannot go on under this content: %w", p.file, err))
	}
	return g, nil
}

// rerolled is a game at the position, with the dice of a seed.
func (p *position) rerolled(cat *content.Catalog, seed string) (*game.Game, error) {
	g, err := p.gameUnder(cat)
	if err == nil {
		lab.Reroll(g, seed)
	}
	return g, err
}
