package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// ledgerReader takes a ledger an entry at a time, so that a fault costs only what
// it touches. Anything that writing the file again would drop is a fault.
type ledgerReader[T any] struct {
	text     []byte
	decoder  *json.Decoder
	complete func(T) bool

	version int
	entries []T
	fault   error // the first
}

func (r *ledgerReader[T]) readFile() error {
	if err := r.expect('{'); err != nil {
		return err
	}
	hasEntries := false
	for r.decoder.More() {
		key, err := r.decoder.Token()
		if err != nil {
			return err
		}
		switch key {
		case "version":
			if errors.As(r.decoder.Decode(&r.version), new(*json.UnmarshalTypeError)) {
				r.noteFault(errors.New("the version is not a whole number"))
			}
		case "entries":
			hasEntries, err = true, r.readEntries()
		default:
			r.noteFault(fmt.Errorf("unknown key %q", key))
			err = r.readEntries() // it may be "entries" misspelt
		}
		if err != nil {
			return err
		}
	}
	if err := r.expect('}'); err != nil {
		return err
	}
	if _, err := r.decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more after the closing }")
	}
	if r.version < 1 || !hasEntries {
		return errors.New(`it lacks "version" or "entries"`)
	}
	return nil
}

func (r *ledgerReader[T]) readEntries() error {
	rest := bytes.TrimLeft(r.text[r.decoder.InputOffset():], ": \t\r\n")
	if !bytes.HasPrefix(rest, []byte("[")) {
		var value json.RawMessage
		err := r.decoder.Decode(&value)
		if err == nil && string(value) != "null" {
			r.noteFault(errors.New("the entries are not a list"))
		}
		return err
	}
	if err := r.expect('['); err != nil {
		return err
	}
	for n := 1; r.decoder.More(); n++ {
		var text json.RawMessage
		if err := r.decoder.Decode(&text); err != nil {
			return err
		}
		if err := r.addEntry(text); err != nil {
			r.noteFault(fmt.Errorf("entry %d: %w", n, err))
		}
	}
	return r.expect(']')
}

// addEntry keeps as much of an entry as can be read.
func (r *ledgerReader[T]) addEntry(text []byte) error {
	var entry T
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	err := strict.Decode(&entry)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%s cannot be this %s", cmp.Or(wrong.Field, "it"), wrong.Value)
	} else if err != nil {
		err = errors.New(strings.TrimPrefix(err.Error(), "json: "))
	} else if !utf8.Valid(text) {
		err = errors.New("it is not UTF-8")
	} else if path := missingValue(text, marshal(entry)); path != "" {
		err = fmt.Errorf("it has no value for %s", path)
	}
	if !r.complete(entry) {
		return cmp.Or(err, errors.New("it is incomplete"))
	}
	r.entries = append(r.entries, entry)
	return err
}

// missingValue names a value that is null, or a part that a value lacks, since it
// would be read as a zero. A whole key may be absent, as in an earlier release's files.
func missingValue(found, rewritten []byte) (path string) {
	if bytes.Equal(rawJSON(found), rewritten) {
		return "" // the usual case, and far quicker to tell
	}
	var keys map[string]json.RawMessage
	_ = json.Unmarshal(found, &keys) // an entry that is no object has none
	for _, d := range differences(found, rewritten) {
		if key, _, _ := strings.Cut(d.Path, "["); d.Recorded == "" && keys[key] != nil {
			return d.Path
		}
	}
	return ""
}

func (r *ledgerReader[T]) expect(want json.Delim) error {
	token, err := r.decoder.Token()
	if err == nil && token != want {
		return fmt.Errorf("%v was expected", want)
	}
	return err
}

func (r *ledgerReader[T]) noteFault(err error) {
	switch {
	case err == nil || r.fault != nil:
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		r.fault = errors.New("it is cut short")
	default:
		line := 1 + bytes.Count(r.text[:r.decoder.InputOffset()], []byte("\n"))
		r.fault = fmt.Errorf("near line %d, %w", line, err)
	}
}
