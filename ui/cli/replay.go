package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"gildfall/saves"
	"gildfall/ui"
	"gildfall/ui/internal/viewer"
)

type replayFlags struct {
	verify, today, json, log, keepGoing bool

	cast     string
	at       int
	from, to int // the first and last command wanted; to is math.MaxInt if it was not given

	given func(flag string) bool
}

// replayTasks are the flags that each ask for something other than the viewer.
var replayTasks = []string{"verify", "log", "cast", "scenario", "json"}

// replayOptions are the other flags, each with the tasks that it serves. "" is the viewer.
var replayOptions = []struct {
	flag  string
	tasks []string
	hint  string
}{
	{"today", []string{"verify"}, "needs --verify"},
	{"keep-going", []string{"verify"}, "needs --verify"},
	{"at", []string{"", "scenario"}, "is for the viewer and --scenario; --from and --to bound the rest"},
	{"from", []string{"verify", "log", "cast"}, "needs --log, --cast or --verify; --at opens the viewer at a command"},
	{"to", []string{"verify", "log", "cast"}, "needs --log, --cast or --verify"},
}

func (a *app) replayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a run, or verify that runs replay exactly",
		Long: `Watch a run: play, pause, step, jump, reveal the map or take over.

With --log, print what happened, each line after the number of its command.
With --cast, write a recording that asciinema plays. --from and --to bound
both, and --verify.

With --at N --scenario, print a scenario file for gildfall test: the position after
command N, then the next command, with what it did as expectations.

With --verify, run each file (or each .run file in a folder) again without a
screen, and name the first command that goes differently. A run carries its own
content. With --today or --content it is run against the present content instead,
which shows what an edit changes. --keep-going lists a divergence between each two
snapshots, and says whether it changed the outcome or only the working.

With --json alone, print the file's records as plain JSON, one a line.`,
		Example: `  gildfall replay runs/seed-7.run
  gildfall replay runs/seed-7.run --log --from 780 --to 840
  gildfall replay runs/seed-7.run --at 812
  gildfall replay runs/seed-7.run --at 812 --scenario > bug.toml
  gildfall replay runs/seed-7.run --cast fight.cast --from 780 --to 840
  gildfall replay --verify runs
  gildfall replay --verify --content mypack runs/seed-7.run
  gildfall replay --json runs/seed-7.run`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			f.given = func(name string) bool {
				flag := cmd.Flags().Lookup(name)
				return flag.Changed && (flag.Value.Type() != "bool" || flag.Value.String() == "true")
			}
			if !f.given("to") {
				f.to = math.MaxInt
			}
			return a.replay(paths, f)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&f.at, "at", 0, "open the viewer after command `N`")
	flags.Bool("scenario", false, "with --at N, print command N+1 as a scenario file")
	flags.BoolVar(&f.log, "log", false, "print the log as text")
	flags.StringVar(&f.cast, "cast", "", "write an asciicast to `OUT`, or with - to standard output")
	flags.IntVar(&f.from, "from", 0, "begin with command `N`")
	flags.IntVar(&f.to, "to", 0, "end with command `N`")
	flags.BoolVar(&f.verify, "verify", false, "run the files again without a screen")
	flags.BoolVar(&f.keepGoing, "keep-going", false, "after a divergence, go on verifying from the next snapshot")
	flags.BoolVar(&f.today, "today", false, "verify against today's content, not the run's own")
	flags.BoolVar(&f.json, "json", false, "print a line of JSON for each file verified, or else for each record")
	return cmd
}

func (a *app) replay(paths []string, f replayFlags) error {
	task, err := f.task()
	switch {
	case err != nil:
		return err
	case len(paths) == 0:
		return errors.New("replay needs a run file; gildfall saves lists yours")
	case task == "verify":
		return a.verify(paths, f)
	case len(paths) > 1:
		return errors.New("replay takes one file, or several with --verify")
	case task == "json":
		return blame(saves.Export(a.out, paths[0]))
	}
	replay, err := saves.Watch(paths[0])
	if err != nil {
		return blame(err)
	}
	if err := f.within(paths[0], replay.Len()); err != nil {
		return err
	}
	if task != "" { // the viewer says so itself
		a.printDamage(replay, paths[0])
	}
	f.to = min(f.to, replay.Len())
	switch task {
	case "log":
		a.printLog(replay, f.from, f.to)
		return nil
	case "scenario":
		return a.printScenario(replay, paths[0], f)
	case "cast":
		return a.cast(replay, f.cast, f.from, f.to)
	}
	return a.watch(replay, f)
}

// task names what the flags ask for, or says why they make no sense together.
func (f replayFlags) task() (string, error) {
	task := ""
	for _, name := range replayTasks {
		switch {
		case !f.given(name), name == "json" && task == "verify":
		case task != "":
			return "", fmt.Errorf("--%s and --%s cannot be used together", task, name)
		default:
			task = name
		}
	}
	for _, option := range replayOptions {
		if f.given(option.flag) && !slices.Contains(option.tasks, task) {
			return "", fmt.Errorf("--%s %s", option.flag, option.hint)
		}
	}
	if min(f.at, f.from, f.to) < 0 {
		return "", errNegativeCommand
	}
	if f.from > f.to {
		return "", fmt.Errorf("--from %d comes after --to %d", f.from, f.to)
	}
	return task, nil
}

// within refuses a number that is past the end of a run.
func (f replayFlags) within(file string, commands int) error {
	for _, number := range []struct {
		flag string
		n    int
	}{{"at", f.at}, {"from", f.from}, {"to", f.to}} {
		if f.given(number.flag) && number.n > commands {
			return pastTheEnd(number.flag, number.n, file, commands)
		}
	}
	return nil
}

func (a *app) printLog(replay *saves.Replay, from, to int) {
	for n, entry := range viewer.Log(replay, from, to) {
		a.printf("%d\t%s\n", n, printable(entry.Line.String()))
	}
}

func (a *app) watch(replay *saves.Replay, f replayFlags) error {
	if a.needTerminal() != nil {
		return errors.New("watching a run needs a terminal; --log, --cast and --verify need none")
	}
	cat, err := a.catalog()
	if err != nil {
		return err
	}
	if f.given("at") {
		replay.Seek(f.at)
	} else {
		viewer.SeekStart(replay)
	}
	store := a.store()
	defer func() { a.printNotices(store.TakeNotices()) }() // those that no screen showed
	return blame(ui.Watch(store, cat, replay))
}
