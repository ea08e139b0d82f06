package think_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/games/memory"
	"parlor/internal/table"
	"parlor/internal/table/tabletest"
	"parlor/internal/think"
)

func TestAKeptPositionAnswersAsAReplayDoes(t *testing.T) {
	pool := think.NewPool(t.Context(), games.All(), 1)
	for _, record := range []*table.Record{tabletest.LongMemoryRound(t, 300), tabletest.Takebacks(t, 300)} {
		for _, kind := range []think.Kind{think.Decide, think.Hint, think.Judge} {
			for _, ply := range []int{101, 103, 103, 299, 151, 153} {
				q := think.Question{Kind: kind, Game: record.Game, Table: record.Game, Record: record, Ply: ply, Bot: "medium"}
				got, err := pool.Think(t.Context(), q)
				if want, _ := q.Answer(games.All()); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%s at ply %d of %s: got %+v, %v; want %+v", kind, ply, record.Game, got, err, want)
				}
			}
		}
	}
}

// counted is Memory that counts the moves played in it.
type counted struct {
	game.State[memory.View, memory.Event]
	plays *int
}

func (c counted) Play(move string, at time.Duration) ([]game.Event[memory.Event], error) {
	*c.plays++
	return c.State.Play(move, at)
}

func TestALongRoundIsReplayedOnceForAllItsVerdicts(t *testing.T) {
	spec, plays := memory.Spec, 0
	spec.Start = func(setup game.Setup) (game.State[memory.View, memory.Event], []game.Event[memory.Event], error) {
		state, events, err := memory.Spec.Start(setup)
		return counted{state, &plays}, events, err
	}
	pool, record := think.NewPool(t.Context(), game.List{game.Define(spec)}, 1), tabletest.LongMemoryRound(t, 800)
	for ply := 600; ply < 800; ply++ {
		if _, err := pool.Think(t.Context(), think.Question{Kind: think.Judge, Game: record.Game, Table: "t", Record: record, Ply: ply}); err != nil {
			t.Fatal(err)
		}
	}
	if plays > 800 {
		t.Errorf("%d moves were played", plays)
	}
}

// BenchmarkLongRound times a question about each of the last 400 plies in turn, as
// play and a review ask them, and the loading of a round of takebacks.
func BenchmarkLongRound(b *testing.B) {
	const asked = 400
	for _, entries := range []int{1000, 10_000} {
		for _, record := range []*table.Record{tabletest.LongMemoryRound(b, entries), tabletest.Takebacks(b, entries)} {
			for _, kind := range []think.Kind{think.Decide, think.Hint, think.Judge} {
				b.Run(fmt.Sprint(record.Game, "/", kind, "/", entries), func(b *testing.B) {
					pool := think.NewPool(b.Context(), games.All(), 1)
					q := think.Question{Kind: kind, Game: record.Game, Table: "t", Record: record, Ply: entries, Bot: "hard"}
					for b.Loop() {
						if q.Ply += 2; q.Ply >= entries {
							b.StopTimer() // the first question replays the round
							q.Ply = entries - asked - 1
							_, _ = pool.Think(b.Context(), q)
							q.Ply += 2
							b.StartTimer()
						}
						if _, err := pool.Think(b.Context(), q); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
		b.Run(fmt.Sprint("load/", entries), func(b *testing.B) {
			record := tabletest.Takebacks(b, entries)
			g, _ := games.All().Find(record.Game)
			for b.Loop() {
				if _, err := table.Replay(g, *record); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
