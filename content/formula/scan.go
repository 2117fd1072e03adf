package formula

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"gildfall/world/dice"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	numberToken
	nameToken
	quotedToken
	symbolToken
)

// token is a piece of the source. The text of a quoted one includes its quotes.
type token struct {
	kind   tokenKind
	text   string
	offset int
}

func (t token) end() int { return t.offset + len(t.text) }

func (t token) unquoted() string { return t.text[1 : len(t.text)-1] }

// slips are what people write from habit or paste from a word processor.
// Longer ones come before their prefixes, and all before the true symbols that
// they begin with.
var slips = []struct{ text, advice string }{
	{"//", `"//" is not an operator: write floor(a / b) to divide and round down`},
	{"**", `"**" is not an operator: multiply with * instead`},
	{"===", `"===" is not an operator: write == to compare`},
	{"!==", `"!==" is not an operator: write != for "is not"`},
	{"=<", `"=<" is not an operator: write <=`},
	{"=>", `"=>" is not an operator: write >=`},
	{"<>", `"<>" is not an operator: write != for "is not"`},
}

var symbols = []string{"&&", "||", "<=", ">=", "==", "!=", "<", ">", "!", "+", "-", "*", "/", "(", ")", ","}

// scan reads the token that follows an offset.
func scan(src string, offset int) (token, error) {
	rest := strings.TrimLeftFunc(src[offset:], unicode.IsSpace)
	t := token{offset: len(src) - len(rest)}
	first, _ := utf8.DecodeRuneInString(rest)
	var err error
	switch {
	case rest == "":
	case isDigit(first) || first == '.' && len(rest) > 1 && isDigit(rune(rest[1])):
		t.kind, t.text = numberToken, leadingWord(rest)
	case unicode.IsLetter(first) || first == '_':
		t.kind, t.text = nameToken, leadingWord(rest)
	case first == '"' || first == '\'':
		t.kind, t.text = quotedToken, rest[:strings.IndexByte(rest[1:], rest[0])+2]
		if len(t.text) < 2 {
			err = fmt.Errorf("this %c is never closed", first)
		}
	default:
		t.kind = symbolToken
		t.text, err = leadingSymbol(rest)
	}
	return t, err
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// leadingWord takes a whole run of letters, digits and dots, so that "12O" is
// one bad number and not a number and a name.
func leadingWord(s string) string {
	for i, r := range s {
		if r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) {
			return s[:i]
		}
	}
	return s
}

func leadingSymbol(s string) (string, error) {
	for _, slip := range slips {
		if s[0] == slip.text[0] && strings.HasPrefix(s, slip.text) {
			return "", errors.New(slip.advice)
		}
	}
	for _, symbol := range symbols {
		if s[0] == symbol[0] && strings.HasPrefix(s, symbol) {
			return symbol, nil
		}
	}
	r, _ := utf8.DecodeRuneInString(s)
	return "", fmt.Errorf("%q %s", string(r), strayAdvice(r))
}

func strayAdvice(r rune) string {
	switch r {
	case '=':
		return "is not an operator: write == to compare"
	case '&':
		return `is not an operator: write && for "and"`
	case '|':
		return `is not an operator: write || for "or"`
	case '%':
		return "is not an operator: write 25% as 0.25, and a remainder as a - b * floor(a / b)"
	case '^', '×', '·':
		return "is not an operator: multiply with * instead"
	case '÷':
		return "is not an operator: divide with / instead"
	case '−', '–', '—':
		return "is a dash: write a plain - to subtract"
	case '≤', '≥', '≠':
		return "is not an operator: write <=, >= or !="
	case '?', ':':
		return "is not an operator: a condition gives 1 or 0, so multiply by it, as in 5 + 3 * night"
	case '“', '”', '‘', '’', '„', '«', '»':
		return `is a curly quote: write a straight one, " or '`
	case '[', ']', '{', '}':
		return "cannot group: use ( and )"
	}
	return "does not belong in a formula"
}

// literal reads a number token.
func literal(text string) (Num, error) {
	n, err := ParseNum(text)
	switch {
	case err == nil && n.Cmp(whole(bound)) < 0:
		return n, nil
	case err == nil:
		return n, fmt.Errorf("%.40q is too large: numbers stay under 10^18", text)
	case dice.Like(text):
		return n, diceInFormula(text)
	}
	if mended := strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1").Replace(text); isDigits(mended) {
		return n, fmt.Errorf("%q is not a number: it has a letter in it; did you mean %s?", text, mended)
	}
	return n, err
}

func diceInFormula(text string) error {
	if _, err := dice.Parse(text); err != nil {
		return err
	}
	return fmt.Errorf("dice such as %q cannot be rolled in this part of a formula", text)
}
