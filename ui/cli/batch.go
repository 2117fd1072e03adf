package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"gildfall/game/bot"
	"gildfall/game/sim"
	"gildfall/internal/plural"
)

// batchOptions are the flags that sim and arena share.
type batchOptions struct {
	seeds, bot, habit string
	party, against    []string
	jobs              int
	asJSON, details   bool
	only              string // one seed to play in place of seeds, whatever it looks like
}

func (o *batchOptions) bind(cmd *cobra.Command, seeds string) {
	flags := cmd.Flags()
	flags.StringVar(&o.seeds, "seeds", seeds, "the `SEEDS` to play, such as 1-200,midas")
	flags.StringVar(&o.bot, "bot", bot.Tactician, "the `BOT` that plays: "+strings.Join(bot.Names(), ", "))
	flags.StringVar(&o.habit, "habit", "", "force a `HABIT` on the bot: "+strings.Join(habitNames(), ", "))
	flags.StringSliceVar(&o.party, "party", nil, "the heroes, as `CLASS,...` (default: the quick party)")
	flags.StringArrayVar(&o.against, "against", nil, "also play each seed with the pack at `PATH` in place of --content, and compare (repeatable)")
	flags.IntVar(&o.jobs, "jobs", 0, "play `N` seeds at once (default: one for each core)")
	flags.BoolVar(&o.asJSON, "json", false, "print a line of JSON for each seed, instead of the report")
	flags.BoolVar(&o.details, "details", false, "with --json, add everything that the report is made from")
	// The flags exist, which is all that these calls check.
	_ = cmd.RegisterFlagCompletionFunc("bot", cobra.FixedCompletions(bot.Names(), cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("habit", cobra.FixedCompletions(habitNames(), cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("party", completeClasses)
}

func habitNames() []string {
	var names []string
	for _, habit := range bot.Habits() {
		names = append(names, string(habit))
	}
	return names
}

// trials loads the one or two sets of content, and checks the options against them.
func (a *app) trials(cmd *cobra.Command, o *batchOptions) ([]sim.Trial, error) {
	if err := (bot.Options{Name: o.bot, Habit: bot.Habit(o.habit)}).Check(); err != nil {
		return nil, err
	}
	switch {
	case cmd.Flags().Changed("jobs") && o.jobs < 1:
		return nil, errors.New("--jobs must be at least 1")
	case cmd.Flags().Changed("party") && len(o.party) == 0:
		return nil, errNoClass
	}
	sets := [][]string{a.packs}
	if len(o.against) > 0 {
		sets = append(sets, o.against)
	}
	var trials []sim.Trial
	for _, packs := range sets {
		cat, err := a.loadPacksOrRun(packs)
		if err != nil {
			return nil, err
		}
		party, err := chooseParty(cat, o.party)
		if err != nil {
			return nil, err
		}
		trials = append(trials, sim.Trial{Catalog: cat, Bot: o.bot, Habit: bot.Habit(o.habit), Party: party, Details: o.details || !o.asJSON})
	}
	return trials, nil
}

// collectSeldom suits the garbage collector to batch work, and returns the undoing
// of that. The live heap is a few megabytes, so by default it would never rest.
func collectSeldom() (restore func()) {
	usual := debug.SetGCPercent(800)
	return func() { debug.SetGCPercent(usual) }
}

// runBatch plays the seeds and prints their lines or their report. On Ctrl-C it
// prints what it has. follow may add to a result that the report will name.
func (a *app) runBatch(o *batchOptions, trials []sim.Trial, follow func(context.Context, sim.Trial, *sim.Result)) error {
	seeds, err := parseSeeds(o.seeds)
	if err != nil {
		return err
	}
	if o.only != "" {
		seeds = []string{o.only}
	}
	defer collectSeldom()()
	ctx, stop := untilInterrupted()
	defer stop()

	jobs := min(o.jobs, 64*runtime.GOMAXPROCS(0))
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	report := sim.NewReport(trials)
	bar := a.progressBar(len(seeds), o.asJSON && isTerminal(a.out))
	err = sim.Batch(ctx, trials, seeds, jobs, func(results []sim.Result) error {
		for i := range results {
			if follow != nil && report.Names(results[i]) {
				follow(ctx, trials[i], &results[i])
			}
			if o.asJSON {
				if err := a.printJSON(results[i]); err != nil {
					return err
				}
			}
		}
		err := report.Add(results)
		_ = bar.Add(1) // progress is not worth failing for
		bar.Describe(fmt.Sprintf("%d won", report.Wins()))
		return err
	})
	_ = bar.Clear()
	if err != nil && ctx.Err() == nil {
		return err
	}
	if report.Seeds() < len(seeds) {
		_, _ = fmt.Fprintf(a.err, "Interrupted after %d of %s.\n", report.Seeds(), plural.Count(len(seeds), "seed"))
	}
	if !o.asJSON {
		a.printf("%s", report)
	}
	if report.Seeds() < len(seeds) && report.Crashes() == 0 {
		return context.Cause(ctx)
	}
	return crashes(report)
}

// untilInterrupted returns a context that Ctrl-C or SIGTERM cancels, with that
// signal as its cause. A second signal ends the program at once.
func untilInterrupted() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM)
	go func() {
		defer signal.Stop(signals)
		select {
		case s := <-signals:
			cancel(interrupted{s.(syscall.Signal)})
		case <-ctx.Done():
		}
	}()
	return ctx, func() { cancel(nil) }
}

func crashes(report *sim.Report) error {
	if n := report.Crashes(); n > 0 {
		return faulty(fmt.Errorf("the game crashed on %s", plural.Count(n, "seed")))
	}
	return nil
}

// progressBar shows how far a batch has got on standard error, if that is a terminal.
func (a *app) progressBar(seeds int, hidden bool) *progressbar.ProgressBar {
	out := a.err
	if hidden || !isTerminal(out) {
		out = io.Discard
	}
	return progressbar.NewOptions(seeds, progressbar.OptionSetWriter(out), progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionSetWidth(24), progressbar.OptionShowCount(), progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish(),
		progressbar.OptionUseANSICodes(runtime.GOOS != "windows")) // clears the whole line, an echoed ^C included
}
