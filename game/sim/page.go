package sim

import (
	"bytes"
	"fmt"
	"strings"
	"text/tabwriter"
)

// page lays out lines and tables. A table is a run of rows.
type page struct {
	text  bytes.Buffer
	table *tabwriter.Writer
}

func (p *page) row(cells ...string) {
	if p.table == nil {
		p.table = tabwriter.NewWriter(&p.text, 0, 0, 2, ' ', 0)
	}
	_, _ = fmt.Fprintln(p.table, "  "+strings.Join(cells, "\t")) // a buffer does not fail
}

func (p *page) endTable() {
	if p.table != nil {
		_ = p.table.Flush()
		p.table = nil
	}
}

func (p *page) line(format string, args ...any) {
	p.endTable()
	fmt.Fprintf(&p.text, format+"\n", args...)
}

func (p *page) heading(title string) { p.line("\n%s", title) }

// list writes words after a label, wrapped to 80 columns.
func (p *page) list(label string, words []string) {
	line := "  " + label + ":"
	for _, word := range words {
		if len(line)+1+len(word) >= 80 {
			p.line("%s", line)
			line = "   "
		}
		line += " " + word
	}
	p.line("%s", line)
}

func (p *page) String() string {
	p.endTable()
	var b strings.Builder
	for line := range strings.Lines(p.text.String()) {
		b.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return b.String()
}

func share(part, whole int) string { return mean(100*int64(part), int64(whole)) + "%" }

func mean(sum, n int64) string { return fmt.Sprintf("%.1f", float64(sum)/float64(max(n, 1))) }

// prefixed puts a prefix before a text, unless that is empty.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
