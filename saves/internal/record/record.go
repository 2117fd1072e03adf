// Package record is the syntax of a run file: a line for each record, with a
// checksum. It knows nothing of the game, so a migration can rewrite records of
// any age.
package record

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"math"
	"strconv"
)

// Kind says what a record holds.
type Kind string

// The kinds, each with its Data and its Body.
const (
	Header   Kind = "gildfall" // versions and set-up; the opening events
	Content  Kind = "content"  // an empty object; the resolved content
	Command  Kind = "do"       // the command; its events
	Snapshot Kind = "snapshot" // a summary; the state that the commands before it led to
	Restart  Kind = "restart"  // the same, but of a state that need not follow from them
	Crash    Kind = "crash"    // a command that panicked; what it said
)

var kinds = [...]Kind{Command, Snapshot, Restart, Crash, Content, Header}

// Stamp is how far a run had come once a record was written.
type Stamp struct {
	Commands, Turn, Depth, Battles int
}

// Record is one line: its checksum, Kind, Stamp, Data and Body, with a tab
// between each. Data is JSON, and Body is JSON that a Packer may have compressed.
type Record struct {
	Kind Kind
	Stamp
	Data, Body []byte
	Line       int // where it was read, counting from 1
}

// HoldsState reports whether the body is a snapshot.
func (r *Record) HoldsState() bool { return r.Kind == Snapshot || r.Kind == Restart }

const sumLength = 8

// Append adds the record's line to dst.
func (r *Record) Append(dst []byte) []byte {
	start := len(dst)
	dst = append(append(dst, "00000000\t"...), r.Kind...)
	separator := byte('\t')
	for _, n := range [...]int{r.Commands, r.Turn, r.Depth, r.Battles} {
		dst = strconv.AppendInt(append(dst, separator), int64(n), 10)
		separator = ' '
	}
	dst = append(append(dst, '\t'), r.Data...)
	dst = append(append(dst, '\t'), r.Body...)
	sum := checksum(dst[start+sumLength+1:])
	copy(dst[start:], sum[:])
	return append(dst, '\n')
}

func checksum(text []byte) (sum [sumLength]byte) {
	var raw [4]byte
	binary.BigEndian.PutUint32(raw[:], crc32.ChecksumIEEE(text))
	hex.Encode(sum[:], raw[:])
	return sum
}

// Parse reads a line without its line feed, and reports whether it is intact.
// The record shares the line's memory. A line that is not intact still gives
// whatever fields can be made out.
func Parse(line []byte) (r Record, intact bool) {
	// The file may have passed through an editor on Windows.
	line = bytes.TrimSuffix(bytes.TrimPrefix(line, []byte("\uFEFF")), []byte("\r"))
	sum, summed := cut(line, '\t')
	kind, rest := cut(summed, '\t')
	stamp, rest := cut(rest, '\t')
	r.Data, r.Body = cut(rest, '\t')
	for _, known := range kinds {
		if string(kind) == string(known) {
			r.Kind = known
			break
		}
	}
	r.Stamp, intact = parseStamp(stamp)
	want := checksum(summed)
	return r, intact && r.Kind != "" && bytes.Equal(sum, want[:])
}

func parseStamp(text []byte) (s Stamp, ok bool) {
	for _, field := range [...]*int{&s.Commands, &s.Turn, &s.Depth, &s.Battles} {
		var digits []byte
		digits, text = cut(text, ' ')
		n, err := strconv.Atoi(string(digits))
		if err != nil || n < 0 || n >= math.MaxInt32 {
			return Stamp{}, false
		}
		*field = n
	}
	return s, len(text) == 0
}

func cut(text []byte, separator byte) (before, after []byte) {
	if i := bytes.IndexByte(text, separator); i >= 0 {
		return text[:i], text[i+1:]
	}
	return text, nil
}

// File is what could be read of a file's lines.
type File struct {
	Records []Record // those that are intact
	Damaged int      // the first line that is not, or 0
	Reached int      // the most commands that any line's stamp claims, intact or not
	// Torn is whether the file ends in the first part of a line, which is what an
	// interrupted write leaves. That does not count as Damaged.
	Torn bool
	// Garbled is whether it ends in anything else that is not a record. Any number
	// of lines may have been there.
	Garbled bool
}

// MaxUnreadable bounds the lines that are not records, and so the time that a
// file of rubbish can take.
const MaxUnreadable = 100_000

// Scan reads every line, passing over blank ones.
func Scan(data []byte) (File, error) {
	const usualLine = 200
	f := File{Records: make([]Record, 0, min(len(data)/usualLine, 1<<14))}
	number, last := 0, 0
	for line := range bytes.Lines(data) {
		number++
		if number-len(f.Records) > MaxUnreadable {
			return f, fmt.Errorf("over %d of its lines are not records", MaxUnreadable)
		}
		line, ended := bytes.CutSuffix(line, []byte("\n"))
		r, intact := Parse(line)
		switch {
		case intact:
			r.Line, last = number, r.Commands
			f.Records, f.Garbled = append(f.Records, r), false
		case len(bytes.TrimSpace(line)) == 0:
			continue
		case !ended && startsRecord(line):
			f.Torn = true
		default:
			f.Damaged = cmp.Or(f.Damaged, number)
			f.Garbled = !ended || r.Kind == ""
		}
		// A damaged stamp is believed only if it is the one that was due.
		if intact || r.Commands == last+1 {
			f.Reached = max(f.Reached, r.Commands)
		}
	}
	return f, nil
}

// startsRecord reports whether text could be the first part of a record's line.
func startsRecord(text []byte) bool {
	sum, _ := cut(text, '\t')
	isControl := func(r rune) bool { return r < ' ' && r != '\t' }
	return len(sum) <= sumLength && len(bytes.Trim(sum, "0123456789abcdef")) == 0 && !bytes.ContainsFunc(text, isControl)
}

// Join returns the file that holds these records.
func Join(records []Record) []byte {
	const usualFields = 48 // of a line, besides its data and body
	size := 0
	for i := range records {
		size += usualFields + len(records[i].Data) + len(records[i].Body)
	}
	data := make([]byte, 0, size)
	for i := range records {
		data = records[i].Append(data)
	}
	return data
}
