package board

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// notation is a position as JSON writes it.
type notation struct {
	Rules    []string        `json:"rules"`
	Hands    [][]cardText    `json:"hands"`
	Board    []*cellNotation `json:"board"`
	Elements []*string       `json:"elements,omitempty"`
	Turn     seatText        `json:"turn"`

	// Files of solved positions and of capture cases carry these too.
	Score  json.RawMessage `json:"score,omitempty"`
	Name   json.RawMessage `json:"name,omitempty"`
	Play   json.RawMessage `json:"play,omitempty"`
	Owners json.RawMessage `json:"owners,omitempty"`
}

type cellNotation struct {
	Card  cardText `json:"card"`
	Owner seatText `json:"owner"`
}

// cardText is a card's text, which people also write as a bare number.
type cardText string

func (c *cardText) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(c)) != nil {
		*c = cardText(data)
	}
	return nil
}

// seatText is a seat's number, which spreadsheets also write as "1" or 1.0.
type seatText = json.RawMessage

func readSeat(text seatText) (seat int, ok bool) {
	n, err := strconv.ParseFloat(strings.Trim(string(text), `" `), 64)
	return int(n), err == nil && (n == 0 || n == 1)
}

func writeSeat(seat int) seatText { return strconv.AppendInt(nil, int64(seat), 10) }

// Parse reads one position from JSON. Its errors name the field at fault.
func Parse(text []byte) (*Position, error) {
	var n notation
	dec := json.NewDecoder(bytes.NewReader(text))
	dec.DisallowUnknownFields() // a misspelt "elements" would change the answer unnoticed
	if err := dec.Decode(&n); err != nil {
		return nil, explainJSON(err, text)
	}
	if rest := bytes.TrimSpace(text[dec.InputOffset():]); len(rest) > 0 && string(rest) != "," {
		return nil, errors.New("more text follows the position; write one position a line")
	}

	var p Position
	var err error
	if p.Rules, err = ParseRules(n.Rules); err != nil {
		return nil, err
	}
	turn, ok := readSeat(n.Turn)
	if !ok {
		return nil, errors.New(`"turn" must be 0 or 1, the seat to move`)
	}
	p.Turn = turn
	for _, read := range []func(*Position) error{n.readHands, n.readBoard, n.readElements, (*Position).checkCounts} {
		if err := read(&p); err != nil {
			return nil, err
		}
	}
	return &p, nil
}

func (n *notation) readHands(p *Position) error {
	if len(n.Hands) != len(p.Hands) {
		return fmt.Errorf(`"hands" must list two hands, not %d`, len(n.Hands))
	}
	for seat, hand := range n.Hands {
		for _, text := range hand {
			card, err := ParseCard(string(text))
			if err != nil {
				return fmt.Errorf("hand %d: %w", seat, err)
			}
			p.Hands[seat] = append(p.Hands[seat], card)
		}
	}
	return nil
}

func (n *notation) readBoard(p *Position) error {
	if len(n.Board) != Cells {
		return fmt.Errorf(`"board" must list nine cells, with null for a free one, not %d`, len(n.Board))
	}
	for i, cell := range n.Board {
		if cell == nil {
			continue
		}
		card, err := ParseCard(string(cell.Card))
		if err != nil {
			return fmt.Errorf("cell %d: %w", i, err)
		}
		owner, ok := readSeat(cell.Owner)
		if !ok {
			return fmt.Errorf(`cell %d: "owner" must be 0 or 1`, i)
		}
		p.Cells[i] = Cell{card, owner}
	}
	return nil
}

func (n *notation) readElements(p *Position) error {
	if len(n.Elements) != 0 && len(n.Elements) != Cells {
		return fmt.Errorf(`"elements" must list nine cells, with null for a plain one, not %d`, len(n.Elements))
	}
	for i, element := range n.Elements {
		if element != nil {
			p.Elements[i] = foldName(*element)
		}
	}
	return nil
}

// checkCounts refuses hands that no deal leads to. Seats take turns, so of an
// odd number of cards on the grid the mover has played the smaller half.
func (p *Position) checkCounts() error {
	placed := Cells - p.Free()
	mover, other := len(p.Hands[p.Turn]), len(p.Hands[1-p.Turn])
	var want []string
	for dealt := MinHand; dealt <= MaxHand; dealt++ {
		m, o := dealt-placed/2, dealt-(placed+1)/2
		if m == mover && o == other {
			return nil
		}
		want = append(want, fmt.Sprintf("%d and %d", m, o))
	}
	return fmt.Errorf("impossible board: with %d of its cells filled, the seat to move and the other must hold %s cards, not %d and %d",
		placed, strings.Join(want, ", or "), mover, other)
}

// shapes says what each field should look like.
var shapes = map[string]string{
	"":         "a position must be a JSON object",
	"rules":    `"rules" must be a list of names, such as ["same","plus"]`,
	"hands":    `"hands" must be two lists of cards`,
	"board":    `"board" must be a list of cells, each null or like {"card":"1A53","owner":0}`,
	"elements": `"elements" must be a list of names, with null for a plain cell`,
}

// explainJSON puts a decoder's error about text in the terms of the position.
func explainJSON(err error, text []byte) error {
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && shapes[bad.Field] != "" {
		return errors.New(shapes[bad.Field])
	}
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return misplaced(text, int(bad.Offset)-1)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("the position ends before its closing brace")
	}
	if cause := strings.TrimPrefix(err.Error(), "json: "); strings.HasPrefix(cause, "unknown field") {
		return fmt.Errorf(`%s; a position has "rules", "hands", "board", "elements" and "turn", and a cell "card" and "owner"`, cause)
	}
	return err
}

// misplaced quotes what leads up to a fault of syntax, by which a person finds it
// more easily than by its offset.
func misplaced(text []byte, at int) error {
	const context = 24 // bytes
	r, _ := utf8.DecodeRune(text[at:])
	before := strings.Join(strings.Fields(strings.ToValidUTF8(string(text[max(0, at-context):at]), "")), " ")
	if at > context {
		before = "…" + before
	}
	switch {
	case before == "":
		return fmt.Errorf("not JSON: a position starts with {, not %q", r)
	case strings.ContainsRune("'‘’“”", r):
		return fmt.Errorf(`not JSON: quotes must be plain double ones, not the %c after %s`, r, before)
	}
	return fmt.Errorf("not JSON: there is an unexpected %q after %s", r, before)
}

// String returns the position as [Parse] reads it.
func (p *Position) String() string {
	n := notation{Rules: p.Rules.Names(), Hands: [][]cardText{{}, {}}, Board: make([]*cellNotation, Cells), Turn: writeSeat(p.Turn)}
	for seat, hand := range p.Hands {
		for _, card := range hand {
			n.Hands[seat] = append(n.Hands[seat], cardText(card.String()))
		}
	}
	for i, cell := range p.Cells {
		if !cell.Free() {
			n.Board[i] = &cellNotation{cardText(cell.Card.String()), writeSeat(cell.Owner)}
		}
		if p.Elements[i] != "" {
			n.Elements = slices.Grow(n.Elements, Cells)[:Cells]
			n.Elements[i] = &p.Elements[i]
		}
	}
	text, _ := json.Marshal(n) // strings and numbers always marshal
	return string(text)
}
