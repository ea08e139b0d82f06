//go:build unix

package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/parlortest"
)

func TestBehindNginx(t *testing.T) {
	t.Parallel()
	nginx := parlortest.Need(t, "nginx")
	behindProxy(t, "nginx.conf", func(dir, packaged string) (string, *exec.Cmd) {
		return fmt.Sprintf(`daemon off; master_process off; pid %[1]s/pid; events {}
			http {
				access_log off;
				client_body_temp_path %[1]s; proxy_temp_path %[1]s; fastcgi_temp_path %[1]s; uwsgi_temp_path %[1]s; scgi_temp_path %[1]s;
				server { listen unix:%[1]s/socket; location ~* \.js$ { return 404; } %[2]s }
			}`, dir, packaged), exec.Command(nginx, "-e", "stderr", "-p", dir, "-c", dir+"/config")
	})
}

func TestBehindCaddy(t *testing.T) {
	t.Parallel()
	caddy := parlortest.Need(t, "caddy")
	behindProxy(t, "Caddyfile", func(dir, packaged string) (string, *exec.Cmd) {
		cmd := exec.Command(caddy, "run", "--adapter", "caddyfile", "--config", dir+"/config")
		cmd.Env = []string{"HOME=" + dir}
		// Plain HTTP on a local socket, so that Caddy asks nobody for a certificate.
		return "{\nadmin off\nauto_https off\n}\n" + strings.Replace(packaged, "example.org {", "http://example.org {\nbind unix/"+dir+"/socket", 1), cmd
	})
}

// behindProxy plays a round under /games/ through a file of packaging/. prepare
// completes that file, so that the proxy listens on the file "socket" in dir.
func behindProxy(t *testing.T, file string, prepare func(dir, packaged string) (config string, proxy *exec.Cmd)) {
	const site = "http://example.org"
	s := parlortest.Start(t, "--public-url", site+"/games/", "--trusted-proxies", "127.0.0.1")
	packaged, err := os.ReadFile(filepath.Join(parlortest.Root(), "packaging", file))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	config, proxy := prepare(dir, strings.ReplaceAll(string(packaged), "127.0.0.1:8080", s.Addr))
	if err := os.WriteFile(dir+"/config", []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	proxy.Stderr = t.Output()
	if err := proxy.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		_ = proxy.Process.Kill() // it may have failed already
		_ = proxy.Wait()
	}()

	outside := parlortest.NewClientThrough(t, site, func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", dir+"/socket")
	})
	browser := outside.At(site+"/games").With("Origin", site)
	parlortest.Eventually(t, "the proxy answers", func() bool {
		_, err := browser.Try("GET /healthz", nil)
		return err == nil
	})
	if to := outside.Do("GET /games", nil).Header.Get("Location"); !strings.HasSuffix(to, "/games/") {
		t.Errorf("/games leads to %q", to)
	}
	cookie, _, _ := strings.Cut(browser.Do("POST players", `{"name":"Ada"}`).Expect(201).Header.Get("Set-Cookie"), ";")
	ada := browser.With("Cookie", cookie)
	id := ada.NewTable("fourinarow", "me", "bot:easy").ID
	page := ada.Do("GET /t/"+id, nil).Expect(200, `<base href="/games/">`, "Four in a Row at Ada")
	ada.Do("GET /"+regexp.MustCompile(`assets/[^"]+\.js`).FindString(page.Body), nil).Expect(200).Without("<title>")
	ada.Do("GET tables/"+id+"/updates", nil).Expect(200, `"type":"table"`)
	ada.PlayOut(id)
	ada.With("Origin", "http://other.example").Do("GET me", nil).Refused(403, "another site")
}
