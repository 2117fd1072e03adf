package viewer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// jump pauses at a position.
func (v *viewer) jump(n int) {
	v.pause()
	v.seek(n)
}

// marks lists the position at which each battle, or each floor, begins.
func marks(find func(int) (int, bool)) []int {
	var positions []int
	for n, ok := find(1); ok; n, ok = find(len(positions) + 1) {
		positions = append(positions, n)
	}
	return positions
}

func (v *viewer) battles() []int { return marks(v.replay.FindBattle) }
func (v *viewer) floors() []int  { return marks(v.replay.FindFloor) }

// passed counts the marks at or before a position.
func passed(marks []int, position int) int {
	n, _ := slices.BinarySearch(marks, position+1)
	return n
}

// next goes to the following mark, and plays on if it was playing.
func (v *viewer) next(marks []int, what string) {
	if i := passed(marks, v.replay.At()); i < len(marks) {
		v.seek(marks[i])
	} else {
		v.warn("There is no later " + what + ".")
	}
}

// previous pauses, or playing on would make the next press find the same mark.
func (v *viewer) previous(marks []int, what string) {
	if i := passed(marks, v.replay.At()-1); i > 0 {
		v.jump(marks[i-1])
	} else {
		v.warn("There is no earlier " + what + ".")
	}
}

func (v *viewer) pickBattle() {
	v.pick("battle", v.battles(), func(n int, begun play.Event) string {
		return fmt.Sprintf("floor %d, %s", v.replay.Stamp(n).Depth, plural.Count(begun.Amount, "foe"))
	}, play.BattleBegan)
}

func (v *viewer) pickFloor() {
	v.pick("floor", v.floors(), func(_ int, arrived play.Event) string { return arrived.Thing.Label() }, play.Arrived)
}

// pick offers marks, each described from the event of that kind which made it.
func (v *viewer) pick(what string, marks []int, describe func(int, play.Event) string, kind play.Kind) {
	v.pause()
	if len(marks) == 0 {
		v.warn("This recording has no " + what + ".")
		return
	}
	rows := make([]widget.Row, len(marks))
	for i, n := range marks {
		rows[i].Line = text.Of(text.Strong, english.Capital(what)+" "+strconv.Itoa(i+1))
		rows[i].Note = text.Of(text.Faint, "turn "+strconv.Itoa(v.replay.Stamp(n).Turn))
		events := v.replay.Events(n)
		if at := slices.IndexFunc(events, func(e play.Event) bool { return e.Kind == kind }); at >= 0 {
			rows[i].Line = rows[i].Line.Add(text.Plain, ": "+describe(n, events[at]))
		}
	}
	v.menus.Stack.Pick("Jump to a "+what, rows, func(i int) { v.jump(marks[i]) })
}

func (v *viewer) askTurn() {
	const digits = 9
	v.pause()
	last := v.replay.Stamp(v.replay.Len()).Turn
	v.menus.Stack.Ask(fmt.Sprintf("Jump to a turn, from 0 to %d", last), "", digits, func(answer string) error {
		turn, err := strconv.Atoi(strings.TrimSpace(answer))
		n, found := v.replay.FindTurn(turn)
		if err != nil || turn < 0 || !found {
			return fmt.Errorf("that is not a turn: type a number from 0 to %d", last)
		}
		v.jump(n)
		return nil
	})
}
