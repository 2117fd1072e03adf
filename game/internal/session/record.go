package session

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// milestones are the events after which feats are asked about.
var milestones = []play.Kind{play.BattleEnded, play.Chosen, play.Transmuted, play.Gained, play.Arrived, play.Won}

// record notes what the party has met after some events, and returns those of the feats that it has earned.
func (s *Session) record(events []play.Event) (earned []play.Event) {
	run := s.engine.State
	if run.Floor == nil || run.Floor.Staged {
		return nil
	}
	if run.Battle != nil {
		for _, a := range run.Battle.Fighters {
			if a.Foe && a.Monster != nil {
				run.Met = state.Noted(run.Met, a.Monster.ID)
			}
		}
	}
	if !slices.ContainsFunc(events, func(e play.Event) bool { return slices.Contains(milestones, e.Kind) }) {
		return nil
	}
	for _, it := range run.Pack {
		if slices.Contains(it.Def.Traits, content.RelicTrait) {
			run.Relics = state.Noted(run.Relics, it.Def.ID)
		}
	}
	for _, feat := range run.Catalog.Feats.All() {
		if !slices.Contains(run.Feats, feat.ID) && s.achieved(feat) {
			run.Feats = state.Noted(run.Feats, feat.ID)
			earned = append(earned, play.Event{Kind: play.FeatEarned, Thing: state.Ref("feat", &feat.Def)})
		}
	}
	return earned
}

func (s *Session) achieved(feat *content.Feat) bool {
	run := s.engine.State
	switch {
	case run.Mode == play.Defeat, feat.Won && run.Mode != play.Victory:
		return false
	case feat.Campaign != nil && feat.Campaign.ID != run.Campaign:
		return false
	case feat.Difficulty != nil && !slices.Contains(run.Catalog.Difficulties.Get(run.Difficulty).Chain(), feat.Difficulty):
		return false
	}
	return slices.ContainsFunc(run.Heroes, func(h *state.Actor) bool { return s.engine.Stats.Holds(feat.When, stat.Scope{Actor: h}) })
}

// Record is what the run has met and done so far.
func (s *Session) Record() play.Record {
	run := s.engine.State
	return play.Record{
		Foes: slices.Clone(run.Met), Relics: slices.Clone(run.Relics), Events: slices.Sorted(slices.Values(run.Begun)), Feats: slices.Clone(run.Feats),
	}
}
