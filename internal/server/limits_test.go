package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/api"
	"parlor/internal/parlortest"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// spend leaves key one token, without the cost of that many requests.
func spend(a *allowance, key string) {
	for a.bucket(key).Tokens() >= 2 {
		a.charge(key)
	}
}

// limit returns the allowance of a route's nth limit.
func (r *rig) limit(id string, n int) *allowance {
	routes := api.Routes()
	return r.server.limits.routes[routes[slices.IndexFunc(routes, func(route api.Route) bool { return route.ID == id })].Limits[n]]
}

// No time passes in a scenario, so nothing is refilled while they play.
func TestFortyPlayersBehindOneAddressMeetNoLimit(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		for range 40 / 2 {
			var pair [2]*parlortest.Client
			for i := range pair {
				r.Do("GET room", nil).Expect(200)
				pair[i] = r.NewPlayer("")
			}
			v := pair[0].NewTable("tictactoe", "me", "open")
			for range 5 {
				pair[1].Do("GET codes/222222", nil).Expect(404)
			}
			pair[1].Do("GET codes/"+v.Code, nil).Expect(200)
			v = pair[1].Join(v.ID)
			sockets := []*parlortest.Socket{pair[0].Watch(v.ID), pair[1].Watch(v.ID)}
			for ply, move := range []string{"a1", "a2", "b1", "b2", "c1"} {
				sockets[ply%2].Move(sockets[ply%2].AwaitPly(ply), move)
			}
			sockets[0].AwaitPly(5)
		}
	})
}

func TestRequestsAreLimitedForEachPlayer(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		var she storage.Player
		ada.Do("GET me", nil).Into(&she)
		hers := ada.Watch(v.ID)
		spend(r.server.limits.requests, she.ID)
		ada.Table(v.ID)
		refused := ada.Do("GET tables/"+v.ID, nil)
		refused.Refused(429, "wait a few seconds")
		expect(t, "Retry-After", refused.Header.Get("Retry-After"), "5")
		hers.Move(v, "a1")
		expect(t, "the status of a move over her socket", hers.Next("error").Status, 429)
		bo.Table(v.ID)
		r.Table(v.ID)

		spend(r.server.limits.addressRequests, "192.0.2.1")
		r.Table(v.ID)
		r.With("X-Forwarded-For", "198.51.100.7").Do("GET games", nil).Refused(429, "Too many requests")
		r.from("192.0.2.2").Table(v.ID)
		bo.Table(v.ID)

		time.Sleep(time.Second) // of the scenario's own clock
		ada.Play(v, "a1")
	})
}

func TestNewPlayersReactionsAndExportsAreLimited(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		ada, _, v := r.pair()
		spend(r.limit("newPlayer", 0), "192.0.2.1")
		r.NewPlayer("")
		r.Do("POST players", nil).Refused(429, "new players")
		for range r.limit("react", 0).burst {
			ada.Do("POST tables/"+v.ID+"/reactions", `{"name":"wow"}`).Expect(204)
		}
		ada.Do("POST tables/"+v.ID+"/reactions", `{"name":"wow"}`).Refused(429, "reactions")
		for range r.limit("export", 0).burst {
			ada.Do("GET me/export", nil).Expect(200)
		}
		ada.Do("GET me/export", nil).Refused(429, "wait a minute")
	})
}

func TestCostlyRequestsOfOnePlayerTakeTurns(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		var she storage.Player
		ada.Do("GET me", nil).Into(&she)
		at := "tables/" + v.ID
		ada.Do("POST "+at+"/resign", `{"round":1}`).Expect(200)
		for _, request := range []string{"GET " + at + "/rounds/1", "GET " + at + "/rounds/1/frames", "POST " + at + "/rounds/1/practice", "GET me/export"} {
			for range buildingAtOnce {
				leave, _ := r.server.limits.building.Enter(t.Context(), she.ID)
				time.AfterFunc(time.Second, leave)
			}
			start := time.Now()
			ada.Table(v.ID)
			bo.Do(request, nil)
			expect(t, "the others' wait", time.Since(start), 0)
			ada.Do(request, nil)
			expect(t, "the wait for "+request, time.Since(start), time.Second)
		}
	})
}

func TestGuessingCodesIsLimited(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		ada, bo := r.NewPlayer("Ada"), r.NewPlayer("Bo")
		right := "GET codes/" + ada.NewTable("tictactoe", "me", "open").Code
		for range r.limit("findCode", 0).burst {
			bo.Do(right, nil).Expect(200)
			bo.Do("GET codes/ZZZZZZ", nil).Expect(404)
		}
		bo.Do(right, nil).Refused(429, "wrong codes")

		spend(r.limit("findCode", 1), "192.0.2.1")
		ada.Do("GET codes/ZZZZZZ", nil).Expect(404)
		r.NewPlayer("").Do(right, nil).Refused(429, "wrong codes")
		r.from("192.0.2.2").Do(right, nil).Expect(200)
	})
}

func TestSocketsAreCounted(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		limits := r.server.limits
		limits.addressSockets.most = limits.sockets.most + 1
		var last *parlortest.Socket
		for range limits.sockets.most {
			ada.Dial("nosuchtable")
			last = ada.Watch(v.ID)
		}
		_, response := ada.Dial(v.ID)
		response.Refused(429, "close some tabs")
		r.Watch(v.ID)
		_, response = bo.Dial(v.ID)
		response.Refused(429, "Your network")

		last.Close()
		synctest.Wait()
		ada.Watch(v.ID)
		expect(t, "players with sockets", len(limits.sockets.held), 1)
	})
}

func TestLiftingLimitsKeepsThoseOnSize(t *testing.T) {
	scenario(t, Config{Unlimited: true}, func(_ *testing.T, r *rig) {
		ada, _, v := r.pair()
		for range newLimits(false).sockets.most + 1 {
			ada.Watch(v.ID)
			ada.Do("GET codes/ZZZZZZ", nil).Expect(404)
		}
		r.Do("POST players", string(make([]byte, api.MaxBodyBytes+1))).Expect(http.StatusRequestEntityTooLarge)
	})
}

func TestHeadersAreLimited(t *testing.T) {
	const readAhead = 8 << 10
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		for size, want := range map[int]int{maxHeaderBytes - 100: 200, maxHeaderBytes + readAhead: 431} {
			conn := r.dial("192.0.2.1")
			go func() {
				_, _ = fmt.Fprintf(conn, "GET /healthz HTTP/1.1\r\nHost: attic\r\nPadding: %s\r\n\r\n", strings.Repeat("a", size))
			}()
			var status int
			_, _ = fmt.Fscanf(conn, "HTTP/1.1 %d", &status)
			expect(t, fmt.Sprint("the status for ", size, " bytes"), status, want)
			_ = conn.Close()
		}
	})
}

func TestIdleBucketsAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAllowance(10, time.Minute, text.Message{})
		for i := range 100 {
			a.charge(strconv.Itoa(i))
		}
		spend(a, "busy")
		time.Sleep(2 * time.Minute) // of the test's own clock
		a.charge("new")
		expect(t, "buckets", len(a.buckets), 2)
	})
}

func TestAFailureIsLoggedOnceAMinute(t *testing.T) {
	var log strings.Builder
	scenario(t, Config{Log: slog.New(slog.NewTextHandler(&log, nil))}, func(t *testing.T, r *rig) {
		for n := range 9 {
			r.server.report("playing", fmt.Errorf("panic: landmine\ngoroutine %d", n))
			time.Sleep(10 * time.Second) // of the scenario's own clock
		}
		expect(t, "the number of lines", strings.Count(log.String(), "landmine"), 2)
	})
}
