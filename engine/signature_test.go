package engine_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/schemas"
)

var update = flag.Bool("update", false, "rewrite testdata/signature.txt")

// A change made for speed must leave the signature alone. One that alters the
// rules, the manager or the order of the dice shows here, as a baseball line
// and a digest of every count. The sets are the frozen ones, so that the compiler has no part.
func TestReplaySignature(t *testing.T) {
	const replays, path = 70, "testdata/signature.txt"
	_, everyRule := schemas.Dynasty.OptionalRules()
	var got strings.Builder
	for _, c := range []struct {
		game    schemas.GameName
		tactics schemas.Tactics
		with    []string
	}{
		{schemas.BoxSeat, schemas.NativeTactics, nil},
		{schemas.BoxSeat, schemas.HistoryMakerTactics, nil},
		{schemas.BoxSeat, schemas.QuantumTactics, nil},
		{schemas.Dynasty, schemas.NativeTactics, nil},
		{schemas.Dynasty, schemas.FittedTactics, nil},
		{schemas.Dynasty, schemas.NativeTactics, everyRule},
	} {
		set, err := schemas.ReadCardSet("../testdata/v1/" + string(c.game))
		if err == nil {
			err = set.SwitchOn(c.with)
		}
		if err != nil {
			t.Fatal(err)
		}
		v, err := engine.Verify(t.Context(), set, engine.Options{Replays: replays, Seed: 1, Tactics: c.tactics})
		if err != nil {
			t.Fatal(err)
		}
		digest := sha256.New()
		if err := json.NewEncoder(digest).Encode([]any{v.Batting, v.Pitching, v.Teams}); err != nil {
			t.Fatal(err)
		}
		var runs, errors, doublePlays float64
		for _, team := range v.Teams {
			runs, errors, doublePlays = runs+*team.SimR, errors+*team.SimE, doublePlays+*team.SimDP
		}
		fmt.Fprintf(&got, "%s, %s tactics, %d more rules: %.0f runs, %.0f errors, %.0f double plays, digest %x\n",
			c.game, c.tactics, len(c.with), runs*replays, errors*replays, doublePlays*replays, digest.Sum(nil)[:8])
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got.String() {
		t.Errorf("the replays changed; if that was meant, run 'go test ./engine -run Signature -update' (%v)\ngot:\n%swant:\n%s", err, &got, want)
	}
}
