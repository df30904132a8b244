package dynasty

import (
	"testing"

	"github.com/waxpack/waxpack/internal/jsondoc"
)

func TestStandardKitIsLegal(t *testing.T) {
	if faults := jsondoc.Check(new(StandardKit())); faults != nil {
		t.Fatal(faults)
	}
}
