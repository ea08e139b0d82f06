package worker

import (
	"context"
	"encoding/json"

	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/storage/docstore"
	"parlor/internal/table"
	"parlor/internal/text"
	"parlor/internal/think"
)

// savedFile is what the static site saves: a player's export, with the browser's
// whole store beside it. Only the store has the seeds of the rounds in play.
type savedFile struct {
	Player json.RawMessage    `json:"player"`
	Store  docstore.Documents `json:"store"`
}

// saved is the store in a file, once it is known to open.
type saved struct {
	Name   string             `json:"name"`
	Tables int                `json:"tables"`
	Store  docstore.Documents `json:"store"`
}

// readSaved opens a file's store in a room of its own and replays every round, so
// that a page never replaces its own store with one that it cannot play.
func (w *Worker) readSaved(file string) (*saved, error) {
	var f savedFile
	if json.Unmarshal([]byte(file), &f) != nil || f.Player == nil {
		return nil, refusal.Invalid.New(text.New("site.notSaved"))
	}
	if f.Store == nil {
		return nil, refusal.Invalid.New(text.New("site.noStore"))
	}
	shelf := new(docstore.Memory)
	if _, err := shelf.Swap(nil, f.Store); err != nil {
		return nil, err
	}
	r := room.Open(room.Config{Games: w.Games, Store: docstore.Store{Shelf: shelf}, Thinker: idleThinker{}})
	defer r.Close()
	export, err := r.Export(context.Background(), f.Store[me])
	if err != nil || !w.roundsReplay(export) {
		return nil, refusal.Invalid.New(text.New("site.damaged"))
	}
	return &saved{Name: export.Player.Name, Tables: len(export.Tables), Store: f.Store}, nil
}

// roundsReplay checks the finished rounds, which an export only reads.
func (w *Worker) roundsReplay(export *room.Export) bool {
	for _, t := range export.Tables {
		for _, round := range t.Rounds {
			g, err := w.Games.Find(round.Game)
			if err == nil {
				_, err = table.Replay(g, round.Record)
			}
			if err != nil {
				return false
			}
		}
	}
	return true
}

// idleThinker leaves the bots' turns for whoever opens the store in earnest.
type idleThinker struct{}

// Think implements [think.Thinker].
func (idleThinker) Think(ctx context.Context, _ think.Question) (think.Answer, error) {
	<-ctx.Done()
	return think.Answer{}, ctx.Err()
}
