package parlortest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/table"
)

// Client calls a room. Except for [Client.Try], its methods fail the test when
// they cannot do what they say, so only the test's own goroutine may call them.
type Client struct {
	URL    string // of the home page, without the slash at its end
	Token  string
	Header http.Header // sent with every request; Host is honoured

	t    testing.TB
	http *http.Client
}

// NewClient returns a client with no token.
func NewClient(t testing.TB, url string) *Client {
	return NewClientThrough(t, url, nil)
}

// NewClientThrough is like [NewClient], with connections that dial makes.
func NewClientThrough(t testing.TB, url string, dial func(ctx context.Context, network, addr string) (net.Conn, error)) *Client {
	transport := &http.Transport{DialContext: dial, DisableCompression: true, MaxIdleConnsPerHost: 64}
	t.Cleanup(transport.CloseIdleConnections)
	return &Client{URL: url, Header: http.Header{}, t: t, http: &http.Client{
		Transport: transport, Timeout: Patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// At returns the same caller at another address, such as a proxy's or another node's.
func (c *Client) At(url string) *Client {
	other := *c
	other.URL, other.Header = url, c.Header.Clone()
	return &other
}

// With returns the same caller with one more header.
func (c *Client) With(name, value string) *Client {
	other := c.At(c.URL)
	other.Header.Set(name, value)
	return other
}

// NewPlayer returns the client of a new player.
func (c *Client) NewPlayer(name string) *Client {
	c.t.Helper()
	var identity player.Identity
	c.Do("POST players", player.Profile{Name: name}).Expect(http.StatusCreated).Into(&identity)
	player := c.At(c.URL)
	player.Token = identity.Token
	return player
}

func (c *Client) header() http.Header {
	header := c.Header.Clone()
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	return header
}

// Try sends a request such as "GET tables/ID", which is under the API unless its
// path starts with a slash. A string body is sent as it is, and any other as JSON.
func (c *Client) Try(request string, body any) (*Response, error) {
	method, path, _ := strings.Cut(request, " ")
	if !strings.HasPrefix(path, "/") {
		path = "/api/v1/" + path
	}
	data, err := encode(body)
	if err != nil {
		return nil, err
	}
	r, err := http.NewRequestWithContext(c.t.Context(), method, c.URL+path, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	r.Header, r.Host = c.header(), c.Header.Get("Host")
	response, err := c.http.Do(r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err = io.ReadAll(response.Body)
	return &Response{Status: response.StatusCode, Header: response.Header, Body: string(data), t: c.t, request: request}, err
}

func encode(body any) ([]byte, error) {
	if text, ok := body.(string); ok || body == nil {
		return []byte(text), nil
	}
	return json.Marshal(body)
}

// Do is [Client.Try] for a request that must get an answer.
func (c *Client) Do(request string, body any) *Response {
	c.t.Helper()
	response, err := c.Try(request, body)
	if err != nil {
		c.t.Fatalf("%s: %v", request, err)
	}
	return response
}

// NewTable opens a table with the default options.
func (c *Client) NewTable(game string, seats ...string) *live.View {
	c.t.Helper()
	return c.Do("POST tables", live.Arrangement{Game: game, Seats: seats}).Expect(http.StatusCreated).Table()
}

// Table returns a table as the caller sees it.
func (c *Client) Table(id string) *live.View {
	c.t.Helper()
	return c.Do("GET tables/"+id, nil).Expect(http.StatusOK).Table()
}

// Join takes a seat.
func (c *Client) Join(id string) *live.View {
	c.t.Helper()
	return c.Do("POST tables/"+id+"/join", nil).Expect(http.StatusOK).Table()
}

// Move returns the request that answers the position in v.
func Move(v *live.View, move string) live.Move {
	return live.Move{Place: live.Place{Round: v.Round, Ply: v.Ply}, Move: move}
}

// Play plays moves from the position in v, all of them the caller's.
func (c *Client) Play(v *live.View, moves ...string) *live.View {
	c.t.Helper()
	for _, move := range moves {
		v = c.Do("POST tables/"+v.ID+"/moves", Move(v, move)).Expect(http.StatusOK).Table()
	}
	return v
}

// PlayOut plays the caller's turns over a socket until the round is over.
func (c *Client) PlayOut(id string) *live.View {
	c.t.Helper()
	socket := c.Watch(id)
	defer socket.Close()
	for ply := 0; ; {
		v := socket.Await(func(v *live.View) bool { return v.Status == table.Over || (v.Ply >= ply && len(v.Legal) > 0) })
		if v.Status == table.Over {
			return v
		}
		// Varying the choice keeps a game of matching cards from going round in circles.
		socket.Move(v, v.Legal[socket.dice.IntN(len(v.Legal))])
		ply = v.Ply + 1
	}
}

// Response is the whole answer to a request.
type Response struct {
	Status int
	Header http.Header
	Body   string

	t       testing.TB
	request string
}

// Expect fails the test unless the response has a status and holds each of texts.
func (r *Response) Expect(status int, texts ...string) *Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%.100s: status %d, want %d: %.500s", r.request, r.Status, status, r.Body)
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) {
			r.t.Errorf("%.100s: no %q in %.2000s", r.request, text, r.Body)
		}
	}
	return r
}

// Without fails the test if the response holds any of texts.
func (r *Response) Without(texts ...string) *Response {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.Body, text) {
			r.t.Errorf("%.100s: found %q in %.2000s", r.request, text, r.Body)
		}
	}
	return r
}

// Refused fails the test unless the response is a problem with the given status,
// whose detail holds reason.
func (r *Response) Refused(status int, reason string) {
	r.t.Helper()
	var problem struct {
		Status int
		Detail string
	}
	r.Expect(status).Into(&problem)
	if kind := r.Header.Get("Content-Type"); kind != "application/problem+json" || problem.Status != status || !strings.Contains(problem.Detail, reason) {
		r.t.Errorf("%.100s: got %s %s, want a problem that says %q", r.request, kind, r.Body, reason)
	}
}

// Into decodes the body.
func (r *Response) Into(v any) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.Body), v); err != nil {
		r.t.Fatalf("%.100s: %v in %.500s", r.request, err, r.Body)
	}
}

// Table decodes the body as a table.
func (r *Response) Table() (v *live.View) {
	r.t.Helper()
	r.Into(&v)
	return v
}
