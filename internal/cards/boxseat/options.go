package boxseat

import "github.com/waxpack/waxpack/internal/cards/common"

// Options are the manual's optional rules.
type Options struct {
	FatigueLevel      int8 `json:"fatigue_level" jsonschema:"minimum=1,maximum=2"`
	AutoSteal         bool `json:"auto_steal"`
	BallparkEffects   bool `json:"ballpark_effects"`
	BallparkFielders  bool `json:"ballpark_fielders"`
	DoublePlayRatings bool `json:"double_play_ratings"`
	ErrorDescriptions bool `json:"error_descriptions,omitempty"`
	GuardLines        bool `json:"guard_lines"`
	PickoffRatings    bool `json:"pickoff_ratings"`
	RunOnContact      bool `json:"run_on_contact"`
	RunningStyles     bool `json:"running_styles"`
	Weather           bool `json:"weather"`
	WildPitchCards    bool `json:"wild_pitch_cards"`
	WildPitchRatings  bool `json:"wild_pitch_ratings"`
	// HomeField is our own, and starts switched off.
	HomeField bool `json:"home_field,omitempty"`
}

func (o *Options) switches(levelTwo *bool) common.Switches {
	return common.Switches{
		"level-2-fatigue": levelTwo, "auto-steal": &o.AutoSteal,
		"ballpark-effects": &o.BallparkEffects, "ballpark-fielders": &o.BallparkFielders,
		"double-play-ratings": &o.DoublePlayRatings, "error-descriptions": &o.ErrorDescriptions, "guard-lines": &o.GuardLines,
		"pickoff-ratings": &o.PickoffRatings, "run-on-contact": &o.RunOnContact,
		"running-styles": &o.RunningStyles, "weather": &o.Weather,
		"wild-pitch-cards": &o.WildPitchCards, "wild-pitch-ratings": &o.WildPitchRatings,
	}
}

// OptionalRules names the rules that start switched on, and those that start off.
func OptionalRules() (on, off []string) {
	return new(Options).switches(nil).Names(), []string{common.HomeFieldRule}
}

// SwitchOn turns on the rule that starts off. The cards were fitted to the others.
func (c *Cards) SwitchOn(rules []string) error {
	return common.Switches{common.HomeFieldRule: &c.Options.HomeField}.Set("Box Seat that starts switched off", rules, true)
}

// HomeField reports whether that house rule is on.
func (c *Cards) HomeField() bool { return c.Options.HomeField }

// Setup returns the kit and the optional rules.
func (c *Cards) Setup() common.Setup {
	switches := c.Options.switches(new(c.Options.FatigueLevel == 2))
	switches[common.HomeFieldRule] = &c.Options.HomeField
	return common.Setup{Kit: &c.Kit, RulesOn: switches.On()}
}

// OptionsWithout returns every optional rule but the named ones. Without
// "level-2-fatigue" the game uses Level 1.
func OptionsWithout(off []string) (Options, error) {
	var o Options
	var levelTwo bool
	switches := o.switches(&levelTwo)
	for _, on := range switches {
		*on = true
	}
	err := switches.Set("Box Seat", off, false)
	if o.FatigueLevel = 1; levelTwo {
		o.FatigueLevel = 2
	}
	return o, err
}
