package server

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlor/internal/refusal"
	"parlor/internal/share"
	"parlor/internal/text"
)

// Limits on sizes, which always hold.
const (
	maxHeaderBytes  = 32 << 10
	maxBodyBytes    = 64 << 10
	maxMessageBytes = 4 << 10
	maxBacklog      = 512 // messages that wait for a socket's reader
)

// costlyAtOnce is how many costly requests of one address are served at a time.
const costlyAtOnce = 2

// limits are those on rates and counts. A school shares one address, so what is
// counted by address leaves room for several classes. A nil limit is lifted.
type limits struct {
	requests          *allowance // of a player, socket messages included
	addressRequests   *allowance // of those who are not players
	newPlayers        *allowance // by address
	reactions         *allowance
	exports           *allowance // each reads all that a player has played
	wrongCodes        *allowance
	addressWrongCodes *allowance
	wrongPasswords    *allowance // by address

	sockets        *quota // of a player
	addressSockets *quota // of everyone

	costly *share.Gate // by address
}

func newLimits(lifted bool) limits {
	if lifted {
		return limits{}
	}
	const (
		slowDown   = "too many requests; wait a few seconds and try again"
		wrongCodes = "too many wrong codes; wait a minute, or ask the host for the link"
	)
	return limits{
		requests:          newAllowance(1000, time.Second/100, slowDown),
		addressRequests:   newAllowance(2000, time.Second/100, slowDown),
		newPlayers:        newAllowance(300, 2*time.Second, "too many new players from your network; wait a minute and try again"),
		reactions:         newAllowance(30, time.Second, "that is a lot of reactions; wait a moment"),
		exports:           newAllowance(10, time.Minute, "you have just downloaded your data; wait a minute to do it again"),
		wrongCodes:        newAllowance(10, 30*time.Second, wrongCodes),
		addressWrongCodes: newAllowance(200, 5*time.Second, wrongCodes),
		wrongPasswords:    newAllowance(100, 10*time.Second, "too many wrong passwords from your network; wait a minute and try again"),
		sockets:           newQuota(32, "you have too many tables open at once; close some tabs"),
		addressSockets:    newQuota(2000, "your network has too many tables open at once; try again later"),
		costly:            share.NewGate(costlyAtOnce),
	}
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

func newAllowance(burst int, refill time.Duration, message string) *allowance {
	return &allowance{burst: burst, refill: refill, spent: refusal.TooMany.New(text.Untranslated("%s", message)), buckets: map[string]*rate.Limiter{}}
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

func newQuota(most int, message string) *quota {
	return &quota{most: most, full: refusal.TooMany.New(text.Untranslated("%s", message)), held: map[string]int{}}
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
