package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
)

// Play plays one seed. A crash is a Result. An error is the context's, or means
// that the trial cannot be set up or recorded.
func (t Trial) Play(ctx context.Context, seed string) (r Result, err error) {
	if err := ctx.Err(); err != nil {
		return r, err
	}
	s := activeTrial{Trial: t}
	defer func() {
		if p := recover(); p != nil {
			r = s.result(seed, Stuck, fmt.Sprintf("%v, at %s", p, crashSite()))
			r.Crashed = true
		}
		if s.recorder != nil {
			r.Recording = s.recorder.File()
			err = errors.Join(err, s.recorder.Close())
		}
	}()
	if err := s.begin(seed); err != nil {
		return r, err
	}
	outcome, reason := s.playOut(ctx)
	if s.watch != nil {
		s.watch.leaveFloor(s.game)
	}
	r = s.result(seed, outcome, reason)
	r.Hash = s.game.Hash()
	return r, ctx.Err()
}

// activeTrial is a trial in progress.
type activeTrial struct {
	Trial
	game     *game.Game
	bot      bot.Bot
	do       func(play.Command) ([]play.Event, error)
	recorder Recorder
	watch    *watch
	progress play.Progress
}

func (s *activeTrial) begin(seed string) (err error) {
	setup := game.Setup{Seed: seed, Party: s.Party, Campaign: s.Campaign, Difficulty: s.Difficulty}
	if s.Bot == bot.Expert && s.Arena == nil {
		setup.Party = nil // it makes heroes of those classes itself
		if err := s.checkParty(); err != nil {
			return err
		}
	}
	switch {
	case s.Arena != nil:
		s.game, err = s.Arena.Stage(s.Catalog, setup)
	case s.Record != nil:
		var recorder Recorder
		recorder, err = s.Record(s.Catalog, setup)
		if err == nil {
			s.recorder, s.game, s.do = recorder, recorder.Game(), recorder.Do
		}
	case s.From != nil:
		s.game, err = s.From.Game(s.Catalog, seed)
	default:
		s.game, err = game.New(s.Catalog, setup)
	}
	if err != nil {
		return err
	}
	if s.do == nil {
		s.do = s.game.Do
	}
	if s.Details {
		s.watch = newWatch(s.setting(), s.Arena == nil)
	}
	s.bot, err = bot.NewWith(bot.Options{Name: s.Bot, Habit: s.Habit, Party: s.Party}, s.game)
	return err
}

func (t Trial) checkParty() error {
	if len(t.Party) > t.Catalog.Rules.PartySize {
		return fmt.Errorf("a party has at most %d heroes", t.Catalog.Rules.PartySize)
	}
	for _, id := range t.Party {
		if t.Catalog.Classes.Get(id) == nil {
			return fmt.Errorf("there is no class %q", id)
		}
	}
	return nil
}

func (t Trial) setting() string {
	party := cmp.Or(strings.Join(t.Party, ","), "a party of its own")
	if t.From != nil {
		party = t.From.Name
	}
	if t.Arena != nil {
		party += " against " + t.Arena.String()
	}
	if t.Campaign != "" && t.Campaign != content.StandardVariant {
		party += ", campaign " + t.Campaign
	}
	if t.Difficulty != "" && t.Difficulty != content.StandardVariant {
		party += ", difficulty " + t.Difficulty
	}
	player := t.Bot
	if t.Habit != "" {
		player += " (" + string(t.Habit) + ")"
	}
	return fmt.Sprintf("%s with %s; rules %d, %s", player, party, game.RulesVersion, contentMark(t.Catalog.Digest()))
}

// playOut lets the bot play until the end or a cap.
func (s *activeTrial) playOut(ctx context.Context) (Outcome, string) {
	limit, patience := cmp.Or(s.MaxCommands, DefaultMaxCommands), cmp.Or(s.Patience, DefaultPatience)
	events := s.game.Opening()
	deepest, since := 0, 0
	for n := 0; n%256 != 0 || ctx.Err() == nil; n++ {
		s.progress = s.game.Progress()
		if s.watch != nil {
			s.watch.after(s.game, events)
		}
		if s.progress.Deepest > deepest {
			deepest, since = s.progress.Deepest, n
		}
		switch {
		case s.progress.Mode == play.Defeat:
			return Lost, ""
		case s.progress.Mode == play.Victory:
			return Won, ""
		case s.Arena != nil && s.progress.Battles > 0 && s.progress.Mode == play.Exploring:
			return verdict(events)
		case n >= limit:
			return Stuck, fmt.Sprintf("reached the cap of %d commands", limit)
		case n-since >= patience:
			return Stuck, fmt.Sprintf("no new floor in %d commands", patience)
		}
		c, ok := s.bot.Next(events)
		if !ok {
			return Stuck, "the bot found no move"
		}
		if s.watch != nil {
			s.watch.before(s.game, c)
		}
		var err error
		events, err = s.do(c)
		if err != nil {
			return Stuck, fmt.Sprintf("the game refused %s: %v", play.AppendCommand(nil, c), err)
		}
	}
	return Stuck, "interrupted"
}

const noWinner = "the battle ended with no winner: "

// verdict reads the end of an arena battle that the party survived.
func verdict(events []play.Event) (Outcome, string) {
	for i := range events {
		if e := &events[i]; e.Kind == play.BattleEnded && e.Text != "won" {
			return Stuck, noWinner + e.Text
		}
	}
	return Won, ""
}

func (s *activeTrial) result(seed string, outcome Outcome, reason string) Result {
	at := s.progress
	r := Result{
		Seed: seed, Outcome: outcome, Reason: reason, Ending: at.Ending, Fled: reason == noWinner+"fled",
		Depth: max(at.Deepest, at.Depth), Commands: at.Commands, Battles: at.Battles, Rounds: at.Rounds,
	}
	if s.watch != nil {
		r.Detail = s.watch.detail(outcome)
	}
	return r
}

// crashSite names the innermost calls of the panic that is being recovered.
func crashSite() string {
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	var sites []string
	for more := true; more && len(sites) < 4; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") {
			sites = append(sites, fmt.Sprintf("%s/%s:%d", path.Base(path.Dir(frame.File)), path.Base(frame.File), frame.Line))
		}
	}
	return strings.Join(sites, " < ")
}
