package common

import (
	"encoding"
	"errors"
	"fmt"
	"strconv"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rating is one rating of a card, as it is printed and as an override sets it.
type Rating struct {
	bb.FaceRating
	// field points into the card. It is nil for a rating that cannot be set.
	field any
}

// Fact is a rating that is only printed, such as a player's hand.
func Fact[T any](name, where string, value T) Rating {
	return Rating{FaceRating: bb.FaceRating{Name: name, Where: where, Value: Text(value)}}
}

// Field is a rating that can be set: a number, a bool or a word of the game's notation.
func Field[T any](name, where string, field *T) Rating {
	return Rating{Fact(name, where, *field).FaceRating, field}
}

// Text prints a rating's value.
func Text[T any](value T) string {
	if has, isBool := any(value).(bool); isBool {
		return map[bool]string{true: "yes", false: "no"}[has]
	}
	return fmt.Sprint(value)
}

// Set changes the rating on its card. It does not check the card.
func (r Rating) Set(text string) error {
	word := strings.ToLower(strings.TrimSpace(text))
	switch field := r.field.(type) {
	case encoding.TextUnmarshaler:
		return field.UnmarshalText([]byte(text))
	case *int8:
		n, err := strconv.ParseInt(strings.TrimSuffix(word, ".0"), 10, 8)
		if err != nil {
			return fmt.Errorf("%q is not a small whole number", text)
		}
		*field = int8(n)
	case *bool:
		if word != "yes" && word != "no" {
			return fmt.Errorf("%q is not allowed; write yes or no", text)
		}
		*field = word == "yes"
	default:
		return errors.New("it comes straight from the season; correct it in the season folder and compile that")
	}
	return nil
}

// FaceWith returns the card's face with its ratings and no rows yet.
func (i Identity) FaceWith(role bb.Role, ratings []Rating) bb.Face {
	face := bb.Face{ID: i.ID, Name: i.Name, Role: role}
	for _, r := range ratings {
		face.Ratings = append(face.Ratings, r.FaceRating)
	}
	return face
}
