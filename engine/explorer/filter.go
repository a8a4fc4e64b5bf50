package explorer

import (
	"math/bits"
	"slices"
	"strings"
)

// A Filter picks some of the games of an index. The zero Filter picks all, even
// those whose ratings or speed are not known.
type Filter struct {
	Ratings Ratings
	Speeds  Speeds
	// PlayersOwn keeps, in an index [Index.OfOnePlayer], the games in which that
	// player was to move.
	PlayersOwn bool
}

// Ratings is a set of rating groups. A game is in the group of its players' mean.
type Ratings uint16

// groupFloors are the lowest rating of each group.
var groupFloors = [...]int{0, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500}

// Unrated is the group of games in which a rating is not known.
const Unrated Ratings = 1 << unknownGroup

// RatingGroup returns the group that a rating is in. They begin at 0, 1000,
// 1200, 1400, 1600, 1800, 2000, 2200 and 2500.
func RatingGroup(rating int) Ratings {
	above, _ := slices.BinarySearch(groupFloors[:], max(rating, 0)+1)
	return 1 << (above - 1)
}

// Speeds is a set of paces of play, as Lichess divides them.
type Speeds uint8

// The speeds.
const (
	UltraBullet Speeds = 1 << iota
	Bullet
	Blitz
	Rapid
	Classical
	Correspondence
)

var speedNames = [...]string{"ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"}

// ParseSpeed reads the name of a speed, in any case.
func ParseSpeed(name string) (Speeds, bool) {
	if at := slices.Index(speedNames[:], strings.ToLower(name)); at >= 0 {
		return 1 << at, true
	}
	return 0, false
}

// speedOf returns the speed of a game that gives each side so long for 40 moves.
func speedOf(seconds int) Speeds {
	slower, _ := slices.BinarySearch([]int{30, 180, 480, 1500, 21_600}, seconds+1)
	return 1 << slower
}

// A class is a rating group and a speed, either of which may be unknown.
type class uint8

const (
	unknownGroup = len(groupFloors)
	unknownSpeed = len(speedNames)
	speedKinds   = unknownSpeed + 1
	classes      = (unknownGroup + 1) * speedKinds
)

func classOf(group Ratings, speed Speeds) class {
	return class(bits.TrailingZeros16(uint16(group))*speedKinds + min(bits.TrailingZeros8(uint8(speed)), unknownSpeed))
}

// classes says which of them pass the filter.
func (f Filter) classes() (passes [classes]bool) {
	for group := range unknownGroup + 1 {
		for speed := range speedKinds {
			passes[group*speedKinds+speed] = (f.Ratings == 0 || f.Ratings>>group&1 != 0) && (f.Speeds == 0 || f.Speeds>>speed&1 != 0)
		}
	}
	return passes
}
