package viewer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// jump pauses at a position.
func (v *viewer) jump(n int) {
	v.pause()
	v.seek(n)
}

// step goes some commands on or back. A single step forward flashes, as it did in play.
func (v *viewer) step(commands int) {
	before := v.replay.At()
	v.jump(before + commands)
	if v.replay.At() == before+1 {
		v.flash.Start(v.clock, v.flashes())
	}
}

// marked lists the landmarks of one kind.
func (v *viewer) marked(kind play.Kind) []landmark {
	return slices.DeleteFunc(slices.Clone(v.landmarks()), func(l landmark) bool { return l.kind != kind })
}

func positionsOf(landmarks []landmark) []int {
	positions := make([]int, len(landmarks))
	for i, l := range landmarks {
		positions[i] = l.at
	}
	return positions
}

// passed counts the positions at or before one.
func passed(positions []int, position int) int {
	n, _ := slices.BinarySearch(positions, position+1)
	return n
}

// next goes to the following landmark of a kind, and plays on if it was playing.
func (v *viewer) next(kind play.Kind, what string) {
	positions := positionsOf(v.marked(kind))
	if i := passed(positions, v.replay.At()); i < len(positions) {
		v.seek(positions[i])
	} else {
		v.warn("There is no later " + what + ".")
	}
}

// previous pauses, or playing on would make the next press find the same one.
func (v *viewer) previous(kind play.Kind, what string) {
	positions := positionsOf(v.marked(kind))
	if i := passed(positions, v.replay.At()-1); i > 0 {
		v.jump(positions[i-1])
	} else {
		v.warn("There is no earlier " + what + ".")
	}
}

// pick offers landmarks, with the cursor on the next to come.
func (v *viewer) pick(title string, landmarks []landmark) {
	v.pause()
	rows := make([]widget.Row, len(landmarks))
	for i, l := range landmarks {
		rows[i] = widget.Row{Line: l.line, Note: text.Line{}.Addf(text.Faint, "command %d", l.at), Choose: func() { v.jump(l.at) }}
	}
	coming := min(passed(positionsOf(landmarks), v.replay.At()), len(rows)-1)
	v.menus.Stack.Offer(widget.Picker{Title: title, Rows: rows, Selected: coming})
}

func (v *viewer) askTurn() { v.ask("turn", v.replay.Stamp(v.replay.Len()).Turn, v.replay.FindTurn) }

func (v *viewer) askCommand() {
	v.ask("command", v.replay.Len(), func(n int) (int, bool) { return n, n <= v.replay.Len() })
}

// ask jumps to the position that find gives for a number.
func (v *viewer) ask(what string, last int, find func(int) (int, bool)) {
	const digits = 9
	v.pause()
	v.menus.Stack.Ask(fmt.Sprintf("Jump to a %s, from 0 to %d", what, last), "", digits, func(answer string) error {
		number, err := strconv.Atoi(strings.TrimSpace(answer))
		n, found := find(number)
		if err != nil || number < 0 || !found {
			return fmt.Errorf("that is not a %s: type a number from 0 to %d", what, last)
		}
		v.jump(n)
		return nil
	})
}
