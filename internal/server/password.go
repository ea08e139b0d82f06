package server

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"strings"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

const (
	passCookie     = "parlor-pass"
	passwordHeader = "Parlor-Password"

	// passRounds makes it slow to work back from a cookie to the password.
	passRounds = 100_000
)

// lock is a room's password. A nil lock is open.
type lock struct {
	password string

	// pass is the cookie of those who have given the password. It follows from the
	// password alone, so every node accepts it, until the password changes.
	pass string
}

func newLock(password string) (*lock, error) {
	if password = strings.TrimSpace(password); password == "" {
		return nil, nil
	}
	pass, err := pbkdf2.Key(sha256.New, password, []byte(passCookie), passRounds, sha256.Size)
	return &lock{password: password, pass: hex.EncodeToString(pass)}, err
}

// passes reports whether a request comes from a browser that may enter.
func (l *lock) passes(r *http.Request) bool {
	if l == nil {
		return true
	}
	for _, cookie := range r.CookiesNamed(passCookie) {
		if sameSecret(cookie.Value, l.pass) {
			return true
		}
	}
	return false
}

// sameSecret takes a time that says nothing of either secret.
func sameSecret(a, b string) bool {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}

// checkPassword lets a caller without the password reach only the routes that
// ask for it.
func (s *Server) checkPassword(c *caller) error {
	r := c.request
	if s.lock.passes(r) {
		return nil
	}
	if given := r.Header.Get(passwordHeader); given != "" {
		return s.tryPassword(c, given)
	}
	if _, given, ok := r.BasicAuth(); ok && r.URL.Path == "/metrics" {
		return s.tryPassword(c, given)
	}
	c.locked = true
	if r.URL.Path == apiPath+"/room" || r.URL.Path == apiPath+"/room/unlock" {
		return nil
	}
	if strings.HasPrefix(r.UserAgent(), "Mozilla/") { // as every browser's does
		return refusal.Unauthenticated.New(text.New("server.locked"))
	}
	return refusal.Unauthenticated.New(text.New("server.lockedToPrograms", text.Args{"header": passwordHeader}))
}

func (s *Server) tryPassword(c *caller, given string) error {
	if err := s.limits.wrongPasswords.check(c.address); err != nil {
		return err
	}
	if !sameSecret(strings.TrimSpace(given), s.lock.password) {
		s.limits.wrongPasswords.charge(c.address)
		return refusal.Unauthenticated.New(text.New("server.wrongPassword"))
	}
	return nil
}

func (s *Server) unlock(c *caller, given string) error {
	if s.lock == nil {
		return nil
	}
	err := s.tryPassword(c, given)
	if err == nil {
		s.setCookie(c, passCookie, s.lock.pass)
	}
	return err
}
