package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/export"
	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// seasonFolder is the one in which a build keeps its season.
const seasonFolder = "season"

// BuildOptions are those of each stage.
type BuildOptions struct {
	Compile CompileOptions
	Paper   PaperOptions
	Verify  VerifyOptions
}

// Build writes the season, the cards and the PDF in dir, and then verifies the
// cards there. If dir is empty, the folder is named for the year and the game.
func Build(ctx context.Context, opts BuildOptions, dir string, listener task.Listener) (*Verified, error) {
	setup, err := opts.Paper.setup()
	if err := cmp.Or(err, opts.Verify.Check()); err != nil {
		return nil, err
	}
	sourceFiles := opts.Compile.files()
	saver := task.Saver(listener, slices.Concat(sourceFiles, opts.Compile.otherFiles(), []string{opts.Paper.Font})...)
	season, err := opts.Compile.prepare(ctx, listener)
	if err != nil {
		return nil, err
	}
	dir = cmp.Or(dir, season.defaultFolder(opts.Compile.Game))
	out, err := saver.NewBatch(dir)
	if err != nil {
		return nil, err
	}
	defer out.Discard()
	batches := []*safefile.Batch{out}

	// A season folder that is the source holds the user's corrections, and stays as it is.
	if folder := filepath.Join(dir, seasonFolder); !includesSeasonFolder(sourceFiles, folder) {
		seasonOut, err := saver.NewBatch(folder)
		if err != nil {
			return nil, err
		}
		defer seasonOut.Discard()
		if err := stageSeason(seasonOut, season.toSave()); err != nil {
			return nil, err
		}
		batches = append(batches, seasonOut)
	}

	if err := opts.Compile.stageRecipe(out); err != nil {
		return nil, err
	}

	set, err := season.fit(ctx, listener)
	if err == nil {
		err = opts.Verify.Tactics.CheckFor(set)
	}
	if err == nil {
		err = stageCards(ctx, out, set, print.Options{Setup: setup}, listener)
	}
	if err == nil {
		err = safefile.Commit(batches...)
	}
	if err != nil {
		return nil, err
	}
	listener.Say(fmt.Sprintf("Wrote the cards. You can print %s now, while the replays run.", out.Path(PDFName)))

	verified, err := opts.Verify.verify(ctx, set, out.Path(task.CardsName), nil, saver, dir, listener)
	if err == nil {
		listener.Say("Wrote " + dir)
	}
	return verified, err
}

func includesSeasonFolder(files []string, folder string) bool {
	return slices.ContainsFunc(files, func(file string) bool {
		return filepath.Base(file) == seasonInfoName && safefile.Same(filepath.Dir(file), folder)
	})
}

// stageCards adds the set and its PDF. An earlier verification of other cards
// goes when these arrive, or it would pass for theirs if the replays were stopped.
func stageCards(ctx context.Context, out *safefile.Batch, set *schemas.CardSet, opts print.Options, listener task.Listener) error {
	spareMemory()
	printed, err := layOut(ctx, set, opts, listener)
	if err == nil {
		err = stage(out, []output{{task.CardsName, set.Write}, {PDFName, safefile.Bytes(printed.PDF)}})
	}
	if err != nil || !out.Changes(task.CardsName) {
		return err
	}
	return out.Remove(append(export.ReplayFiles(), ReportName, battingName, pitchingName, teamsName, checksName)...)
}

func (s *ratedSeason) defaultFolder(game schemas.GameName) string {
	name := "cards"
	if s.Season.Year != 0 {
		name = fmt.Sprint(s.Season.Year)
	}
	return era.SetName(name, s.Translation) + "-" + string(game)
}

// toSave warns whoever compiles a picked season's folder that it has only the real lines.
func (s *ratedSeason) toSave() *schemas.Season {
	season := *s.Season
	if s.Translation != nil && s.Translation.Picked {
		season.Warnings = append(slices.Clone(season.Warnings), schemas.Problem{Severity: schemas.Warning, Message: "these are the real lines of picked players, without their leagues, so cards made from them are not fair across eras",
			Fix: "compile the sheet of picks again instead"})
	}
	return &season
}
