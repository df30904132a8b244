package summary

// Figure prints a check's value, limit or rate as [Print] does.
func Figure(check string, x float64) string { return figure(check, x) }
