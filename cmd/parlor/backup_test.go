package main

import (
	"context"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/storage/sqlstore"
	"parlor/internal/table"
)

// expectRun runs the program, which must end with a status and print some words.
func expectRun(t *testing.T, status int, words string, args ...string) {
	t.Helper()
	stdout, stderr, got := parlortest.Run(t, args...)
	if status != 0 {
		stdout = stderr
	}
	if got != status || !strings.Contains(stdout, words) {
		t.Fatalf("parlor %v: status %d and %q, want %d and %q", args, got, stdout+stderr, status, words)
	}
}

func TestABackupTakenDuringPlayRestores(t *testing.T) {
	t.Parallel()
	server := parlortest.Start(t, "--no-rate-limit")
	ada := server.Client().NewPlayer("Ada")
	v := ada.Play(ada.NewTable("tictactoe", "me", "me"), "a1", "b1", "a2", "b2")

	// Bots write to the database for as long as the backup takes.
	busy, rest := context.WithCancel(t.Context())
	var playing sync.WaitGroup
	playing.Go(func() {
		for busy.Err() == nil {
			response, err := ada.Try("POST tables", live.Arrangement{Game: "tictactoe", Seats: []string{"bot:easy", "bot:easy"}})
			if err != nil || response.Status != http.StatusCreated {
				t.Errorf("during the backup: %+v, %v", response, err)
				return
			}
		}
	})
	restored := &parlortest.Server{Data: t.TempDir()}
	file := filepath.Join(restored.Data, sqlstore.DatabaseFile)
	func() {
		defer playing.Wait()
		defer rest()
		expectRun(t, 0, "Backed up 1 player", "backup", "--data", server.Data, file)
	}()
	ada.Play(v, "c3")
	expectRun(t, exitFailed, "--force", "backup", "--data", server.Data, file)
	server.Kill()

	ada = ada.At(restored.Start(t).URL)
	if v = ada.Play(v, "a3"); v.Status != table.Over {
		t.Errorf("the restored round is %s after the winning move", v.Status)
	}
	var mine struct{ Tables []*live.View }
	ada.Do("GET me/tables", nil).Expect(http.StatusOK).Into(&mine)
	for _, v := range mine.Tables {
		parlortest.Eventually(t, "the bots finish", func() bool { return ada.Table(v.ID).Status == table.Over })
	}
}

func TestBackupAndMigrateSayWhatIsWrong(t *testing.T) {
	t.Parallel()
	empty := t.TempDir()
	file := filepath.Join(empty, "copy.db")
	expectRun(t, exitUsage, "name one file", "backup", "--data", empty)
	expectRun(t, exitUsage, "pg_dump", "backup", "--database", "postgres:///parlor?host="+empty, file)
	expectRun(t, exitFailed, "there is no room in", "backup", "--data", empty, file)
	expectRun(t, exitUsage, "--database", "migrate", "--data", empty)
}

func TestARoomMovesToPostgresWhole(t *testing.T) {
	t.Parallel()
	database := postgres.NewDatabase(t)
	server := parlortest.Start(t)
	ada := server.Client().NewPlayer("Ada 🦊")
	for _, game := range []string{"gofish", "triad"} {
		ada.PlayOut(ada.NewTable(game, "me", "bot:easy").ID)
	}
	unfinished, waiting := ada.Play(ada.NewTable("fourinarow", "me", "me"), "4", "4"), ada.NewTable("memory", "me", "open")
	export := func() string { return ada.Do("GET me/export", nil).Expect(http.StatusOK).Body }
	parlortest.Eventually(t, "Ada has left her tables", func() bool { return !strings.Contains(export(), `"connected"`) })
	before := export()

	migrate := []string{"migrate", "--data", server.Data, "--database", database}
	expectRun(t, exitFailed, "stop it first", migrate...)
	server.Stop()
	expectRun(t, 0, "1 player, 4 tables, 3 rounds", migrate...)
	expectRun(t, exitFailed, "already holds a room", migrate...)

	ada = ada.At(parlortest.Start(t, "--database", database).URL)
	if after := export(); after != before {
		t.Errorf("Ada's data was\n%s\nand is now\n%s", before, after)
	}
	ada.Do("GET codes/"+waiting.Code, nil).Expect(http.StatusOK, waiting.ID)
	ada.Play(unfinished, "3")
	ada.NewTable("tictactoe", "me", "open")
}
