package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/ui/internal/gamelog"
)

// tester runs scenario files and keeps the score.
type tester struct {
	*app
	verbose        bool
	only           string
	passed, failed int
}

func (a *app) testCommand() *cobra.Command {
	t := tester{app: a}
	cmd := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run scenario files",
		Long: "Test runs the [scenario.NAME] tables in files and folders. Each file is laid on its own over the\n" +
			"standard content and any --content. It exits with 1 if a scenario fails or a file has an error.",
		Example: "  gildfall test my-pack\n  gildfall test --content my-pack --only lava my-pack/tests.toml",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, paths []string) error { return t.run(paths) },
	}
	cmd.Flags().BoolVarP(&t.verbose, "verbose", "v", false, "also name the scenarios that pass")
	cmd.Flags().StringVar(&t.only, "only", "", "run only the scenarios whose name has `TEXT` in it")
	return cmd
}

func (t *tester) run(paths []string) error {
	var files []string
	for _, path := range paths {
		found, err := content.Files(path)
		if err != nil {
			return err
		}
		files = append(files, found...)
	}
	under, err := content.Load(t.packs...)
	if err != nil {
		return err
	}
	printFaults(t.err, under.Faults)
	if under.Catalog == nil {
		return errFault
	}
	for _, file := range files {
		pack, err := content.Load(append(slices.Clip(t.packs), file)...)
		if err != nil {
			return err
		}
		pack.Faults = slices.DeleteFunc(pack.Faults, func(f content.Fault) bool { return slices.Contains(under.Faults, f) })
		t.runFile(file, pack)
	}
	t.printf("%d passed, %d failed\n", t.passed, t.failed)
	switch {
	case t.failed > 0:
		return errFault
	case t.passed == 0:
		return faulty(errors.New("there was no scenario to run"))
	}
	return nil
}

// runFile counts a file that does not load as one failure.
func (t *tester) runFile(file string, pack *content.Pack) {
	if pack.Catalog == nil {
		printFaults(t.out, pack.Faults)
		t.failed++
		return
	}
	printFaults(t.err, pack.Faults)
	for _, s := range pack.Scenarios {
		if !sameFile(s.At.File, file) || !strings.Contains(s.Name, t.only) {
			continue
		}
		trial := lab.RunScenario(pack.Catalog, s)
		for _, f := range trial.Failures {
			t.printf("%s:%d:%d: FAIL %s: %s\n", f.File, f.Line, f.Column, s.Name, f.Message)
		}
		if len(trial.Failures) > 0 {
			t.failed++
			for _, entry := range gamelog.New(pack.Catalog).Log(trial.Events) {
				t.printf("    %s\n", entry.Line)
			}
			continue
		}
		t.passed++
		if t.verbose {
			t.printf("%s:%d: ok %s\n", s.At.File, s.At.Line, s.Name)
		}
	}
}

// sameFile sees through the two spellings of a file that is also part of a pack.
func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return a == b || firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
