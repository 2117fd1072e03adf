package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves"
)

// maxLine bounds a line of input. The longest real one is a few hundred bytes.
const maxLine = 64 << 10

type driveFlags struct {
	seed, record string
	quick        bool
	setup        game.Setup // its party, campaign and difficulty
	resume       resumeFlags
}

func (a *app) driveCommand() *cobra.Command {
	var f driveFlags
	cmd := &cobra.Command{
		Use:   "drive",
		Short: "Play over standard input and output, in JSON",
		Long: `Play over standard input and output: a JSON command a line in, a JSON reply a
line out. The first reply comes before any input. Each has "events", "view" and
"legal", a list of commands that can be sent back as they are. A bad line gets a
reply with "error", and changes nothing. While the view has a "scene", an event
waits for an answer, and only the "command" of one of its choices is legal.

A line with "ask" in place of "do" is a question, and its reply has "answer":
  {"ask":"preview","command":{"do":"use","item":3,"target":9}}
  {"ask":"explain","actor":1,"name":"str"}     {"ask":"sheet","actor":1}
  {"ask":"suggest","class":"mage"}             {"ask":"reach"}
  {"ask":"threats"}                            {"ask":"hash"}
  {"ask":"intents"}

With --resume, play goes on from the end of a run, or with --at from after its Nth
command. That file is left as it is.

Nothing is written to the data folder. With --record, a run that FILE held is kept
beside it, and a reply has "notices" when FILE fails, recovers or is written again.`,
		Example: `  echo '{"do":"move","dir":"e"}' | gildfall drive --quick --seed 1
  gildfall drive --seed midas --record midas.run < commands.jsonl
  gildfall drive --resume midas.run --at 812 --record other-way.run`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.resume.check(cmd, "seed", "quick", "party", "campaign", "difficulty"); err != nil {
				return err
			}
			if cmd.Flags().Changed("party") && len(f.setup.Party) == 0 {
				return errNoClass
			}
			if !cmd.Flags().Changed("seed") {
				f.seed = saves.NewSeed()
			}
			if err := checkSeed(f.seed); err != nil {
				return err
			}
			return a.drive(f)
		},
	}
	cmd.Flags().StringVar(&f.seed, "seed", "", "play from `SEED`, a number or any word (default: one at random)")
	cmd.Flags().BoolVar(&f.quick, "quick", false, "start with a ready party, straight on the map")
	cmd.Flags().StringVar(&f.record, "record", "", "write the run to `FILE`")
	cmd.Flags().StringSliceVar(&f.setup.Party, "party", nil, "as --quick, with heroes of these `CLASSES`")
	_ = cmd.RegisterFlagCompletionFunc("party", completeClasses) // the flag exists
	addSetupFlags(cmd, &f.setup)
	f.resume.bind(cmd)
	return cmd
}

func (a *app) drive(f driveFlags) error {
	if f.resume.wanted {
		return a.driveOn(f)
	}
	cat, err := a.catalog()
	if err != nil {
		return err
	}
	setup := f.setup
	setup.Seed = f.seed
	if f.quick || len(setup.Party) > 0 {
		setup.Party, err = chooseParty(cat, setup.Party)
		if err != nil {
			return err
		}
	}
	if f.record != "" {
		return a.serveRecorded(saves.Create(f.record, cat, setup))
	}
	g, err := game.New(cat, setup)
	if err != nil {
		return err
	}
	return a.serve(driver{g, g.Do}, nil)
}

// driveOn goes on from a position of a run.
func (a *app) driveOn(f driveFlags) error {
	from, err := f.resume.open()
	if err != nil {
		return err
	}
	cat, err := a.contentAt(from)
	if err != nil {
		return err
	}
	g, err := from.gameUnder(cat)
	switch {
	case err != nil:
		return err
	case f.record != "":
		return a.serveRecorded(from.Create(f.record, g))
	}
	return a.serve(driver{g, g.Do}, nil)
}

// serveRecorded serves a run that has just been created, unless that failed.
func (a *app) serveRecorded(run *saves.Run, err error) error {
	if err != nil {
		return err
	}
	err = a.serve(driver{run.Game(), run.Do}, &recording{run: run})
	err = cmp.Or(err, run.Close())
	a.printNotices(run.TakeNotices())
	return err
}

// recording is the file of drive --record.
type recording struct {
	run     *saves.Run
	failing bool
}

// news is what has happened to the file since it was last asked.
func (r *recording) news() []string {
	notices, trouble := r.run.TakeNotices(), r.run.Trouble()
	switch {
	case trouble != nil && !r.failing:
		notices = append(notices, fmt.Sprintf("%s: %v. Play goes on, and the file catches up when it can.", r.run.File(), trouble))
	case trouble == nil && r.failing:
		notices = append(notices, r.run.File()+" has caught up.")
	}
	r.failing = trouble != nil
	return notices
}

// reply is a line of output.
type reply struct {
	Error   string          `json:"error,omitempty"`
	Rule    string          `json:"rule,omitempty"` // that a refused command broke
	Answer  json.RawMessage `json:"answer,omitempty"`
	Notices []string        `json:"notices,omitempty"` // about the recording
	Events  []play.Event    `json:"events"`
	View    *play.View      `json:"view"`
	Legal   []play.Command  `json:"legal"`
}

// driver is a game, and the way that its commands take.
type driver struct {
	game *game.Game
	do   func(play.Command) ([]play.Event, error)
}

// serve answers each line of input with one of output, until the input ends.
// The recording may be nil.
func (a *app) serve(d driver, rec *recording) error {
	in := bufio.NewReaderSize(a.in, maxLine)
	r := reply{Events: d.game.Opening()}
	for {
		// Lists are never null, so that a script need not check.
		r.Events, r.View, r.Legal = orEmpty(r.Events), d.game.View(), orEmpty(d.game.Legal())
		if rec != nil {
			r.Notices = rec.news()
			a.printNotices(r.Notices)
		}
		if err := a.printJSON(r); err != nil {
			return err
		}
		line, err := readLine(in)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, bufio.ErrBufferFull):
			r = reply{Error: fmt.Sprintf("the line is longer than %d bytes", maxLine)}
		case err != nil:
			return err
		default:
			r = d.respond(line)
		}
	}
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// readLine passes over a line that does not fit the reader's buffer, and then
// returns bufio.ErrBufferFull.
func readLine(in *bufio.Reader) ([]byte, error) {
	line, err := in.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for rest := err; errors.Is(rest, bufio.ErrBufferFull); {
			_, rest = in.ReadSlice('\n')
		}
		return nil, err
	}
	if len(line) > 0 {
		return bytes.TrimPrefix(line, []byte("\uFEFF")), nil // as PowerShell pipes it
	}
	return nil, err
}

func (d driver) respond(line []byte) reply {
	var (
		r    reply
		kind struct{ Do, Ask string }
	)
	err := json.Unmarshal(line, &kind)
	switch {
	case err != nil:
		err = wordJSONError(err)
	case kind.Ask != "":
		r.Answer, err = d.answer(line)
	case kind.Do != "":
		var c play.Command
		err = decodeStrictly(line, &c)
		if err == nil {
			r.Events, err = d.do(c)
		}
	default:
		err = errors.New(`the line has neither "do" nor "ask"`)
	}
	if err == nil {
		return r
	}
	r = reply{Error: err.Error()}
	if refusal, ok := errors.AsType[*play.Refusal](err); ok {
		r.Rule = refusal.Rule
	}
	return r
}

// question is a line that asks, and changes nothing.
type question struct {
	Ask string `json:"ask"`
	play.Question
	Command play.Command `json:"command"`
	Class   string       `json:"class"`
}

func (d driver) answer(line []byte) (json.RawMessage, error) {
	var q question
	if err := decodeStrictly(line, &q); err != nil {
		return nil, err
	}
	switch q.Ask {
	case "preview":
		return json.Marshal(d.game.Preview(q.Command))
	case "explain":
		explanation, err := d.game.Explain(q.Question)
		if err != nil {
			return nil, err
		}
		return json.Marshal(explanation)
	case "sheet":
		return json.Marshal(orEmpty(d.game.Sheet(q.Actor)))
	case "suggest":
		return json.Marshal(orEmpty(d.game.Suggest(q.Class)))
	case "reach":
		return json.Marshal(orEmpty(d.game.Reach()))
	case "threats":
		return json.Marshal(orEmpty(d.game.Threats()))
	case "intents":
		return json.Marshal(orEmpty(d.game.Intents()))
	case "hash":
		return json.Marshal(d.game.Hash())
	}
	return nil, fmt.Errorf("cannot ask %q: ask preview, explain, sheet, suggest, reach, threats, intents or hash", q.Ask)
}

// decodeStrictly refuses a misspelt key, which would otherwise be left out in silence.
func decodeStrictly(line []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return wordJSONError(err)
	}
	return nil
}

// wordJSONError speaks of the line, where package json speaks of Go's types.
func wordJSONError(err error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case ok && wrong.Field == "":
		return fmt.Errorf("the line is a JSON %s, not an object", wrong.Value)
	case ok:
		return fmt.Errorf("%q cannot take this %s", strings.ToLower(wrong.Field), wrong.Value)
	case errors.As(err, new(*json.SyntaxError)):
		return fmt.Errorf("the line is not JSON: %w", err)
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}
