package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/refusal"
)

func FuzzSocketMessage(f *testing.F) {
	f.Add([]byte(`{"type":"move","round":1,"ply":0,"move":"a1"}`))
	f.Add([]byte(`{"type":"ping"} `))
	f.Add([]byte(`{"type":"move","ply":1e99,"x":null}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		move, err := parseMessage(data)
		if err != nil {
			if kind := refusal.Of(err).Kind; kind != http.StatusBadRequest && kind != refusal.Invalid {
				t.Fatalf("status %d: %v", kind, err)
			}
			return
		}
		var plain live.Move
		if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &plain); err != nil || (move != nil && *move != plain) {
			t.Fatalf("read %v where encoding/json reads %v, %v", move, plain, err)
		}
	})
}

// FuzzRequest holds that no body is the server's fault, that a refusal is a
// problem, and that it changes nothing.
func FuzzRequest(f *testing.F) {
	seeds := [][2]string{
		{"POST /players", `{"name":"Ada","avatar":"fox"}`},
		{"POST /players/claim", `{"secret":"A"}`},
		{"POST /tables", `{"game":"memory","seats":["me","open"],"options":{"mode":"custom","faces":3}}`},
		{"PUT /tables/ID", `{"game":"gofish","seats":["seat:0","open"]}`},
		{"POST /tables/ID/moves", `{"round":1,"ply":0,"move":"a1"}`},
		{"POST /tables/ID/takeback", `{"round":1,"ply":-1}`},
		{"POST /tables/ID/rematch", `{"round":1}`},
		{"POST /tables/ID/join", `{"forKeeps":true}`},
		{"PATCH /tables/ID/seats/1", `{"name":"\u0000"}`},
		{"POST /me/kept/triad", `{"name":"A","cards":[1]}`},
	}
	for i, seed := range seeds {
		f.Add(uint8(i), []byte(seed[1]))
	}
	s, err := New(testConfig(Config{Unlimited: true}))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(s.Close)
	f.Fuzz(func(t *testing.T, which uint8, body []byte) {
		ada, err := s.room.Players.New(t.Context(), player.Profile{})
		if err != nil {
			t.Fatal(err)
		}
		before, err := s.room.Tables.Open(t.Context(), ada.ID, live.Arrangement{Game: "tictactoe", Seats: []string{"me", "me"}})
		if err != nil {
			t.Fatal(err)
		}
		method, path, _ := strings.Cut(strings.Replace(seeds[int(which)%len(seeds)][0], "ID", before.ID, 1), " ")
		r, w := httptest.NewRequest(method, apiPath+path, bytes.NewReader(body)), httptest.NewRecorder()
		r.Header.Set("Authorization", "Bearer "+ada.Token)
		if s.ServeHTTP(w, r); w.Code < http.StatusBadRequest {
			return
		}
		var p problem
		if err := json.Unmarshal(w.Body.Bytes(), &p); err != nil || w.Code >= 500 || p.Status != w.Code || p.Detail == "" || len(p.Detail) > 2000 {
			t.Fatalf("status %d: %s", w.Code, w.Body)
		}
		if after, err := s.room.Tables.View(t.Context(), ada.ID, before.ID); err != nil || after.Version != before.Version || after.Ply != 0 {
			t.Fatalf("the refusal %q changed the table to %+v, %v", p.Detail, after, err)
		}
	})
}
