package sqlstore

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"parlor/internal/cluster"

	"github.com/jackc/pgx/v5"
)

const (
	// channel carries JSON arrays of [cluster.Signal].
	channel = "parlor"

	// maxPayload is the most that one notification holds, in bytes.
	maxPayload = 7999

	// maxSignals bounds the queue. Past it signals are dropped, and polling makes up for them.
	maxSignals = 1 << 14

	// redialAfter is the pause between attempts to listen.
	redialAfter = 250 * time.Millisecond

	// quietFor is how long a listening connection may be silent before it is checked.
	quietFor = 15 * time.Second
)

// link is a [cluster.Link] over LISTEN and NOTIFY.
//
// A transaction that notifies holds a lock on the whole server while it commits,
// which would put every move in one line. So signals go after the commit, from
// one goroutine, and those that queue up meanwhile go together.
type link struct {
	pg      *postgresEngine
	report  func(doing string, err error)
	signals chan cluster.Signal
	stop    func() // sends what is queued, and returns when that is done
}

func newLink(pg *postgresEngine, report func(string, error)) *link {
	if report == nil {
		report = func(string, error) {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	c := &link{pg: pg, report: report, signals: make(chan cluster.Signal, maxSignals), stop: func() { cancel(); <-stopped }}
	go func() {
		defer close(stopped)
		c.forward(ctx)
	}()
	return c
}

// Send implements [cluster.Link].
func (c *link) Send(s cluster.Signal) {
	select {
	case c.signals <- s:
	default:
	}
}

// forward sends signals until ctx ends. After a failure it tells the other nodes
// of the gap, and only the first failure of a run is reported.
func (c *link) forward(ctx context.Context) {
	failing := false
	for ctx.Err() == nil || len(c.signals) > 0 {
		var batch []cluster.Signal
		select {
		case s := <-c.signals:
			batch = append(batch, s)
		case <-ctx.Done():
		}
		for range len(c.signals) {
			batch = append(batch, <-c.signals)
		}
		if len(batch) == 0 {
			return
		}
		if failing {
			batch = append(batch, cluster.Signal{Kind: cluster.Gap})
		}
		err := c.notify(ctx, batch)
		if err != nil && !failing {
			c.report("signalling other nodes", err)
		}
		failing = err != nil
	}
}

func (c *link) notify(ctx context.Context, batch []cluster.Signal) error {
	payloads, err := pack(batch)
	if err != nil {
		return err
	}
	ctx, cancel := c.pg.bound(ctx)
	defer cancel()
	// Signals need not survive a crash, so this commit waits for no disk.
	_, err = c.pg.db.ExecContext(ctx, `
		SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, payload)
		FROM unnest($2::text[]) AS payload`, channel, payloads)
	return err
}

// pack returns signals as JSON arrays, each of which fits a notification.
func pack(signals []cluster.Signal) ([]string, error) {
	var payloads []string
	var open []byte // an array that lacks its closing bracket
	for _, s := range signals {
		item, err := json.Marshal(s)
		if err != nil {
			return nil, err
		}
		if len(open) > 0 && len(open)+len(",")+len(item)+len("]") > maxPayload {
			payloads, open = append(payloads, string(open)+"]"), open[:0]
		}
		separator := byte(',')
		if len(open) == 0 {
			separator = '['
		}
		open = append(append(open, separator), item...)
	}
	return append(payloads, string(open)+"]"), nil
}

// Listen implements [cluster.Link].
func (c *link) Listen(ctx context.Context, hear func(cluster.Signal)) {
	for reported := false; ; {
		err := c.listen(ctx, func(s cluster.Signal) { reported = false; hear(s) })
		if !reported && ctx.Err() == nil {
			c.report("listening to other nodes", firstCause(err))
			reported = true
		}
		select {
		case <-time.After(redialAfter):
		case <-ctx.Done():
			return
		}
	}
}

// listen passes on signals until its connection fails.
func (c *link) listen(ctx context.Context, hear func(cluster.Signal)) error {
	conn, err := pgx.ConnectConfig(ctx, c.pg.config)
	if err != nil {
		return err
	}
	defer hangUp(conn)
	if _, err := conn.Exec(ctx, `LISTEN `+channel); err != nil {
		return err
	}
	hear(cluster.Signal{Kind: cluster.Gap})
	for {
		payload, err := await(ctx, conn)
		if err != nil {
			return err
		}
		var signals []cluster.Signal
		if json.Unmarshal([]byte(payload), &signals) != nil {
			signals = []cluster.Signal{{Kind: cluster.Gap}} // perhaps from a later version
		}
		for _, s := range signals {
			hear(s)
		}
	}
}

// await returns the next notification. It checks on a silent connection, which a
// firewall or a failover may have cut without a word.
func await(ctx context.Context, conn *pgx.Conn) (string, error) {
	for {
		waiting, cancel := context.WithTimeout(ctx, quietFor)
		notification, err := conn.WaitForNotification(waiting)
		cancel()
		if err == nil {
			return notification.Payload, nil
		}
		if !errors.Is(err, context.DeadlineExceeded) {
			return "", err
		}
		checking, cancel := context.WithTimeout(ctx, patience)
		err = conn.Ping(checking)
		cancel()
		if err != nil {
			return "", err
		}
	}
}

// Heads implements [cluster.Link].
func (c *link) Heads(ctx context.Context, ids []string) (map[string]cluster.Head, error) {
	wanted := make([]string, 0, len(ids))
	for _, id := range ids {
		if storable(id) {
			wanted = append(wanted, id)
		}
	}
	heads := make(map[string]cluster.Head, len(ids))
	scan := func(rows *sql.Rows) (struct{}, error) {
		var id string
		var head cluster.Head
		err := rows.Scan(&id, &head.Version, &head.Ply)
		heads[id] = head
		return struct{}{}, err
	}
	ctx, cancel := c.pg.bound(ctx)
	defer cancel()
	_, err := collect(ctx, c.pg.db, scan, `SELECT t.id, t.version, `+plyOfRound+` FROM `+tablesWithRounds+` WHERE t.id = ANY($1)`, wanted)
	return heads, err
}
