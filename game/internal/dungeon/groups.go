package dungeon

import (
	"slices"

	"gildfall/content"
	"gildfall/world"
	"gildfall/world/gen"
)

const (
	// firstWalk is the walk from Start within which no group of the first floor
	// wanders, so that a new player has time to look around.
	firstWalk = 32
	// elbowRoom is the distance between groups beyond which more is no better.
	elbowRoom = 16
	// huddle is how many steps from its post a member of a group may stand.
	huddle = 6
	// goalSteps is how far behind a group its goal may lie.
	goalSteps = 5
)

// safeRadius is the distance from Start within which no foe stands. Groups that
// are posted may stand nearer, since they do not come looking.
func (b *builder) safeRadius() int {
	if b.region.InTheWay > 0 {
		return 11
	}
	return 14
}

// placeGroups posts the boss, then the vaults' foes, then as many random
// encounters as make up the floor's battles.
func (b *builder) placeGroups() {
	if boss := b.boss(); boss != nil {
		b.Boss = b.addGroup(Group{Encounter: boss.ID, Members: b.gather(boss.Monsters, b.bossPost), Watch: b.lairWatch()})
	}
	beforeVaults := len(b.Groups)
	for _, placed := range b.layout.Prefabs {
		b.guardVault(placed)
	}
	if b.region.InTheWay > 0 {
		inVaults := len(b.Groups) - beforeVaults
		b.postOnTheWay()
		beforeGuards := len(b.Groups)
		b.postGuards()
		b.makeUpPrizes(len(b.Groups)-beforeGuards, inVaults)
		return
	}
	for len(b.Groups) < b.battles {
		encounter := b.chooseEncounter(false)
		post, found := b.choosePost()
		if encounter == nil || !found {
			return
		}
		group := b.newGroup(encounter, post)
		group.Wanders = encounter.Wanders && (b.depth > 1 || b.walk.Steps(post) > firstWalk+huddle)
		if !b.addGroup(group) {
			return
		}
	}
}

// addGroup adds a group unless it is empty.
func (b *builder) addGroup(group Group) bool {
	group.watchOwnCells()
	if len(group.Members) > 0 {
		b.Groups = append(b.Groups, group)
	}
	return len(group.Members) > 0
}

// newGroup stands an encounter around a post, with its goal behind it.
func (b *builder) newGroup(encounter *content.Encounter, post world.Point) Group {
	group := Group{Encounter: encounter.ID, Asleep: b.rng.D100() <= encounter.Asleep, Members: b.gather(encounter.Monsters, post)}
	if encounter.Goal == nil {
		return group
	}
	for _, p := range b.near.Fill(b.Size, []world.Point{post}, goalSteps, b.isSafe) {
		if c := b.at(p); c.plain && !c.taken && (group.Goal == nil || b.walk.Steps(p) > b.walk.Steps(*group.Goal)) {
			group.Goal = &p
		}
	}
	if group.Goal != nil {
		b.setTile(*group.Goal, encounter.Goal, safe)
		b.at(*group.Goal).taken = true
	}
	return group
}

// guardVault posts the foes that a vault draws. None of them wanders.
func (b *builder) guardVault(vault gen.Placed) {
	first := len(b.Groups)
	sleepers := Group{Asleep: true}
	for _, mark := range b.marks {
		if mark.vault == vault.Prefab && mark.Monster != nil {
			sleepers.Members = append(sleepers.Members, b.gather([]*content.Monster{mark.Monster}, mark.at)...)
		}
	}
	b.addGroup(sleepers)
	for _, mark := range b.marks {
		if mark.vault == vault.Prefab && mark.Encounter != nil {
			b.addGroup(b.newGroup(mark.Encounter, mark.at))
		}
	}
	for i := first; i < len(b.Groups) && b.region.InTheWay > 0; i++ {
		b.Groups[i].Asleep, b.Groups[i].Watch = false, b.inside(vault.Box)
		b.Groups[i].watchOwnCells()
	}
}

// chooseEncounter draws an encounter that the floor does not have yet, or
// failing that any that fits the depth. A guard has no aim but its prize.
func (b *builder) chooseEncounter(guard bool) *content.Encounter {
	for _, repeats := range [...]bool{false, true} {
		encounter := draw(b.cat.Encounters.All(), &b.rng, func(e *content.Encounter) int {
			fits := e.Depth.Has(b.depth) && b.place.Region.Holds(e.Region) && (!guard || e.Aim == "")
			if !fits || !repeats && slices.ContainsFunc(b.Groups, func(g Group) bool { return g.Encounter == e.ID }) {
				return 0
			}
			return e.Weight
		})
		if encounter != nil {
			return encounter
		}
	}
	return nil
}

// choosePost picks, from a few cells of each room, the one best apart from the
// other groups.
func (b *builder) choosePost() (post world.Point, found bool) {
	const triesInRoom = 6
	best := 0
	for _, room := range b.layout.Rooms[1:] {
		for range triesInRoom {
			p := world.Point{X: b.rng.Between(room.Box.Min.X, room.Box.Max.X), Y: b.rng.Between(room.Box.Min.Y, room.Box.Max.Y)}
			if !b.takesFoe(p) {
				continue
			}
			if score := 100*b.privacy(p) + b.rng.D100(); score > best {
				post, best = p, score
			}
		}
	}
	if best == 0 {
		return b.findCell(b.takesFoe)
	}
	return post, true
}

// privacy is the distance from a cell to the nearest group. A clear view of
// one counts as being nearer.
func (b *builder) privacy(p world.Point) int {
	nearest := elbowRoom
	for _, group := range b.Groups {
		other := group.Members[0].At
		distance := p.Distance(other)
		if distance*2/3 < nearest && world.Clear(p, other, b.isOpaque) {
			distance = distance * 2 / 3
		}
		nearest = min(nearest, distance)
	}
	return nearest
}

func (b *builder) isOpaque(p world.Point) bool { return b.tile(p).Opaque }

// takesFoe reports whether a foe may stand on a cell: one that is free, safely
// reached, and neither near Start nor in sight of it.
func (b *builder) takesFoe(p world.Point) bool {
	return b.walk.Steps(p) >= 0 && !b.at(p).taken && p.Distance(b.Start) > b.safeRadius() && !world.Clear(b.Start, p, b.isOpaque)
}

// gather stands monsters on the free cells nearest a post. If the post itself
// will not do, they gather at the nearest cell that will, however far.
func (b *builder) gather(monsters []*content.Monster, post world.Point) []Member {
	members := make([]Member, 0, len(monsters))
	anywhere := func(world.Point) bool { return true }
	for _, monster := range monsters {
		p, found := b.near.Seek(b.Size, post, huddle, b.isSafe, b.takesFoe)
		if !found && (len(members) == 0 || monster.Boss) {
			p, found = b.near.Seek(b.Size, post, -1, anywhere, b.takesFoe)
		}
		if !found {
			continue
		}
		if len(members) == 0 {
			post = p
		}
		b.at(p).taken = true
		members = append(members, Member{monster, p})
	}
	return members
}
