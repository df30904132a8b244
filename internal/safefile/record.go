package safefile

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// RecordName is the hidden file in which a folder lists what Waxpack wrote there.
// It has no paths or times, so it stays true when the folder is moved or copied.
const RecordName = ".waxpack.json"

// record has an entry for each file, by name. An entry that is missing or wrong
// costs only a needless backup, so failures to read or write it are not errors.
type record map[string]entry

type entry struct {
	SHA256 string `json:"sha256"`
	Kind   string `json:"kind,omitempty"`
}

func readRecord(dir string) (r record) {
	data, _ := os.ReadFile(filepath.Join(dir, RecordName))
	if json.Unmarshal(data, &r) != nil || r == nil {
		return record{}
	}
	return r
}

// Written names the files that Waxpack wrote in dir: those that are as it left
// them, and those that have been changed or removed since.
func Written(dir string) (unchanged, changed []string) {
	for name, recorded := range readRecord(dir) {
		if sumOf(filepath.Join(dir, name)) == recorded.SHA256 {
			unchanged = append(unchanged, name)
		} else {
			changed = append(changed, name)
		}
	}
	return unchanged, changed
}

// addToRecord reads the record afresh, since another run may be writing in the same folder.
func (b *Batch) addToRecord(written record) {
	r := readRecord(b.dir)
	maps.Copy(r, written)
	for _, name := range b.removed {
		delete(r, name)
	}
	data, _ := json.MarshalIndent(r, "", "  ")
	if staged := filepath.Join(b.stage, RecordName); os.WriteFile(staged, append(data, '\n'), 0o666) == nil {
		_ = atomic.ReplaceFile(staged, b.Path(RecordName))
	}
}

// sumOf returns a file's SHA-256. It is empty for a file that cannot be read,
// and for a symbolic link, which only a person would have made.
func sumOf(path string) string {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil))
}
