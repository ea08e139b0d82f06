package server

import "testing"

func TestOptionsInForceAreKnownBeforeATableOpens(t *testing.T) {
	scenario(t, Config{}, func(_ *testing.T, r *rig) {
		const route = "POST games/memory/options"
		r.Do(route, `{"seats":["me"],"options":{"mode":"hard"}}`).Expect(200, `"swaps":true`, `"seconds":45`)
		r.Do(route, `{"seats":["me","bot:easy"],"options":{"mode":"hard"}}`).Expect(200, `"swaps":true`, `"seconds":0`)
		r.Do(route, `{"seats":["me"],"options":{"colour":1}}`).Refused(422, "colour")
		r.Do(route, `{"seats":["me","bot:nobody"]}`).Refused(422, "nobody")
		r.Do("POST games/chess/options", `{"seats":["me"]}`).Refused(404, "chess")
	})
}
