package world_test

import (
	"slices"
	"strings"
	"testing"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"codeberg.org/anaseto/gruid/rl"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/world"
	"gildfall/world/dice"
)

// grid panics if it is asked about a cell that it does not have.
type grid struct {
	world.Size
	rows []string
}

func drawn(rows ...string) *grid {
	return &grid{world.Size{Width: len(rows[0]), Height: len(rows)}, rows}
}

func scattered(seed int, size world.Size, percent int) *grid {
	rng := dice.New(uint64(seed), "grid", 0)
	rows := make([]string, size.Height)
	for y := range rows {
		for range size.Width {
			if rng.D100() <= percent {
				rows[y] += "#"
			} else {
				rows[y] += "."
			}
		}
	}
	return drawn(rows...)
}

func (g *grid) wall(p world.Point) bool { return g.rows[p.Y][p.X] == '#' }
func (g *grid) open(p world.Point) bool { return g.rows[p.Y][p.X] != '#' }

func (g *grid) find(symbol string) world.Point {
	return g.At(strings.Index(strings.Join(g.rows, ""), symbol))
}

// only redraws the grid with nothing but the given cells.
func (g *grid) only(cells []world.Point) []string {
	rows := make([]string, g.Height)
	for i := range g.Area() {
		if p := g.At(i); slices.Contains(cells, p) {
			rows[p.Y] += g.rows[p.Y][p.X : p.X+1]
		} else {
			rows[p.Y] += " "
		}
	}
	return rows
}

// pather lets gruid search a grid, as a second opinion.
type pather struct {
	*grid
	around paths.Neighbors
}

func (g *pather) Neighbors(p gruid.Point) []gruid.Point {
	return g.around.All(p, func(q gruid.Point) bool { return g.Has(world.Point(q)) && g.open(world.Point(q)) })
}

func TestSightLightsWallsAndStopsAtThemAndAtItsRadius(t *testing.T) {
	g := drawn(
		"#########",
		"#.@.#....",
		"#...#....",
		"#.#.#....",
		"#...#....",
		"#...#....",
	)
	var sight world.Sight
	assert.Equal(t, []string{
		"#####    ",
		"#.@.#    ",
		"#...#    ",
		"#.#.#    ",
		"#. .#    ",
		"         ",
	}, g.only(sight.From(g.Size, g.find("@"), 3, g.wall)))
	assert.Equal(t, []world.Point{g.find("@")}, sight.From(g.Size, g.find("@"), 0, g.wall))
	assert.Empty(t, sight.From(g.Size, world.Point{X: -1}, 3, g.wall))
}

func TestSightAgreesWithTheLibraryThatItStandsInFor(t *testing.T) {
	var sight world.Sight
	for seed := range 40 {
		g := scattered(seed, world.Size{Width: 1 + seed%19, Height: 16 - seed%16}, seed)
		fov := rl.NewFOV(gruid.NewRange(0, 0, g.Width, g.Height))
		for i := range g.Area() {
			eye, radius := g.At(i), 1+i%12
			want := fov.SSCVisionMap(gruid.Point(eye), radius, func(p gruid.Point) bool { return g.open(world.Point(p)) }, true)
			got := sight.From(g.Size, eye, radius, g.wall)
			if slices.ContainsFunc(got, func(p world.Point) bool { return !fov.Visible(gruid.Point(p)) }) || len(got) != len(want) {
				t.Fatalf("seed %d, from %v:\n%s", seed, eye, strings.Join(g.only(got), "\n"))
			}
		}
	}
}

func TestClearIsSymmetricAndAgreesWithSight(t *testing.T) {
	var sight world.Sight
	for seed := range 30 {
		g := scattered(seed, world.Size{Width: 9 + seed%9, Height: 17 - seed%7}, 5+seed)
		for i := range g.Area() {
			eye := g.At(i)
			seen := make([]bool, g.Area())
			for _, p := range sight.From(g.Size, eye, 20, g.wall) {
				seen[g.Index(p)] = true
			}
			for j := range g.Area() {
				p := g.At(j)
				if got := world.Clear(eye, p, g.wall); got != world.Clear(p, eye, g.wall) || g.open(p) && got != seen[j] {
					t.Fatalf("from %v to %v, Clear says %t and Sight %t\n%s", eye, p, got, seen[j], strings.Join(g.rows, "\n"))
				}
			}
		}
	}
}

func TestFloodStepsAndPathsAreTheShortest(t *testing.T) {
	var flood world.Flood // one for all, so that old marks must not leak
	for seed := range 60 {
		g := scattered(seed, world.Size{Width: 1 + seed%17, Height: 1 + seed%11}, seed)
		sources, limit := []world.Point{g.At(0), g.At(g.Area() / 2)}, []int{0, 3, 1000}[seed%3]
		second := paths.NewPathRange(gruid.NewRange(0, 0, g.Width+1, g.Height))
		second.BreadthFirstMap(&pather{grid: g}, []gruid.Point{gruid.Point(sources[0]), gruid.Point(sources[1])}, limit)

		cells := flood.Fill(g.Size, sources, limit, g.open)
		require.True(t, slices.IsSortedFunc(cells, func(a, b world.Point) int { return flood.Steps(a) - flood.Steps(b) }))
		for i := range g.Area() {
			p := g.At(i)
			want := second.BreadthFirstMapAt(gruid.Point(p))
			if want > limit {
				require.True(t, flood.Steps(p) == -1 && flood.Path(p) == nil && !slices.Contains(cells, p))
				continue
			}
			path := flood.Path(p)
			require.Equal(t, []int{want, want}, []int{flood.Steps(p), len(path)}, "seed %d, %v", seed, p)
			for k, q := range path {
				require.True(t, g.open(q) && flood.Steps(q) == k+1 && (k == 0 || q.Distance(path[k-1]) == 1))
			}
		}
	}
}

func TestAPathAcrossOpenGroundLooksStraight(t *testing.T) {
	g := drawn("a.........", "..........", "..........", ".........b", "..........")
	var flood world.Flood
	flood.Fill(g.Size, []world.Point{g.find("a")}, -1, g.open)
	assert.Equal(t, []string{" .        ", "  ...     ", "     ...  ", "        .b", "          "}, g.only(flood.Path(g.find("b"))))
}

func TestSeekStopsAtTheGoalThatIsTheShortestWalk(t *testing.T) {
	g := drawn("x#@...y...", ".#........", ".########.", "..........")
	goal := func(p world.Point) bool { return g.rows[p.Y][p.X] >= 'x' }
	var flood world.Flood
	found, ok := flood.Seek(g.Size, g.find("@"), -1, g.open, goal)
	require.True(t, ok)
	assert.Equal(t, g.find("y"), found)
	assert.Len(t, flood.Path(found), 4)
	assert.Equal(t, -1, flood.Steps(g.find("x")))

	_, ok = flood.Seek(g.Size, g.find("@"), 3, g.open, goal)
	assert.False(t, ok)
	found, _ = flood.Seek(g.Size, g.find("x"), 0, g.open, goal)
	assert.Equal(t, g.find("x"), found)
}

var floorSize, middle = world.Size{Width: 64, Height: 32}, world.Point{X: 30, Y: 15}

func TestWarmSearchesDoNotAllocate(t *testing.T) {
	g := scattered(1, floorSize, 20)
	var sight world.Sight
	var flood world.Flood
	assert.Zero(t, testing.AllocsPerRun(3, func() { sight.From(g.Size, middle, 10, g.wall) }))
	assert.Zero(t, testing.AllocsPerRun(3, func() { flood.Fill(g.Size, []world.Point{middle}, -1, g.open) }))
}

func BenchmarkSight(b *testing.B) {
	g := scattered(1, floorSize, 15)
	b.Run("ours", func(b *testing.B) {
		var sight world.Sight
		for b.Loop() {
			sight.From(g.Size, middle, 9, g.wall)
		}
	})
	b.Run("gruid", func(b *testing.B) {
		fov := rl.NewFOV(gruid.NewRange(0, 0, g.Width, g.Height))
		for b.Loop() {
			fov.SSCVisionMap(gruid.Point(middle), 9, func(p gruid.Point) bool { return g.open(world.Point(p)) }, true)
		}
	})
}

func BenchmarkClear(b *testing.B) {
	g := scattered(1, floorSize, 0)
	for b.Loop() {
		world.Clear(middle, middle.Add(world.Point{X: 8, Y: 3}), g.wall)
	}
}

// BenchmarkFlood sets Flood beside the library search that it stands in for.
func BenchmarkFlood(b *testing.B) {
	g := scattered(1, floorSize, 30)
	b.Run("ours", func(b *testing.B) {
		var flood world.Flood
		for b.Loop() {
			flood.Fill(g.Size, []world.Point{middle}, 6, g.open)
		}
	})
	b.Run("gruid", func(b *testing.B) {
		search, over := paths.NewPathRange(gruid.NewRange(0, 0, g.Width, g.Height)), &pather{grid: g}
		for b.Loop() {
			search.BreadthFirstMap(over, []gruid.Point{gruid.Point(middle)}, 6)
		}
	})
}
