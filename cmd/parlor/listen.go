package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"parlor/internal/server"
)

// errWindowsAddrInUse is WSAEADDRINUSE.
const errWindowsAddrInUse = syscall.Errno(10048)

// listener is where a room takes connections.
type listener struct {
	net.Listener
	at   netip.AddrPort
	home []netip.Addr // by which other devices can reach it, the likeliest first
}

func listen(addr string, lan bool) (*listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return nil, usagef("--addr must be HOST:PORT, such as 127.0.0.1:8080, not %q", addr)
	}
	if lan {
		host = ""
	}
	l, err := net.Listen("tcp", net.JoinHostPort(host, port))
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, errWindowsAddrInUse):
		return nil, fmt.Errorf("port %s is already in use, perhaps by another Parlor; choose another with --addr", port)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("this user may not listen on port %s; choose one above 1023 with --addr", port)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, cmp.Or(errors.Unwrap(err), err))
	}
	at := l.Addr().(*net.TCPAddr).AddrPort()
	found := &listener{Listener: l, at: netip.AddrPortFrom(at.Addr().Unmap(), at.Port())}
	if found.at.Addr().IsUnspecified() {
		found.home = homeAddresses()
	}
	return found, nil
}

func (l *listener) loopback() bool { return l.at.Addr().IsLoopback() }

func (l *listener) url(addr netip.Addr) string {
	return "http://" + netip.AddrPortFrom(addr, l.at.Port()).String()
}

// localURL is the address to open on this computer.
func (l *listener) localURL() string {
	if l.at.Addr().IsUnspecified() {
		return l.url(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	return l.url(l.at.Addr())
}

// homeURL is the address to open on other devices, if that differs.
func (l *listener) homeURL() string {
	if len(l.home) == 0 {
		return ""
	}
	return l.url(l.home[0]) + "/"
}

// homeAddresses returns this computer's IPv4 addresses on networks that are up.
func homeAddresses() []netip.Addr {
	var found []netip.Addr
	interfaces, _ := net.Interfaces() // without them there is no address to offer
	for _, iface := range interfaces {
		addrs, err := iface.Addrs()
		if err != nil || iface.Flags&net.FlagRunning == 0 {
			continue
		}
		for _, addr := range addrs {
			if p, err := netip.ParsePrefix(addr.String()); err == nil && p.Addr().Is4() && p.Addr().IsGlobalUnicast() {
				found = append(found, p.Addr())
			}
		}
	}
	slices.SortStableFunc(found, likelierHome)
	return found
}

func likelierHome(a, b netip.Addr) int { return unlikeHome(a) - unlikeHome(b) }

// unlikeHome ranks an address. Home routers hand out 192.168 or else 10, while
// 172.16/12 is mostly containers.
func unlikeHome(addr netip.Addr) int {
	if !addr.IsPrivate() {
		return 3
	}
	return slices.Index([]byte{192, 10, 172}, addr.As4()[0])
}

// announce prints where the room is: addresses as results, and the rest as messages.
func (f *serveFlags) announce(cmd *cobra.Command, l *listener, config server.Config, keptIn string) error {
	var out strings.Builder
	base, invitation := "/", config.HomeURL
	if config.PublicURL != nil {
		base, invitation = config.PublicURL.Path, config.PublicURL.String()
	}
	fmt.Fprintf(&out, "Parlor is open at %s%s\n", l.localURL(), base)
	for _, addr := range l.home {
		fmt.Fprintf(&out, "On your network: %s%s\n", l.url(addr), base)
	}
	if config.PublicURL != nil {
		fmt.Fprintf(&out, "For everyone: %s\n", config.PublicURL)
	}
	if config.OwnerPassword != "" {
		fmt.Fprintf(&out, "The owner's page: %s%sowner\n", l.localURL(), base)
	}
	if f.lan && invitation != "" {
		code, err := qrcode.New(invitation, qrcode.Low)
		if err != nil {
			return err
		}
		file, _ := cmd.OutOrStdout().(*os.File)
		out.WriteString(drawCode(code, file != nil && term.IsTerminal(int(file.Fd()))))
	}
	if _, err := fmt.Fprint(cmd.OutOrStdout(), out.String()); err != nil {
		return err
	}
	switch {
	case f.lan && invitation == "":
		cmd.PrintErrln("This computer is on no network just now, so other devices cannot reach it.")
	case config.Loopback && config.PublicURL == nil:
		cmd.PrintErrln("Only this computer can open it. To play from phones at home, add --lan.")
	}
	if config.KeepDays > 0 {
		cmd.PrintErrf("What nobody has touched for %d days is deleted.\n", config.KeepDays)
	}
	cmd.PrintErrf("Games are kept in %s. Press Ctrl+C to stop.\n", keptIn)
	return nil
}

// drawCode draws the light squares of a QR code. On a terminal it sets the
// colours too, since not every camera reads a code that a light theme inverts.
func drawCode(code *qrcode.QRCode, colour bool) string {
	const whiteOnBlack, reset = "\x1b[97;40m", "\x1b[0m"
	var drawn strings.Builder
	for line := range strings.Lines(code.ToSmallString(false)) {
		if colour {
			line = whiteOnBlack + strings.TrimSuffix(line, "\n") + reset + "\n"
		}
		drawn.WriteString(line)
	}
	return drawn.String()
}
