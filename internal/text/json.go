package text

import (
	"encoding/json"
	"fmt"
)

// MarshalJSON implements [json.Marshaler].
func (s Seat) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, `{"seat":%d}`, s), nil }

// MarshalJSON implements [json.Marshaler], with {} for nil.
func (a Args) MarshalJSON() ([]byte, error) {
	if a == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(map[string]any(a))
}

// UnmarshalJSON implements [json.Unmarshaler], and restores each argument's type.
func (a *Args) UnmarshalJSON(data []byte) (err error) {
	var values map[string]any
	if err = json.Unmarshal(data, &values); err == nil {
		*a, err = decodeArgs(values)
	}
	return err
}

func decodeArgs(values map[string]any) (args Args, err error) {
	args = make(Args, len(values))
	for name, value := range values {
		if args[name], err = decodeArgument(value); err != nil {
			return nil, err
		}
	}
	return args, nil
}

func decodeArgument(value any) (_ any, err error) {
	switch v := value.(type) {
	case string:
		return v, nil
	case float64:
		return number(v), nil
	case map[string]any:
		if seat, ok := v["seat"].(float64); ok {
			return Seat(seat), nil
		}
		if id, ok := v["id"].(string); ok {
			values, _ := v["args"].(map[string]any)
			args, err := decodeArgs(values)
			return Message{ID: id, Args: args}, err
		}
		if items, ok := v["list"].([]any); ok {
			for i, item := range items {
				if items[i], err = decodeArgument(item); err != nil {
					return nil, err
				}
			}
			kind, _ := v["type"].(string)
			return List{Items: items, Type: kind}, nil
		}
	}
	return nil, fmt.Errorf("%.40v is not the argument of a message", value)
}
