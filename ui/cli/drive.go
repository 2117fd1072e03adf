package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"gildfall/game"
	"gildfall/saves"
)

type driveFlags struct {
	seed, record string
	quick        bool
	setup        game.Setup // its party, campaign and difficulty
	resume       resumeFlags
}

func (a *app) driveCommand() *cobra.Command {
	var f driveFlags
	cmd := &cobra.Command{
		Use:   "drive",
		Short: "Play over standard input and output, in JSON",
		Long: `Play over standard input and output: a JSON command a line in, a JSON reply a
line out. The first reply comes before any input. Each has "events", "view" and
"legal", a list of commands that can be sent back as they are. A bad line gets a
reply with "error", and changes nothing. While the view has a "scene", an event
waits for an answer, and only the "command" of one of its choices is legal.

A line with "ask" in place of "do" is a question, and its reply has "answer":
  {"ask":"preview","command":{"do":"use","item":3,"target":9}}
  {"ask":"explain","actor":1,"name":"str"}     {"ask":"sheet","actor":1}
  {"ask":"suggest","class":"mage"}             {"ask":"reach"}
  {"ask":"threats"}                            {"ask":"hash"}
  {"ask":"intents"}

With --resume, play goes on from the end of a run, or with --at from after its Nth
command. That file is left as it is.

Nothing is written to the data folder. With --record, a run that FILE held is kept
beside it, and a reply has "notices" when FILE fails, recovers or is written again.`,
		Example: `  echo '{"do":"move","dir":"e"}' | gildfall drive --quick --seed 1
  gildfall drive --seed midas --record midas.run < commands.jsonl
  gildfall drive --resume midas.run --at 812 --record other-way.run`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.resume.check(cmd, "seed", "quick", "party", "campaign", "difficulty"); err != nil {
				return err
			}
			if cmd.Flags().Changed("party") && len(f.setup.Party) == 0 {
				return errNoClass
			}
			if !cmd.Flags().Changed("seed") {
				f.seed = saves.NewSeed()
			}
			if err := checkSeed(f.seed); err != nil {
				return err
			}
			return a.drive(f)
		},
	}
	cmd.Flags().StringVar(&f.seed, "seed", "", "play from `SEED`, a number or any word (default: one at random)")
	cmd.Flags().BoolVar(&f.quick, "quick", false, "start with a ready party, straight on the map")
	cmd.Flags().StringVar(&f.record, "record", "", "write the run to `FILE`")
	cmd.Flags().StringSliceVar(&f.setup.Party, "party", nil, "as --quick, with heroes of these `CLASSES`")
	_ = cmd.RegisterFlagCompletionFunc("party", completeClasses) // the flag exists
	addSetupFlags(cmd, &f.setup)
	f.resume.bind(cmd)
	return cmd
}

func (a *app) drive(f driveFlags) error {
	if f.resume.wanted {
		return a.driveOn(f)
	}
	cat, err := a.catalog()
	if err != nil {
		return err
	}
	setup := f.setup
	setup.Seed = f.seed
	if f.quick || len(setup.Party) > 0 {
		setup.Party, err = chooseParty(cat, setup.Party)
		if err != nil {
			return err
		}
	}
	if f.record != "" {
		return a.serveRecorded(saves.Create(f.record, cat, setup))
	}
	g, err := game.New(cat, setup)
	if err != nil {
		return err
	}
	return a.serve(driver{g, g.Do}, nil)
}

// driveOn goes on from a position of a run.
func (a *app) driveOn(f driveFlags) error {
	from, err := a.resume(f.resume)
	if err != nil {
		return err
	}
	cat, err := a.contentAt(from)
	if err != nil {
		return err
	}
	g, err := from.gameUnder(cat)
	switch {
	case err != nil:
		return err
	case f.record != "":
		return a.serveRecorded(from.Create(f.record, g))
	}
	return a.serve(driver{g, g.Do}, nil)
}

// serveRecorded serves a run that has just been created, unless that failed.
func (a *app) serveRecorded(run *saves.Run, err error) error {
	if err != nil {
		return err
	}
	err = a.serve(driver{run.Game(), run.Do}, &recording{run: run})
	err = cmp.Or(err, run.Close())
	a.printNotices(run.TakeNotices())
	return err
}

// recording is the file of drive --record.
type recording struct {
	run     *saves.Run
	failing bool
}

// news is what has happened to the file since it was last asked.
func (r *recording) news() []string {
	notices, trouble := r.run.TakeNotices(), r.run.Trouble()
	switch {
	case trouble != nil && !r.failing:
		notices = append(notices, fmt.Sprintf("%s: %v. Play goes on, and the file catches up when it can.", r.run.File(), trouble))
	case trouble == nil && r.failing:
		notices = append(notices, r.run.File()+" has caught up.")
	}
	r.failing = trouble != nil
	return notices
}
