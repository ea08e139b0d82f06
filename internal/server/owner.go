package server

import (
	"context"
	"strings"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

const ownerHeader = "Parlor-Owner-Password"

func (s *Server) hasOwner() bool { return s.config.OwnerPassword != "" }

// vetOwner guards the owner's routes. They take the owner's password and nothing
// else: no cookie holds it, and the room's neither helps nor is needed.
func (s *Server) vetOwner(c *caller) error {
	if err := s.checkOrigin(c.request); err != nil {
		return err
	}
	if err := s.limits.request("", c.address); err != nil {
		return err
	}
	given := strings.TrimSpace(c.request.Header.Get(ownerHeader))
	if given == "" {
		return refusal.Unauthenticated.New(text.New("owner.needsPassword", text.Args{"header": ownerHeader}))
	}
	if err := s.limits.wrongOwners.check(c.address); err != nil {
		return err
	}
	if !sameSecret(given, s.config.OwnerPassword) {
		s.limits.wrongOwners.charge(c.address)
		s.config.Log.Warn("owner: wrong password", "from", c.address)
		return refusal.Unauthenticated.New(text.New("owner.wrongPassword"))
	}
	return nil
}

// logForOwner logs what the owner did and from where, or what a sweep did for them.
func (s *Server) logForOwner(ctx context.Context, did string, details ...any) {
	if c, asked := ctx.Value(callerKey{}).(*caller); asked {
		details = append(details, "from", c.address)
	}
	s.config.Log.InfoContext(ctx, "owner: "+did, details...)
}
