package spec

import (
	"slices"
	"strings"
	"sync"

	"gildfall/content/internal/tree"
)

// colorNames lists the W3C names in order.
var colorNames = sync.OnceValue(func() []string {
	return strings.Fields(`
aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown burlywood
cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan darkgoldenrod darkgray
darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen
darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue
firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew
hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray
lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid
mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream
mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen
paleturquoise palevioletred papayawhip peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown
royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue slateblue slategray slategrey snow
springgreen steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen`)
})

// color only warns, since a wrong colour spoils nothing but a glyph.
func (c checker) color(n *tree.Node) {
	digits, hex := strings.CutPrefix(n.Text, "#")
	if hex && len(digits) == 6 && strings.Trim(digits, "0123456789abcdefABCDEF") == "" || n.Text == "" {
		return
	}
	if _, known := slices.BinarySearch(colorNames(), n.Text); !known {
		c.report.Warnf(n.At, `%s is neither "#rrggbb" nor a colour's name, so the plain colour is used%s`,
			n.Describe(), c.report.Suggest(n.Text, colorNames()))
	}
}
