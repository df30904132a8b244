// Package cputime measures benchmarks in processor time, which a busy machine
// disturbs less than the clock and which includes the garbage collector's
// threads.
package cputime

import "testing"

// Unit names the metric that Loop reports.
const Unit = "cpu-s/op"

// Loop runs op as the body of a benchmark and reports the processor seconds
// that the whole process spent on each run.
func Loop(b *testing.B, op func()) {
	b.Helper()
	start := Used()
	for b.Loop() {
		op()
	}
	b.ReportMetric((Used()-start).Seconds()/float64(b.N), Unit)
}
