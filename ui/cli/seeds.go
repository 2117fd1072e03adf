package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/lab"
	"gildfall/internal/plural"
	"gildfall/world"
)

type seedsOptions struct {
	seeds, depths   string
	asJSON, withMap bool
	setup           game.Setup // its campaign and difficulty
}

func (a *app) seedsCommand() *cobra.Command {
	var o seedsOptions
	cmd := &cobra.Command{
		Use:   "seeds",
		Short: "List what each floor of a seed holds",
		Long: "List what each floor of a seed holds: its foes, items, gold, furniture and vaults.\n" +
			"A floor depends on the seed, the depth and the way taken, so every party finds the same.\n" +
			"Each way is listed. In JSON, the line of a depth is its first way, with the rest under \"other_ways\".",
		Example: "  gildfall seeds --seeds 1-10\n  gildfall seeds --seeds midas --depth 3 --map\n  gildfall seeds --seeds 1-1000 --depth 1-2 --json",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return a.listSeeds(o) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.seeds, "seeds", "1", "the `SEEDS` to list, such as 1-10,42,midas")
	flags.StringVar(&o.depths, "depth", "", "list only these `FLOORS`, such as 3 or 1-4")
	flags.BoolVar(&o.withMap, "map", false, "draw each floor, with the start as @")
	flags.BoolVar(&o.asJSON, "json", false, "print a line of JSON for each depth")
	addSetupFlags(cmd, &o.setup)
	return cmd
}

func (a *app) listSeeds(o seedsOptions) error {
	seeds, err := parseSeeds(o.seeds)
	if err != nil {
		return err
	}
	cat, err := a.catalog()
	if err != nil {
		return err
	}
	setup, err := o.setup.Completed(cat)
	if err != nil {
		return err
	}
	campaign := cat.Campaigns.Get(setup.Campaign)
	depths, err := depthsToList(cat, campaign, o.depths)
	if err != nil {
		return err
	}
	defer collectSeldom()()
	for _, seed := range seeds {
		for _, depth := range depths {
			if err := a.printWays(cat, lab.ListWays(cat, campaign, seed, depth), o); err != nil {
				return err
			}
		}
	}
	return nil
}

// printWays prints the floors at one depth. In JSON they share a line, so that a
// script finds one line for each seed and depth.
func (a *app) printWays(cat *content.Catalog, ways []*lab.Listing, o seedsOptions) error {
	floors := make([]drawnFloor, len(ways))
	for i, way := range ways {
		floors[i].Listing = way
		if o.withMap {
			floors[i].Rows = way.Map()
		}
	}
	if o.asJSON {
		floors[0].OtherWays = floors[1:]
		return a.printJSON(floors[0])
	}
	for _, floor := range floors {
		if _, err := fmt.Fprintln(a.out, floor.describe(cat)); err != nil {
			return err
		}
	}
	return nil
}

// depthsToList is those of a campaign's depths that --depth asks for.
func depthsToList(cat *content.Catalog, campaign *content.Campaign, text string) ([]int, error) {
	asked, err := parseFloors(text, cat.Floors())
	if err != nil {
		return nil, err
	}
	depths := slices.DeleteFunc(cat.Depths(campaign), func(depth int) bool { return !asked.Has(depth) })
	if len(depths) == 0 {
		return nil, fmt.Errorf("the campaign %s passes by --depth %s; its floors are %v", campaign.ID, text, cat.Depths(campaign))
	}
	return depths, nil
}

// parseFloors reads "3" or "1-4". No text means every floor.
func parseFloors(text string, last int) (world.Span, error) {
	all := world.Span{Min: 1, Max: last}
	if text == "" {
		return all, nil
	}
	from, to, ranged := strings.Cut(text, "-")
	if !ranged {
		to = from
	}
	lo, _ := strconv.Atoi(from) // what is no number is no floor either
	hi, _ := strconv.Atoi(to)
	if !all.Has(lo) || !all.Has(hi) || lo > hi {
		return all, fmt.Errorf("--depth %q is not a floor or a range of floors within 1-%d", text, last)
	}
	return world.Span{Min: lo, Max: hi}, nil
}

// drawnFloor is a listing, with its map if that was asked for.
type drawnFloor struct {
	*lab.Listing
	Rows      []string     `json:"map,omitempty"`
	OtherWays []drawnFloor `json:"other_ways,omitempty"`
}

// describe words a floor, by ids, since those are what a designer searches for.
func (f drawnFloor) describe(cat *content.Catalog) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Seed %s, depth %d: %s, %dx%d, hash %s\n", f.Seed, f.Depth, cat.Regions.Get(f.Region).Name, f.Width, f.Height, f.Hash)
	row := func(label string, entries ...string) {
		if len(entries) > 0 {
			fmt.Fprintf(&b, "  %-10s %s\n", label, strings.Join(entries, ", "))
		}
	}
	if way := cat.Ways.Get(f.Way); way != nil {
		row("way", way.ID+" ("+way.Name+")")
	}
	for _, group := range f.Groups {
		label := "foes"
		if group.Boss {
			label = "boss"
		}
		row(label, describeGroup(group))
	}
	row("items", tallyListed(f.Items)...)
	row("gold", describeHeaps(f.Heaps)...)
	var plain []lab.Listed
	for _, piece := range f.Furniture {
		if offers := slices.Concat(piece.Stock, piece.Recruits); len(offers) > 0 {
			row("on offer", piece.ID+": "+strings.Join(tallyIDs(offers), ", "))
		} else {
			plain = append(plain, piece.Listed)
		}
	}
	row("furniture", tallyListed(plain)...)
	row("vaults", f.Vaults...)
	for _, line := range f.Rows {
		b.WriteString(line + "\n")
	}
	return b.String()
}

func describeGroup(g lab.ListedGroup) string {
	s := strings.Join(tallyListed(g.Monsters), ", ")
	if g.Encounter != "" {
		s = g.Encounter + ": " + s
	}
	switch {
	case g.Asleep:
		s += " (asleep)"
	case g.Wanders:
		s += " (wandering)"
	}
	return s
}

func describeHeaps(heaps []lab.ListedHeap) []string {
	if len(heaps) == 0 {
		return nil
	}
	var total int64
	for _, heap := range heaps {
		total += int64(heap.Gold)
	}
	return []string{fmt.Sprintf("%d in %s", total, plural.Count(len(heaps), "heap"))}
}

func tallyListed(things []lab.Listed) []string {
	ids := make([]string, len(things))
	for i, thing := range things {
		ids[i] = thing.ID
	}
	return tallyIDs(ids)
}

// tallyIDs names each id once, in the order first met, with how many there are.
func tallyIDs(ids []string) []string {
	counts := map[string]int{}
	var distinct []string
	for _, id := range ids {
		counts[id]++
		if counts[id] == 1 {
			distinct = append(distinct, id)
		}
	}
	for i, id := range distinct {
		if counts[id] > 1 {
			distinct[i] = fmt.Sprintf("%s x%d", id, counts[id])
		}
	}
	return distinct
}
