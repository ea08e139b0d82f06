package main

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"strconv"
)

//go:embed peer.cjs
var peerScript string

// peerDialect is Socket.IO over a WebSocket, with no polling first.
var peerDialect = &dialect{ply: []byte(`"_stateID":`), over: []byte(`"gameover":{`), ping: []byte("2"), pong: []byte("3")}

// startPeer starts boardgame.io, which keeps its matches in memory.
func (b *bench) startPeer(ctx context.Context) (*service, error) {
	cmd := exec.CommandContext(ctx, "node", "--eval", peerScript)
	cmd.Dir, cmd.Env = b.peer, append(os.Environ(), "NODE_ENV=production")
	p, err := launch(cmd)
	return &service{nodes: []*process{p}, open: func(ctx context.Context, _ script) (seats [2]*seat, err error) {
		var match struct{ MatchID string }
		err = p.call(ctx, "/games/tictactoe/create", "", object{"numPlayers": 2}, &match)
		for n := 0; n < len(seats) && err == nil; n++ {
			seats[n], err = sitAtPeer(ctx, p, match.MatchID, strconv.Itoa(n))
		}
		return seats, err
	}}, err
}

func sitAtPeer(ctx context.Context, p *process, match, player string) (*seat, error) {
	var joined struct{ PlayerCredentials string }
	if err := p.call(ctx, "/games/tictactoe/"+match+"/join", "", object{"playerID": player, "playerName": "Ada"}, &joined); err != nil {
		return nil, err
	}
	s, err := dial(ctx, p.url+"/socket.io/?EIO=4&transport=websocket", nil, peerDialect)
	if err != nil {
		return nil, err
	}
	s.move = func(ply int, at cell) []byte {
		return fmt.Appendf(nil, `42/tictactoe,["update",{"type":"MAKE_MOVE","payload":{"type":"mark","args":[%d],"playerID":"%s","credentials":"%s"}},%d,"%s","%s"]`,
			3*at.row+at.column, player, joined.PlayerCredentials, ply, match, player)
	}
	for _, step := range []struct{ await, send string }{
		{"0{", "40/tictactoe,"},
		{"40/tictactoe,", fmt.Sprintf(`42/tictactoe,["sync",%q,%q,%q,2]`, match, player, joined.PlayerCredentials)},
		{`42/tictactoe,["sync"`, ""},
	} {
		for message := []byte(nil); err == nil && !bytes.HasPrefix(message, []byte(step.await)); {
			message, err = s.receive()
		}
		if err == nil && step.send != "" {
			err = s.send([]byte(step.send))
		}
	}
	return s, err
}
