package ratings_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// unportable matches a line of arm64 assembly that fuses a product into a sum,
// or calls one of the functions of package math, such as Exp, whose last bit
// depends on the processor. The exact ones are single instructions there.
var unportable = regexp.MustCompile(`\((\S+\.go:\d+)\)\s+(FN?M(?:ADD|SUB)[DS]|CALL\s+math\.\w+)`)

// portable are the packages that are checked.
var portable = []string{"./..."}

// Of the processors that Waxpack ships for, arm64 fuses the most, so its
// compiler is asked where it would.
func TestArithmeticIsTheSameOnEveryProcessor(t *testing.T) {
	build := exec.Command("go", append([]string{"build", "-gcflags=-S"}, portable...)...)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil || !strings.Contains(string(listing), "FMULD") {
		t.Fatalf("no assembly to read: %v\n%.2000s", err, listing)
	}
	var faults []string
	for _, match := range unportable.FindAllStringSubmatch(string(listing), -1) {
		faults = append(faults, match[1]+": "+match[2])
	}
	slices.Sort(faults)
	for _, fault := range slices.Compact(faults) {
		t.Errorf("%s can differ by processor; wrap the product in float64, or do without the function", fault)
	}
}
