package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/live"
	"parlor/internal/parlortest"
)

// poller follows a table over plain HTTP.
type poller struct {
	*parlortest.Client
	table, cursor string
}

func (p *poller) next() []live.Update {
	var reply polled
	p.Do("GET tables/"+p.table+"/updates?after="+p.cursor, nil).Expect(200, `"updates":[`).Into(&reply)
	p.cursor = reply.Cursor
	return reply.Updates
}

// meanwhile sends a request a second from now.
func meanwhile(c *parlortest.Client, request string, body any) {
	time.AfterFunc(time.Second, func() { _, _ = c.Try(request, body) })
}

func types(updates []live.Update) (list string) {
	for _, u := range updates {
		list += " " + string(u.Type)
	}
	return strings.TrimSpace(list)
}

func TestPollsBringAllThatASocketWould(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		at, his := "tables/"+v.ID, &poller{Client: bo, table: v.ID}
		expect(t, "his seat", his.next()[0].Table.You[0], 1)

		start := time.Now()
		meanwhile(ada, "POST "+at+"/moves", parlortest.Move(v, "a1"))
		v = his.next()[0].Table
		expect(t, "the wait for her move", time.Since(start), time.Second)

		bo.Play(v, "b2")
		hers := ada.Watch(v.ID)
		expect(t, "his presence between polls", hers.Next("table").Table.Seats[1].Connected, true)
		ada.Do("POST "+at+"/reactions", `{"name":"clap"}`).Expect(204)
		news := his.next()
		expect(t, "the news between polls", types(news), "table presence reaction")
		expect(t, "new events", len(news[0].Table.Events), 1)

		hers.Close()
		expect(t, "her leaving", types(his.next()), "presence")
		start = time.Now()
		expect(t, "a quiet poll", types(his.next()), "")
		expect(t, "its wait", time.Since(start), pollWait)

		ada.Do("POST "+at+"/leave", nil).Expect(204)
		bo.Do("POST "+at+"/leave", nil).Expect(204)
		expect(t, "the table's end", strings.HasSuffix(types(his.next()), "gone"), true)
		bo.Do("GET "+at+"/updates", nil).Refused(404, "")
	})
}

func TestAPlayerWhoStopsPollingShowsAsAway(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		his := &poller{Client: bo, table: v.ID}
		his.next()
		hers, start := ada.Watch(v.ID), time.Now()
		expect(t, "his presence", hers.Next("presence").Connected[1], false)
		expect(t, "the time that took", time.Since(start), pollGap)

		his.next()
		hers.Next("presence")
		closing, hangUp := context.WithCancel(t.Context())
		request := httptest.NewRequestWithContext(closing, http.MethodGet, apiPath+"/tables/"+v.ID+"/updates?after="+his.cursor, nil)
		request.Header.Set("Authorization", "Bearer "+bo.Token)
		go r.server.ServeHTTP(httptest.NewRecorder(), request)
		synctest.Wait()
		start = time.Now()
		hangUp()
		expect(t, "his presence once he hangs up", hers.Next("presence").Connected[1], false)
		expect(t, "the time that took", time.Since(start), 0)
		r.Do("GET /metrics", nil).Expect(200, "parlor_polled_feeds 0\n")
	})
}

// Another node, or a lost reply, leaves a caller with a cursor that is not this node's latest.
func TestAnyCursorGoesOnWithNothingMissed(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		his := &poller{Client: bo, table: v.ID}
		his.next()
		before := his.cursor
		v = ada.Play(bo.Play(ada.Play(v, "a1"), "b2"), "c3")
		his.next()
		after := his.cursor

		his.cursor = before
		expect(t, "events after a lost reply", len(his.next()[0].Table.Events), 3)

		his.cursor = after
		start := time.Now()
		meanwhile(bo, "POST tables/"+v.ID+"/moves", parlortest.Move(v, "a2"))
		expect(t, "events for one who is up to date", len(his.next()[0].Table.Events), 1)
		expect(t, "his wait", time.Since(start), time.Second)
		expect(t, "feeds", r.server.feeds.count(), 1)

		for _, cursor := range []string{"nonsense", "..", before} {
			other := &poller{Client: r.Client, table: v.ID, cursor: cursor}
			expect(t, "a spectator's seats after "+cursor, len(other.next()[0].Table.You), 0)
		}
	})
}

func TestAPollerWhoFallsBehindCatchesUp(t *testing.T) {
	scenario(t, Config{Unlimited: true}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		his := &poller{Client: bo, table: v.ID}
		his.next()
		for range maxBacklog {
			ada.Do("POST tables/"+v.ID+"/reactions", `{"name":"clap"}`).Expect(204)
		}
		ada.Play(v, "a1")
		expect(t, "the backlog", len(his.next()), maxBacklog)
		expect(t, "ply", his.next()[0].Table.Ply, 1)
	})
}

func TestFeedsCountAsSockets(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		ada, bo, v := r.pair()
		for range r.server.limits.sockets.most {
			ada.Do("GET tables/nosuchtable/updates", nil).Expect(404)
			ada.Do("GET tables/"+v.ID+"/updates", nil).Expect(200)
		}
		ada.Do("GET tables/"+v.ID+"/updates", nil).Refused(429, "close some tabs")
		bo.Do("GET tables/"+v.ID+"/updates", nil).Expect(200)
		time.Sleep(pollGap + time.Second) // of the scenario's own clock
		ada.Watch(v.ID)
	})
}

func TestStoppingAnswersThePollsThatWait(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, _, v := r.pair()
		hers, start := &poller{Client: ada, table: v.ID}, time.Now()
		hers.next()
		time.AfterFunc(time.Second, r.server.feeds.closeAll)
		hers.next()
		expect(t, "her wait", time.Since(start), time.Second)
		ada.Do("GET tables/"+v.ID+"/updates?after="+hers.cursor, nil).Refused(503, "stopping")
	})
}
