package cputime

import (
	"syscall"
	"time"
)

// Used returns the user and system time of the process so far.
func Used() time.Duration {
	self, _ := syscall.GetCurrentProcess() // a constant handle
	var created, exited, kernel, user syscall.Filetime
	if err := syscall.GetProcessTimes(self, &created, &exited, &kernel, &user); err != nil {
		panic(err) // only a bad argument can fail
	}
	return span(kernel) + span(user)
}

// span reads a Filetime that holds a length of time, in steps of 100 ns.
func span(t syscall.Filetime) time.Duration {
	return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * 100
}
