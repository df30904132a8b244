package grid

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/internal/source"
)

const (
	// excelize compares every merged range with every other.
	maxMerges = 10_000
	// maxFormulaCells is the most cells that a formula may name and still be worked
	// out here, since each is built whether it is filled or not.
	maxFormulaCells = 500_000
)

// measure sizes up a workbook before it is loaded. Loading fills the gaps
// between cells, so a few distant ones could otherwise take gigabytes. trimmed
// holds, by name, the sheets' XML that should be loaded in place of the file's.
func (r *reader) measure(file source.File) (size extent, trimmed map[string][]byte, err error) {
	archive, err := source.Archive(file)
	if err != nil {
		return size, nil, err
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasSuffix(part.Name, "workbook.xml") }) {
		if source.IsDocument(archive) {
			return size, nil, r.refuse(0, "it is not an .xlsx workbook", saveAsXLSX)
		}
		return size, nil, r.refuse(0, "it is a zip where a table should be, and a zip inside a zip is not opened", "unzip it and give the files")
	}
	if err := source.CheckArchive(file, archive, maxWorkbookBytes); err != nil {
		return size, nil, err
	}
	trimmed = map[string][]byte{}
	for _, part := range archive.File {
		if !strings.EqualFold(path.Ext(part.Name), ".xml") {
			continue
		}
		content, err := source.Unpack(file.Name, part)
		if err != nil {
			return size, nil, err
		}
		kept := withoutEmptyLastRows(content.Data)
		if len(kept) < len(content.Data) {
			trimmed[strings.ReplaceAll(part.Name, `\`, "/")] = kept
		}
		if err := size.add(kept); err != nil {
			return size, nil, r.damaged(err)
		}
		if err := r.checkSize(size.rows, 0, max(size.cells, size.merged)); err != nil {
			return size, nil, err
		}
	}
	if size.merges > maxMerges {
		return size, nil, r.refuse(0, fmt.Sprintf("it has more than the limit of %d merged ranges", maxMerges), "save the tables as CSV")
	}
	return size, trimmed, nil
}

// withoutEmptyLastRows cuts the rows after a sheet's last value or formula.
// Formatting a whole column can leave one at row 1,048,576.
func withoutEmptyLastRows(sheet []byte) []byte {
	rows, _, closed := bytes.Cut(sheet, []byte("</sheetData>"))
	lastValue := max(0, bytes.LastIndex(rows, []byte("<v")), bytes.LastIndex(rows, []byte("<is")), bytes.LastIndex(rows, []byte("<f")))
	next := bytes.Index(rows[lastValue:], []byte("<row"))
	if !closed || next < 0 {
		return sheet
	}
	return slices.Concat(rows[:lastValue+next], sheet[len(rows):])
}

// extent is a workbook's size with its gaps filled.
type extent struct {
	rows, cells    int
	merges, merged int
	// formulas counts them, and formulaCells is the most that one names.
	formulas, formulaCells int
	inFormula              bool
	// row and column are where the sheet being measured has got to.
	row, column int
}

func (e *extent) add(part []byte) error {
	decoder := xml.NewDecoder(bytes.NewReader(part))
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
		} else if text, ok := token.(xml.CharData); ok && e.inFormula {
			e.formulaCells = max(e.formulaCells, cellsNamedBy(string(text)))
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
	e.inFormula = tag.Name.Local == "f"
	switch tag.Name.Local {
	case "row":
		number, _ := strconv.Atoi(place)
		e.extendTo(max(number, e.row+1))
		e.column = 0
	case "c":
		x, y, _ := excelize.CellNameToCoordinates(place)
		x = max(x, e.column+1)
		e.cells += x - e.column
		e.column = x
		e.extendTo(y)
	case "f":
		e.formulas++
	case "mergeCell":
		// Merged ranges are laid out on a matrix that reaches the farthest one.
		e.merges++
		_, last, _ := strings.Cut(place, ":")
		x, y, _ := excelize.CellNameToCoordinates(last)
		e.merged = max(e.merged, x*y)
	}
}

func (e *extent) extendTo(number int) {
	if number > e.row {
		e.rows += min(number-e.row, maxRows+1)
		e.row = number
	}
}

var cellRange = regexp.MustCompile(`([A-Z]{0,3})(\d*):([A-Z]{0,3})(\d*)`)

func cellsNamedBy(formula string) (cells int) {
	// A whole column is read only as far as it is filled.
	const usualRows = 1000
	for _, corners := range cellRange.FindAllStringSubmatch(strings.ToUpper(strings.ReplaceAll(formula, "$", "")), -1) {
		left, _ := excelize.ColumnNameToNumber(corners[1])
		right, err := excelize.ColumnNameToNumber(corners[3])
		if err != nil && corners[4] != "" {
			right = excelize.MaxColumns // Whole rows.
		}
		top, _ := strconv.Atoi(corners[2])
		bottom, err := strconv.Atoi(corners[4])
		if err != nil {
			bottom = usualRows
		}
		cells += (max(right-left, left-right) + 1) * (min(max(bottom-top, top-bottom), excelize.TotalRows) + 1)
	}
	return cells
}
