package server

import "testing"

func TestAReactionWaitsForEachWhoWasAway(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		ada, bo, cy := r.NewPlayer("Ada"), r.NewPlayer("Bo"), r.NewPlayer("Cy")
		id := ada.NewTable("gofish", "me", "open", "open").ID
		at := "tables/" + id
		bo.Join(id)
		cy.Join(id)
		for _, name := range []string{"wow", "heart"} {
			ada.Do("POST "+at+"/reactions", `{"name":"`+name+`"}`).Expect(204)
		}
		const waiting = `"reactions":[{"seat":0,"name":"heart"}]`
		bo.Do("GET me/tables", nil).Expect(200, waiting)
		ada.Do("GET "+at, nil).Without(`"reactions"`)
		r.Do("GET "+at, nil).Without(`"reactions"`)

		bo.Do("DELETE "+at+"/reactions", nil).Expect(204)
		bo.Do("GET "+at, nil).Without(`"reactions"`)
		cy.Do("GET "+at, nil).Expect(200, waiting)

		ada.Do("POST "+at+"/leave", nil).Expect(204)
		cy.Do("GET "+at, nil).Without(`"reactions"`)
	})
}

func TestATableIsPutAwayUntilSomeoneWantsAnotherRound(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		ada, bo := r.NewPlayer("Ada"), r.NewPlayer("Bo")
		id := ada.NewTable("tictactoe", "me", "open").ID
		at := "tables/" + id
		ada.Play(bo.Join(id), "a1")
		ada.Do("POST "+at+"/put-away", `{"away":true}`).Refused(409, "over")
		bo.Do("POST "+at+"/resign", `{"round":1}`).Expect(200)
		r.NewPlayer("Cy").Do("POST "+at+"/put-away", `{"away":true}`).Refused(403, "")

		ada.Do("POST "+at+"/put-away", `{"away":true}`).Expect(200, `"putAway":true`)
		ada.Do("GET me/results", nil).Expect(200, id, `"outcome":"win"`)
		ada.Do("GET "+at+"/rounds/1", nil).Expect(200)
		bo.Do("GET "+at, nil).Without("putAway")

		bo.Do("POST "+at+"/rematch", `{"round":1}`).Expect(200)
		ada.Do("GET "+at, nil).Without("putAway")
		ada.Do("POST "+at+"/rematch", `{"round":1}`).Expect(200, `"round":2`)
		ada.Do("POST "+at+"/resign", `{"round":2}`).Expect(200, `"status":"over"`).Without("putAway")
	})
}
