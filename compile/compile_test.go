package compile_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var bothGames = []schemas.GameName{schemas.BoxSeat, schemas.Dynasty}

func compileSmall(ctx context.Context, t *testing.T, opts compile.Options) error {
	season := testset.SmallSeason(1)
	targets, err := ratings.Rate(season, ratings.Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = compile.Set(ctx, season, targets, opts)
	return err
}

func rowsOf(cards schemas.Cards) (rows [][2][]bb.FaceRow) {
	for _, face := range cards.Faces() {
		rows = append(rows, face.Columns)
	}
	return rows
}

// The cards are solved after a trial that keeps meetings, so an interrupt just then must leave their rows alone.
func TestAnInterruptStopsTheSolver(t *testing.T) {
	for _, game := range bothGames {
		ctx, interrupt := context.WithCancel(t.Context())
		var draft schemas.Cards
		var before [][2][]bb.FaceRow
		err := compileSmall(ctx, t, compile.Options{Game: game, Trial: func(ctx context.Context, set *schemas.CardSet, request trials.Request) (*trials.Trial, error) {
			trial, err := engine.Trial(1)(ctx, set, request)
			if request.Meetings {
				draft, before = set.Cards, rowsOf(set.Cards)
				interrupt()
			}
			return trial, err
		}})
		interrupt()
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("%s: got %v", game, err)
		}
		if !reflect.DeepEqual(rowsOf(draft), before) {
			t.Errorf("%s went on solving", game)
		}
	}
}

func TestAMistypedRuleIsReportedBeforeFitting(t *testing.T) {
	for _, game := range bothGames {
		err := compileSmall(t.Context(), t, compile.Options{Game: game, With: []string{"injurys"}, Trial: func(context.Context, *schemas.CardSet, trials.Request) (*trials.Trial, error) {
			return nil, errors.New("a trial was played")
		}})
		if err == nil || !strings.Contains(err.Error(), `"injurys"`) {
			t.Errorf("%s: got %v", game, err)
		}
	}
}
