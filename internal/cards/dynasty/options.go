package dynasty

import "github.com/waxpack/waxpack/internal/cards/common"

// Options are the rules that can be switched on and off.
type Options struct {
	Weather bool `json:"weather"`
	// The rest keep players off the field or carry over from game to game. The
	// real lineups already hold their effects, so they start switched off.
	BullpenWarmUp bool `json:"bullpen_warm_up"`
	Ejections     bool `json:"ejections"`
	Injuries      bool `json:"injuries"`
	PitcherRest   bool `json:"pitcher_rest"`
	Rainouts      bool `json:"rainouts"`
	RestAndRust   bool `json:"rest_and_rust"`
	UseLimits     bool `json:"use_limits"`
	// HomeField is our own, and starts switched off too.
	HomeField bool `json:"home_field,omitempty"`
}

func (o *Options) switches() common.Switches {
	return common.Switches{"weather": &o.Weather, "bullpen-warm-up": &o.BullpenWarmUp, "ejections": &o.Ejections, "injuries": &o.Injuries,
		"pitcher-rest": &o.PitcherRest, "rainouts": &o.Rainouts, "rest-and-rust": &o.RestAndRust, "use-limits": &o.UseLimits,
		common.HomeFieldRule: &o.HomeField}
}

// OptionalRules names the rules that start switched on, and those that start off.
func OptionalRules() (on, off []string) {
	switches := new(Options).switches()
	delete(switches, "weather")
	return []string{"weather"}, switches.Names()
}

// Switch turns the named rules on or off.
func (o *Options) Switch(rules []string, on bool) error {
	return o.switches().Set("DYNASTY", rules, on)
}

// SwitchOn turns on optional rules of the set.
func (c *Cards) SwitchOn(rules []string) error { return c.Options.Switch(rules, true) }

// HomeField reports whether that house rule is on.
func (c *Cards) HomeField() bool { return c.Options.HomeField }

// Setup returns the kit and the optional rules.
func (c *Cards) Setup() common.Setup {
	return common.Setup{Kit: &c.Kit, RulesOn: c.Options.switches().On()}
}
