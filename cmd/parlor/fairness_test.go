package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"sync"
	"testing"
	"time"

	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/review"
	"parlor/internal/storage"
	"parlor/internal/storage/sqlstore"
	"parlor/internal/table"
	"parlor/internal/table/tabletest"
)

// BenchmarkNeighbour has one player crowd a server with its default limits, and
// reports the longest that another then waits for something small.
func BenchmarkNeighbour(b *testing.B) {
	hint := func(c *parlortest.Client) {
		c.Do("POST tables/"+c.NewTable("tictactoe", "me", "me").ID+"/hint", live.Place{Round: 1}).Expect(http.StatusOK)
	}
	reviewed := func(c *parlortest.Client) {
		awaitReview(c, c.Play(c.NewTable("tictactoe", "me", "me"), "a1", "a2", "b1", "b2", "c1").ID)
	}
	botReply := func(c *parlortest.Client) {
		for id := c.Play(c.NewTable("tictactoe", "me", "bot:easy"), "b2").ID; c.Table(id).Ply < 2; {
			time.Sleep(5 * time.Millisecond)
		}
	}
	for _, scene := range []struct {
		name  string
		times int
		crowd func(c *parlortest.Client, n int)
		small func(*parlortest.Client)
	}{
		{"reviews", 64, func(c *parlortest.Client, _ int) {
			id := c.NewTable("triad", "bot:easy", "bot:easy").ID
			for c.Table(id).Status != table.Over { // 64 sockets would pass a limit
				time.Sleep(time.Second)
			}
			_, _ = c.Try("GET tables/"+id+"/rounds/1/review", nil)
		}, reviewed},
		{"analyses", 70, func(c *parlortest.Client, n int) {
			_, _ = c.Try("POST games/fourinarow/analysis", fmt.Sprintf(`{"position":"1177%d%d2266"}`, 1+n%7, 1+n/7%7))
		}, hint},
		{"bots", 64, func(c *parlortest.Client, _ int) { c.NewTable("triad", "bot:impossible", "me") }, botReply},
		{"bots alone", 64, func(c *parlortest.Client, _ int) { c.NewTable("triad", "bot:impossible", "bot:impossible") }, botReply},
	} {
		b.Run(scene.name, func(b *testing.B) {
			server := parlortest.Start(b)
			ada, bo := server.Client().NewPlayer("Ada"), server.Client().NewPlayer("Bo")
			var crowd sync.WaitGroup
			for n := range scene.times {
				crowd.Go(func() { scene.crowd(ada, n) })
			}
			time.Sleep(200 * time.Millisecond)
			reportLongest(b, func() { scene.small(bo) })
			crowd.Wait()
		})
	}

	b.Run("deleting a million moves", func(b *testing.B) {
		server, ada, id := serveRounds(b, 100, 9900)
		bo := server.Client().NewPlayer("Bo")
		var leaving sync.WaitGroup
		leaving.Go(func() { ada.Do("POST tables/"+id+"/leave", nil).Expect(http.StatusNoContent) })
		reportLongest(b, func() { botReply(bo) })
		leaving.Wait()
	})
}

func reportLongest(b *testing.B, do func()) {
	var longest time.Duration
	for b.Loop() {
		start := time.Now()
		do()
		longest = max(longest, time.Since(start))
		time.Sleep(50 * time.Millisecond) // any faster, and the player would pass their own limit on requests
	}
	b.ReportMetric(float64(longest.Milliseconds()), "longest-ms")
}

// awaitReview asks as the page does, and returns how many verdicts came.
func awaitReview(c *parlortest.Client, id string) (count int) {
	const limit = 500
	for from := 0; ; {
		var r review.Review
		c.Do(fmt.Sprintf("GET tables/%s/rounds/1/review?from=%d&limit=%d", id, from, limit), nil).Expect(http.StatusOK).Into(&r)
		if len(r.Moves) == limit {
			from, count = r.Moves[limit-1].Ply+1, count+limit
		} else if r.Complete {
			return count + len(r.Moves)
		}
	}
}

// serveRounds starts a server on which Ada has a table with so many long rounds of Memory behind it.
func serveRounds(b *testing.B, rounds, moves int) (server *parlortest.Server, ada *parlortest.Client, id string) {
	server = parlortest.Start(b)
	ada = server.Client().NewPlayer("Ada")
	id = ada.NewTable("tictactoe", "me", "open").ID
	server.Stop()
	db, err := sqlstore.Open(b.Context(), sqlstore.Config{Dir: server.Data})
	if err != nil {
		b.Fatal(err)
	}
	was, _, err := db.Table(b.Context(), id, 0, 0)
	record := tabletest.LongMemoryRound(b, moves)
	record.Holders = []table.Holder{{Player: was.Host}}
	for n := 1; n <= rounds && err == nil; n++ {
		record.Round = n
		err = db.Commit(b.Context(), &storage.Change{Table: id, Deal: record})
	}
	if header := was; err == nil {
		header.Version, header.Round = was.Version+1, rounds+1
		err = db.Commit(b.Context(), &storage.Change{Table: id, Header: &header, Was: &was})
	}
	if err != nil || db.Close() != nil {
		b.Fatal(err)
	}
	return server.Start(b), ada, id
}

// BenchmarkLongReview reports how far the server's peak memory rises for the review
// of a 9,900-move round: asked for as the page asks, and then with every frame at once.
func BenchmarkLongReview(b *testing.B) {
	server, ada, id := serveRounds(b, 1, 9900)
	peak := func() float64 {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process().Pid))
		match := regexp.MustCompile(`VmHWM:\s+(\d+)`).FindSubmatch(status)
		if match == nil {
			b.Skip("memory is read from /proc")
		}
		kib, _ := strconv.Atoi(string(match[1]))
		return float64(kib) / 1024
	}
	before, frames := peak(), "tables/"+id+"/rounds/1/frames"
	for b.Loop() {
		for _, query := range []string{"?outline=1", "?eyes=-2&from=5000&limit=50", "?eyes=-3&from=5000&limit=50"} {
			ada.Do("GET "+frames+query, nil).Expect(http.StatusOK)
		}
		if count := awaitReview(ada, id); count != 9900 {
			b.Fatalf("%d verdicts came", count)
		}
		b.ReportMetric(peak()-before, "page-MiB")
		reply, err := http.Get(server.URL + "/api/v1/" + frames)
		if err != nil {
			b.Fatal(err)
		}
		size, _ := io.Copy(io.Discard, reply.Body)
		reply.Body.Close()
		b.ReportMetric(float64(size)/1e6, "all-frames-MB")
		b.ReportMetric(peak()-before, "all-frames-MiB")
	}
}
