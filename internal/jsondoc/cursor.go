package jsondoc

import (
	"bytes"
	"encoding/json"
)

// cursor steps through text that is known to be valid JSON.
type cursor struct {
	data []byte
	at   int
}

// peek passes any space and returns the next byte.
func (c *cursor) peek() byte {
	for c.data[c.at] <= ' ' {
		c.at++
	}
	return c.data[c.at]
}

// more goes from a container's opening bracket, or from the end of a member, to
// the next member. If there is none it leaves the container.
func (c *cursor) more() bool {
	next := c.peek()
	if next == '{' || next == '[' {
		c.at++
		if next = c.peek(); next != '}' && next != ']' {
			return true
		}
	}
	c.at++
	return next == ','
}

// key passes a key and its colon.
func (c *cursor) key() []byte {
	key := unquote(c.skip())
	c.peek()
	c.at++
	return key
}

// skip passes one value and returns it.
func (c *cursor) skip() []byte {
	first := c.peek()
	data, start, end := c.data, c.at, c.at
	switch first {
	case '"':
		end = endOfString(data, start) + 1
	case '{', '[':
		for depth := 0; depth > 0 || end == start; end++ {
			switch data[end] {
			case '"':
				end = endOfString(data, end)
			case '{', '[':
				depth++
			case '}', ']':
				depth--
			}
		}
	default:
		for end < len(data) && data[end] > ' ' && data[end] != ',' && data[end] != '}' && data[end] != ']' {
			end++
		}
	}
	c.at = end
	return data[start:end]
}

func endOfString(text []byte, quote int) int {
	i := quote + 1
	for ; text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	var text string
	// Any valid JSON string decodes.
	_ = json.Unmarshal(quoted, &text)
	return []byte(text)
}
