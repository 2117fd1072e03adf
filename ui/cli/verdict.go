package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gildfall/game/play"
	"gildfall/internal/build"
	"gildfall/internal/plural"
	"gildfall/saves"
)

// The most fields that are printed of a divergence: alone, and as one of a list.
const (
	fieldsAlone  = 20
	fieldsInList = 5
)

func (a *app) printVerdict(v saves.Verdict) {
	commands := plural.Count(v.Commands, "command")
	checked := fmt.Sprintf("%d of %s checked", v.Commands-v.Unchecked, commands)
	switch {
	case !v.OK:
		a.printLine("%s: %s", v.File, v.Fault)
	case v.Unchecked > 0:
		a.printLine("%s: ok, %s, hash %s", v.File, checked, v.Hash)
	default:
		a.printLine("%s: ok, %s, hash %s", v.File, commands, v.Hash)
	}
	for _, note := range v.Notes {
		a.printLine("  note: %s", note)
	}
	if len(v.Divergences) > 0 {
		a.printDivergences(v)
		a.printLine("%s: %s; %s", v.File, countChanges(v.Divergences), checked)
	} else if v.Divergence != nil {
		a.printDivergence(v.Divergence)
	}
}

// printDivergence says all that is known of one.
func (a *app) printDivergence(d *saves.Divergence) {
	a.printBuild(d)
	a.printChange(d, fieldsAlone)
	recorded, present := eventLines(d.Recorded), eventLines(d.Present)
	if len(recorded)+len(present) > 0 {
		a.printEvents("recorded", recorded, present)
		a.printEvents("present", present, recorded)
	}
	a.printState(d, fieldsAlone)
	for frame := range strings.Lines(d.Stack) {
		a.printf("    %s", frame)
	}
}

// printDivergences gives each a few lines.
func (a *app) printDivergences(v saves.Verdict) {
	for i, d := range v.Divergences {
		if i > 0 || v.Fault != d.String() {
			a.printLine("%s: %s", v.File, d)
		}
		if i == 0 || d.Build != v.Divergences[i-1].Build {
			a.printBuild(d)
		}
		a.printChange(d, fieldsInList)
		if d.Do == nil {
			a.printState(d, fieldsInList)
		}
	}
}

func countChanges(divergences []*saves.Divergence) string {
	outcomes, workings := 0, 0
	for _, d := range divergences {
		switch {
		case d.Changed == saves.OutcomeChanged || d.OutcomeAt > 0:
			outcomes++
		case d.Changed == saves.WorkingChanged:
			workings++
		}
	}
	return fmt.Sprintf("%s, %d reaching the outcome and %d only in the working", plural.Count(len(divergences), "divergence"), outcomes, workings)
}

func (a *app) printBuild(d *saves.Divergence) {
	a.printLine("  recorded by %s; this is %s", cmp.Or(d.Build, "an unnamed build"), build.This())
}

func (a *app) printChange(d *saves.Divergence, most int) {
	if d.Do != nil {
		a.printLine("  command: %s", d.Do)
	}
	switch {
	case d.Changed == saves.OutcomeChanged:
		a.printLine("  the outcome changed")
	case d.OutcomeAt > 0:
		a.printLine("  only the working changed, until command %d", d.OutcomeAt)
	case d.Changed == saves.WorkingChanged:
		a.printLine("  only the working changed")
	}
	if len(d.Differences) > 0 {
		a.printLine("  fields, recorded -> present:")
		a.printFields(d.Differences, most)
	}
}

func (a *app) printState(d *saves.Divergence, most int) {
	if len(d.Fields) > 0 {
		a.printLine("  state after command %d, recorded -> present:", d.FieldsAt)
		a.printFields(d.Fields, most)
	}
}

func (a *app) printFields(fields []saves.Difference, most int) {
	for _, field := range fields[:min(len(fields), most)] {
		a.printLine("    %s: %s -> %s", field.Path, cmp.Or(field.Recorded, "(absent)"), cmp.Or(field.Present, "(absent)"))
	}
	if len(fields) > most {
		a.printLine("    and %d more, which --json lists", len(fields)-most)
	}
}

// printEvents numbers one side's events, and marks those that the other side lacks.
func (a *app) printEvents(side string, events, others []string) {
	a.printLine("  %s events: %d", side, len(events))
	for i, event := range events {
		mark := "!"
		if slices.Contains(others, event) {
			mark = " "
		}
		a.printLine("  %3d %s %s", i, mark, event)
	}
}

func eventLines(events []play.Event) []string {
	lines := make([]string, len(events))
	for i := range events {
		list := play.AppendEvents(nil, events[i:i+1])
		lines[i] = string(list[1 : len(list)-1])
	}
	return lines
}
