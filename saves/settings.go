package saves

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
)

// SettingsFile is the path of the settings, which are TOML for people to edit.
func (s *Store) SettingsFile() string { return filepath.Join(s.dir, "settings.toml") }

// Settings returns the settings as they are written, or nil if there are none.
// Of their keys this package knows only the top-level version.
func (s *Store) Settings() ([]byte, error) {
	text, err := readSmall(s.SettingsFile())
	if version := settingsVersion(text); version > ledgerVersion {
		return nil, newerLedger(s.SettingsFile(), version, ledgerVersion)
	}
	return text, err
}

// SaveSettings replaces the settings, adding their version if they have none.
func (s *Store) SaveSettings(text []byte) error {
	return s.rewrite(s.SettingsFile(), func(old []byte) ([]byte, error) {
		if version := settingsVersion(old); version > ledgerVersion {
			return nil, newerLedger(s.SettingsFile(), version, ledgerVersion)
		}
		if settingsVersion(text) == 0 {
			return fmt.Appendf(nil, "version = %d\n%s", ledgerVersion, bytes.TrimPrefix(text, byteOrderMark)), nil
		}
		return text, nil
	})
}

var byteOrderMark = []byte("\uFEFF")

// settingsVersion finds the version without parsing the rest, which a person may
// have broken or a later program extended. It is 0 if there is none.
func settingsVersion(text []byte) int {
	for line := range bytes.Lines(bytes.TrimPrefix(text, byteOrderMark)) {
		line, _, _ = bytes.Cut(bytes.TrimSpace(line), []byte("#"))
		if bytes.HasPrefix(line, []byte("[")) {
			break
		}
		if key, value, _ := bytes.Cut(line, []byte("=")); string(bytes.Trim(key, " \t\"'")) == "version" {
			version, _ := strconv.Atoi(string(bytes.TrimSpace(value)))
			return max(version, 1)
		}
	}
	return 0
}

func (s *Store) hints() ledger[string] {
	return ledger[string]{s, "hints.json", ledgerVersion, func(id string) bool { return id != "" }}
}

// Hints lists the ids of the hints that have been shown.
func (s *Store) Hints() ([]string, error) { return s.hints().read() }

// AddHint notes that a hint has been shown.
func (s *Store) AddHint(id string) error {
	return s.hints().update(func(ids []string) []string {
		if slices.Contains(ids, id) {
			return ids
		}
		return append(ids, id)
	})
}

// ForgetHints lets every hint be shown again.
func (s *Store) ForgetHints() error {
	return s.hints().update(func([]string) []string { return nil })
}
