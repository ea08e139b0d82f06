package sqlstore

import (
	"context"
	"fmt"
)

// Counts says how much a room holds.
type Counts struct{ Players, Tables, Rounds, Moves int64 }

func (c Counts) String() string {
	some := func(n int64, noun string) string {
		if n != 1 {
			noun += "s"
		}
		return fmt.Sprint(n, " ", noun)
	}
	return fmt.Sprintf("%s, %s, %s and %s", some(c.Players, "player"), some(c.Tables, "table"), some(c.Rounds, "round"), some(c.Moves, "move"))
}

func count(ctx context.Context, q querier) (c Counts, err error) {
	err = q.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM players), (SELECT count(*) FROM tables),
		(SELECT count(*) FROM rounds), (SELECT count(*) FROM moves)`).Scan(&c.Players, &c.Tables, &c.Rounds, &c.Moves)
	return c, err
}
