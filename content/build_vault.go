package content

import (
	"slices"
	"strings"

	"gildfall/content/internal/tree"
	"gildfall/world"
)

// vaultSymbols are those that need no legend.
const vaultSymbols = "#.+ "

var largestVault = world.Size{Width: 60, Height: 30}

func (b *builder) vault(v *Vault, f fields) {
	v.Depth, v.Weight, v.Region = f.span("depth"), f.int("weight"), find(b, b.cat.Regions, "region", f.get("region"))
	c, faults := b.cat, b.report.Count()
	symbols := b.legend(f, func(symbol rune, f fields) {
		if strings.ContainsRune(vaultSymbols, symbol) {
			b.report.Errorf(f.node.KeyAt(), "%q has a fixed meaning in a vault, so the legend needs another symbol", string(symbol))
		}
		v.Legend = append(v.Legend, Mark{
			Symbol: symbol, Tile: b.tileAt(f.get("tile")),
			Furniture: find(b, c.Furniture, "furniture", f.get("furniture")),
			Item:      find(b, c.Items, "item", f.get("item")),
			Monster:   find(b, c.Monsters, "monster", f.get("monster")),
			Encounter: find(b, c.Encounters, "encounter", f.get("encounter")),
			Loot:      f.flag("loot"), Gold: f.flag("gold"), Boss: f.flag("boss"),
		})
	})
	d := b.drawing(f.get("map"), largestVault)
	if d == nil {
		return
	}
	v.Rows = d.rows
	for i := range d.Area() {
		symbol := d.symbol(d.At(i))
		if !strings.ContainsRune(vaultSymbols, symbol) && !slices.Contains(symbols, symbol) && f.trusted("legend") {
			b.report.Errorf(d.at(d.At(i)), "the symbol %s is not in the legend", tree.Quote(string(symbol)))
			symbols = append(symbols, symbol)
		}
	}
	if b.report.Count() == faults && f.node.Valid() {
		b.vaults = append(b.vaults, drawnVault{v, d, f.at("map")})
	}
}

// drawnVault is a vault with the places where its cells were written.
type drawnVault struct {
	*Vault
	drawing *drawing
	at      tree.Pos
}

// checkWays reports a vault with no entrance, or a part that none leads to. Water
// can be flown over and a transmutable wall dealt with, so neither seals anything.
func (b *builder) checkWays(v drawnVault) {
	d := v.drawing
	tile := func(p world.Point) *Tile {
		if i := slices.IndexFunc(v.Legend, func(m Mark) bool { return m.Symbol == d.symbol(p) }); i >= 0 {
			return v.Legend[i].Tile
		}
		return nil
	}
	outside := func(p world.Point) bool { return !d.Has(p) || d.symbol(p) == ' ' }
	floor := func(p world.Point) bool {
		return !outside(p) && d.symbol(p) != '#' && (tile(p) == nil || tile(p).Walkable)
	}
	passable := func(p world.Point) bool {
		return floor(p) || tile(p) != nil && (!tile(p).Solid || tile(p).Transmutable)
	}
	var retiled tree.Pos // a patch over a tile can seal a standard vault
	for _, m := range v.Legend {
		if m.Tile != nil && !m.Tile.Walkable {
			retiled = latest(retiled, b.lastWritten("tile", m.Tile.ID))
		}
	}
	retiled = latest(retiled, b.lastWritten("vault", v.ID))
	var entrances []world.Point
	steps := world.Steps()
	for i := range d.Area() {
		p := d.At(i)
		if floor(p) && slices.ContainsFunc(steps[:4], func(step world.Point) bool { return outside(p.Add(step)) }) {
			entrances = append(entrances, p)
		}
	}
	if len(entrances) == 0 {
		b.errorInPack(v.at, retiled, `the vault %q is sealed off: it needs an entrance, such as "+" or ".", on its rim`, v.ID)
		return
	}
	var flood world.Flood
	flood.Fill(d.Size, entrances, -1, passable)
	for i := range d.Area() {
		if p := d.At(i); floor(p) && flood.Steps(p) < 0 {
			b.errorInPack(d.at(p), retiled, "part of the vault %q is sealed off: no entrance leads to row %d, column %d", v.ID, p.Y+1, p.X+1)
			return
		}
	}
}
