package server

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
)

func TestSocketsCarryMovesBothWays(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		v = ada.Play(v, "a1")
		his, spectator := bo.Watch(v.ID), r.Watch(v.ID)
		expect(t, "events at first", len(his.Next("table").Table.Events), 1)
		spectator.Next("table")

		his.Move(v, "b2")
		seen := spectator.Next("table").Table
		expect(t, "ply", seen.Ply, 2)
		expect(t, "events afterwards", len(seen.Events), 1)
		expect(t, "a spectator's moves", len(seen.Legal), 0)

		his.Move(v, "b2") // counts once, and is no error
		his.Send(`{"type":"ping"}`)
		beat := his.Next("heartbeat")
		expect(t, "the heartbeat's ply", beat.Ply, 2)
		expect(t, "the heartbeat's build", beat.Build, r.server.client.build)

		ada.Do("POST tables/"+v.ID+"/reactions", `{"name":"clap"}`).Expect(204)
		expect(t, "the reaction", spectator.Next("reaction").Reaction.Name, "clap")
		his.Close()
		expect(t, "Bo's presence", spectator.Next("presence").Connected[1], false)

		ada.Do("POST tables/"+v.ID+"/leave", nil).Expect(204)
		bo.Do("POST tables/"+v.ID+"/leave", nil).Expect(204)
		spectator.Next("gone")
		expect(t, "the goodbye", spectator.End(), websocket.StatusNormalClosure)
	})
}

func TestBadMessagesAreExplainedAndLeaveTheSocketOpen(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, _, v := r.pair()
		_, refused := ada.Dial("nosuchtable")
		refused.Refused(404, "no table")
		spectator := r.Watch(v.ID)
		spectator.Move(v, "a1")
		expect(t, "a spectator's move", spectator.Next("error").Status, 401)

		hers := ada.Watch(v.ID)
		for _, c := range []struct {
			message string
			status  int
			reason  string
		}{
			{``, 400, "not valid JSON"},
			{`{"type":"move"`, 400, "not valid JSON"},
			{`{"type":"ping"}]`, 400, "not valid JSON"},
			{`[]`, 422, "JSON object"},
			{`{"type":"chat"}`, 422, `"move" or "ping"`},
			{`{"type":"move","round":1,"move":"a1"}`, 422, `"ply"`},
			{`{"type":"move","round":1,"ply":"0","move":"a1"}`, 422, `"ply" must be a whole number`},
			{`{"type":"move","round":1,"ply":0,"move":4}`, 422, `"move" must be text`},
			{`{"type":"move","round":1,"ply":0,"move":"a1","seat":0}`, 422, `no field "seat"`},
			{`{"type":"move","round":1,"ply":5,"move":"a1"}`, 409, "moved on"},
			{`{"type":"move","round":1,"ply":0,"move":"z9"}`, 422, "z9"},
		} {
			hers.Send(c.message)
			if m := hers.Next("error"); m.Status != c.status || !strings.Contains(m.Detail, c.reason) || !strings.Contains(m.Text, `"message":{"id":"`) {
				t.Errorf("%s got %s, want status %d and %q", c.message, m.Text, c.status, c.reason)
			}
		}
		hers.Move(v, "a1")
		expect(t, "ply", hers.Next("table").Table.Ply, 1)

		go func() {
			_ = hers.Conn.Write(t.Context(), websocket.MessageText, make([]byte, maxMessageBytes+1)) // the server may hang up first
		}()
		expect(t, "the end of a socket after a large message", hers.End(), websocket.StatusMessageTooBig)
	})
}

func TestHeartbeatsKeepAQuietSocketOpen(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, _, v := r.pair()
		hers, start := ada.Watch(v.ID), time.Now()
		ada.Play(v, "a1")
		for range 10 {
			expect(t, "the heartbeat's ply", hers.Next("heartbeat").Ply, 1)
		}
		expect(t, "the time of ten heartbeats", time.Since(start), 10*heartbeatEvery)
	})
}

func TestASleepingPhoneComesToShowAsAway(t *testing.T) {
	scenario(t, Config{}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		bo.Watch(v.ID).Next("table")
		hers, start := ada.Watch(v.ID), time.Now()
		expect(t, "Bo's presence at first", hers.Next("table").Table.Seats[1].Connected, true)
		expect(t, "Bo's presence", hers.Next("presence").Connected[1], false)
		if took := time.Since(start); took > heartbeatEvery+socketPatience {
			t.Errorf("that took %v", took)
		}
	})
}

func TestAClientThatStopsReadingIsDroppedAndStallsNobody(t *testing.T) {
	scenario(t, Config{Unlimited: true}, func(t *testing.T, r *rig) {
		ada, bo, v := r.pair()
		bo.Watch(v.ID)
		hers, start := ada.Watch(v.ID), time.Now()
		for range maxBacklog + 1 {
			ada.Do("POST tables/"+v.ID+"/reactions", `{"name":"clap"}`).Expect(204)
			hers.Next("reaction")
		}
		synctest.Wait()
		r.Do("GET /metrics", nil).Expect(200, "parlor_sockets 1\n", "parlor_sockets_dropped_total 1\n")
		expect(t, "the time that others waited", time.Since(start), 0)
	})
}
