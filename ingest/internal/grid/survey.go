package grid

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/ingest/internal/source"
)

// survey measures a workbook before it is loaded. Loading fills the gaps
// between cells, so a few far-flung ones could otherwise take gigabytes.
func (r *reader) survey(file source.File) (hasFormulas bool, err error) {
	archive, err := source.Archive(file)
	if err != nil {
		return false, err
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasSuffix(part.Name, "workbook.xml") }) {
		return false, r.refuse(0, "it is not an .xlsx workbook", "unzip it if it is a zip; otherwise "+saveAsXLSX)
	}
	if err := source.CheckArchive(file, archive, maxWorkbookBytes); err != nil {
		return false, err
	}
	var size extent
	for _, part := range archive.File {
		if !strings.EqualFold(path.Ext(part.Name), ".xml") {
			continue
		}
		if err := size.measure(part); err != nil {
			return false, r.damaged(err)
		}
		if err := r.checkSize(size.rows, 0, max(size.cells, size.merged)); err != nil {
			return false, err
		}
	}
	return size.formulas, nil
}

// extent is a workbook's size with its gaps filled.
type extent struct {
	rows, cells, merged int
	formulas            bool
	// row and column are where the sheet being measured has got to.
	row, column int
}

func (e *extent) measure(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	// Only tags matter here, and they are ASCII.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	e.row, e.column = 0, 0
	for inSheet := false; e.rows <= maxRows && e.cells <= maxCells; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) || err != nil && !inSheet {
			return nil
		}
		if err != nil {
			return err
		}
		if tag, ok := token.(xml.StartElement); ok {
			if inSheet = inSheet || tag.Name.Local == "worksheet"; !inSheet {
				return nil
			}
			e.count(tag)
		}
	}
	return nil
}

func (e *extent) count(tag xml.StartElement) {
	var place string
	for _, a := range tag.Attr {
		if a.Name.Local == "r" || a.Name.Local == "ref" {
			place = a.Value
		}
	}
	switch tag.Name.Local {
	case "row":
		number, _ := strconv.Atoi(place)
		e.reachRow(max(number, e.row+1))
		e.column = 0
	case "c":
		x, y, _ := excelize.CellNameToCoordinates(place)
		x = max(x, e.column+1)
		e.cells += x - e.column
		e.column = x
		e.reachRow(y)
	case "f":
		e.formulas = true
	case "mergeCell":
		// Merged ranges are laid out on a matrix that reaches the farthest one.
		_, last, _ := strings.Cut(place, ":")
		x, y, _ := excelize.CellNameToCoordinates(last)
		e.merged = max(e.merged, x*y)
	}
}

func (e *extent) reachRow(number int) {
	if number > e.row {
		e.rows += min(number-e.row, maxRows+1)
		e.row = number
	}
}
