package mapscreen_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/ui/internal/testpack"
	"gildfall/world"
)

// roomContent is added to the test pack for rooms that are drawn by hand.
const roomContent = `
[tile.room-well]
name = "well"
glyph = "o"
effects.enter = [["recover", "hp", 20], ["set-tile", "floor"]]

[tile.room-fire]
name = "bonfire"
glyph = "^"
effects.tick = [["damage", "true", 9]]

[tile.room-lava]
name = "slag lake"
glyph = "L"
walkable = false
effects.enter = [["damage", "true", 30]]

[tile.room-gap]
name = "gap"
glyph = "0"
walkable = false
effects.enter = [["damage", "true", 30, { when = '!has("flying")' }]]

[tile.room-mud]
name = "mud"
glyph = "m"
modifiers = [{ on = "speed", override = 1 }]

[status.room-wings]
name = "wings"
effects.equip = [["grant", "flying"]]

[furniture.room-idol]
name = "idol"
glyph = "I"
transmutable = true

[furniture.room-coffer]
name = "coffer"
glyph = "C"
uses = 1
remains = false
effects.use = [["gold", 5]]

[item.room-slam]
name = "slam"
kind = "magic"
natural = true
windup = true
range = 9
cost = { ap = 8 }
area = { shape = "burst", size = 1, affects = "foes" }
impacts = [{ damage = "true", power = 30 }]

[monster.room-giant]
name = "giant"
glyph = "G"
extends = ["trial-toad"]
stats = { speed = 0, maxhp = 900 }
equip = []
know = ["room-slam"]

[monster.room-post]
name = "post"
glyph = "P"
extends = ["trial-toad"]
stats = { speed = 0 }

[item.room-bomb]
name = "bomb"
kind = "disposable"
range = 9
area = { shape = "burst", size = 1, affects = "all" }
impacts = [{ damage = "true", power = 9 }]

[item.room-gust]
name = "gust"
kind = "disposable"
range = 9
effects.use = [["push", 2, { to = "other" }]]

[item.room-elixir]
name = "elixir"
kind = "disposable"
impacts = [{ recover = { hp = 10 } }]

`

var (
	roomTiles = map[rune]string{
		'#': "wall", '.': "floor", 'o': "room-well", '^': "room-fire",
		'~': "trial-magma", 'L': "room-lava", '0': "room-gap", 'm': "room-mud",
	}
	roomFurniture = map[rune]string{'I': "room-idol", 'C': "room-coffer"}
	roomMonsters  = map[rune]string{'G': "room-giant", 'P': "room-post"}
)

// room starts in the sandbox, with a drawing laid around the party, which is @.
func room(t *testing.T, drawing string, changes ...string) *player {
	cat := testpack.Catalog(t, append([]string{"[region.trial]", roomContent + "[region.trial]"}, changes...)...)
	box, err := lab.NewSandbox(cat, "1", testpack.Party())
	require.NoError(t, err)
	p := show(t, box)
	p.box = box
	rows, corner := strings.Fields(drawing), p.view().Party
	for y, row := range rows {
		if x := strings.IndexRune(row, '@'); x >= 0 {
			corner = corner.Sub(world.Point{X: x, Y: y})
		}
	}
	lay := func(legend map[rune]string, put func(string, world.Point) ([]play.Event, error)) {
		for y, row := range rows {
			for x, symbol := range row {
				if id, drawn := legend[symbol]; drawn {
					p.edit(func() ([]play.Event, error) { return put(id, corner.Add(world.Point{X: x, Y: y})) })
				}
			}
		}
	}
	lay(roomTiles, box.SetTile)
	lay(roomFurniture, box.AddFurniture)
	lay(roomMonsters, box.AddMonster)
	return p
}

func (p *player) edit(change func() ([]play.Event, error)) {
	p.t.Helper()
	var err error
	p.Do(func() { _, err = change() })
	require.NoError(p.t, err)
}

func (p *player) setTile(id string, at world.Point) {
	p.edit(func() ([]play.Event, error) { return p.box.SetTile(id, at) })
}

func (p *player) give(item string) {
	p.edit(func() ([]play.Event, error) { return p.box.AddItem(item) })
}

func (p *player) fly(rounds int) {
	for _, u := range p.view().Heroes {
		p.edit(func() ([]play.Event, error) { return p.box.SetStatus(u.ID, "room-wings", rounds) })
	}
}

// engage begins a fight with the knight where the party stood, and the witch a step
// from there.
func (p *player) engage(witch world.Point) *player {
	v := p.view()
	var commands []play.Command
	if v.Battle == nil {
		commands = append(commands, play.Command{Do: play.Engage, Target: v.Others[0].ID})
	}
	commands = append(commands, play.Command{Do: play.Place, Actor: v.Heroes[0].ID, At: v.Party},
		play.Command{Do: play.Place, Actor: v.Heroes[1].ID, At: v.Party.Add(witch)}, play.Command{Do: play.Ready})
	for _, c := range commands {
		p.edit(func() ([]play.Event, error) { return p.run.Do(c) })
	}
	return p
}

// prompt is the rows under the heroes, as one line.
func (p *player) prompt() string {
	return strings.Join(strings.Fields(strings.Join(strings.Split(p.Text(), "\n")[19:], " ")), " ")
}

// letterOf opens a list, reads the letter of a row and closes the list again.
func (p *player) letterOf(key, name string) string {
	p.t.Helper()
	p.Press(key)
	match := regexp.MustCompile(`│ . (\w) ` + name).FindStringSubmatch(p.Text())
	require.NotNil(p.t, match, p.Text())
	p.Press("Esc")
	return match[1]
}
