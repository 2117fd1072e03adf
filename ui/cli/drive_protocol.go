package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"gildfall/game"
	"gildfall/game/play"
)

// maxLine bounds a line of input. The longest real one is a few hundred bytes.
const maxLine = 64 << 10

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
