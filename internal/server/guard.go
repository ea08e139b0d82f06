package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// contentPolicy lets a page load from and talk to its own server alone, and run
// no script or style that is written into it.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"

// inertPolicy is for every reply but the page. It is stricter, and shorter: a
// first visit gets some thirty such replies.
const inertPolicy = "default-src 'none'; frame-ancestors 'none'"

func setGuardHeaders(h http.Header) {
	h.Set("Content-Security-Policy", inertPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
}

var errOtherSite = refusal.Forbidden.New(text.New("server.otherSite"))

// checkOrigin refuses what a browser sends on behalf of another site. Other
// programs send neither header, and have no cookie to be tricked into using.
func (s *Server) checkOrigin(r *http.Request) error {
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	if origin == "" {
		isLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate"
		if (site == "cross-site" || site == "same-site") && !isLink {
			return errOtherSite
		}
		return nil
	}
	if public := s.config.PublicURL; public != nil && sameOrigin(origin, public.Scheme, public.Host) {
		return nil
	}
	// A proxy may have ended TLS without saying so, so the scheme is the origin's own.
	if scheme, _, _ := strings.Cut(origin, "://"); !sameOrigin(origin, scheme, s.host(r)) {
		return errOtherSite
	}
	return nil
}

func sameOrigin(origin, scheme, host string) bool {
	return strings.EqualFold(withoutDefaultPort(scheme, origin), scheme+"://"+withoutDefaultPort(scheme, host))
}

// withoutDefaultPort drops the port that a browser leaves out, and some proxies write.
func withoutDefaultPort(scheme, host string) string {
	if scheme == "https" {
		return strings.TrimSuffix(host, ":443")
	}
	return strings.TrimSuffix(host, ":80")
}

// privateSuffixes end the names that nobody can register in the public DNS.
var privateSuffixes = []string{".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".test"}

// checkHost keeps a server that is meant for one computer from DNS rebinding, by
// which a web site points its own name at 127.0.0.1 and so becomes the same origin.
func (s *Server) checkHost(r *http.Request) error {
	if !s.config.Loopback || s.trusts(peer(r)) {
		return nil
	}
	name := hostname(r.Host)
	_, err := netip.ParseAddr(name)
	switch public := s.config.PublicURL; {
	case err == nil, !strings.Contains(name, "."), isThisComputer(name):
	case slices.ContainsFunc(privateSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) }):
	case public != nil && name == hostname(public.Host):
	default:
		return refusal.Forbidden.New(text.New("server.otherName", text.Args{"name": text.Quote(name)}))
	}
	return nil
}

func hostname(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

// isThisComputer reports whether an address with this host would lead other
// people to their own devices.
func isThisComputer(host string) bool {
	name := hostname(host)
	addr, _ := netip.ParseAddr(name)
	return name == "localhost" || strings.HasSuffix(name, ".localhost") || addr.IsLoopback() || addr.IsUnspecified()
}
