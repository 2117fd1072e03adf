package source

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"gildfall/content/internal/tree"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode fills in a file's text, the same however its bytes were saved. It
// reports whether the text can be parsed.
func decode(raw Raw, f *tree.File, report *tree.Report) bool {
	if refusal := whyRefused(raw); refusal != "" {
		report.Errorf(f.At(0), "%s", refusal)
		return false
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw.Data)
	if err != nil {
		report.Errorf(f.At(0), "the file's encoding cannot be read (%v): save it as UTF-8", err)
		return false
	}
	f.Text = norm.NFC.String(lineEnds.Replace(string(data)))
	if at := strings.IndexByte(f.Text, 0); at >= 0 {
		report.Errorf(f.At(at), "the file has a NUL control character, so it is not text, "+
			"or is UTF-16 with no byte order mark: save it as UTF-8")
		return false
	}
	// This also finds the U+FFFD that decoding puts in place of bad bytes.
	if at := strings.IndexRune(f.Text, utf8.RuneError); at >= 0 {
		report.Errorf(f.At(at), "this character is not valid UTF-8, so the file was probably saved "+
			"in a legacy encoding such as Windows-1252 (ANSI): save it as UTF-8")
		return false
	}
	return true
}

func whyRefused(raw Raw) string {
	switch {
	case raw.Refusal != "":
		return raw.Refusal
	case len(raw.Data) > maxFileSize:
		return fmt.Sprintf("the file is too large: the size limit is %d MiB, so split it up", maxFileSize>>20)
	case bytes.HasPrefix(raw.Data, []byte(`{\rtf`)):
		return "the file is rich text (RTF): save it as plain text"
	}
	return ""
}
