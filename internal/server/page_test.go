package server

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
)

func TestALinksPreviewNamesHostAndGameAsText(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		id := r.NewPlayer(`"><b>Ада</b> $1 %s 🦊`).NewTable("fourinarow", "me", "open").ID
		page := r.Do("GET /t/"+id, nil).Without("<b>").Expect(200, `<base href="/">`,
			`og:title" content="&#34;&gt;&lt;b&gt;Ада&lt;/b&gt; $1 %s 🦊 invites you to play Four in a Row"`)
		policy := page.Header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %q", policy)
		}
		expect(t, "the table after a preview", r.Table(id).Status, "waiting")
		for _, path := range []string{"/", "/settings", "/t/nosuchtable", "/t/" + id + "."} {
			r.Do("GET "+path, nil).Expect(200, "<title>Parlor</title>")
		}
		r.Do("GET /favicon.ico", nil).Expect(404)
	})
}

func TestALinksPreviewIsInItsSendersLanguage(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		link := "GET /t/" + r.NewPlayer("{game}").NewTable("fourinarow", "me", "open").ID
		german := r.With("Accept-Language", "pt-BR, de-AT;q=0.8, en;q=0.5")
		german.Do(link+"?lang=es-MX", nil).Expect(200, "{game} te invita a jugar: "+lookUp("es", "fourinarow.name"), "registrarse")
		german.Do(link, nil).Expect(200, "lädt dich")
		for _, unknown := range []string{"", "pt", "%22%3E", "../en"} {
			r.Do(link+"?lang="+unknown, nil).Expect(200, "invites you")
		}
		names, _ := offered()
		for _, lang := range names {
			r.Do(link+"?lang="+lang, nil).Expect(200, lookUp(lang, "preview.join")).Without("{host}", `content=""`)
		}
	})
}

func TestAssetsAreCompressedAndCached(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		const request = "GET /assets/main-HASH.js"
		for _, accepted := range []string{"", "br", "gzip;q=0"} {
			r.With("Accept-Encoding", accepted).Do(request, nil).Expect(200, script)
		}
		zipped := r.With("Accept-Encoding", "br, gzip").Do(request, nil).Expect(200)
		expect(t, "the encoding", zipped.Header.Get("Content-Encoding"), "gzip")
		expect(t, "the type", zipped.Header.Get("Content-Type"), "text/javascript; charset=utf-8")
		expect(t, "the caching", zipped.Header.Get("Cache-Control"), "public, max-age=31536000, immutable")
		expect(t, "what it holds", unzip(t, zipped.Body), script)

		missing := r.Do("GET /assets/main-OLD.js", nil).Expect(404)
		expect(t, "the caching of a miss", missing.Header.Get("Cache-Control"), "")
		expect(t, "the caching of the page", r.Do("GET /", nil).Header.Get("Cache-Control"), "private, no-cache")
	})
}

func TestEveryRouteLivesUnderThePublicPath(t *testing.T) {
	scenario(t, Config{PublicURL: mustURL("https://example.org/games/"), Loopback: true}, func(t *testing.T, r *rig) {
		for _, path := range []string{"/", "/games"} {
			expect(t, "the redirect from "+path, r.Do("GET "+path, nil).Expect(307).Header.Get("Location"), "/games/")
		}
		r.Do("GET games", nil).Refused(404, "under /games/")

		direct := r.At(r.URL + "/games")
		expect(t, "Secure over plain HTTP", cookieOf(t, direct.Do("POST players", nil)).Secure, false)
		proxied := direct.With("Origin", "https://example.org")
		cookie := cookieOf(t, proxied.Do("POST players", nil))
		expect(t, "Secure", cookie.Secure, true)
		expect(t, "the cookie's path", cookie.Path, "/games/")
		id := holding(proxied, cookie).NewTable("tictactoe", "me", "open").ID
		proxied.Watch(id).Next("table")
		proxied.Do("GET /t/"+id, nil).Expect(200, `<base href="/games/">`, "invites you")
		proxied.Do("GET room", nil).Expect(200, `"address":"https://example.org/games/"`, `"loopback":false`)
		proxied.Do("GET openapi.json", nil).Expect(200, `"url":"/games/api/v1"`)
		for _, path := range []string{"/healthz", "/metrics", "/assets/main-HASH.js"} {
			proxied.Do("GET "+path, nil).Expect(200)
		}
	})
}

func TestTheRoomSaysWhichAddressToInviteWith(t *testing.T) {
	scenario(t, Config{Loopback: true}, func(_ *testing.T, r *rig) {
		r.With("Host", "localhost:8080").Do("GET room", nil).Expect(200, `"loopback":true`)
	})
	scenario(t, Config{HomeURL: "http://192.168.1.2:8080/"}, func(_ *testing.T, r *rig) {
		r.With("Host", "localhost:8080").Do("GET room", nil).Expect(200, `"address":"http://192.168.1.2:8080/"`, `"loopback":false`)
		r.With("Host", "attic.local").Do("GET room", nil).Expect(200, `"address":"http://attic.local/"`)
	})
}

func TestHealthAndMetrics(t *testing.T) {
	var failing atomic.Bool
	ping := func(context.Context) error {
		if failing.Load() {
			return errors.New("a detail for the log")
		}
		return nil
	}
	var log strings.Builder
	scenario(t, Config{Ping: ping, Log: slog.New(slog.NewTextHandler(&log, nil))}, func(t *testing.T, r *rig) {
		r.Do("GET /healthz", nil).Expect(200, "ok")
		failing.Store(true)
		for range 3 {
			r.Do("GET /healthz", nil).Without("for the log").Refused(503, "database")
		}
		expect(t, "lines in the log", strings.Count(log.String(), "a detail for the log"), 1)

		ada, _, v := r.pair()
		ada.Watch(v.ID)
		ada.Play(v, "a1")
		r.Do("GET /metrics", nil).Expect(200, "parlor_tables 1\n", "parlor_sockets 1\n", "parlor_thinking_queue 0\n",
			"parlor_move_delay_seconds_count 1\n", "parlor_commit_delay_seconds_count 5\n")
	})
}
