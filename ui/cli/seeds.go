package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/game/lab"
	"gildfall/world"
)

type seedsOptions struct {
	seeds, depths   string
	asJSON, withMap bool
}

func (a *app) seedsCommand() *cobra.Command {
	var o seedsOptions
	cmd := &cobra.Command{
		Use:   "seeds",
		Short: "List what each floor of a seed holds",
		Long: "List what each floor of a seed holds: its foes, items, gold, furniture and vaults.\n" +
			"A floor depends on the seed and depth alone, so every party finds the same.",
		Example: "  gildfall seeds --seeds 1-10\n  gildfall seeds --seeds midas --depth 3 --map\n  gildfall seeds --seeds 1-1000 --depth 1-2 --json",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return a.listSeeds(o) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.seeds, "seeds", "1", "the `SEEDS` to list, such as 1-10,42,midas")
	flags.StringVar(&o.depths, "depth", "", "list only these `FLOORS`, such as 3 or 1-4")
	flags.BoolVar(&o.withMap, "map", false, "draw each floor, with the start as @")
	flags.BoolVar(&o.asJSON, "json", false, "print a line of JSON for each floor")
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
	depths, err := parseFloors(o.depths, cat.Floors())
	if err != nil {
		return err
	}
	for _, seed := range seeds {
		for depth := depths.Min; depth <= depths.Max; depth++ {
			floor := drawnFloor{Listing: lab.ListFloor(cat, seed, depth)}
			if o.withMap {
				floor.Rows = floor.Map()
			}
			if o.asJSON {
				err = a.printJSON(floor)
			} else {
				_, err = fmt.Fprintln(a.out, floor.describe(cat))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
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
	Rows []string `json:"map,omitempty"`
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
