package schemas

// SwitchOn turns on optional rules that the set's game leaves off unless asked,
// such as injuries. The cards do not change.
func (s *CardSet) SwitchOn(rules []string) error {
	return s.Cards.(interface{ SwitchOn([]string) error }).SwitchOn(rules)
}
