package menu

import (
	"slices"
	"strings"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// keyTable lays a screen's keys out in two columns.
func (h *help) keyTable(width int) []text.Line {
	const gap = 2
	bound, screen := h.Stack.Keys, h.screen
	column := (width - gap) / 2
	actions := keys.InGame(h.cat, screen)
	var blocks [][]text.Line
	if screen&keys.Deciding != 0 {
		blocks = append(blocks, hanging(bound.Label(keys.North)+" "+bound.Label(keys.South), "select a choice", 0, column),
			hanging(bound.Label(keys.East), "read all about it", 0, column), hanging(bound.Label(keys.GoAhead), "take it", 0, column))
	} else if slices.Contains(actions, keys.North) {
		blocks = append(blocks, compass(bound, column))
	}
	labels := 0
	actions = slices.DeleteFunc(actions, func(a *keys.Action) bool { return a.Dir != "" })
	for _, a := range actions {
		labels = min(max(labels, widget.Width(bound.Labels(a))+1), column/5+1)
	}
	for _, a := range actions {
		blocks = append(blocks, hanging(bound.Labels(a), h.ActionHelp(h.cat, a), labels, column))
	}
	if screen&(keys.Playing|keys.Aiming) != 0 {
		blocks = append(blocks, hanging("Click", "travel, target or choose; a right click looks", labels, column))
	}
	half := (len(slices.Concat(blocks...)) + 1) / 2
	var left []text.Line
	for ; len(left) < half; blocks = blocks[1:] {
		left = append(left, blocks[0]...)
	}
	for i, row := range slices.Concat(blocks...) {
		left[i] = widget.Pad(left[i], column+gap).Join(row)
	}
	return left
}

// hanging sets help beside its keys, with later rows indented to match.
func hanging(label, help string, indent, width int) []text.Line {
	indent = min(max(indent, widget.Width(label)+1), width/2)
	rows := widget.Wrap(text.Of(text.Plain, help), width-indent)
	for i := range rows {
		rows[i] = widget.Pad(text.Of(text.Key, label), indent).Join(rows[i])
		label = ""
	}
	return rows
}

// compass draws the keys that step, each in its direction, and lists those that run.
func compass(bound *keys.Map, width int) []text.Line {
	const cell = 11
	labels := map[world.Point]string{}
	var runs []string
	for _, a := range keys.All() {
		step, moves := a.Dir.Step()
		switch {
		case moves && a.Runs:
			runs = append(runs, shortest(bound, a))
		case moves:
			labels[step] = bound.Labels(a)
		}
	}
	var rows []text.Line
	for y := -1; y <= 1; y++ {
		var row text.Line
		for x := -1; x <= 1; x++ {
			named := text.Of(text.Key, labels[world.Point{X: x, Y: y}])
			if x == 0 && y == 0 {
				named = text.Of(text.Plain, "  Move")
			}
			row = row.Join(widget.Pad(named, min(cell, width/3)))
		}
		rows = append(rows, row)
	}
	run := text.Of(text.Plain, "Run: ").Add(text.Key, strings.Join(runs, " "))
	if bound.Labels(keys.RunNorth) == keys.Defaults().Labels(keys.RunNorth) {
		run = run.Add(text.Plain, ", ").Add(text.Key, "Shift").Add(text.Plain, "-arrows")
	}
	return append(append(rows, widget.Wrap(run, width)...), nil)
}

func shortest(bound *keys.Map, a *keys.Action) string {
	best := bound.Label(a)
	for _, key := range bound.Keys(a) {
		if len(key.String()) < len(best) {
			best = key.String()
		}
	}
	return best
}
