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
		Long: "Test runs the [scenario.NAME] tables in files and folders. A folder whose files need each other\n" +
			"is loaded as one pack. Otherwise each file is laid on its own over the standard content and any\n" +
			"--content. It exits with 1 if a scenario fails or a file has an error.",
		Example: "  gildfall test my-pack\n  gildfall test --only lava my-pack\n  gildfall test --content my-pack more-tests.toml",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, paths []string) error { return t.run(paths) },
	}
	cmd.Flags().BoolVarP(&t.verbose, "verbose", "v", false, "also name the scenarios that pass")
	cmd.Flags().StringVar(&t.only, "only", "", "run only the scenarios whose name has `TEXT` in it")
	return cmd
}

func (t *tester) run(paths []string) error {
	under, err := content.Load(t.packs...)
	if err != nil {
		return err
	}
	var suites []suite
	for _, path := range paths {
		found, err := t.suitesAt(path, under)
		if err != nil {
			return err
		}
		suites = append(suites, found...)
	}
	printFaults(t.err, under.Faults)
	if under.Catalog == nil {
		return errFault
	}
	for _, s := range suites {
		t.runSuite(s)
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

// suite is some files that are loaded together, and whose scenarios are to be run.
type suite struct {
	files []string
	pack  *content.Pack
}

func (s suite) holds(scenario *content.Scenario) bool {
	return slices.ContainsFunc(s.files, func(file string) bool { return sameFile(scenario.At.File, file) })
}

func (s suite) errors() int {
	n := 0
	for _, f := range s.pack.Faults {
		if f.Severity == content.Error {
			n++
		}
	}
	return n
}

// load lays a path over the tester's packs, and keeps only the faults that it adds.
func (t *tester) load(path string, files []string, under *content.Pack) (suite, error) {
	pack, err := content.Load(append(slices.Clip(t.packs), path)...)
	if err != nil {
		return suite{}, err
	}
	pack.Faults = slices.DeleteFunc(pack.Faults, func(f content.Fault) bool { return slices.Contains(under.Faults, f) })
	return suite{files, pack}, nil
}

// suitesAt makes a suite of each file at a path, or one of them all if they are a
// pack. They are if they have fewer errors together than apart, or if they load
// together and one has no scenario, and so can only be there for the others.
func (t *tester) suitesAt(path string, under *content.Pack) ([]suite, error) {
	files, err := content.Files(path)
	if err != nil {
		return nil, err
	}
	var apart []suite
	errorsApart, supporting := 0, false
	for _, file := range files {
		s, err := t.load(file, []string{file}, under)
		if err != nil {
			return nil, err
		}
		apart, errorsApart = append(apart, s), errorsApart+s.errors()
		supporting = supporting || !slices.ContainsFunc(s.pack.Scenarios, s.holds)
	}
	laidUnder := slices.ContainsFunc(t.packs, func(pack string) bool { return sameFile(pack, path) })
	if len(files) < 2 || laidUnder || errorsApart == 0 && !supporting {
		return apart, nil
	}
	together, err := t.load(path, files, under)
	if err == nil && together.errors() < max(errorsApart, 1) {
		return []suite{together}, nil
	}
	return apart, nil
}

// runSuite counts a suite that does not load as one failure.
func (t *tester) runSuite(tests suite) {
	pack := tests.pack
	if pack.Catalog == nil {
		printFaults(t.out, pack.Faults)
		t.failed++
		return
	}
	printFaults(t.err, pack.Faults)
	for _, s := range pack.Scenarios {
		if !tests.holds(s) || !strings.Contains(s.Name, t.only) {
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
