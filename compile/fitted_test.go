package compile_test

import (
	"bytes"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestRulingsLeaveNoTraceOnAFit(t *testing.T) {
	rule := func(player bb.PlayerID, rating schemas.RatingName, value string) schemas.Ruling {
		return schemas.Ruling{Player: player, Override: schemas.Override{Rating: rating, Value: value}}
	}
	for game, rulings := range map[schemas.GameName][]schemas.Ruling{
		schemas.BoxSeat: {rule("AAA-b1", "Hit range", "60"), rule("AAA-b1", "Error", "1"), rule("AAA-b2", "Type", "GB"), rule("AAA-p1", "HR", "3"), rule("AAA-p7", "role", "long")},
		schemas.Dynasty: {rule("AAA-b1", "Power", "F"), rule("AAA-b1", "Error", "5"), rule("AAA-b2", "Clutch", "yes"), rule("AAA-p1", "Jam", "yes"), rule("AAA-p7", "role", "long")},
	} {
		season := testset.SmallSeason(1)
		targets, err := ratings.Rate(season, ratings.Options{})
		if err != nil {
			t.Fatal(err)
		}
		fitted, err := compile.Fit(t.Context(), season, targets, compile.Options{Game: game})
		if err != nil {
			t.Fatal(err)
		}
		saved := func(rulings []schemas.Ruling) []byte {
			var file bytes.Buffer
			set, err := fitted.Set(rulings)
			if err == nil {
				err = set.Write(&file)
			}
			if err != nil {
				t.Fatal(err)
			}
			return file.Bytes()
		}
		plain, ruled := saved(nil), saved(rulings)
		if bytes.Equal(plain, ruled) || !bytes.Equal(plain, saved(nil)) || !bytes.Equal(ruled, saved(rulings)) {
			t.Errorf("%s: a set depends on the rulings that were tried before it", game)
		}
	}
}
