package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"parlor/internal/fairshare"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/progress"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/storage"
	"parlor/internal/text"
	"parlor/internal/think"
)

const (
	puzzlesPerRound = 2
	pliesStudied    = 250 // at the end of a round, which bounds the work for one that dragged on

	// deepestMiss is the most plies that a player can be said to have missed.
	// Deeper errors would top everyone's list of ideas, and teach nothing.
	deepestMiss = 14

	// latestResults is how many are read to find a run of wins or losses.
	latestResults = 30
)

// StudyBegun is the reply to a request to study a round.
type StudyBegun struct {
	Offer *progress.Offer `json:"offer,omitempty" doc:"Another level to try, if this is the caller's latest round and ends a run of wins or losses."`
}

// Study starts to note the caller's errors in a finished round, so that they
// come back as puzzles. A round is noted only once.
func (t *Tutor) Study(ctx context.Context, caller, id string, round int) (*StudyBegun, error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	record, g, err := t.finishedFor(ctx, caller, id, round)
	if err != nil {
		return nil, err
	}
	if len(record.You) == 0 {
		return nil, refusal.Forbidden.New(text.New("puzzles.notYourRound"))
	}
	results, err := t.results(ctx, caller, latestResults)
	if err != nil {
		return nil, err
	}
	begun := new(StudyBegun)
	if len(results) > 0 && results[0].Table == id && results[0].Round == round && !record.Practice {
		begun.Offer = progress.OfferAfter(g, results)
	}
	return begun, t.beginStudy(ctx, caller, id, g, record, nil)
}

// Review returns a page of as much of a finished round's review as is known, fitted
// to the caller if they played in the round. Once it is whole, the round is also studied.
func (t *Tutor) Review(ctx context.Context, caller, id string, round int, page review.Page) (*review.Review, error) {
	record, g, err := t.finishedFor(ctx, caller, id, round)
	if err != nil {
		return nil, err
	}
	r, err := t.review(ctx, id, record, page)
	if err != nil || !r.Complete || len(record.You) == 0 {
		return r, err
	}
	results, err := t.results(ctx, caller, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	shared := r.Lesson
	r.Teach(record.You, cmp.Or(progress.StandingIn(g, results).Level(g), review.DefaultLevel))
	r.Lesson = cmp.Or(r.Lesson, shared)
	return r, t.beginStudy(ctx, caller, id, g, record, r.Judged)
}

// finishedFor returns a finished round with the caller's seats in it.
func (t *Tutor) finishedFor(ctx context.Context, caller, id string, round int) (*live.Record, *game.Game, error) {
	record, err := t.Tables.Record(ctx, caller, id, round)
	if err != nil {
		return nil, nil, err
	}
	g, err := t.Games.Find(record.Game)
	return record, g, err
}

// beginStudy takes any moves that have been judged already.
func (t *Tutor) beginStudy(ctx context.Context, caller, id string, g *game.Game, record *live.Record, judged []review.Move) error {
	if len(g.Ideas) == 0 || record.Practice {
		return nil
	}
	round := progress.Studied{Table: id, Round: record.Round, Dealt: record.Dealt}
	n, _, err := t.notebook(ctx, caller, g)
	if err != nil || !n.Wants(round) {
		return err
	}
	type study struct {
		player, table string
		round         int
	}
	key, asker := study{caller, id, record.Round}, fairshare.Asker(ctx)
	if _, running := t.studying.LoadOrStore(key, true); !running {
		t.Tasks.Go(func() {
			defer t.studying.Delete(key)
			// A refusal says that the table or the player has gone, or that the room is busy.
			if err := t.study(fairshare.WithAsker(t.Tasks.Context(), asker), caller, g, record, round, judged); err != nil && refusal.Of(err).Kind >= refusal.Broken {
				t.Tasks.Report("studying a round", err)
			}
		})
	}
	return nil
}

// ownErrors returns the errors that the caller could have seen, the nearest first.
func (t *Tutor) ownErrors(ctx context.Context, record *live.Record, judged []review.Move) (errs []review.Move, _ error) {
	var held live.Holding
	for _, h := range record.Holdings {
		if h.Seat == record.You[0] { // the caller's later seats are guests'
			held = h
		}
	}
	plies := review.Plies(&record.Record)
	for _, ply := range slices.Backward(plies[max(0, len(plies)-pliesStudied):]) {
		if e := record.Entries[ply]; e.Seat != held.Seat || e.Bot != "" || ply < held.From {
			continue
		}
		var m review.Move
		if i := slices.IndexFunc(judged, func(m review.Move) bool { return m.Ply == ply }); i >= 0 {
			m = judged[i]
		} else {
			thought, err := t.Thinker.Think(ctx, think.Question{Kind: think.Judge, Game: record.Game, Record: &record.Record, Ply: ply})
			if err != nil {
				return nil, err
			}
			m = *thought.Move
		}
		if m.Erred() && m.Depth <= deepestMiss {
			errs = append(errs, m)
		}
	}
	slices.SortStableFunc(errs, func(a, b review.Move) int { return cmp.Or(a.Depth, deepestMiss) - cmp.Or(b.Depth, deepestMiss) })
	return errs, nil
}

// study needs nothing more of the table, which may be left meanwhile.
func (t *Tutor) study(ctx context.Context, caller string, g *game.Game, record *live.Record, round progress.Studied, judged []review.Move) error {
	errs, err := t.ownErrors(ctx, record, judged)
	if err != nil {
		return err
	}
	var puzzles []game.Puzzle
	for _, m := range errs {
		if m.Idea != "" && !slices.Contains(round.Ideas, m.Idea) {
			round.Ideas = append(round.Ideas, m.Idea)
		}
		if len(puzzles) == puzzlesPerRound {
			continue
		}
		thought, err := t.Thinker.Think(ctx, think.Question{Kind: think.Pose, Game: g.ID, Record: &record.Record, Ply: m.Ply})
		if err != nil {
			return err
		}
		// The same threat, overlooked on two moves running, would come back twice.
		if p := thought.Puzzle; p != nil && !slices.ContainsFunc(puzzles, func(q game.Puzzle) bool { return q.Solution[0] == p.Solution[0] }) {
			puzzles = append(puzzles, *p)
		}
	}
	return t.editNotebook(ctx, caller, g, func(n *progress.Notebook) bool {
		wanted := n.Wants(round)
		n.Study(round, puzzles, storage.Now())
		return wanted
	})
}
