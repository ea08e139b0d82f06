package server

import (
	"context"
	"strings"
	"sync"

	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/text"
)

const (
	ownerHeader = "Parlor-Owner-Password"

	// ownerCookie tells one browser from another, and opens nothing.
	ownerCookie = "parlor-owner"
)

func (s *Server) hasOwner() bool { return s.config.OwnerPassword != "" }

// vetOwner guards the owner's routes. They take the owner's password and nothing
// else: no cookie holds it, and the room's neither helps nor is needed.
func (s *Server) vetOwner(c *caller) error {
	if err := s.checkOrigin(c.request); err != nil {
		return err
	}
	guesser := s.ownerBrowsers.keyOf(c)
	if err := s.limits.request("", guesser); err != nil {
		return err
	}
	given := strings.TrimSpace(c.request.Header.Get(ownerHeader))
	if given == "" {
		return refusal.Unauthenticated.New(text.New("owner.needsPassword", text.Args{"header": ownerHeader}))
	}
	if err := s.limits.wrongOwners.check(guesser); err != nil {
		return err
	}
	if !sameSecret(given, s.config.OwnerPassword) {
		s.limits.wrongOwners.charge(guesser)
		s.config.Log.Warn("owner: wrong password", "from", c.address)
		return refusal.Unauthenticated.New(text.New("owner.wrongPassword"))
	}
	if cookie, err := c.request.Cookie(ownerCookie); err == nil {
		s.ownerBrowsers.add(cookie.Value)
	} else {
		s.setCookie(c, ownerCookie, secret.NewToken())
	}
	return nil
}

// ownerBrowsers holds the cookies that have come with the owner's password since the
// server started. Each has limits of its own, so that a pupil's wrong guesses do not
// lock out a teacher at the same address.
type ownerBrowsers struct{ hashes sync.Map }

func (b *ownerBrowsers) add(cookie string) { b.hashes.Store(secret.Hash(cookie), true) }

// keyOf names a caller in the owner's limits: by such a cookie, or else by address.
func (b *ownerBrowsers) keyOf(c *caller) string {
	if cookie, err := c.request.Cookie(ownerCookie); err == nil {
		hash := secret.Hash(cookie.Value)
		if _, known := b.hashes.Load(hash); known {
			return hash
		}
	}
	return c.address
}

// logForOwner logs what the owner did and from where, or what a sweep did for them.
func (s *Server) logForOwner(ctx context.Context, did string, details ...any) {
	if c, asked := ctx.Value(callerKey{}).(*caller); asked {
		details = append(details, "from", c.address)
	}
	s.config.Log.InfoContext(ctx, "owner: "+did, details...)
}
