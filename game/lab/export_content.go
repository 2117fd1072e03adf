package lab

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gildfall/content"
)

// maxLoads bounds the search for the definitions that matter, since each try loads all content.
const maxLoads = 120

// pervasiveKinds are those whose definitions act without being named.
var pervasiveKinds = []string{"rules", "stat", "property", "damage", "resource", "var"}

// fitter finds the content with which a scenario passes.
type fitter struct {
	scenario string
	packs    []string
	overlays []content.Overlay
	loads    int
	fault    error // of the last try
}

// withContent returns a scenario's file, with as little of the content that it was played under as it
// needs in order to pass. A definition that is left out follows the standard content, or the packs.
func withContent(scenario string, played *content.Catalog, packs []string) (string, error) {
	under, err := content.Load(packs...)
	if err != nil {
		return "", err
	}
	if under.Catalog == nil {
		return "", under.Err()
	}
	f := fitter{scenario: scenario, packs: packs}
	if under.Catalog.Digest() != played.Digest() {
		f.overlays = content.Overlays(under.Catalog, played)
	}
	if f.passes(f.file(nil)) {
		return f.file(nil), nil
	}
	if len(f.overlays) > 0 {
		file, found := f.search(played)
		if found {
			return file, nil
		}
	}
	return "", fmt.Errorf("a scenario cannot hold all that this command rests on: %w", f.fault)
}

// search tries more and more of the difference, and cuts down the first that passes.
func (f *fitter) search(played *content.Catalog) (file string, found bool) {
	whole := f.scenario + contentHeading + "standalone = true\n"
	for _, tables := range played.Tables() {
		whole += "\n" + tables
	}
	// A game of its own is shorter written out than as a difference.
	if 2*len(whole) < len(f.file(f.overlays)) && f.passes(whole) {
		return whole, true
	}
	without := func(drop func(content.Overlay) bool) []content.Overlay {
		return slices.DeleteFunc(slices.Clone(f.overlays), drop)
	}
	pervasive := without(func(o content.Overlay) bool { return o.Removes || !slices.Contains(pervasiveKinds, o.Kind) })
	strict := f.scenario
	for _, kept := range [][]content.Overlay{nil, f.withNamed(pervasive, false), without(func(o content.Overlay) bool { return o.Removes }), f.overlays} {
		// Today's content may have stats that the run's lacked, and the command may move those too.
		for _, scenario := range []string{strict, strings.Replace(strict, nothingElse, "", 1)} {
			f.scenario = scenario
			if f.passes(f.file(kept)) {
				return f.file(f.fewest(kept)), true
			}
		}
	}
	return whole, f.passes(whole)
}

func (f *fitter) fewest(kept []content.Overlay) []content.Overlay {
	asManyAsHold(slices.Clone(kept), func(dropped []content.Overlay) bool {
		rest := slices.DeleteFunc(slices.Clone(kept), func(o content.Overlay) bool { return slices.Contains(dropped, o) })
		if f.loads >= maxLoads || !f.passes(f.file(rest)) {
			return false
		}
		kept = rest
		return true
	})
	return kept
}

// withNamed adds to some overlays those that they or the scenario name, and so on.
func (f *fitter) withNamed(kept []content.Overlay, onlyNew bool) []content.Overlay {
	mentioned, chosen := map[string]bool{}, map[content.Overlay]bool{}
	read := func(text string) {
		for _, word := range wordsOf(text) {
			mentioned[word] = true
		}
	}
	read(f.scenario)
	for _, o := range kept {
		chosen[o] = true
		read(o.Text)
	}
	for more := true; more; {
		more = false
		for _, o := range f.overlays {
			named := !slices.ContainsFunc(wordsOf(o.ID), func(word string) bool { return !mentioned[word] })
			if !chosen[o] && named && (o.New || !onlyNew && !o.Removes) {
				chosen[o], more = true, true
				read(o.Text)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(f.overlays), func(o content.Overlay) bool { return !chosen[o] })
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' })
}

const contentHeading = "\n# The run had other content than today's. This is the part of the difference that matters here.\n\n[pack]\nrelease = 2\n"

// file is the scenario with some overlays, and the new definitions without which it would not load.
func (f *fitter) file(kept []content.Overlay) string {
	var tables strings.Builder
	for _, o := range f.withNamed(kept, true) {
		tables.WriteString("\n" + o.Text)
	}
	if tables.Len() == 0 {
		return f.scenario
	}
	return f.scenario + contentHeading + tables.String()
}

func (f *fitter) passes(file string) bool {
	f.loads++
	pack, err := content.LoadTextOver(f.packs, "scenario", file)
	if err == nil {
		err = pack.Err()
	}
	if err == nil {
		// The file is the last to be loaded, so its scenario comes after any of the packs'.
		if failures := RunScenario(pack.Catalog, pack.Scenarios[len(pack.Scenarios)-1]).Failures; len(failures) > 0 {
			err = fmt.Errorf("%s", failures[0].Message)
		}
	}
	f.fault = err
	return err == nil
}
