package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"parlor/internal/api"
)

const (
	// compressFrom is the size, in bytes, from which a reply takes more than a packet or two.
	compressFrom = 2 << 10

	// A reader must take each part of a reply, of so many bytes, within writePatience.
	partBytes     = 64 << 10
	writePatience = 30 * time.Second
)

// reply is an answer that is ready to be written.
type reply struct {
	status int
	header http.Header
	body   []byte
}

var zippers = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return w
}}

// newReply encodes what a route returned: a file as it is, and anything else as JSON.
func newReply(r *http.Request, status int, result any, filename string) (*reply, error) {
	p := &reply{status: status, header: http.Header{}}
	if status == http.StatusNoContent {
		return p, nil
	}
	file, isFile := result.(api.File)
	if !isFile {
		data, err := json.Marshal(result)
		if err != nil {
			return nil, err
		}
		file = api.File{Type: "application/json", Name: filename, Data: append(data, '\n')}
	}
	p.body = file.Data
	p.header.Set("Content-Type", file.Type)
	if file.Name != "" {
		p.header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	}
	if len(p.body) >= compressFrom && !strings.HasPrefix(file.Type, "image/") {
		p.header.Set("Vary", "Accept-Encoding")
		if acceptsGzip(r) {
			p.header.Set("Content-Encoding", "gzip")
			p.body = zip(p.body)
		}
	}
	p.header.Set("Content-Length", strconv.Itoa(len(p.body)))
	return p, nil
}

func zip(data []byte) []byte {
	var zipped bytes.Buffer
	w := zippers.Get().(*gzip.Writer)
	defer zippers.Put(w)
	w.Reset(&zipped)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	w.Reset(nil) // so that the pool does not keep the reply
	return zipped.Bytes()
}

// write waits for a slow reader for as long as it keeps reading.
func (p *reply) write(w http.ResponseWriter) {
	maps.Copy(w.Header(), p.header)
	w.WriteHeader(p.status)
	for part := range slices.Chunk(p.body, partBytes) {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writePatience)) // without one, the server's own holds
		if _, err := w.Write(part); err != nil {
			return // the caller has gone
		}
	}
}
