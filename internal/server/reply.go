package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"mime"
	"net/http"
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
	unzip  bool // body is compressed only while it waits

	download io.ReadCloser // in place of body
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
	if stream, isStream := result.(api.Stream); isStream {
		return p, p.collect(r, stream)
	}
	if download, isDownload := result.(api.Download); isDownload {
		p.download = download.Content
		p.header.Set("Content-Type", download.Type)
		p.header.Set("Content-Disposition", attachment(download.Name))
		p.header.Set("Content-Length", strconv.FormatInt(download.Size, 10))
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
		p.header.Set("Content-Disposition", attachment(file.Name))
	}
	if len(p.body) >= compressFrom && !strings.HasPrefix(file.Type, "image/") {
		p.header.Set("Vary", "Accept-Encoding")
		if acceptsGzip(r) {
			p.header.Set("Content-Encoding", "gzip")
			p.body, _ = zip(func(w io.Writer) error { _, err := w.Write(file.Data); return err }) // a buffer takes everything
		}
	}
	p.header.Set("Content-Length", strconv.Itoa(len(p.body)))
	return p, nil
}

func attachment(filename string) string {
	return mime.FormatMediaType("attachment", map[string]string{"filename": filename})
}

// collect holds a stream compressed, whether or not it is to be sent that way.
func (p *reply) collect(r *http.Request, stream api.Stream) (err error) {
	p.header.Set("Content-Type", "application/json")
	p.header.Set("Vary", "Accept-Encoding")
	p.body, err = zip(stream.WriteJSON)
	if p.unzip = !acceptsGzip(r); !p.unzip {
		p.header.Set("Content-Encoding", "gzip")
		p.header.Set("Content-Length", strconv.Itoa(len(p.body)))
	}
	return err
}

func zip(write func(io.Writer) error) ([]byte, error) {
	var zipped bytes.Buffer
	w := zippers.Get().(*gzip.Writer)
	defer zippers.Put(w)
	w.Reset(&zipped)
	err := errors.Join(write(w), w.Close())
	w.Reset(nil) // so that the pool does not keep the reply
	return zipped.Bytes(), err
}

// write waits for a slow reader for as long as it keeps reading.
func (p *reply) write(w http.ResponseWriter) {
	maps.Copy(w.Header(), p.header)
	w.WriteHeader(p.status)
	body := io.Reader(bytes.NewReader(p.body))
	if p.unzip {
		body, _ = gzip.NewReader(body) // of what zip has just made
	}
	if p.download != nil {
		defer p.download.Close()
		body = p.download
	}
	for {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writePatience)) // without one, the server's own holds
		if _, err := io.CopyN(w, body, partBytes); err != nil {
			return // that was all, or the caller has gone
		}
	}
}
