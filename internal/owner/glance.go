package owner

import (
	"cmp"
	"context"
	"io"
	"time"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
)

const (
	playingWithin = 10 * time.Minute // since a table's last move, for it to count as being played
	tablesShown   = 30
	daysShown     = 30
	activeDays    = 7
)

// Glance is the room as a whole.
type Glance struct {
	storage.Totals
	Playing  int           `json:"playing" doc:"How many rounds in play have had a move in the last ten minutes."`
	Latest   []PlayedTable `json:"latest" doc:"Up to 30 of those, the latest move first."`
	Days     []DayOfPlay   `json:"days" doc:"The last 30, oldest first."`
	KeepDays int           `json:"keepDays,omitempty" doc:"That of --keep-days, if it is set."`
}

// PlayedTable says who is playing what. It has no id, which would be the way to the table.
type PlayedTable struct {
	Game    string   `json:"game"`
	Players []string `json:"players" doc:"Their names."`
}

// DayOfPlay counts the rounds that ended on a day.
type DayOfPlay struct {
	Day    time.Time `json:"day" doc:"Its start, in UTC."`
	Rounds int       `json:"rounds"`
}

// Glance returns the room as a whole, on whichever nodes it is played.
func (o *Owner) Glance(ctx context.Context) (*Glance, error) {
	today := storage.Today()
	first := today.AddDate(0, 0, 1-daysShown)
	totals, totalsErr := o.Store.Totals(ctx, today.AddDate(0, 0, 1-activeDays))
	rounds, roundsErr := o.Store.RoundsByDay(ctx, first)
	headers, playing, err := o.Store.InPlay(ctx, storage.Now().Add(-playingWithin), tablesShown)
	if err := cmp.Or(totalsErr, roundsErr, err); err != nil {
		return nil, storage.Refusal(err)
	}
	g := &Glance{Totals: totals, Playing: playing, Latest: make([]PlayedTable, len(headers)), KeepDays: o.KeepDays}
	for day := first; !day.After(today); day = day.Add(storage.Day) {
		g.Days = append(g.Days, DayOfPlay{day, rounds[day]})
	}
	for i, h := range headers {
		if g.Latest[i], err = o.played(ctx, h); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (o *Owner) played(ctx context.Context, h table.Header) (PlayedTable, error) {
	played := PlayedTable{Game: h.Game, Players: []string{}}
	for _, id := range h.Players() {
		profile, err := player.LookUp(ctx, o.Room.Store, id)
		if err != nil {
			return played, err
		}
		played.Players = append(played.Players, profile.Name)
	}
	return played, nil
}

// Backup returns the room as a SQLite file of so many bytes, which the caller must
// close. One is made at a time, since each takes as much disk as the room.
func (o *Owner) Backup(ctx context.Context) (file io.ReadCloser, size int64, err error) {
	if !o.backingUp.TryLock() {
		return nil, 0, refusal.TooMany.New(text.New("owner.backupUnderWay"))
	}
	defer o.backingUp.Unlock()
	file, size, err = o.Store.Snapshot(ctx)
	return file, size, o.logged(ctx, storage.Refusal(err), "took a backup", "bytes", size)
}
