package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// A home or a phone is given a whole IPv6 network of this many leading bits.
const ipv6NetworkBits = 64

func peer(r *http.Request) netip.Addr { return parseAddr(r.RemoteAddr) }

// parseAddr reads an IP address with or without a port.
func parseAddr(text string) netip.Addr {
	text = strings.TrimSpace(text)
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

func (s *Server) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// network returns the address that a request counts against. Each proxy appends
// its peer to X-Forwarded-For, so the list is true from its end for as long as it
// names trusted proxies.
func (s *Server) network(r *http.Request) string {
	addr := peer(r)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier := parseAddr(hop)
		if !s.trusts(addr) || !earlier.IsValid() {
			break
		}
		addr = earlier
	}
	if addr.Is6() {
		return netip.PrefixFrom(addr, ipv6NetworkBits).Masked().String()
	}
	return addr.String()
}

// forwarded returns the first value of a header that a trusted proxy sent.
func (s *Server) forwarded(r *http.Request, header string) string {
	if len(s.config.TrustedProxies) == 0 || !s.trusts(peer(r)) {
		return ""
	}
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(first)
}

// host returns the host and port that the caller asked for.
func (s *Server) host(r *http.Request) string {
	if host := s.forwarded(r, "X-Forwarded-Host"); host != "" {
		return host
	}
	return r.Host
}

// scheme returns how the caller's browser reached the room. A room with an
// HTTPS address may still be visited directly, over plain HTTP.
func (s *Server) scheme(r *http.Request) string {
	public := s.config.PublicURL
	switch {
	case s.forwarded(r, "X-Forwarded-Proto") == "https", strings.HasPrefix(r.Header.Get("Origin"), "https:"):
		return "https"
	case public != nil && sameOrigin(public.Scheme+"://"+public.Host, public.Scheme, s.host(r)):
		return public.Scheme
	}
	return "http"
}

// address returns the home page's address, to pass on to other people.
func (s *Server) address(r *http.Request) string {
	switch public := s.config.PublicURL; {
	case public != nil:
		return public.Scheme + "://" + public.Host + s.base
	case s.config.HomeURL != "" && isThisComputer(s.host(r)):
		return s.config.HomeURL
	}
	scheme := s.scheme(r)
	return scheme + "://" + withoutDefaultPort(scheme, s.host(r)) + s.base
}
