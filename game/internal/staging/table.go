// Package staging is the position with which a scenario begins. It sets a game up
// from a scenario's table, and writes a game down as one.
package staging

import (
	"encoding/json"

	"gildfall/game/internal/state"
	"gildfall/world"
)

// DefaultSeed gives the same dice to every scenario that names no seed.
const DefaultSeed = "scenario"

// table is a scenario without its steps. The spec describes each key. They are
// written in this order.
type table struct {
	Resumed    bool           `json:"resumed,omitempty"`
	FoesPlay   bool           `json:"foes_play,omitempty"`
	Exploring  bool           `json:"exploring,omitempty"`
	Campaign   string         `json:"campaign,omitempty"`
	Difficulty string         `json:"difficulty,omitempty"`
	Depth      int            `json:"depth,omitempty"`
	Night      bool           `json:"night,omitempty"`
	Clock      int            `json:"clock,omitempty"`
	Gold       int            `json:"gold,omitempty"`
	XP         int            `json:"xp,omitempty"`
	Grace      int            `json:"grace,omitempty"`
	Vars       map[string]int `json:"vars,omitempty"`
	Begun      []string       `json:"begun,omitempty"`
	Waiting    []scene        `json:"waiting,omitempty"`
	Seed       string         `json:"seed,omitempty"`
	Streams    streams        `json:"streams,omitzero"`

	Origin cell            `json:"origin,omitzero"`
	Map    []string        `json:"map,omitempty"`
	Legend map[string]mark `json:"legend,omitempty"`
	Floor  floor           `json:"floor,omitzero"`
	Groups []group         `json:"groups,omitempty"`
	Battle *battleTable    `json:"battle,omitempty"`

	Actors map[string]actor `json:"actor,omitempty"`
}

// cell is a point as [x, y].
type cell [2]int

func cellOf(p world.Point) cell { return cell{p.X, p.Y} }

func (c cell) point() world.Point { return world.Point{X: c[0], Y: c[1]} }

type streams struct {
	Battle string `json:"battle,omitempty"`
	Heroes string `json:"heroes,omitempty"`
	World  string `json:"world,omitempty"`
}

type scene struct {
	Event     string   `json:"event"`
	Hero      string   `json:"hero,omitempty"`
	Furniture *cell    `json:"furniture,omitempty"`
	Gifts     []string `json:"gifts,omitempty"`
}

type mark struct {
	Tile      string         `json:"tile,omitempty"`
	Furniture string         `json:"furniture,omitempty"`
	Used      int            `json:"used,omitempty"`
	Stock     []item         `json:"stock,omitempty"`
	Recruits  []recruit      `json:"recruits,omitempty"`
	Items     []item         `json:"items,omitempty"`
	Gold      []int          `json:"gold,omitempty"`
	Paid      bool           `json:"paid,omitempty"`
	Draws     map[string]int `json:"draws,omitempty"`
	Sign      *sign          `json:"sign,omitempty"`
}

type recruit struct {
	Name  string         `json:"name"`
	Class string         `json:"class"`
	Stats map[string]int `json:"stats,omitempty"`
}

type sign struct {
	Depth  int    `json:"depth"`
	Region string `json:"region"`
	Way    string `json:"way,omitempty"`
}

type floor struct {
	Region    string     `json:"region,omitempty"`
	Start     cell       `json:"start,omitzero"`
	Exit      cell       `json:"exit,omitzero"`
	Guarded   bool       `json:"guarded,omitempty"`
	Waypoints []cell     `json:"waypoints,omitempty"`
	Fleeting  []fleeting `json:"fleeting,omitempty"`
	Visited   []int      `json:"visited,omitempty"`
}

type fleeting struct {
	At     cell   `json:"at"`
	Rounds int    `json:"rounds"`
	Then   string `json:"then"`
}

type group struct {
	Encounter string `json:"encounter,omitempty"`
	Asleep    bool   `json:"asleep,omitempty"`
	Wanders   bool   `json:"wanders,omitempty"`
	Waypoint  int    `json:"waypoint,omitempty"`
	Patience  int    `json:"patience,omitempty"`
	Watch     []cell `json:"watch,omitempty"`
	Goal      *cell  `json:"goal,omitempty"`
}

type battleTable struct {
	Round    int      `json:"round"`
	Turn     string   `json:"turn,omitempty"`
	Fighters []string `json:"fighters,omitempty"`
	Group    *int     `json:"group,omitempty"`
	Party    *cell    `json:"party,omitempty"`
	Facing   cell     `json:"facing,omitzero"`
	Hurt     bool     `json:"hurt,omitempty"`
	Quiet    int      `json:"quiet,omitempty"`
	Field    []string `json:"field,omitempty"`
}

type actor struct {
	Name    string `json:"name,omitempty"`
	Side    string `json:"side,omitempty"`
	Class   string `json:"class,omitempty"`
	Monster string `json:"monster,omitempty"`
	Level   *int   `json:"level,omitempty"`
	At      *cell  `json:"at,omitempty"`
	// Start is only ever written, and then as a key for each resource.
	Start map[string]int `json:"start,omitempty"`
	bases
	Affixes     []string     `json:"affixes,omitempty"`
	Perks       []string     `json:"perks,omitempty"`
	Offered     []string     `json:"offered,omitempty"`
	Blessings   []condition  `json:"blessings,omitempty"`
	Statuses    []condition  `json:"statuses,omitempty"`
	Afflictions []affliction `json:"afflictions,omitempty"`
	Boosts      []boost      `json:"boosts,omitempty"`
	Tags        []tag        `json:"tags,omitempty"`
	Grants      []grant      `json:"grants,omitempty"`
	Equip       []item       `json:"equip,omitempty"`
	Know        []item       `json:"know,omitempty"`
	Carry       []item       `json:"carry,omitempty"`
	State       actorState   `json:"state,omitzero"`
}

type bases struct {
	Stats      map[string]json.RawMessage `json:"stats,omitempty"` // an actor's may hold properties too
	Raised     map[string]int             `json:"raised,omitempty"`
	Properties map[string]json.RawMessage `json:"properties,omitempty"`
}

type actorState struct {
	Is        []string `json:"is,omitempty"`
	Group     *int     `json:"group,omitempty"`
	Walked    int      `json:"walked,omitempty"`
	Waited    int      `json:"waited,omitempty"`
	Charmed   int      `json:"charmed,omitempty"`
	Windup    *windup  `json:"windup,omitempty"`
	Phase     int      `json:"phase,omitempty"`
	Origin    string   `json:"origin,omitempty"`
	Falls     int      `json:"falls,omitempty"`
	Picks     *int     `json:"picks,omitempty"`
	Formation *cell    `json:"formation,omitempty"`
	Age       int      `json:"age,omitempty"`
	Stood     int      `json:"stood,omitempty"`
}

// flag is a word of an actor's `is`, and where it is kept.
type flag struct {
	word string
	set  *bool
}

func flagsOf(a *state.Actor) []flag {
	return []flag{
		{"summoned", &a.Summoned}, {"keeper", &a.Keeper}, {"down", &a.Down}, {"fled", &a.Fled}, {"routed", &a.Routed},
		{"statue", &a.Statue}, {"aloft", &a.Aloft}, {"stunned", &a.Fight.Stunned}, {"steadied", &a.Fight.Steadied},
		{"fleeing", &a.Fight.Fleeing}, {"begun", &a.Fight.Begun}, {"done", &a.Fight.Done},
	}
}

type windup struct {
	Item  string `json:"item"`
	At    cell   `json:"at"`
	Cells []cell `json:"cells,omitempty"`
}

// condition is a status or a blessing.
type condition struct {
	Status   string `json:"status,omitempty"`
	Blessing string `json:"blessing,omitempty"`
	Rounds   int    `json:"rounds,omitempty"`
	Age      int    `json:"age,omitempty"`
	By       string `json:"by,omitempty"`
}

type affliction struct {
	Damage string `json:"damage"`
	Amount int    `json:"amount"`
	Rounds int    `json:"rounds"`
	By     string `json:"by,omitempty"`
}

type boost struct {
	Item     string `json:"item"`
	Impact   int    `json:"impact,omitempty"`
	Rounds   int    `json:"rounds"`
	Scale    *int   `json:"scale,omitempty"`
	Recovers []int  `json:"recovers,omitempty"`
	Cures    []int  `json:"cures,omitempty"`
	Age      int    `json:"age,omitempty"`
}

type tag struct {
	Name      string `json:"name"`
	Perk      string `json:"perk,omitempty"`
	On        string `json:"on,omitempty"`
	Operation string `json:"operation,omitempty"`
	Amount    string `json:"amount,omitempty"`
	Age       int    `json:"age,omitempty"`
}

type grant struct {
	Trait  string `json:"trait"`
	Owner  string `json:"owner"`
	Bearer string `json:"bearer,omitempty"`
}

type item struct {
	Item     string      `json:"item"`
	Count    int         `json:"count,omitempty"`
	Wear     int         `json:"wear,omitempty"`
	Broken   bool        `json:"broken,omitempty"`
	Cooldown int         `json:"cooldown,omitempty"`
	Affixes  []string    `json:"affixes,omitempty"`
	Imbued   []imbuement `json:"imbued,omitempty"`
	bases
	Age    int    `json:"age,omitempty"`
	Held   int    `json:"held,omitempty"`
	Holder string `json:"holder,omitempty"`
	Handed bool   `json:"handed,omitempty"`
}

type imbuement struct {
	Trigger string `json:"trigger"`
	Effect  string `json:"effect"`
	Args    []int  `json:"args,omitempty"`
}
