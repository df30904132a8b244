package schemas

import (
	"io"

	"github.com/waxpack/waxpack/internal/jsondoc"
)

// KitVersion is the format version of the kit files written today.
const KitVersion = 1

// Kit is one game's charts, deck and dice. Only Waxpack implements it: get one
// from compile.StandardKit or [ReadKit]. To change one, edit what [WriteKit] saves.
type Kit interface {
	// Game returns the [GameName] of the game that it is for.
	Game() string
}

// kitInfo heads a kit's file.
type kitInfo struct {
	SchemaVersion int      `json:"schema_version" jsonschema:"minimum=1,maximum=1"`
	Game          GameName `json:"game"`
}

// CheckKit lists what is illegal in a kit.
func CheckKit(kit Kit) Problems { return problemsOf(jsondoc.Check(kit)) }

// WriteKit saves a kit as JSON, laid out to be edited.
func WriteKit(w io.Writer, kit Kit) error {
	return writeDocument(w, &kitInfo{KitVersion, GameName(kit.Game())}, kit)
}

// ReadKit loads and checks a saved kit. The error is a [Problems] that names each chart and entry at fault.
func ReadKit(path string) (kit Kit, err error) {
	err = kitFile.open(path, func(data []byte, game GameName) Problems {
		kit = games[game].blankKit()
		if faults := jsondoc.Decode(data, new(kitInfo), kit); faults != nil {
			return problemsOf(faults)
		}
		return CheckKit(kit)
	})
	if err != nil {
		return nil, err
	}
	return kit, nil
}

var kitFile = fileKind{"kit", KitVersion, "name a file made by 'waxpack kit'"}
