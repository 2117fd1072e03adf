package dungeon

import (
	"fmt"
	"strings"
	"testing"

	"gildfall/world/dice"
)

// scribble draws a vault at random. It has no walls inside, and so always loads;
// chasms, moats and furniture still cut it up in every way.
func scribble(rng *dice.Stream, width, height int) string {
	const inside, outside = ".......^^~~::&!?$r>B", "####  ..+~:^&"
	rows := make([]string, height)
	for y := range rows {
		for x := range width {
			symbols := inside
			switch {
			case x == 0 && y == 1:
				symbols = "."
			case x == 0 || y == 0 || x == width-1 || y == height-1:
				symbols = outside
			}
			rows[y] += string(symbols[rng.IntN(len(symbols))])
		}
	}
	return fmt.Sprintf(`map = """
%s"""
legend = { "^" = "t-spikes", "~" = "t-water", ":" = "t-chasm", ">" = "t-stairs", "&" = { furniture = "t-idol" }, "!" = { item = "t-key" }, "?" = { loot = true }, "$" = { gold = true }, r = { monster = "t-rat" }, B = { boss = true } }
`, strings.Join(rows, "\n"))
}

func TestAnyVaultOrLairThatLoadsKeepsThePromises(t *testing.T) {
	const regions, firstDepth = 30, trialDepths + 1
	rng := dice.New(1, "vaults", 0)
	more := "[tile.t-stairs]\nstairs = \"down\"\n"
	for i := range regions {
		depth := firstDepth + i
		more += fmt.Sprintf("[region.r%d]\ndepth = %d\nvaults = 2\nboss = \"t-court\"\nlair = \"lair%[1]d\"\nlayout.passage = %[3]d\n", i, depth, 1+i%3)
		more += fmt.Sprintf("[vault.lair%d]\n%s", i, scribble(&rng, rng.Between(3, 6+i*54/regions), rng.Between(3, 4+i*26/regions)))
		more += fmt.Sprintf("[vault.v%d]\ndepth = %d\n%s", i, depth, scribble(&rng, rng.Between(3, 14), rng.Between(3, 9)))
	}
	cat := trials(t, more)
	for seed := range uint64(2) {
		for depth := firstDepth; depth <= cat.Floors(); depth++ {
			inspect(t, cat, seed, depth).keepsEveryPromise()
		}
	}
}
