package saves

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sort"
	"time"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

// header is the data of a run file's first record.
type header struct {
	Format int    `json:"format"`
	Rules  int    `json:"rules"`           // that the run began under
	Build  string `json:"build,omitempty"` // likewise
	game.Setup
	Content  string    `json:"content"` // its digest
	Started  time.Time `json:"started"`
	Modded   bool      `json:"modded,omitempty"`
	Unscored bool      `json:"unscored,omitempty"`
}

// summary is the data of a snapshot: enough to list a run without restoring it.
type summary struct {
	Rules int       `json:"rules"`           // in force from here on
	Build string    `json:"build,omitempty"` // likewise
	Hash  string    `json:"hash"`
	Mode  play.Mode `json:"mode"`
	Level int       `json:"level"`
	Score int       `json:"score"`
	Party []Member  `json:"party"`
}

// summaryOf reads a snapshot's data. The game needs none of it, so what cannot
// be read is left zero.
func summaryOf(r *record.Record) (s summary) {
	_ = json.Unmarshal(r.Data, &s)
	return s
}

// marshal encodes one of this package's own types, which cannot fail.
func marshal(v any) []byte {
	data, _ := json.Marshal(v)
	return data
}

// runFile is a run file in memory, in today's format. Its records are intact
// and in order: each command follows the record before it. Bodies stay packed
// until they are wanted.
type runFile struct {
	path     string
	data     []byte // as read
	header   header
	records  []record.Record
	catalog  *content.Catalog
	migrated bool
	damaged  int  // the first line that was left out, or 0
	torn     bool // it ends in part of a line
	garbled  bool // its end is damaged, and may have held any number of commands
	reached  int  // how many commands the run is known to have had

	packer   record.Packer
	commands map[string]play.Command // decoded; a run repeats most of its commands
	scratch  []byte
}

func readRun(path string) (*runFile, error) {
	s, err := openRun(path)
	if err != nil {
		return nil, err
	}
	defer s.close()
	data, err := s.read(0, s.size)
	if err != nil {
		return nil, err
	}
	return parseRun(path, data)
}

func parseRun(path string, data []byte) (*runFile, error) {
	h, err := parseHeader(path, data)
	if err != nil {
		return nil, err
	}
	lines, err := record.Scan(data)
	if err != nil {
		return nil, damagedBy(path, err)
	}
	f := &runFile{
		path: path, data: data, header: h, records: lines.Records,
		damaged: lines.Damaged, torn: lines.Torn, garbled: lines.Garbled, reached: lines.Reached,
	}
	if err := f.migrate(); err != nil {
		return nil, err
	}
	f.dropDisorder()
	if err := f.loadContent(); err != nil {
		return nil, err
	}
	return f, nil
}

func damagedBy(path string, cause error) error {
	return fmt.Errorf("%s: %w: %w", path, ErrDamaged, cause)
}

// parseHeader reads the first line. All that later formats promise of it is the
// kind and the key "format", so those are read before the checksum is.
func parseHeader(path string, data []byte) (h header, err error) {
	line, _, ended := bytes.Cut(data, []byte("\n"))
	r, intact := record.Parse(line)
	if r.Kind != record.Header {
		return h, fmt.Errorf("%s: %w", path, ErrNotRun)
	}
	err = json.Unmarshal(r.Data, &h)
	if h.Format > FormatVersion() {
		return h, fmt.Errorf("%s: %w: it has format %d, and this one reads up to %d", path, ErrNewer, h.Format, FormatVersion())
	}
	if !intact || !ended || h.Format < 1 || r.Commands != 0 || err != nil && h.Format == FormatVersion() {
		return h, fmt.Errorf("%s: %w: its first line cannot be read", path, ErrDamaged)
	}
	return h, nil
}

// dropDisorder leaves out the records that do not follow from those before them,
// as after a damaged line. The next snapshot picks the run up again.
func (f *runFile) dropDisorder() {
	kept := f.records[:1]
	for _, r := range f.records[1:] {
		done := kept[len(kept)-1].Commands
		var fits bool
		switch r.Kind {
		case record.Command:
			fits = r.Commands == done+1
		case record.Snapshot, record.Crash:
			fits = r.Commands == done
		case record.Restart:
			fits = r.Commands >= done
		case record.Content:
			fits = len(kept) == 1 && r.Commands == 0
		case record.Header:
		}
		if !fits {
			f.noteDamage(r.Line)
			if r.Kind != record.Snapshot || r.Commands < done {
				continue
			}
			r.Kind = record.Restart
		}
		kept = append(kept, r)
	}
	f.records = kept
}

func (f *runFile) noteDamage(line int) {
	if f.damaged == 0 || line < f.damaged {
		f.damaged = line
	}
}

func (f *runFile) last() *record.Record { return &f.records[len(f.records)-1] }

// end counts the records that were written by the time n commands were done.
func (f *runFile) end(n int) int {
	return sort.Search(len(f.records), func(i int) bool { return f.records[i].Commands > n })
}

// stateBefore finds the last snapshot among the first end records, or returns
// 0, the header, from which a game can be started afresh.
func (f *runFile) stateBefore(end int) int {
	i := end - 1
	for i > 0 && !f.records[i].HoldsState() {
		i--
	}
	return i
}

// rulesBefore is the version of the rules that wrote the last of end records.
func (f *runFile) rulesBefore(end int) int {
	if i := f.stateBefore(end); i > 0 {
		return summaryOf(&f.records[i]).Rules
	}
	return f.header.Rules
}

// buildBefore names the program that wrote the last of end records.
func (f *runFile) buildBefore(end int) string {
	name := f.header.Build
	if i := f.stateBefore(end); i > 0 {
		name = summaryOf(&f.records[i]).Build
	}
	if name == "" && f.rulesBefore(end) == 1 {
		return "0.1.0" // the one release that did not name itself
	}
	return name
}

// part is the records from one index up to another, all written under one version
// of the rules.
type part struct{ rules, from, to int }

func (f *runFile) parts() []part {
	parts := []part{{rules: f.header.Rules}}
	for i := range f.records {
		if r := &f.records[i]; r.HoldsState() {
			// A plain snapshot begins a part only if its restart was lost to damage.
			rules := summaryOf(r).Rules
			if rules != parts[len(parts)-1].rules && (r.Kind == record.Restart || rules == game.RulesVersion) {
				parts = append(parts, part{rules: rules, from: i})
			}
		}
		parts[len(parts)-1].to = i + 1
	}
	return parts
}

// gaps counts the commands that are missing from the middle of the first end records.
func (f *runFile) gaps(end int) int {
	missing := f.records[end-1].Commands
	for i := range end {
		if f.records[i].Kind == record.Command {
			missing--
		}
	}
	return missing
}

// eventsOf decodes the body of a command or a header. One that cannot be read
// has no events.
func eventsOf(p *record.Packer, body []byte) []play.Event {
	var events []play.Event
	text, err := p.Unpack(body)
	if err != nil || json.Unmarshal(text, &events) != nil {
		return nil
	}
	return events
}
