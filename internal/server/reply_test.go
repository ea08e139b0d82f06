package server

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/api"
	"parlor/internal/parlortest"
)

func unzip(t *testing.T, zipped string) string {
	t.Helper()
	reader, err := gzip.NewReader(strings.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	plain, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(plain)
}

func TestLargeRepliesAreCompressed(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		plain := r.Do("GET games", nil).Expect(200, `{"games":[`)
		browser := r.With("Accept-Encoding", "gzip, br")
		zipped := browser.Do("GET games", nil).Expect(200)
		expect(t, "the encoding", zipped.Header.Get("Content-Encoding"), "gzip")
		expect(t, "what it holds", unzip(t, zipped.Body), plain.Body)
		// A token is never compressed, where the size could give it away.
		browser.Do("POST players", nil).Expect(201, `"token"`)
	})
}

func TestAFileIsSentAsItIs(t *testing.T) {
	w, file := httptest.NewRecorder(), api.File{Type: "text/csv", Name: "Zoë\"\r\n.csv", Data: []byte("a,b")}
	reply, err := newReply(httptest.NewRequest(http.MethodGet, "/", nil), http.StatusOK, file, "")
	if err != nil {
		t.Fatal(err)
	}
	reply.write(w)
	expect(t, "the body", w.Body.String(), "a,b")
	expect(t, "the type", w.Header().Get("Content-Type"), "text/csv")
	expect(t, "the name", w.Header().Get("Content-Disposition"), "attachment; filename*=utf-8''Zo%C3%AB%22%0D%0A.csv")
}

// stall sends a request and never reads the reply, as a phone that has gone to sleep.
func (r *rig) stall(c *parlortest.Client, path string) {
	conn := r.dial("192.0.2.1")
	r.t.Cleanup(func() { _ = conn.Close() })
	_, _ = fmt.Fprintf(conn, "GET %s/%s HTTP/1.1\r\nHost: attic\r\nAuthorization: Bearer %s\r\n\r\n", apiPath, path, c.Token)
	synctest.Wait()
}

func TestAReaderThatStopsHoldsUpNobodyElse(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo := r.NewPlayer("Ada"), r.NewPlayer("Bo")
		frames := "tables/" + ada.PlayOut(ada.NewTable("gofish", "me", "bot:easy").ID).ID + "/rounds/1/frames"
		start := time.Now()
		for range buildingAtOnce {
			r.stall(ada, frames)
		}
		ada.Do("GET "+frames, nil).Expect(200)
		for range addressBuildingAtOnce {
			r.stall(ada, frames)
		}
		bo.Do("GET "+frames, nil).Expect(200)
		r.Do("GET "+frames, nil).Expect(200)
		expect(t, "the wait at her address", time.Since(start), 0)

		ada.Table(strings.Split(frames, "/")[1])
		expect(t, "her wait for a table", time.Since(start), 0)
		expect(t, "her requests that wait", r.server.limits.sending.Waiting(), buildingAtOnce+addressBuildingAtOnce-sendingAtOnce)
		time.Sleep(writePatience + time.Second) // of the scenario's own clock
		expect(t, "those that wait once the first have timed out", r.server.limits.sending.Waiting() <= buildingAtOnce, true)
	})
}
