package server

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"parlor/internal/parlortest"
	"parlor/internal/player"
)

// cookieOf returns the one cookie that a response sets.
func cookieOf(t *testing.T, response *parlortest.Response) *http.Cookie {
	t.Helper()
	cookie, err := http.ParseSetCookie(response.Header.Get("Set-Cookie"))
	if err != nil {
		t.Fatal(err)
	}
	return cookie
}

func holding(c *parlortest.Client, cookie *http.Cookie) *parlortest.Client {
	return c.With("Cookie", cookie.Name+"="+cookie.Value)
}

func TestABrowserIsKnownByItsCookie(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		cookie := cookieOf(t, r.Do("POST players", `{"name":"Ada"}`))
		if !cookie.HttpOnly || cookie.Secure || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge <= 0 {
			t.Errorf("the cookie over plain HTTP is %v", cookie)
		}
		ada := holding(r.Client, cookie)
		expect(t, "the renewed cookie", cookieOf(t, ada.Do("GET me", nil).Expect(200, "Ada")).Value, cookie.Value)
		id := ada.NewTable("tictactoe", "me", "open").ID
		expect(t, "her seats over a socket", len(ada.Watch(id).Next("table").Table.You), 1)
		expect(t, "the cookie's age after deletion", cookieOf(t, ada.Do("DELETE me", nil)).MaxAge, -1)
		ada.Do("GET games", nil).Expect(200)
		ada.Do("GET me", nil).Refused(401, "who you are")
	})
}

func TestTwoRoomsOnOneHostShareTheCookie(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		const elsewhere = "TOKENOFANOTHERROOM"
		browser := r.With("Cookie", tokenCookie+"="+elsewhere)
		browser = holding(browser, cookieOf(t, browser.Do("POST players", `{"name":"Ada"}`)))

		bo := r.NewPlayer("Bo")
		var transfer player.Transfer
		var identity player.Identity
		bo.Do("POST me/transfer", nil).Into(&transfer)
		claimed := browser.Do("POST players/claim", object{"secret": transfer.Secret})
		claimed.Into(&identity)
		expect(t, "the cookie", cookieOf(t, claimed).Value, identity.Token+"."+elsewhere)
		r.With("Cookie", tokenCookie+"="+elsewhere+"."+identity.Token).Do("GET me", nil).Expect(200, "Bo")
	})
}

func TestOtherOriginsAreRefused(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, _, v := r.pair()
		for _, other := range []*parlortest.Client{
			ada.With("Origin", "http://other.example"),
			ada.With("Origin", "http://192.168.1.2:8081"),
			ada.With("Origin", "null"),
			ada.With("Sec-Fetch-Site", "cross-site"),
			ada.With("Origin", "http://other.example").With("X-Forwarded-Host", "other.example"),
		} {
			other.Do("POST tables/"+v.ID+"/moves", parlortest.Move(v, "a1")).Refused(403, "another site")
			other.Do("GET tables/"+v.ID, nil).Refused(403, "another site")
			_, response := other.Dial(v.ID)
			response.Refused(403, "another site")
		}
		expect(t, "ply", ada.Table(v.ID).Ply, 0)

		own := ada.With("Origin", r.URL)
		own.Play(v, "a1")
		own.Watch(v.ID).Next("table")
		ada.With("Sec-Fetch-Site", "cross-site").Do("GET /t/"+v.ID, nil).Expect(200) // a link in a chat
	})
}

func TestADefaultPortIsTheSameOriginAsNone(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		from := func(origin, host string) *parlortest.Response {
			return r.With("Origin", origin).With("Host", host).Do("GET room", nil)
		}
		from("https://games.example", "games.example:443").Expect(200, `"address":"https://games.example/"`)
		from("http://games.example", "games.example:80").Expect(200, `"address":"http://games.example/"`)
		from("https://games.example", "games.example:80").Expect(403)
		from("http://games.example", "games.example:443").Expect(403)
		from("https://games.example", "games.example:8443").Expect(403)
	})
	scenario(t, Config{PublicURL: mustURL("https://games.example:443/")}, func(_ *testing.T, r *rig) {
		r.With("Origin", "https://games.example").Do("GET room", nil).Expect(200)
	})
}

func TestALoopbackServerAnswersOnlyToItsOwnNames(t *testing.T) {
	scenario(t, Config{Loopback: true, PublicURL: mustURL("https://games.example/")}, func(_ *testing.T, r *rig) {
		for _, host := range []string{"localhost:8080", "127.0.0.1", "[::1]:8080", "a.localhost", "attic", "attic.local", "Games.Example."} {
			r.With("Host", host).Do("GET games", nil).Expect(200)
		}
		for _, host := range []string{"rebound.example:8080", "localhost.rebound.example", "127.0.0.1.rebound.example"} {
			r.With("Host", host).With("Origin", "http://"+host).Do("POST players", nil).Refused(403, "--public-url")
		}
	})
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		r.With("Host", "attic.router.example").Do("GET games", nil).Expect(200)
	})
}

func TestForwardingHeadersCountOnlyFromTrustedProxies(t *testing.T) {
	s := &Server{base: "/", config: Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	for _, c := range []struct{ peer, forwardedFor, network, address string }{
		{"192.0.2.1:1", "198.51.100.7", "192.0.2.1", "http://inside/"},
		{"10.0.0.1:1", "198.51.100.7", "198.51.100.7", "https://outside/"},
		{"10.0.0.1:1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7", "https://outside/"},
		{"[::ffff:10.0.0.1]:1", "198.51.100.7:4711", "198.51.100.7", "https://outside/"},
		{"10.0.0.1:1", "198.51.100.7, unknown", "10.0.0.1", "https://outside/"},
		{"[2001:db8::1234]:1", "", "2001:db8::/64", "http://inside/"},
	} {
		r := httptest.NewRequest(http.MethodGet, "http://inside/", nil)
		r.RemoteAddr = c.peer
		r.Header = http.Header{"X-Forwarded-For": {c.forwardedFor}, "X-Forwarded-Host": {"outside"}, "X-Forwarded-Proto": {"https"}}
		expect(t, "the network of "+c.peer+" for "+c.forwardedFor, s.network(r), c.network)
		expect(t, "the address for "+c.peer, s.address(r), c.address)
	}
}

func TestAPasswordClosesTheRoom(t *testing.T) {
	const secret = "crème brûlée"
	scenario(t, Config{Password: secret}, func(t *testing.T, r *rig) {
		ada := r.With(passwordHeader, secret).NewPlayer("Ada")
		id := ada.NewTable("tictactoe", "me", "open").ID

		outsider := r.With("Authorization", "Bearer "+ada.Token)
		for _, request := range []string{"POST players", "GET games", "GET me", "GET tables/" + id, "GET openapi.json", "GET /metrics"} {
			outsider.Do(request, nil).Refused(401, "password")
		}
		r.Do("GET games", nil).Refused(401, passwordHeader)
		r.With("User-Agent", "Mozilla/5.0").Do("GET games", nil).Without("header", passwordHeader).Refused(401, "Reload the page")
		_, response := outsider.Dial(id)
		response.Refused(401, "password")
		r.Do("GET /t/"+id, nil).Expect(200).Without("Ada", "Tic-tac-toe")
		r.Do("GET room", nil).Expect(200, `"locked":true`)
		r.Do("GET /healthz", nil).Expect(200)
		r.With("Cookie", passCookie+"=").Do("GET games", nil).Refused(401, "password")

		pass := cookieOf(t, r.Do("POST room/unlock", object{"password": secret + " "}).Expect(204))
		expect(t, "whether the cookie holds the password", strings.Contains(pass.Value, "cr"), false)
		browser := holding(r.Client, pass)
		browser.Do("GET room", nil).Expect(200, `"locked":false`)
		browser.Watch(id).Next("table")
		r.With("Authorization", "Basic OmNyw6htZSBicsO7bMOpZQ==").Do("GET /metrics", nil).Expect(200)

		for range r.server.limits.wrongPasswords.burst {
			r.Do("POST room/unlock", object{"password": "custard"}).Refused(401, "not the room’s password")
		}
		r.Do("POST room/unlock", object{"password": secret}).Refused(429, "wrong passwords")
		ada.Do("GET games", nil).Refused(429, "wrong passwords")
		browser.Do("GET games", nil).Expect(200)
		r.from("192.0.2.2").Do("POST room/unlock", object{"password": secret}).Expect(204)
	})
}
