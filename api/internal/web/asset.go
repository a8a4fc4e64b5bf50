package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// mediaTypes does not come from package mime, which on Windows asks the
// registry and may call a script text/plain, and then no browser runs it.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// asset is one file, ready to be sent with or without compression.
type asset struct {
	mediaType string
	digest    string
	packed    []byte
	plain     func() []byte
}

func newAsset(extension string, content []byte) *asset {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write(content))
	must(0, packer.Close())
	return newPackedAsset(extension, packed.Bytes())
}

// newPackedAsset takes gzip data, and unpacks it only if a client needs that.
func newPackedAsset(extension string, packed []byte) *asset {
	digest := sha256.Sum256(packed)
	return &asset{
		mediaType: mediaTypes[extension],
		digest:    hex.EncodeToString(digest[:8]),
		packed:    packed,
		plain: sync.OnceValue(func() []byte {
			return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
		}),
	}
}

func (a *asset) serve(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", a.mediaType)
	header.Add("Vary", "Accept-Encoding")
	content, tag := a.packed, a.digest+"-gzip"
	if acceptsGzip(r.Header.Get("Accept-Encoding")) {
		header.Set("Content-Encoding", "gzip")
	} else {
		content, tag = a.plain(), a.digest
	}
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(acceptEncoding string) bool {
	for entry := range strings.SplitSeq(strings.ToLower(acceptEncoding), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(entry, " ", ""), ";q=")
		if coding == "gzip" {
			quality, _ := strconv.ParseFloat(weight, 64)
			return !weighted || quality > 0
		}
	}
	return false
}
