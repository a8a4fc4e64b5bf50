// Package artwork holds the drawings that every picture of a board shares:
// the pieces, and the letters and digits of the coordinates. Each is drawn in
// a box of Box units a side, with y growing downwards.
package artwork

import (
	"math"
	"strconv"
	"strings"
)

// Box is the side of the box that a drawing fills: one square of the board.
const Box = 100

// Path is SVG path data, kept to the absolute commands M, L, C and Z with a
// space before every number, so that reading it takes only a few lines.
type Path string

// Point is a place in a drawing.
type Point struct{ X, Y float32 }

// Polylines returns the path's subpaths, multiplied by scale, with the curves
// cut into lines too short to see. A closed subpath ends on its first point.
func (p Path) Polylines(scale float32) [][]Point {
	var lines [][]Point
	words := strings.Fields(string(p))
	next := func() Point {
		point := Point{number(words[0]) * scale, number(words[1]) * scale}
		words = words[2:]
		return point
	}
	for len(words) > 0 {
		command, last := words[0], len(lines)-1
		words = words[1:]
		switch command {
		case "M":
			lines = append(lines, []Point{next()})
		case "L":
			lines[last] = append(lines[last], next())
		case "C":
			lines[last] = appendCurve(lines[last], next(), next(), next())
		case "Z":
			lines[last] = append(lines[last], lines[last][0])
		default:
			panic("artwork: unknown path command " + command)
		}
	}
	return lines
}

// number panics on a typing mistake, as every path is a constant of this package.
func number(word string) float32 {
	value, err := strconv.ParseFloat(word, 32)
	if err != nil {
		panic("artwork: " + err.Error())
	}
	return float32(value)
}

// appendCurve continues line along a cubic Bézier curve. A chord's error
// falls with the square of its length, hence the square root.
func appendCurve(line []Point, b, c, d Point) []Point {
	a := line[len(line)-1]
	steps := 1 + int(math.Sqrt(2*(distance(a, b)+distance(b, c)+distance(c, d))))
	for step := 1; step <= steps; step++ {
		t := float32(step) / float32(steps)
		u := 1 - t
		wa, wb, wc, wd := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
		line = append(line, Point{
			wa*a.X + wb*b.X + wc*c.X + wd*d.X,
			wa*a.Y + wb*b.Y + wc*c.Y + wd*d.Y,
		})
	}
	return line
}

func distance(a, b Point) float64 {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
}

// circle returns a circle as four curves.
func circle(x, y, radius float64) Path {
	const handle = 0.5523 // of the radius: the nearest that a cubic comes to a quarter circle
	r, h := radius, handle*radius
	at := func(dx, dy float64) string {
		return " " + strconv.FormatFloat(x+dx, 'g', 3, 64) + " " + strconv.FormatFloat(y+dy, 'g', 3, 64)
	}
	return Path("M" + at(0, -r) +
		" C" + at(h, -r) + at(r, -h) + at(r, 0) +
		" C" + at(r, h) + at(h, r) + at(0, r) +
		" C" + at(-h, r) + at(-r, h) + at(-r, 0) +
		" C" + at(-r, -h) + at(-h, -r) + at(0, -r) + " Z ")
}
