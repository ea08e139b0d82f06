package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
)

const api = "/api/v1"

var parlorDialect = &dialect{ply: []byte(`"ply":`), over: []byte(`"status":"over"`), refused: []byte(`"type":"error"`)}

// startParlor starts Parlor on a new SQLite database, with its default durability.
func (b *bench) startParlor(ctx context.Context) (*service, error) {
	dir, err := os.MkdirTemp(b.scratch, "room-")
	if err != nil {
		return nil, err
	}
	return b.startNodes(ctx, 1, "--data", dir)
}

// startNodes starts servers of one room. A table's players go to the first and the last.
func (b *bench) startNodes(ctx context.Context, count int, flags ...string) (*service, error) {
	s := &service{}
	for range count {
		// An empty --database keeps the environment from naming a real room.
		args := append([]string{"serve", "--addr", "127.0.0.1:0", "--no-rate-limit", "--database="}, flags...)
		p, err := launch(exec.CommandContext(ctx, b.binary, args...))
		if err != nil {
			s.stop()
			return nil, err
		}
		s.nodes = append(s.nodes, p)
	}
	s.open = func(ctx context.Context, round script) ([2]*seat, error) {
		return openAtParlor(ctx, [2]*process{s.nodes[0], s.nodes[count-1]}, round)
	}
	return s, nil
}

func openAtParlor(ctx context.Context, nodes [2]*process, round script) (seats [2]*seat, err error) {
	var tokens [2]string
	for n, node := range nodes {
		if tokens[n], err = newPlayer(ctx, node); err != nil {
			return seats, err
		}
	}
	table, err := newTable(ctx, nodes[0], tokens[0], "tictactoe", round.options, "me", "open")
	if err != nil {
		return seats, err
	}
	if err := nodes[1].call(ctx, table+"/join", tokens[1], object{}, nil); err != nil {
		return seats, err
	}
	for n, node := range nodes {
		if seats[n], err = dial(ctx, node.url+table+"/live", bearer(tokens[n]), parlorDialect); err != nil {
			return seats, err
		}
		seats[n].move = func(ply int, at cell) []byte {
			return fmt.Appendf(nil, `{"type":"move","round":1,"ply":%d,"move":"%v"}`, ply, at)
		}
		if _, err := seats[n].receive(); err != nil {
			return seats, err
		}
	}
	return seats, nil
}

// newPlayer returns a token.
func newPlayer(ctx context.Context, p *process) (string, error) {
	var player struct{ Token string }
	err := p.call(ctx, api+"/players", "", object{"name": "Ada"}, &player)
	return player.Token, err
}

// newTable returns the table's path.
func newTable(ctx context.Context, p *process, token, game string, options object, seats ...string) (string, error) {
	var table struct{ ID string }
	err := p.call(ctx, api+"/tables", token, object{"game": game, "seats": seats, "options": options}, &table)
	return api + "/tables/" + table.ID, err
}

// metric returns one of the values at /metrics.
func metric(ctx context.Context, p *process, name string) (float64, error) {
	text, err := p.fetch(ctx, "/metrics", "", nil)
	if err != nil {
		return 0, err
	}
	return valueOf(string(text), name), nil
}
