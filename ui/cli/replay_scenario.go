package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"gildfall/game/lab"
	"gildfall/saves"
	"gildfall/ui/internal/gamelog"
)

// printScenario writes the position after a command, and the next command, as a scenario file.
func (a *app) printScenario(replay *saves.Replay, file string, f replayFlags) error {
	if !f.given("at") {
		return errors.New("--scenario needs --at N, to pin the command after the Nth; --log shows their numbers")
	}
	if f.at == replay.Len() {
		return fmt.Errorf("command %d is the last of %s, and a scenario needs the next: try --at %d", f.at, file, max(f.at-1, 0))
	}
	if _, err := a.catalog(); err != nil {
		return err
	}
	from, err := positionOf(replay, file, f.at)
	if err != nil {
		return err
	}
	if from.Next == nil {
		return faulty(fmt.Errorf("%s: command %d is missing from the file", file, f.at+1))
	}
	g, err := from.gameUnder(from.Catalog())
	if err != nil {
		return err
	}
	export, err := lab.ExportScenario(g, *from.Next, fmt.Sprintf("command-%d", f.at+1), a.packs)
	if err != nil {
		return faulty(fmt.Errorf("%s: command %d cannot be made a scenario: %w", file, f.at+1, err))
	}
	comments := []string{fmt.Sprintf("Command %d of %s (seed %s).", f.at+1, filepath.Base(file), g.Progress().Seed)}
	if from.Differs != "" {
		warning := "The run recorded something else (" + from.Differs + "). This is what the command does under today's rules."
		comments = append(comments, warning)
		a.printNotices([]string{warning})
	}
	if len(a.packs) > 0 {
		comments = append(comments, "Test it with --content "+strings.Join(a.packs, " --content ")+".")
	}
	for _, entry := range gamelog.New(from.Catalog()).Log(export.Events) {
		comments = append(comments, "  "+entry.Line.String())
	}
	for _, comment := range comments {
		a.printf("# %s\n", printable(comment))
	}
	a.printf("\n%s", export.Text)
	return nil
}
