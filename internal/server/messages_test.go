package server

import (
	"reflect"
	"testing"

	"parlor/internal/api"
)

func TestTheQuickReaderTakesOnlyWhatTheCarefulOneDoes(t *testing.T) {
	const move = `{"type":"move","round":1,"ply":0,"move":"a1"`
	for message, plain := range map[string]bool{
		move + `}`: true, `{"MOVE":"é", "ply":2, "round":1, "type":"move"}`: true, `{"type":"move","ply":null}`: true,
		move + `,"colour":1}`: false, move + `}}`: false, move + `} {}`: false, move: false, `{"type":"ping"}`: false,
		`{"type":"move","ply":1.5}`: false, `{"type":"move","move":"` + "\xff" + `"}`: false, `null`: false, ``: false,
	} {
		var quick, careful socketRequest
		if got := readPlainMove([]byte(message), &quick); got != plain {
			t.Errorf("%s: plain is %v", message, got)
		} else if err := api.Decode([]byte(message), &careful); plain && (err != nil || !reflect.DeepEqual(quick, careful)) {
			t.Errorf("%s: got %+v, against %+v and %v", message, quick, careful, err)
		}
	}
}
