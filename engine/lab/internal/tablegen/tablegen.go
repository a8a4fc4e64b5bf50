// Package tablegen makes the endgame tables: it solves each ending by working
// back from the mates, and packs it as package table reads it.
package tablegen

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/dchess/dchess/engine/internal/table"
)

// The endings, with the winner to move, whose distance to mate is kept.
var (
	// In these nothing but mate resets the counter without giving up the win, so
	// one table serves for both distances.
	matedDirectly = []string{"KQK", "KRK", "KBBK", "KBNK"}
	matedLater    = []string{"KPK", "KRKQ", "KQKR"}
)

// Generate returns the file of tables for three men up to that many. The same
// number always gives the same bytes. report hears of each table and its size.
func Generate(ctx context.Context, men int, report func(name string, kind table.Kind, size int)) ([]byte, error) {
	toZeroing, toMate, packer := &solver{}, &solver{toMate: true}, new(compressor)
	var (
		directory [table.DirectorySize]byte
		tables    []byte
	)
	for _, m := range materials(men) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		list := func(kind table.Kind) {
			binary.LittleEndian.PutUint32(directory[table.Slot(kind, m[0], m[1]):], uint32(len(directory)+len(tables)))
		}
		add := func(s source) {
			packed := packer.pack(s)
			list(s.kind)
			tables = append(tables, packed...)
			report(m.String(), s.kind, len(packed))
		}
		add(toZeroing.source(table.WDL, m))
		if slices.Contains(matedDirectly, m.String()) {
			list(table.DTM)
		}
		if distances := toZeroing.source(table.DTZ, m); distances.isNeeded() {
			add(distances)
		}
		if slices.Contains(matedLater, m.String()) {
			add(toMate.source(table.DTM, m))
		}
	}
	return slices.Concat(directory[:], tables, make([]byte, table.Padding)), nil
}
