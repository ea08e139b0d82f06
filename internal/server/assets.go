package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// mediaTypes come before the system's, which on Windows can call a script plain text.
var mediaTypes = map[string]string{
	".js":    "text/javascript; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// client is the built browser client.
type client struct {
	page   string
	build  string            // a hash of page, which names the other files by theirs
	assets map[string]*asset // by path
}

// asset is a file that is read and compressed when it is first asked for.
type asset struct {
	once          sync.Once
	read          func() ([]byte, error)
	plain, zipped []byte
	err           error
}

func loadClient(files fs.FS) (*client, error) {
	page, err := fs.ReadFile(files, "index.html")
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(page)
	c := &client{page: string(page), build: hex.EncodeToString(sum[:6]), assets: map[string]*asset{}}
	return c, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			c.assets["/"+name] = &asset{read: func() ([]byte, error) { return fs.ReadFile(files, name) }}
		}
		return err
	})
}

func (a *asset) load() {
	if a.plain, a.err = a.read(); a.err != nil {
		return
	}
	if zipped := smallestGzip(a.plain); len(zipped) < len(a.plain)*9/10 {
		a.zipped = zipped
	}
}

// smallestGzip returns plain compressed with gzip. Nothing in it can fail: the level is
// valid, and a buffer takes every write.
func smallestGzip(plain []byte) []byte {
	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = w.Write(plain)
	_ = w.Close()
	return zipped.Bytes()
}

func (c *client) serveAsset(w http.ResponseWriter, r *http.Request) {
	a := c.assets[r.URL.Path]
	if a == nil {
		newProblem(refusal.NotFound.New(text.New("server.noFile"))).write(w)
		return
	}
	if a.once.Do(a.load); a.err != nil {
		newProblem(a.err).write(w)
		return
	}
	h, ext, content := w.Header(), path.Ext(r.URL.Path), a.plain
	h.Set("Content-Type", cmp.Or(mediaTypes[ext], mime.TypeByExtension(ext), "application/octet-stream"))
	h.Set("Cache-Control", "public, max-age=31536000, immutable")
	h.Set("Vary", "Accept-Encoding")
	if a.zipped != nil && acceptsGzip(r) && r.Header.Get("Range") == "" {
		content = a.zipped
		h.Set("Content-Encoding", "gzip")
		h.Set("Content-Length", strconv.Itoa(len(content)))
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, params, _ := mime.ParseMediaType(offer); coding == "gzip" {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}
