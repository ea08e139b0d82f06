package server

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

const (
	// tokenCookie holds a browser's tokens, newest first. Browsers send a cookie
	// to every port of a host, so it keeps a few: a visit to a second room must
	// not cost a player their identity in the first.
	tokenCookie    = "parlor"
	tokenSeparator = "."
	maxTokens      = 4

	cookieLifetime = 400 * 24 * time.Hour // the longest that browsers allow
)

// caller is whoever sent a request.
type caller struct {
	player  string // empty for someone unknown
	cookie  string // the token in the cookie that identified them, if one did
	address string // of their network
	locked  bool   // they lack the room's password

	request *http.Request
	header  http.Header // of the response
}

// key names the caller in limits, which count per player first.
func (c *caller) key() string { return cmp.Or(c.player, c.address) }

type callerKey struct{}

func callerOf(ctx context.Context) *caller { return ctx.Value(callerKey{}).(*caller) }

// admit passes on the requests that may be served, each with its caller.
func (s *Server) admit(next http.Handler) http.Handler { return s.admitBy(s.vet, next) }

func (s *Server) admitBy(vet func(*caller) error, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		c := &caller{address: s.network(r), request: r, header: w.Header()}
		if err := vet(c); err != nil {
			s.refuse(w, err)
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, c)))
	})
}

func (s *Server) vet(c *caller) error {
	if err := s.checkOrigin(c.request); err != nil {
		return err
	}
	err := s.checkPassword(c)
	if err == nil && !c.locked {
		err = s.identify(c)
	}
	return cmp.Or(s.limits.request(c.player, c.address), err)
}

// identify finds the caller's player. A cookie that names nobody is as good as
// none, but a program that sends a wrong token is told.
func (s *Server) identify(c *caller) (err error) {
	ctx := c.request.Context()
	if scheme, token, _ := strings.Cut(c.request.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.player, err = s.playerWith(ctx, strings.TrimSpace(token))
		if err != nil && refusal.Of(err).Kind == refusal.Unauthenticated {
			return refusal.Unauthenticated.New(text.New("server.unknownToken", text.Args{"route": "POST " + apiPath + "/players"}))
		}
		return err
	}
	for _, token := range cookieTokens(c.request) {
		if c.player, err = s.playerWith(ctx, token); err == nil {
			c.cookie = token
			return nil
		} else if refusal.Of(err).Kind != refusal.Unauthenticated {
			return err
		}
	}
	return nil
}

// playerWith returns the player who has a token, and notes that they have come.
func (s *Server) playerWith(ctx context.Context, token string) (string, error) {
	id, err := s.room.Players.Identify(ctx, token)
	if err == nil {
		err = s.visits.note(ctx, id)
	}
	if err != nil {
		return "", err
	}
	return id, nil
}

func cookieTokens(r *http.Request) []string {
	var tokens []string
	for _, cookie := range r.CookiesNamed(tokenCookie) {
		tokens = append(tokens, strings.Split(cookie.Value, tokenSeparator)...)
	}
	tokens = slices.DeleteFunc(tokens, func(token string) bool { return token == "" })
	return tokens[:min(len(tokens), maxTokens)]
}

// keepToken puts a token, or none, in place of the caller's in their cookie.
func (s *Server) keepToken(c *caller, token string) {
	tokens := slices.DeleteFunc(cookieTokens(c.request), func(old string) bool { return old == c.cookie })
	if token != "" {
		tokens = slices.Insert(tokens[:min(len(tokens), maxTokens-1)], 0, token)
	}
	s.setCookie(c, tokenCookie, strings.Join(tokens, tokenSeparator))
}

// setCookie marks a cookie Secure only over HTTPS: on a home network's plain
// HTTP a browser would drop it.
func (s *Server) setCookie(c *caller, name, value string) {
	cookie := http.Cookie{
		Name: name, Value: value, Path: s.base, MaxAge: int(cookieLifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.scheme(c.request) == "https",
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	c.header.Add("Set-Cookie", cookie.String())
}
