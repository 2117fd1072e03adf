package formula

// Op says what a node of a parse tree does.
type Op uint8

// The operations. Conditions give 1 or 0, and take anything but 0 as true.
const (
	OpNumber       Op = iota // Value; true and false are 1 and 0
	OpWord                   // the quoted Text, which stands for Value
	OpName                   // Ref, written as Text; base(STAT), var("ID") and the like have kinds of their own
	OpHas                    // has(Text)
	OpNear                   // near(Text, Args[0])
	OpNeg                    // -Args[0]
	OpNot                    // !Args[0]
	OpFloor                  // floor(Args[0])
	OpAbs                    // abs(Args[0])
	OpMin                    // the least of two or more Args
	OpMax                    // the greatest of two or more Args
	OpAdd                    // Args[0] + Args[1]
	OpSub                    // -
	OpMul                    // *
	OpDiv                    // /
	OpLess                   // <
	OpLessEqual              // <=
	OpGreater                // >
	OpGreaterEqual           // >=
	OpEqual                  // ==
	OpNotEqual               // !=
	OpAnd                    // &&
	OpOr                     // ||
	OpUsing                  // using(Text)
	OpAllies                 // allies(Text, Args[0]); Text is "" for any trait
	OpFoes                   // foes(Text, Args[0]), the same
)

// Node is one part of a formula as it was written, less its parentheses. Nodes
// are shared: read them only.
type Node struct {
	Op     Op
	Args   []*Node
	Value  Num
	Text   string // a name without "other.", a trait or a word
	Ref    Ref    // for a question about traits, only Other is set
	Offset int    // of the name, number or operator in the source, in bytes
}

// walk visits n and everything under it. Leaves come in the order written.
func (n *Node) walk(visit func(*Node)) {
	visit(n)
	for _, arg := range n.Args {
		arg.walk(visit)
	}
}

// binding is how tightly an operator holds its operands.
type binding int

const (
	bindsOr binding = iota + 1
	bindsAnd
	bindsComparison
	bindsSum
	bindsProduct
)

// infix looks up an operator. The binding is 0 if there is no such operator.
func infix(symbol string) (Op, binding) {
	switch symbol {
	case "||":
		return OpOr, bindsOr
	case "&&":
		return OpAnd, bindsAnd
	case "<":
		return OpLess, bindsComparison
	case "<=":
		return OpLessEqual, bindsComparison
	case ">":
		return OpGreater, bindsComparison
	case ">=":
		return OpGreaterEqual, bindsComparison
	case "==":
		return OpEqual, bindsComparison
	case "!=":
		return OpNotEqual, bindsComparison
	case "+":
		return OpAdd, bindsSum
	case "-":
		return OpSub, bindsSum
	case "*":
		return OpMul, bindsProduct
	case "/":
		return OpDiv, bindsProduct
	}
	return 0, 0
}
