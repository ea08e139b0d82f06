package main

import (
	"errors"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"path"
	"regexp"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"parlor/internal/games"
	"parlor/internal/owner"
	"parlor/internal/server"
	"parlor/internal/storage/sqlstore"
	"parlor/web"
)

type serveFlags struct {
	storeFlags
	addr, publicURL, password  string
	ownerPassword              string
	keepDays                   int
	trustedProxies             []string
	lan, noRateLimit, noPhotos bool
}

func newServeCommand() *cobra.Command {
	return serving(&cobra.Command{
		Use:   "serve",
		Short: "Serve the room and print its address",
		Long: `Serve the room and print its address. This is what parlor does with no command.

Each flag is also a variable, such as PARLOR_PUBLIC_URL for --public-url.`,
		Example: `  parlor serve                     on this computer alone
  parlor serve --lan               for every phone at home, with a QR code
  parlor serve --public-url https://example.org/games/ --trusted-proxies 127.0.0.1
  PARLOR_PASSWORD=marmalade parlor serve --addr :8080 --data /srv/parlor`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	})
}

// serving makes cmd serve the room.
func serving(cmd *cobra.Command) *cobra.Command {
	var f serveFlags
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.addr, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`")
	flags.BoolVar(&f.lan, "lan", false, "listen on every interface, and print the home-network address with a QR code")
	f.add(cmd)
	flags.StringVar(&f.publicURL, "public-url", "", "the `URL` that people use; every route lives under its path")
	flags.StringVar(&f.password, "password", "", "close the room to anyone without this `PASSWORD`")
	flags.StringVar(&f.ownerPassword, "owner-password", "", "serve the owner's page, at /owner, to whoever has this `PASSWORD`")
	flags.IntVar(&f.keepDays, "keep-days", 0, "delete what nobody has touched for `N` days; by default, nothing")
	flags.StringSliceVar(&f.trustedProxies, "trusted-proxies", nil, "believe forwarding headers from these `ADDRESSES`, such as 127.0.0.1,10.0.0.0/8")
	flags.BoolVar(&f.noPhotos, "no-photos", false, "take no photos for players' own cards, and serve none")
	flags.BoolVar(&f.noRateLimit, "no-rate-limit", false, "lift the limits on rates and counts, for benchmarks")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := readVariables(cmd); err != nil {
			return err
		}
		return f.serve(cmd)
	}
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) (err error) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	config := server.Config{
		Games: games.All(), Client: web.Files(), Version: version(), Log: log,
		Password: f.password, Unlimited: f.noRateLimit, NoPhotos: f.noPhotos,
		OwnerPassword: strings.TrimSpace(f.ownerPassword), KeepDays: f.keepDays,
	}
	if err := f.check(); err != nil {
		return err
	}
	if config.PublicURL, err = parsePublicURL(f.publicURL); err != nil {
		return err
	}
	if config.TrustedProxies, err = parseProxies(f.trustedProxies); err != nil {
		return err
	}
	where, err := f.config()
	if err != nil {
		return err
	}

	// The port comes before the database, so that a server which cannot start changes nothing.
	at, err := listen(f.addr, f.lan)
	if err != nil {
		return err
	}
	defer at.Close()
	where.Report = func(doing string, err error) { log.Error("failed while "+doing, "error", err) }
	db, err := sqlstore.Open(ctx, where)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	config.Store, config.Oversight, config.Cluster, config.Ping = db, db, db.Cluster(), db.Ping
	config.Loopback, config.HomeURL = at.loopback(), at.homeURL()
	s, err := server.New(config)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := f.announce(cmd, at, config, db.String()); err != nil {
		return err
	}
	err = s.Serve(ctx, at)
	stop() // a second Ctrl+C ends the program at once
	return err
}

func (f *serveFlags) check() error {
	password, ownerPassword := strings.TrimSpace(f.password), strings.TrimSpace(f.ownerPassword)
	switch {
	case f.password != "" && password == "":
		return usagef("--password needs more than spaces")
	case f.ownerPassword != "" && ownerPassword == "":
		return usagef("--owner-password needs more than spaces")
	case ownerPassword != "" && ownerPassword == password:
		return usagef("--owner-password must differ from --password, which every player knows")
	case f.keepDays < 0 || f.keepDays > owner.MaxDays:
		return usagef("--keep-days must be from 1 to %d, or 0 to keep everything, not %d", owner.MaxDays, f.keepDays)
	}
	return nil
}

// plainPath is a path that reads the same in an address, a cookie and a page.
var plainPath = regexp.MustCompile(`^[\w./~-]*$`)

// parsePublicURL returns an address as a browser would write it, ending in a slash.
func parsePublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	u, err := url.Parse(text)
	switch {
	case err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, usagef("--public-url must be like https://example.org/games/, not %q", text)
	case !plainPath.MatchString(u.Path):
		return nil, usagef("the path of --public-url may hold only letters, digits and / - _ . ~, not %q", u.Path)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return &url.URL{
		Scheme: u.Scheme,
		Host:   strings.TrimSuffix(strings.ToLower(u.Host), usualPort),
		Path:   strings.TrimSuffix(path.Clean("/"+u.Path), "/") + "/",
	}, nil
}

func parseProxies(texts []string) ([]netip.Prefix, error) {
	var proxies []netip.Prefix
	for _, text := range texts {
		text = strings.TrimSpace(text)
		prefix, err := netip.ParsePrefix(text)
		if addr, addrErr := netip.ParseAddr(text); addrErr == nil {
			prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return nil, usagef("--trusted-proxies takes IP addresses and ranges, such as 127.0.0.1,10.0.0.0/8, not %q", text)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}
