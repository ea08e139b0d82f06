package table_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/refusal"
	"parlor/internal/table"
)

var noon = time.Date(2026, 6, 1, 12, 0, 0, 0, time.UTC)

// sitting is a table hosted by "ada" that deals whenever it can, as a room does.
type sitting struct {
	*table.Table
	t *testing.T
}

func find(t testing.TB, id string) *game.Game {
	g, err := games.All().Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func sit(t *testing.T, gameID string, seats ...string) sitting {
	tb, err := table.New("id", "ada", find(t, gameID), nil, seats)
	s := sitting{tb, t}
	s.ok(err)
	for _, player := range []string{"bo", "cy"} {
		if s.OpenSeat() >= 0 {
			s.ok(s.Join(player, false))
		}
	}
	return s
}

func (s sitting) ok(err error) {
	s.t.Helper()
	if err == nil && s.Dealable() {
		var record table.Record
		if record, err = s.NextRecord(game.Seed{}.Derive("table", s.Round), noon); err == nil {
			err = s.Deal(record, noon)
		}
	}
	if err != nil {
		s.t.Fatal(err)
	}
	if s.NewLineup() {
		s.Recount(nil)
	}
}

func (s sitting) refuses(kind refusal.Kind, words string, err error) {
	s.t.Helper()
	if err == nil || refusal.Of(err).Kind != kind || !strings.Contains(err.Error(), words) {
		s.t.Errorf("got %v, want a %d with %q", err, kind, words)
	}
}

// play makes each move for whoever is to move. "*" is the first legal one.
func (s sitting) play(moves string) {
	s.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		if move == "*" {
			move = s.Current.Legal()[0]
		}
		if s.BotToMove() != "" {
			s.ok(s.BotMove(s.Round, s.Ply(), game.Decision{Move: move}, noon))
		} else {
			s.ok(s.Move(s.Seats[s.Current.Turn()].Player, s.Round, s.Ply(), move, noon))
		}
	}
}

func (s sitting) wantTally(want ...table.Tally) {
	s.t.Helper()
	for seat, tally := range want {
		if s.Tallies()[seat] != tally {
			s.t.Errorf("seat %d has tally %+v, want %+v", seat, s.Tallies()[seat], tally)
		}
	}
}

const (
	firstWins = "a1 a2 b1 b2 c1"
	drawn     = "a1 b2 c3 b1 b3 a3 c1 c2 a2"
)

func TestRefusedMovesChangeNothing(t *testing.T) {
	s := sit(t, "tictactoe", "me", "open")
	s.play("b2")
	mark := s.Snapshot()
	s.refuses(refusal.Forbidden, "watching", s.Move("cy", 1, 1, "a1", noon))
	s.refuses(refusal.Forbidden, "not your turn", s.Move("ada", 1, 1, "a1", noon))
	s.refuses(refusal.Conflict, "moved on", s.Move("bo", 1, 0, "b2", noon))
	s.refuses(refusal.Conflict, "moved on", s.Move("ada", 1, 0, "a1", noon))
	s.refuses(refusal.Conflict, "moved on", s.Move("bo", 1, -1, "a1", noon))
	s.refuses(refusal.Conflict, "another round", s.Move("bo", 2, 1, "a1", noon))
	s.refuses(refusal.Invalid, "", s.Move("bo", 1, 1, "b2", noon))
	s.refuses(refusal.Invalid, "Only the clock", s.Move("bo", 1, 1, game.Timeout, noon))
	s.ok(s.Move("ada", 1, 0, "b2", noon))
	if s.ChangedSince(mark) {
		t.Error("the table changed")
	}
}

func TestRematchWaitsForEveryoneRotatesTheStartAndKeepsTheTally(t *testing.T) {
	s := sit(t, "tictactoe", "me", "open")
	s.play(firstWins)
	s.ok(s.Rematch("bo", 1))
	if s.Status() != table.Over {
		t.Fatal("one player's wish dealt a round")
	}
	s.ok(s.Rematch("ada", 1))
	s.ok(s.Rematch("ada", 1))
	if s.Round != 2 || s.Current.Turn() != 1 {
		t.Fatalf("round %d starts with seat %d", s.Round, s.Current.Turn())
	}
	s.play(drawn)
	s.wantTally(table.Tally{Wins: 1, Draws: 1}, table.Tally{Losses: 1, Draws: 1})

	s.ok(s.Arrange("ada", find(t, "gofish"), nil, []string{"bot:easy", "seat:1", "me"}))
	s.wantTally(table.Tally{}, table.Tally{}, table.Tally{})
	if s.Round != 3 || s.Status() != table.Playing {
		t.Errorf("after rearranging, round %d is %s", s.Round, s.Status())
	}
}

func TestARematchWithAnOpenSeatStartsOnceItFills(t *testing.T) {
	s := sit(t, "gofish", "me", "open", "open")
	s.ok(s.Leave("cy"))
	s.ok(s.Rematch("ada", 1))
	s.ok(s.Join("dee", false))
	if s.Round != 2 || s.Status() != table.Playing {
		t.Errorf("with every seat taken, round %d is %s", s.Round, s.Status())
	}
}

func TestTheHostsPlaceGoesToSomeoneWhoIsThere(t *testing.T) {
	s := sit(t, "gofish", "me", "open", "open")
	s.ok(s.Lend("ada", 1))
	s.ok(s.Leave("ada"))
	if s.Host != "cy" {
		t.Errorf("the host is %q, while a bot stands in for bo", s.Host)
	}
}

func TestRestart(t *testing.T) {
	s := sit(t, "tictactoe", "me", "bot:easy")
	s.play("a1 b2")
	first := s.Current
	s.ok(s.Rematch("ada", 1))
	if !first.Result.Abandoned || s.Round != 2 || s.Ply() != 0 {
		t.Errorf("result %+v, then round %d at ply %d", first.Result, s.Round, s.Ply())
	}
	s.wantTally(table.Tally{}, table.Tally{})

	s = sit(t, "tictactoe", "me", "open")
	s.play("a1")
	s.refuses(refusal.Conflict, "resign first", s.Rematch("ada", 1))
	s.refuses(refusal.Conflict, "resign first", s.Arrange("ada", s.Rules, nil, []string{"me", "me"}))
	s.refuses(refusal.Forbidden, "host", s.Arrange("bo", s.Rules, nil, []string{"me", "me"}))
}

func TestBadSeats(t *testing.T) {
	for seats, want := range map[string]string{
		"me":            "needs 2 seats",
		"me you":        `not "you"`,
		"me bot:":       `not "bot:"`,
		"me bot:genius": `no bot "genius"`,
		"me seat:0":     `not "seat:0"`,
	} {
		_, err := table.New("id", "ada", find(t, "tictactoe"), nil, strings.Fields(seats))
		sitting{t: t}.refuses(refusal.Invalid, want, err)
	}
	s := sit(t, "tictactoe", "me", "open")
	s.refuses(refusal.Invalid, "twice", s.Arrange("ada", s.Rules, nil, []string{"seat:1", "seat:1"}))
}

func TestResigning(t *testing.T) {
	s := sit(t, "tictactoe", "me", "open")
	s.ok(s.Resign("bo", 1, nil))
	s.ok(s.Resign("bo", 1, nil))
	s.wantTally(table.Tally{Wins: 1}, table.Tally{Losses: 1})

	s = sit(t, "gofish", "me", "open", "open")
	s.ok(s.Resign("ada", 1, nil))
	if s.Status() != table.Playing || s.BotToMove() == "" {
		t.Fatalf("of three people, one resigned: the round is %s, and bot %q plays on", s.Status(), s.BotToMove())
	}
	s.refuses(refusal.Forbidden, "resigned", s.Move("ada", 1, 1, s.Current.Legal()[0], noon))
	s.ok(s.Resign("cy", 1, nil))
	if got := s.Current.Result.Winners; !slices.Equal(got, []int{1}) {
		t.Errorf("winners %v, want the one who stayed", got)
	}

	s = sit(t, "gofish", "me", "bot:easy", "bot:easy")
	s.ok(s.Resign("ada", 1, nil))
	if s.Status() != table.Over {
		t.Error("bots play on with nobody left to play against")
	}
}

func TestTakebacksNeedAgreementAndNeverRewindThePly(t *testing.T) {
	s := sit(t, "tictactoe", "me", "open")
	s.play("a1 b2 c3 b1")
	s.ok(s.Agree("ada", true))
	s.refuses(refusal.Forbidden, "everyone", s.TakeBack("ada", 1, 4))
	s.refuses(refusal.Forbidden, "everyone", s.CheckHint("ada", 1, 4))
	s.ok(s.Agree("bo", true))
	s.ok(s.TakeBack("ada", 1, 4))
	if line := s.Current.Line(s.Ply()); s.Ply() != 5 || !slices.Equal(line, []int{0, 1}) || len(s.Current.Legal()) != 7 {
		t.Errorf("ply %d, line %v, legal %v", s.Ply(), line, s.Current.Legal())
	}
	s.ok(s.TakeBack("ada", 1, 5))
	s.refuses(refusal.Conflict, "no move", s.TakeBack("ada", 1, 6))

	s = sit(t, "gofish", "me", "bot:easy")
	s.play("*")
	s.refuses(refusal.Forbidden, "hidden", s.TakeBack("ada", 1, 1))
}

func TestLendingAndReissuing(t *testing.T) {
	s := sit(t, "tictactoe", "me", "open")
	s.play("a1")
	s.refuses(refusal.Forbidden, "watching", s.Lend("cy", 0))
	s.refuses(refusal.Forbidden, "host", s.Reissue("bo", 0))
	s.refuses(refusal.NotFound, "no seat 2", s.Lend("ada", 2))
	s.ok(s.Lend("ada", 1))
	s.refuses(refusal.Conflict, "Every seat", s.Join("cy", false))
	s.refuses(refusal.Forbidden, "take your seat back", s.Move("bo", 1, 2, "b2", noon))
	s.play("b2 c3")
	s.refuses(refusal.Forbidden, "not yours", s.Reclaim("ada", 1))
	s.ok(s.Reclaim("bo", 1))
	s.play("b1")
	s.ok(s.Reissue("ada", 1))
	s.ok(s.Join("cy", false))
	s.play("b3 a3 c1 c2 a2")

	var told []table.Kind
	var stoodIn []int
	for _, e := range s.Current.Events(game.Spectator, 0) {
		if e.Type != "" {
			told = append(told, e.Type)
		}
		if e.StandIn {
			stoodIn = append(stoodIn, e.Ply)
		}
	}
	if !slices.Equal(stoodIn, []int{3}) {
		t.Errorf("the stand-in moved at plies %v, want only 3", stoodIn)
	}
	if want := []table.Kind{table.Lend, table.Reclaim, table.Reissue, table.Join}; !slices.Equal(told, want) {
		t.Errorf("the table was told %v, want %v", told, want)
	}
	if end := s.Current.Ending(); !slices.Equal(end.Spared, []int{1}) || !end.Assisted {
		t.Errorf("a round whose seat changed hands ends as %+v", end)
	}
}

func TestSharedScreenSeesThroughTheSeatToMove(t *testing.T) {
	s := sit(t, "gofish", "me", "me", "bot:easy")
	last := 0
	for range 20 {
		if turn := s.Current.Turn(); turn < 2 {
			last = turn
		}
		if got := s.Eyes(s.SeatsOf("ada")); got != last {
			t.Fatalf("at ply %d the eyes are %d, want %d", s.Ply(), got, last)
		}
		s.play("*")
	}
}

func TestRestoreUndoesAFinishedRound(t *testing.T) {
	s := sit(t, "tictactoe", "me", "me")
	s.play("a1 a2 b1 b2")
	mark := s.Snapshot()
	s.play("c1")
	s.ok(s.Rematch("ada", 1))
	s.ok(s.Restore(mark))
	s.wantTally(table.Tally{}, table.Tally{})
	if s.ChangedSince(mark) || s.Round != 1 || len(s.Current.Legal()) != 5 {
		t.Errorf("round %d, ply %d, legal %v", s.Round, s.Ply(), s.Current.Legal())
	}
}

func TestAFullRecordCanOnlyBeEnded(t *testing.T) {
	s := sit(t, "tictactoe", "me", "bot:easy")
	for ply := range table.MaxEntries {
		s.ok(s.NoteHint("ada", 1, ply, "b2"))
	}
	s.refuses(refusal.Invalid, "limit", s.Move("ada", 1, s.Ply(), "b2", noon))
	s.ok(s.Resign("ada", 1, nil))
}

func TestARecordThatLacksAnOptionIsRefused(t *testing.T) {
	_, err := table.Replay(find(t, "memory"), table.Record{Setup: game.Setup{Version: 1, Seats: make([]game.Seat, 2)}})
	if err == nil || !strings.Contains(err.Error(), `without the option "mode"`) {
		t.Errorf("got %v", err)
	}
}

func FuzzReplay(f *testing.F) {
	for _, g := range games.All() {
		seats := make([]game.Seat, 2)
		options, _ := g.Prepare(nil, seats)
		round, err := table.Replay(g, table.Record{Game: g.ID, Setup: game.Setup{Version: 1, Options: options, Seats: seats}})
		for i := 0; err == nil && i < 4; i++ {
			err = round.Append(table.Entry{Kind: table.Move, Seat: round.Turn(), Move: round.Legal()[0]})
		}
		if err != nil || round.Append(table.Entry{Kind: table.Takeback}) != nil {
			f.Fatal(g.ID, err)
		}
		data, _ := json.Marshal(round.Record)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var record table.Record
		if json.Unmarshal(data, &record) != nil {
			return
		}
		g, err := games.All().Find(record.Game)
		if err != nil {
			return
		}
		round, err := table.Replay(g, record)
		if err != nil {
			return
		}
		p, err := record.Position(g, round.Ply())
		if err != nil || !slices.Equal(p.Scores(), round.Scores()) || (!round.Over() && len(round.Legal()) == 0) {
			t.Errorf("replayed to scores %v and legal moves %v; the position gave %v", round.Scores(), round.Legal(), err)
		}
	})
}
