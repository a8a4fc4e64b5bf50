package web

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"

	swagger "github.com/swaggest/swgui/v5/static"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/internal/artwork"
)

// pages is laid out as the URLs are, but that /play is in play.html.
//
//go:embed play.html play docs.html docs
var pages embed.FS

// catalogue returns, for each URL path, a function that loads its asset once.
func catalogue() map[string]func() *asset {
	assets := map[string]func() *asset{}
	add := func(url, name string, content func() []byte) {
		assets[url] = sync.OnceValue(func() *asset { return newAsset(path.Ext(name), content()) })
	}
	must(0, fs.WalkDir(pages, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			add("/"+strings.TrimSuffix(name, ".html"), name, func() []byte { return must(pages.ReadFile(name)) })
		}
		return err
	}))
	for _, name := range []string{"swagger-ui-bundle.js", "swagger-ui.css"} {
		assets["/docs/"+name] = sync.OnceValue(func() *asset {
			return newPackedAsset(path.Ext(name), must(swagger.FS.ReadFile(name+".gz")))
		})
	}
	for _, side := range []chess.Colour{chess.White, chess.Black} {
		for kind := chess.Pawn; kind <= chess.King; kind++ {
			piece := chess.NewPiece(side, kind)
			url := "/play/pieces/" + artwork.ID(piece) + ".svg"
			add(url, url, func() []byte { return artwork.PieceSVG(piece) })
		}
	}
	assets["/favicon.ico"] = assets["/play/pieces/white-knight.svg"]
	return assets
}

// must is for reading what was built into the binary, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic("web: " + err.Error())
	}
	return value
}
