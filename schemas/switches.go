package schemas

import "fmt"

// SwitchOn turns on optional rules that the set's game leaves off unless asked,
// such as injuries. The cards do not change.
func (s *CardSet) SwitchOn(rules []string) error {
	if cards, ok := s.Cards.(interface{ SwitchOn([]string) error }); ok {
		return cards.SwitchOn(rules)
	}
	if len(rules) > 0 {
		return fmt.Errorf("%q cannot be switched on: %s has no rules that start switched off", rules[0], s.Game)
	}
	return nil
}
