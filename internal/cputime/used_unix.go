//go:build unix

package cputime

import (
	"syscall"
	"time"
)

// Used returns the user and system time of the process so far.
func Used() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // only a bad argument can fail
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
