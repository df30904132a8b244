package source

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// buildFolder is a folder that 'waxpack build' has written in. It stands for
// its season folder, unless it is also where the user keeps his statistics.
type buildFolder struct {
	dir, season string
	// unchanged has the files in dir that are as Waxpack wrote them.
	unchanged []string
	// holdsSources says that some file that the season was made from lies in dir,
	// and corrected that the season folder has been edited since.
	holdsSources, corrected bool
}

func openBuild(dir string) buildFolder {
	b := buildFolder{dir: dir, season: filepath.Join(dir, "season")}
	b.unchanged, _ = safefile.Written(dir)
	_, edited := safefile.Written(b.season)
	b.corrected = len(edited) > 0

	// A damaged season.json lists no sources, and is reported when it is read.
	var info schemas.SeasonInfo
	data, _ := readFile(filepath.Join(b.season, "season.json"))
	_ = json.Unmarshal(data, &info)
	visited := 0
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch visited++; {
		case err != nil || b.holdsSources || visited > maxFiles:
			return fs.SkipAll
		case entry.IsDir() && exists(dir, path, "season.json"):
			return fs.SkipDir
		}
		b.holdsSources = !b.isOutput(path) && slices.ContainsFunc(info.Sources, func(s schemas.Source) bool { return s.Name == entry.Name() })
		return nil
	})
	return b
}

// isOutput knows a build's chief files by name too, since they may have been edited or copied without their record.
func (b buildFolder) isOutput(name string) bool {
	return slices.Contains(b.unchanged, name) || name == "cards.json" || name == "cards.pdf" || name == "report.html"
}

// addBuiltSeason reads a build's season folder, and names the tables beside it.
func (in *Input) addBuiltSeason(b buildFolder) error {
	severity, why := schemas.Note, "the folder is a build and its season folder was read instead"
	if b.holdsSources {
		severity, why = schemas.Warning, "the season folder beside it has been edited and was read instead"
	}
	entries, err := os.ReadDir(b.dir)
	if err != nil {
		return unreadable(b.dir, err)
	}
	for _, entry := range entries {
		if name := entry.Name(); !isHidden(name) && slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(filepath.Ext(name))) {
			in.skip(severity, filepath.Join(b.dir, name), "it was not read, since "+why, "name the file itself to read it")
		}
	}
	return in.addFolder(b.season, true)
}
