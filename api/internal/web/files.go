package web

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	swagger "github.com/swaggest/swgui/v5/static"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/render"
)

// pages is laid out as the URLs are, except that /play is in play.html.
//
//go:embed play.html play docs.html docs
var pages embed.FS

// fileSet is all that is served. The two pages load their files through a
// folder named for the content of them all, as in play/@1f2e3d4c/main.js. So a
// browser can keep them for good, and a second visit costs one request.
type fileSet struct {
	version string
	folder  *regexp.Regexp           // matches the folder of any version
	assets  map[string]func() *asset // by URL path; each is compressed on first use
}

func newFileSet() *fileSet {
	files := readFiles()
	s := &fileSet{version: versionOf(files), folder: regexp.MustCompile(`/@\w+/`), assets: map[string]func() *asset{}}
	throughVersion := strings.NewReplacer(`="play/`, `="play`+s.version, `="docs/`, `="docs`+s.version)
	for name, content := range files {
		if page, isPage := strings.CutSuffix(name, ".html"); isPage {
			content := []byte(throughVersion.Replace(string(content)))
			s.assets[page] = sync.OnceValue(func() *asset { return newAsset(".html", content) })
		} else if plain, isPacked := strings.CutSuffix(name, ".gz"); isPacked {
			s.assets[plain] = sync.OnceValue(func() *asset { return newPackedAsset(path.Ext(plain), content) })
		} else {
			s.assets[name] = sync.OnceValue(func() *asset { return newAsset(path.Ext(name), content) })
		}
	}
	s.assets["/favicon.ico"] = s.assets["/play/pieces/white-knight.svg"]
	return s
}

// find returns the asset at a URL path, or nil, and whether that path will
// always mean this content. Another version's path is answered too, as it may
// come from a page that another instance served during an upgrade.
func (s *fileSet) find(urlPath string) (file *asset, lasting bool) {
	load := s.assets[s.folder.ReplaceAllString(urlPath, "/")]
	if load == nil {
		return nil, false
	}
	return load(), s.folder.FindString(urlPath) == s.version
}

// readFiles gathers our own files, Swagger UI's and the pieces, by rooted name.
func readFiles() map[string][]byte {
	files := map[string][]byte{}
	must(0, fs.WalkDir(pages, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files["/"+name], err = pages.ReadFile(name)
		}
		return err
	}))
	for _, name := range []string{"swagger-ui-bundle.js.gz", "swagger-ui.css.gz"} {
		files["/docs/"+name] = must(swagger.FS.ReadFile(name))
	}
	for _, side := range []chess.Colour{chess.White, chess.Black} {
		for kind := chess.Pawn; kind <= chess.King; kind++ {
			piece := chess.NewPiece(side, kind)
			files["/play/pieces/"+piece.Colour().String()+"-"+piece.Kind().String()+".svg"] = render.PieceSVG(piece)
		}
	}
	return files
}

func versionOf(files map[string][]byte) string {
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		digest.Write([]byte(name))
		digest.Write(files[name])
	}
	return "/@" + hex.EncodeToString(digest.Sum(nil)[:6]) + "/"
}

// must is for reading what was built into the binary, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic("web: " + err.Error())
	}
	return value
}
