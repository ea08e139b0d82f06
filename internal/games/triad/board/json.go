package board

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/internal/text"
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

func readSeat(written seatText) (seat int, ok bool) {
	n, err := strconv.ParseFloat(strings.Trim(string(written), `" `), 64)
	return int(n), err == nil && (n == 0 || n == 1)
}

func writeSeat(seat int) seatText { return strconv.AppendInt(nil, int64(seat), 10) }

// Parse reads one position from JSON. Its errors name the field at fault.
func Parse(data []byte) (*Position, error) {
	var n notation
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields() // a misspelt "elements" would change the answer unnoticed
	if err := dec.Decode(&n); err != nil {
		return nil, explainJSON(err, data)
	}
	if rest := bytes.TrimSpace(data[dec.InputOffset():]); len(rest) > 0 && string(rest) != "," {
		return nil, text.New("triad.bad.moreText")
	}

	var p Position
	var err error
	if p.Rules, err = ParseRules(n.Rules); err != nil {
		return nil, err
	}
	turn, ok := readSeat(n.Turn)
	if !ok {
		return nil, text.New("triad.bad.turn")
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
		return text.New("triad.bad.handCount", text.Args{"count": len(n.Hands)})
	}
	for seat, hand := range n.Hands {
		for _, code := range hand {
			card, err := ParseCard(string(code))
			if err != nil {
				return text.New("triad.bad.inHand", text.Args{"first": seat == 0, "reason": text.Of(err)})
			}
			p.Hands[seat] = append(p.Hands[seat], card)
		}
	}
	return nil
}

func (n *notation) readBoard(p *Position) error {
	if len(n.Board) != Cells {
		return text.New("triad.bad.cellCount", text.Args{"count": len(n.Board)})
	}
	for i, cell := range n.Board {
		if cell == nil {
			continue
		}
		card, err := ParseCard(string(cell.Card))
		if err != nil {
			return text.New("triad.bad.inCell", text.Args{"place": Where(i), "reason": text.Of(err)})
		}
		owner, ok := readSeat(cell.Owner)
		if !ok {
			return text.New("triad.bad.owner", text.Args{"place": Where(i)})
		}
		p.Cells[i] = Cell{card, owner}
	}
	return nil
}

func (n *notation) readElements(p *Position) error {
	if len(n.Elements) != 0 && len(n.Elements) != Cells {
		return text.New("triad.bad.elementCount", text.Args{"count": len(n.Elements)})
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
	moverHolds, otherHolds := MinHand-placed/2, MinHand-(placed+1)/2
	if extra := mover - moverHolds; extra >= 0 && extra <= MaxHand-MinHand && other == otherHolds+extra {
		return nil
	}
	return text.New("triad.bad.counts", text.Args{
		"placed": placed, "mover": mover, "other": other,
		"moverOfFive": moverHolds, "otherOfFive": otherHolds, "moverOfSix": moverHolds + 1, "otherOfSix": otherHolds + 1,
	})
}

// examples shows what each field should look like.
var examples = map[string]string{
	"rules":    `["same","plus"]`,
	"hands":    `[["1A53",…],["2345:fire",…]]`,
	"board":    `[null,{"card":"1A53","owner":0},…]`,
	"elements": `[null,"fire",…]`,
}

// explainJSON puts a decoder's error about data in the terms of the position.
func explainJSON(err error, data []byte) error {
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if example, known := examples[bad.Field]; known {
			return text.New("triad.bad.shape", text.Args{"field": text.Quote(bad.Field), "example": example})
		}
		return text.New("triad.bad.notObject")
	}
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return misplaced(data, int(bad.Offset)-1)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return text.New("triad.bad.cutShort")
	}
	if field, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return text.New("triad.bad.field", text.Args{"field": field})
	}
	return err
}

// misplaced quotes what leads up to a fault of syntax, by which a person finds it
// more easily than by its offset.
func misplaced(data []byte, at int) error {
	const context = 24 // bytes
	r, _ := utf8.DecodeRune(data[at:])
	before := strings.Join(strings.Fields(strings.ToValidUTF8(string(data[max(0, at-context):at]), "")), " ")
	if at > context {
		before = "…" + before
	}
	switch {
	case before == "":
		return text.New("triad.bad.start", text.Args{"brace": "{", "found": strconv.QuoteRune(r)})
	case strings.ContainsRune("'‘’“”", r):
		return text.New("triad.bad.quotes", text.Args{"found": string(r), "before": before})
	}
	return text.New("triad.bad.unexpected", text.Args{"found": strconv.QuoteRune(r), "before": before})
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
	data, _ := json.Marshal(n) // strings and numbers always marshal
	return string(data)
}
