package main

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/internal/api"
	"parlor/internal/owner"
	"parlor/internal/parlortest"
	"parlor/internal/storage"
	"parlor/internal/storage/sqlstore"
)

const ownerHeader, ownerPassword = "Parlor-Owner-Password", "sésame ouvre-toi"

// ownedRoom is the real program with an owner.
type ownedRoom struct {
	*parlortest.Server
	t     testing.TB
	owner *parlortest.Client
	db    *sql.DB // behind the program's back
}

func onBothDatabases(t *testing.T, test func(*testing.T, *ownedRoom)) {
	t.Parallel()
	for _, driver := range []string{"sqlite", "pgx"} {
		t.Run(driver, func(t *testing.T) {
			t.Parallel()
			test(t, startOwned(t, driver))
		})
	}
}

func startOwned(t testing.TB, driver string) *ownedRoom {
	server := &parlortest.Server{Data: t.TempDir(), Env: []string{"PARLOR_OWNER_PASSWORD=" + ownerPassword}}
	address := filepath.Join(server.Data, sqlstore.DatabaseFile) + "?_pragma=busy_timeout(5000)"
	if driver == "pgx" {
		address = postgres.NewDatabase(t)
		server.Args = []string{"--database", address}
	}
	server.Start(t)
	db, err := sql.Open(driver, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return &ownedRoom{server, t, server.Client().With(ownerHeader, ownerPassword), db}
}

// player returns a new player, and their id.
func (r *ownedRoom) player(name string) (*parlortest.Client, string) {
	c := r.Client().NewPlayer(name)
	return c, idOf(c.Do("GET me", nil))
}

func idOf(r *parlortest.Response) string {
	var made struct{ ID string }
	r.Into(&made)
	return made.ID
}

func secretOf(r *parlortest.Response) map[string]string {
	var link struct{ Secret string }
	r.Expect(http.StatusCreated).Into(&link)
	return map[string]string{"secret": link.Secret}
}

// names returns those that a search finds, a page of two at a time.
func (r *ownedRoom) names(search string) (names []string) {
	for next := ""; ; {
		var page owner.PlayerPage
		r.owner.Do("GET owner/players?limit=2&name="+url.QueryEscape(search)+"&before="+next, nil).Expect(http.StatusOK).Into(&page)
		for _, p := range page.Players {
			names = append(names, p.Name)
		}
		if next = page.Next; next == "" {
			slices.Sort(names)
			return names
		}
	}
}

func (r *ownedRoom) expectLogged(lines ...string) {
	r.t.Helper()
	for _, line := range lines {
		parlortest.Eventually(r.t, "the log has "+line, func() bool { return strings.Contains(r.Output(), line) })
	}
}

// ownerRequests returns a request for each of the owner's routes.
func ownerRequests() (requests []string) {
	for _, route := range api.OwnerRoutes(nil) {
		requests = append(requests, strings.NewReplacer(" /", " ", "{id}", "x").Replace(route.Pattern))
	}
	return requests
}

func TestWithoutItsFlagThereIsNoOwner(t *testing.T) {
	t.Parallel()
	c := parlortest.Start(t).Client().With(ownerHeader, ownerPassword)
	for _, request := range ownerRequests() {
		c.Do(request, nil).Refused(http.StatusNotFound, "route")
	}
	c.Do("GET /owner", nil).Expect(http.StatusNotFound)
	c.Do("GET room", nil).Expect(http.StatusOK).Without("owner")
	c.Do("GET openapi.json", nil).Expect(http.StatusOK).Without("/owner/", ownerHeader)

	expectRun(t, exitUsage, "must differ", "serve", "--password", "same", "--owner-password", "same ")
	expectRun(t, exitUsage, "more than spaces", "serve", "--owner-password", " ")
	expectRun(t, exitUsage, "from 1 to", "serve", "--keep-days", "-1")
}

func TestEachPasswordOpensOnlyItsOwnRoutes(t *testing.T) {
	t.Parallel()
	server := parlortest.Start(t, "--password", "marmalade", "--owner-password", ownerPassword, "--trusted-proxies", "127.0.0.1")
	guest, host := server.Client().With("Parlor-Password", "marmalade"), server.Client().With(ownerHeader, ownerPassword)
	ada := guest.NewPlayer("Ada")
	for _, request := range ownerRequests() {
		ada.Do(request, nil).Refused(http.StatusUnauthorized, ownerHeader)
	}
	host.Do("GET owner/players", nil).Expect(http.StatusOK, "Ada")
	host.Do("GET games", nil).Refused(http.StatusUnauthorized, "has a password")
	host.With("Origin", "https://elsewhere.test").Do("GET owner/players", nil).Expect(http.StatusForbidden)
	host.Do("GET /owner", nil).Expect(http.StatusOK)
	guest.Do("GET openapi.json", nil).Expect(http.StatusOK, "/owner/players", ownerHeader)

	guesser := guest.With("X-Forwarded-For", "192.0.2.7")
	for range 20 {
		guesser.With(ownerHeader, "marmalade").Do("GET owner/players", nil).Refused(http.StatusUnauthorized, "not the owner’s password")
	}
	guesser.With(ownerHeader, ownerPassword).Do("GET owner/players", nil).Refused(http.StatusTooManyRequests, "wrong passwords")
	guesser.Do("GET games", nil).Expect(http.StatusOK)
	host.Do("GET owner/players", nil).Expect(http.StatusOK)
	if log := server.Output(); !strings.Contains(log, `"owner: wrong password" from=192.0.2.7`) || strings.Contains(log, "marmalade") {
		t.Errorf("the log should have the guesser's address, and no guess:\n%s", log)
	}
}

func TestWrongGuessesDoNotLockOutABrowserThatHasSignedIn(t *testing.T) {
	t.Parallel()
	anyone := parlortest.Start(t, "--owner-password", ownerPassword).Client()
	ask := func(c *parlortest.Client, password string, status int) *parlortest.Response {
		t.Helper()
		return c.With(ownerHeader, password).Do("GET owner/players", nil).Expect(status)
	}
	cookie, _, _ := strings.Cut(ask(anyone, ownerPassword, http.StatusOK).Header.Get("Set-Cookie"), ";")
	teacher := anyone.With("Cookie", cookie)
	ask(teacher, ownerPassword, http.StatusOK)
	ask(teacher, "", http.StatusUnauthorized)

	for n := range 20 {
		ask(anyone.With("Cookie", fmt.Sprint(cookie, n)), "guess", http.StatusUnauthorized)
	}
	ask(anyone, ownerPassword, http.StatusTooManyRequests)
	ask(teacher, ownerPassword, http.StatusOK)
	for range 20 {
		ask(teacher, "guess", http.StatusUnauthorized)
	}
	ask(teacher, ownerPassword, http.StatusTooManyRequests)
}

func TestTheOwnerFindsPlayersInAnyScript(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		all := []string{"100%", "Ada", "Adam", "José", "Straße", `a\b`, "a_b", "İpek", "ΟΔΥΣΣΕΥΣ", "Оля", "サクラ", "민준"}
		for _, name := range all {
			r.player(name)
		}
		for search, want := range map[string][]string{
			"": all, " aDA ": {"Ada", "Adam"}, "%": {"100%"}, "_": {"a_b"}, `\`: {`a\b`}, "JOSE": {"José"}, "jose\u0301": {"José"},
			"strasse": {"Straße"}, "ipek": {"İpek"}, "οδυσσευς": {"ΟΔΥΣΣΕΥΣ"}, "оЛЯ": {"Оля"}, "さくら": {"サクラ"}, "ｻｸ": {"サクラ"},
			"준": {"민준"}, "a%m": nil, "' OR ''='": nil, "\x00": nil, "\xff": nil,
		} {
			if got := r.names(search); !slices.Equal(got, want) {
				t.Errorf("%q finds %q, want %q", search, got, want)
			}
		}
		var page owner.PlayerPage
		r.owner.Do("GET owner/players", nil).Into(&page)
		if p := page.Players[0]; storage.Now().Sub(p.Created) > parlortest.Patience || !p.Seen.Equal(p.Created.Truncate(storage.Day)) {
			t.Errorf("the newest player came at %v and was seen at %v", p.Created, p.Seen)
		}
		r.owner.Do("GET owner/players?before=nonsense", nil).Refused(http.StatusUnprocessableEntity, "not a page")
	})
}

func TestTheOwnerRenamesLocksAndDeletes(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		rude, id := r.player("Rude")
		bo, _ := r.player("Bo")
		at, path := bo.NewTable("tictactoe", "me", "open").ID, " owner/players/"+id
		rude.Join(at)
		rude.Play(bo.Play(bo.Table(at), "a1"), "b2")

		r.owner.Do("PATCH"+path, `{"name":"Åsa","nameLocked":true}`).Expect(http.StatusOK, `"name":"Åsa"`, `"nameLocked":true`)
		bo.Do("GET tables/"+at, nil).Expect(http.StatusOK, "Åsa").Without("Rude")
		r.owner.Do("GET owner/players?name=asa", nil).Expect(http.StatusOK, id)
		rude.Do("PATCH me", `{"name":"Rude"}`).Refused(http.StatusForbidden, "locked your name")
		rude.Do("PATCH me", `{"name":"Åsa","avatar":"owl"}`).Expect(http.StatusOK, "owl", `"nameLocked":true`)
		r.owner.Do("PATCH"+path, `{"name":"a\nb"}`).Expect(http.StatusUnprocessableEntity)
		r.owner.Do("PATCH"+path, `{"nameLocked":false}`).Expect(http.StatusOK, "Åsa")
		rude.Do("PATCH me", `{"name":"Polite"}`).Expect(http.StatusOK)
		r.owner.Do("GET owner/players?name=POLITE", nil).Expect(http.StatusOK, id)

		r.owner.Do("DELETE"+path, nil).Expect(http.StatusNoContent)
		rude.Do("GET me", nil).Expect(http.StatusUnauthorized)
		bo.Do("GET me/results", nil).Expect(http.StatusOK, `"outcome":"win"`)
		for _, request := range []string{"GET" + path, "PATCH" + path, "DELETE" + path, "POST" + path + "/recovery"} {
			r.owner.Do(request, "{}").Refused(http.StatusNotFound, "no such player")
		}
		r.expectLogged(`renamed a player" player=`+id+" from=127.0.0.1", "locked=true", "locked=false", `deleted a player" player=`+id)
		if strings.Contains(r.Output(), "Åsa") {
			t.Error("the log keeps a deleted player's name")
		}
	})
}

func TestAPupilIsFoundAndLockedInAClubToo(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		teacher, _ := r.player("Zoe’s teacher")
		pupil, id := r.player("Brave Fox")
		club := " clubs/" + idOf(teacher.Do("POST clubs", `{"name":"4B"}`))
		pupil.Do("POST"+club+"/join", `{"name":"Zoë"}`).Expect(http.StatusOK)
		r.owner.Do("GET owner/players?name=fox", nil).Expect(http.StatusOK, `"namesInClubs":["Zoë"]`)
		if got := r.names("ZOE"); !slices.Equal(got, []string{"Brave Fox", "Zoe’s teacher"}) {
			t.Errorf("the search finds %q", got)
		}

		r.owner.Do("PATCH owner/players/"+id, `{"name":"Ada","nameLocked":true}`).Expect(http.StatusOK)
		pupil.Do("POST"+club+"/leave", nil)
		r.owner.Do("GET owner/players?name=zoe", nil).Expect(http.StatusOK).Without(id)
		pupil.Do("POST"+club+"/join", `{"name":"Rude"}`).Refused(http.StatusForbidden, "Join as Ada")
		pupil.Do("POST"+club+"/join", `{"name":"Ada"}`).Expect(http.StatusOK)
		pupil.Do("POST"+club+"/leave", nil)
		teacher.Do("POST"+club+"/members", `{"text":"Ada L."}`)
		pupil.Do("POST"+club+"/join", `{"name":"Ada L."}`).Expect(http.StatusOK)
	})
}

func TestARecoveryLinkWorksOnceAndTheOtherDevicesAreTold(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		ada, id := r.player("Ada")
		recovery := func() map[string]string { return secretOf(r.owner.Do("POST owner/players/"+id+"/recovery", nil)) }
		claim := func(link map[string]string) *parlortest.Response { return r.Client().Do("POST players/claim", link) }

		replaced, own := recovery(), secretOf(ada.Do("POST me/transfer", nil))
		link := recovery()
		claim(replaced).Refused(http.StatusNotFound, "used or has expired")
		claim(own).Expect(http.StatusOK, id)
		ada.Do("POST me/transfer", nil).Expect(http.StatusCreated)
		r.Client().With("Authorization", "Bearer "+link["secret"]).Do("GET me", nil).Expect(http.StatusUnauthorized)
		ada.Do("GET me", nil).Expect(http.StatusOK).Without("recovered")

		claim(link).Expect(http.StatusOK, id, `"token"`, `"recovered"`)
		claim(link).Refused(http.StatusNotFound, "used or has expired")
		ada.Do("PATCH me", `{"avatar":"owl"}`).Expect(http.StatusOK)
		ada.Do("GET me", nil).Expect(http.StatusOK, `"recovered"`)

		late := recovery()
		r.exec(`UPDATE keys SET expires = expires - 15 * 60000 - 1000`)
		claim(late).Refused(http.StatusNotFound, "used or has expired")
		if r.expectLogged("made a recovery link"); strings.Contains(r.Output(), link["secret"]) {
			t.Error("the log has the secret")
		}
	})
}

func (r *ownedRoom) exec(statements ...string) {
	r.t.Helper()
	for _, statement := range statements {
		if _, err := r.db.ExecContext(r.t.Context(), statement); err != nil {
			r.t.Fatal(err)
		}
	}
}

func TestTheOwnerLooksAfterClubsAndSets(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		teacher, teacherID := r.player("Teacher")
		head, headID := r.player("Head")
		pupil, _ := r.player("Pupil")
		club := idOf(teacher.Do("POST clubs", `{"name":"4B"}`))
		teacher.Do("POST clubs", `{"name":"chess & more"}`).Expect(http.StatusCreated)
		pupil.Do("POST clubs/"+club+"/join", `{"name":"Pupil"}`).Expect(http.StatusOK)
		var clubs owner.ClubPage
		r.owner.Do("GET owner/clubs?limit=1", nil).Expect(http.StatusOK, `"4B"`, `"members":1`, "Teacher").Into(&clubs)
		r.owner.Do("GET owner/clubs?limit=1&before="+clubs.Next, nil).Expect(http.StatusOK, "chess").Without("4B", "next")
		r.owner.Do("GET owner/clubs?limit=1&name=CH%C3%89SS", nil).Expect(http.StatusOK, "chess").Without(`"4B"`, "next")
		r.owner.Do("GET owner/players/"+teacherID, nil).Expect(http.StatusOK, `"name":"4B","onlyOrganiser":true`)

		appoint := "POST owner/clubs/" + club + "/organisers"
		r.owner.Do(appoint, `{"player":"nobody"}`).Refused(http.StatusNotFound, "no such player")
		r.owner.Do(appoint, owner.Appointment{Player: headID}).Expect(http.StatusOK, "Teacher", "Head")
		r.owner.Do(appoint, owner.Appointment{Player: headID, Alone: true}).Expect(http.StatusOK, "Head").Without("Teacher")
		teacher.Do("GET clubs/"+club, nil).Expect(http.StatusForbidden)
		head.Do("GET clubs/"+club, nil).Expect(http.StatusOK, `"organiser":true`)
		r.owner.Do("DELETE owner/clubs/"+club, nil).Expect(http.StatusNoContent)
		pupil.Do("GET clubs/"+club, nil).Expect(http.StatusNotFound)
		r.owner.Do("DELETE owner/clubs/"+club, nil).Expect(http.StatusNotFound)

		set, photo := addFamily(t, teacher)
		var sets owner.SetPage
		r.owner.Do("GET owner/sets", nil).Expect(http.StatusOK, `"maker":"Teacher"`, `"pairs":2`, `"photos":1`).Into(&sets)
		if size := len(pupil.Do("GET photos/"+photo, nil).Body); sets.Sets[0].Bytes <= int64(size) {
			t.Errorf("the set takes %d bytes, and its photo %d", sets.Sets[0].Bytes, size)
		}
		for _, name := range []string{"teach", strings.ToUpper(sets.Sets[0].Name)} {
			r.owner.Do("GET owner/sets?name="+url.QueryEscape(name), nil).Expect(http.StatusOK, set)
		}
		r.owner.Do("GET owner/sets?name=pupil", nil).Expect(http.StatusOK, `"sets":[]`)
		r.owner.Do("DELETE owner/sets/"+set, nil).Expect(http.StatusNoContent)
		pupil.Do("GET photos/"+photo, nil).Expect(http.StatusNotFound)
		r.owner.Do("DELETE owner/sets/"+set, nil).Expect(http.StatusNotFound)
		r.expectLogged("gave a club an organiser", "deleted a club", "deleted a set")
	})
}

// finishRound has two players finish a round at a new table, and returns its id.
func finishRound(host, guest *parlortest.Client) string {
	id := host.NewTable("tictactoe", "me", "open").ID
	guest.Join(id)
	guest.Do("POST tables/"+id+"/resign", `{"round":1}`).Expect(http.StatusOK)
	return id
}

func TestTheGlanceHidesCardsAndTheBackupOpens(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, r *ownedRoom) {
		ada, _ := r.player("Ada")
		bo, _ := r.player("Bo")
		finishRound(ada, bo)
		addFamily(t, ada)
		ada.Do("POST clubs", `{"name":"4B"}`).Expect(http.StatusCreated)
		paused := ada.NewTable("fourinarow", "me", "me").ID
		r.exec(`UPDATE tables SET updated = updated - 11 * 60000 WHERE id = '` + paused + `'`)
		playing := ada.NewTable("gofish", "me", "open").ID
		bo.Join(playing)

		var g owner.Glance
		r.owner.Do("GET owner/room", nil).Expect(http.StatusOK, `"playing":1,"latest":[{"game":"gofish","players":["Ada","Bo"]}]`).Without(playing).Into(&g)
		rounds := 0
		for _, day := range g.Days {
			rounds += day.Rounds
		}
		if want := (storage.Totals{Players: 2, Active: 2, Tables: 3, Clubs: 1, Sets: 1, Bytes: g.Bytes}); g.Totals != want || g.Bytes < 50_000 || rounds != 1 || len(g.Days) != 30 {
			t.Errorf("the glance is %+v", g)
		}

		backup, restored := r.owner.Do("GET owner/backup", nil).Expect(http.StatusOK), &parlortest.Server{Data: t.TempDir()}
		if err := os.WriteFile(filepath.Join(restored.Data, sqlstore.DatabaseFile), []byte(backup.Body), 0o600); err != nil {
			t.Fatal(err)
		}
		there := ada.At(restored.Start(t).URL)
		if there.Do("GET me/export", nil).Expect(http.StatusOK, `"seen"`).Body != ada.Do("GET me/export", nil).Body {
			t.Error("the backup holds another export")
		}
		finishRound(there, bo.At(restored.URL))
		r.expectLogged(fmt.Sprintf(`took a backup" bytes=%d`, len(backup.Body)))
		parlortest.Eventually(t, "the snapshot is removed", func() bool {
			left, _ := filepath.Glob(filepath.Join(r.Data, ".parlor-*"))
			return len(left) == 0
		})
	})
}
