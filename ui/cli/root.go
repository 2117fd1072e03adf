// Package cli is the command line: the game itself, and a subcommand for each
// tool that designers and testers use.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

// The exit statuses.
const (
	exitOK    = 0
	exitFault = 1 // what was examined is at fault
	exitUsage = 2 // wrong usage, a path that cannot be opened, or output that cannot be written

	exitSignal = 128 // plus the number of the signal that cut the work short, as shells have it
)

func init() {
	// On Windows, cobra would otherwise refuse to run when the program is double-clicked.
	cobra.MousetrapHelpText = ""
}

// interrupted ends a command that a signal cut short, once it has said so.
type interrupted struct{ signal syscall.Signal }

func (i interrupted) Error() string { return i.signal.String() }

// errFault ends a command that has already said what is at fault.
var errFault = errors.New("at fault")

// fault is an error in what was examined, as opposed to one in how we were called.
type fault struct{ error }

func (f fault) Unwrap() error { return f.error }

func faulty(err error) error { return fault{err} }

// Run runs the program with the arguments that follow its name, and returns its
// exit status.
func Run(args []string, in io.Reader, out, errOut io.Writer) int {
	results := &output{Writer: out}
	a := &app{in: in, out: results, err: errOut}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	err := root.Execute()
	if results.err != nil {
		err = fmt.Errorf("cannot write the output: %w", results.err)
	}
	var stopped interrupted
	switch {
	case err == nil:
		return exitOK
	case errors.As(err, &stopped):
		return exitSignal + int(stopped.signal)
	case errors.Is(err, errFault):
		return exitFault
	}
	_, _ = fmt.Fprintln(errOut, "gildfall:", err)
	if errors.As(err, new(fault)) {
		return exitFault
	}
	return exitUsage
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "gildfall",
		Short:         "A party-based roguelike for the terminal",
		Args:          refuseUnknownCommand,
		SilenceErrors: true,
		SilenceUsage:  true,

		SuggestionsMinimumDistance: 2,
	}
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.err)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	flags := root.PersistentFlags()
	flags.StringArrayVar(&a.packs, "content", nil, "lay the pack at `PATH` over the standard content (repeatable)")
	flags.StringVar(&a.dataDir, "data-dir", "", "keep runs, scores and settings in `DIR`")
	_ = root.MarkPersistentFlagDirname("data-dir") // the flag exists
	a.addPlay(root)
	addVersion(root)
	root.AddCommand(
		a.checkCommand(),
		a.testCommand(),
		a.showCommand(),
		a.schemaCommand(),
		a.packCommand(),
		a.diffCommand(),
		a.seedsCommand(),
		a.sandboxCommand(),
		a.simCommand(),
		a.arenaCommand(),
		a.replayCommand(),
		a.driveCommand(),
		a.savesCommand(),
	)
	addBuiltIns(root)
	return root
}

// addBuiltIns adds cobra's own commands now, so that they can have examples, and
// so that a wrong argument to one is wrong usage.
func addBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  gildfall help replay"
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if found, _, _ := root.Find(args); found == root {
					return refuseUnknownCommand(root, args)
				}
				return nil
			}
		case "completion":
			cmd.Example = "  source <(gildfall completion bash)"
			cmd.RunE = func(*cobra.Command, []string) error { return cmd.Help() }
		}
	}
}

// refuseUnknownCommand says in one line what cobra would say in five.
func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("unknown command %q: did you mean %s?", args[0], strings.Join(near, " or "))
	}
	return fmt.Errorf("unknown command %q (see gildfall --help)", args[0])
}
