package api

import (
	"io"
	"reflect"
	"time"

	"parlor/internal/text"
)

// MaxBodyBytes is the largest body of a route that states no other.
const MaxBodyBytes = 64 << 10

// Route is one operation of the API.
type Route struct {
	Pattern string // a method and a path below /api/v1, such as "GET /tables/{id}"
	ID      string // the operation's name in the description
	Summary string
	Status  int // of success

	// In is a struct whose fields are tagged path or query, or are named Body. A
	// Body that is a pointer may be absent.
	In reflect.Type

	// Out is the type of the reply, or nil if there is none.
	Out reflect.Type

	MaxBodyBytes int
	Filename     string   // under which a browser saves the reply, if it is a download
	NeedsServer  bool     // it is of no use without a second device
	Costly       bool     // its work and its reply grow with what has been played
	Limits       []*Limit // on how often it is called; only a server enforces them

	handle func(c *Call, in any) (any, error)
}

// Limit is a token bucket for each caller. Routes that share one count together.
type Limit struct {
	Burst   int
	Refill  time.Duration // of one token
	Refusal text.Message

	// ByAddress counts a whole network together, for what costs nothing to a new
	// player. A school shares one address, so leave room for several classes.
	ByAddress bool

	// OnlyMisses counts only the calls that are answered "not found", such as wrong guesses.
	OnlyMisses bool
}

// File is a reply that is sent as it is and not as JSON.
type File struct {
	Type string `json:"type"`           // the media type
	Name string `json:"name,omitempty"` // under which a browser saves it; without one it is shown
	Data []byte `json:"data"`
}

// Download is a [File] that may be too large to hold. Whoever sends it closes it.
type Download struct {
	Type, Name string
	Size       int64
	Content    io.ReadCloser
}

// Request is what an adapter has read of a call.
type Request struct {
	// Path and Query return a parameter by its name, or "".
	Path, Query func(name string) string

	Body []byte
}

// Serve checks a request and answers it.
func (r *Route) Serve(c *Call, q Request) (reply any, err error) {
	if r.NeedsServer && c.OneDevice {
		return nil, ErrNeedsServer
	}
	if len(q.Body) > r.MaxBodyBytes {
		return nil, tooLarge.New(text.New("server.tooLarge", text.Args{"kib": r.MaxBodyBytes >> 10}))
	}
	in := reflect.New(r.In)
	if err := bind(in.Elem(), q); err != nil {
		return nil, err
	}
	if reply, err = r.handle(c, in.Interface()); err != nil {
		return nil, err // what a route returns beside an error may not be fit to encode
	}
	return reply, nil
}

// route declares a route that replies with an Out.
func route[In, Out any](pattern, id, summary string, handle func(*Call, *In) (Out, error)) Route {
	return Route{
		Pattern: pattern, ID: id, Summary: summary, Status: 200, MaxBodyBytes: MaxBodyBytes,
		In: reflect.TypeFor[In](), Out: reflect.TypeFor[Out](),
		handle: func(c *Call, in any) (any, error) { return handle(c, in.(*In)) },
	}
}

// action declares a route that replies with a status alone.
func action[In any](pattern, id, summary string, handle func(*Call, *In) error) Route {
	r := route(pattern, id, summary, func(c *Call, in *In) (any, error) { return nil, handle(c, in) })
	r.Status, r.Out = 204, nil
	return r
}

func (r Route) created() Route                 { r.Status = 201; return r }
func (r Route) costly() Route                  { r.Costly = true; return r }
func (r Route) needsServer() Route             { r.NeedsServer = true; return r }
func (r Route) savedAs(filename string) Route  { r.Filename = filename; return r }
func (r Route) limited(limits ...*Limit) Route { r.Limits = limits; return r }

// none is a request with nothing in it.
type none = struct{}

// with is a request that has only a body.
type with[B any] struct{ Body B }

// orZero returns what an optional body holds.
func orZero[B any](body *B) B {
	if body == nil {
		return *new(B)
	}
	return *body
}
