package piskvork

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

// talk returns the replies to commands, and how long they took on a clock that moves a millisecond whenever it is read.
func talk(t *testing.T, commands string) (string, time.Duration) {
	t.Helper()
	var out strings.Builder
	var passed time.Duration
	now := func() time.Time { passed += time.Millisecond; return time.Time{}.Add(passed) }
	if err := serve(strings.NewReader(strings.ReplaceAll(commands, ";", "\r\n")), &out, "1.2", now); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "\n", ";"), passed
}

func TestConversations(t *testing.T) {
	const sixOrBlock = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,5,2;1,5,2;2,5,2;3,5,2;DONE"
	for commands, want := range map[string]string{
		"ABOUT;END;ABOUT":                            `name="Parlor", version="1.2"`,
		"START 15;BEGIN;RESTART;BEGIN":               "OK;7,7;OK;7,7",
		"\ufeffstart 20;;INFO folder a b;TURN 19,19": `OK;\d+,\d+`,
		"RECTSTART 9,5;BEGIN;TAKEBACK 4,2;BEGIN":     "OK;4,2;OK;4,2",
		"START 15;" + sixOrBlock:                     "OK;3,0",
		"START 15;INFO rule 1;" + sixOrBlock:         "OK;4,5",
		"INFO max_memory 1000;START 15;TURN 7,7":     `OK;\d+,\d+`,
		"YXBOARD":                                    `UNKNOWN "YXBOARD" is not a command`,
		"START 4;START 99;START;RESTART":             "(ERROR send START with a size from 5 to 22;?){4}",
		"BEGIN;TURN 1,1":                             "ERROR send START first;ERROR send START first",
		"START 15;TURN 15,0;BEGIN;TURN 7,7":          `OK;ERROR "15,0" is not on the board, which runs from 0,0 to 14,14;7,7;ERROR 7,7 is taken`,
		"START 15;BOARD;1,1,3;2,2,1;DONE;BEGIN":      `OK;ERROR "1,1,3" is not x,y,1 [^;]*;7,7`,
		"START 15;BOARD;1,1,1":                       "OK",
		"START 15;INFO rule 4;BEGIN":                 "OK;ERROR rule 4 is not played.*",
	} {
		// The first line of a file may start with a byte order mark, so the setting comes last there.
		if !strings.HasPrefix(commands, "\ufeff") {
			commands = "INFO timeout_turn 10;" + commands
		} else {
			commands = strings.Replace(commands, ";", ";INFO timeout_turn 0;", 1)
		}
		if got, _ := talk(t, commands); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("%q: got %s, want %s", commands, got, want)
		}
	}
}

func TestKeepsToEachLimitOnTime(t *testing.T) {
	for settings, limit := range map[string]time.Duration{
		"INFO timeout_turn 40":                         40 * time.Millisecond,
		"INFO timeout_turn 40;INFO timeout_match 0":    40 * time.Millisecond,
		"INFO timeout_match 640":                       40 * time.Millisecond,
		"INFO timeout_match 100000;INFO time_left 640": 40 * time.Millisecond,
	} {
		if _, took := talk(t, "START 15;"+settings+";BOARD;7,7,2;8,8,1;3,3,2;DONE"); took > limit || took < limit/4 {
			t.Errorf("%s: a move took %v", settings, took)
		}
	}
}
