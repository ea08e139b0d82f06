package storage

import (
	"context"
	"time"

	"parlor/internal/table"
)

// Uptimes keeps when the room's nodes were running, which is how clocks learn of
// downtime without being stored themselves.
type Uptimes interface {
	// SetUptime stores how long one run of a node has lasted so far. Runs that
	// ended before forget are dropped.
	SetUptime(ctx context.Context, run string, up table.Span, forget time.Time) error

	// Uptimes returns every run's span, in any order.
	Uptimes(ctx context.Context) ([]table.Span, error)
}
