package server

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/api"
	"parlor/internal/fairshare"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Limits on sizes, which always hold.
const (
	maxHeaderBytes  = 32 << 10
	maxMessageBytes = 4 << 10
	maxBacklog      = 512 // messages that wait for a socket's reader
)

// limits are those on rates and counts. A school shares one address, so what is
// counted by address leaves room for several classes. A nil limit is lifted.
type limits struct {
	requests        *allowance // of a player, socket messages included
	addressRequests *allowance // of those who are not players
	wrongPasswords  *allowance // by address
	wrongOwners     *allowance // guesses at the owner's password; see [ownerBrowsers]
	routes          map[*api.Limit]*allowance

	sockets        *quota // of a player
	addressSockets *quota // of everyone

	building, addressBuilding, sending *fairshare.Gate // see [turn]
}

func newLimits(lifted bool) limits {
	if lifted {
		return limits{}
	}
	routes := map[*api.Limit]*allowance{}
	for _, route := range api.Routes() {
		for _, limit := range route.Limits {
			routes[limit] = newAllowance(limit.Burst, limit.Refill, limit.Refusal)
		}
	}
	slowDown := text.New("server.tooManyRequests")
	return limits{
		requests:        newAllowance(1000, time.Second/100, slowDown),
		addressRequests: newAllowance(2000, time.Second/100, slowDown),
		wrongPasswords:  newAllowance(100, 10*time.Second, text.New("server.tooManyPasswords")),
		wrongOwners:     newAllowance(20, time.Minute, text.New("server.tooManyPasswords")),
		routes:          routes,
		sockets:         newQuota(32, text.New("server.tooManyTabs")),
		addressSockets:  newQuota(2000, text.New("server.networkTooBusy")),
		building:        fairshare.NewGate(buildingAtOnce),
		addressBuilding: fairshare.NewGate(addressBuildingAtOnce),
		sending:         fairshare.NewGate(sendingAtOnce),
	}
}

// before counts a call against its route's own limits, or refuses it.
func (l *limits) before(route *api.Route, c *caller) error {
	for _, limit := range route.Limits {
		count := l.routes[limit].take
		if limit.OnlyMisses {
			count = l.routes[limit].check
		}
		if err := count(keyIn(limit, c)); err != nil {
			return err
		}
	}
	return nil
}

// missed counts a call that found nothing.
func (l *limits) missed(route *api.Route, c *caller) {
	for _, limit := range route.Limits {
		if limit.OnlyMisses {
			l.routes[limit].charge(keyIn(limit, c))
		}
	}
}

func keyIn(limit *api.Limit, c *caller) string {
	if limit.ByAddress {
		return c.address
	}
	return c.key()
}

// holdWatch counts one more socket or feed, or refuses.
func (l *limits) holdWatch(player, address string) (release func(), err error) {
	if err := l.sockets.hold(player); err != nil {
		return nil, err
	}
	if err := l.addressSockets.hold(address); err != nil {
		l.sockets.release(player)
		return nil, err
	}
	return func() {
		l.sockets.release(player)
		l.addressSockets.release(address)
	}, nil
}

// request counts one request against a player or, if there is none, an address.
func (l *limits) request(player, address string) error {
	if player != "" {
		return l.requests.take(player)
	}
	return l.addressRequests.take(address)
}

// allowance is a token bucket for each key.
type allowance struct {
	burst  int
	refill time.Duration // for one token
	spent  error

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

func newAllowance(burst int, refill time.Duration, message text.Message) *allowance {
	return &allowance{burst: burst, refill: refill, spent: refusal.TooMany.New(message), buckets: map[string]*rate.Limiter{}}
}

// take uses one of key's tokens, or refuses.
func (a *allowance) take(key string) error {
	if a != nil && !a.bucket(key).Allow() {
		return a.spent
	}
	return nil
}

// check refuses if key has no token. With charge, it counts only failed attempts.
func (a *allowance) check(key string) error {
	if a != nil && a.bucket(key).Tokens() < 1 {
		return a.spent
	}
	return nil
}

// charge uses a token. Attempts that were checked together run up a debt.
func (a *allowance) charge(key string) {
	if a != nil {
		a.bucket(key).Reserve()
	}
}

func (a *allowance) bucket(key string) *rate.Limiter {
	a.mu.Lock()
	defer a.mu.Unlock()
	if time.Since(a.swept) > time.Minute {
		// A full bucket is the same as none.
		maps.DeleteFunc(a.buckets, func(_ string, b *rate.Limiter) bool { return b.Tokens() >= float64(a.burst) })
		a.swept = time.Now()
	}
	b := a.buckets[key]
	if b == nil {
		b = rate.NewLimiter(rate.Every(a.refill), a.burst)
		a.buckets[key] = b
	}
	return b
}

// quota bounds how many of something each key holds at once.
type quota struct {
	most int
	full error

	mu   sync.Mutex
	held map[string]int
}

func newQuota(most int, message text.Message) *quota {
	return &quota{most: most, full: refusal.TooMany.New(message), held: map[string]int{}}
}

// hold counts one more for key, or refuses. The empty key is not counted.
func (q *quota) hold(key string) error {
	if q == nil || key == "" {
		return nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[key] >= q.most {
		return q.full
	}
	q.held[key]++
	return nil
}

func (q *quota) release(key string) {
	if q == nil || key == "" {
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[key]--; q.held[key] == 0 {
		delete(q.held, key)
	}
}
