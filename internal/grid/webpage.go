package grid

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

func isMarkup(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "<") }

// webPage reads each table of a page as a sheet. It works from tokens, since
// building the tree of a deeply nested page takes quadratic time.
func (r *reader) webPage(text string) ([]Sheet, error) {
	if strings.Contains(text, "<Workbook") {
		return nil, r.refuse(0, "it is an Excel 2003 XML workbook", saveAsXLSX)
	}
	page := webTables{reader: r}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for tokens.Next() != html.ErrorToken {
		if err := page.take(tokens.Token()); err != nil {
			return nil, err
		}
	}
	if err := page.endRow(); err != nil {
		return nil, err
	}
	for i := 0; len(page.sheets) > 1 && i < len(page.sheets); i++ {
		page.sheets[i].Name = fmt.Sprint("table ", i+1)
	}
	return page.sheets, nil
}

// webTables gathers cells as a page's tags go by.
type webTables struct {
	*reader
	sheets []Sheet
	number int
	row    []string
	// open is the cell being read, if any.
	open *webCell
	// above holds, by column, the cells that reach down from earlier rows.
	above    map[int]*webCell
	inScript bool
}

type webCell struct {
	text          strings.Builder
	columns, rows int
}

func (w *webTables) take(token html.Token) error {
	starts := token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken
	switch token.DataAtom {
	case atom.Script, atom.Style:
		w.inScript = starts
	case atom.Table:
		err := w.endRow()
		if starts {
			w.sheets, w.number, w.above = append(w.sheets, Sheet{File: w.file}), 0, map[int]*webCell{}
			w.rows++ // So that endless empty tables meet a limit too.
		}
		if err != nil {
			return err
		}
	case atom.Tr:
		return w.endRow()
	case atom.Td, atom.Th, atom.Caption:
		w.endCell()
		if starts && len(w.sheets) > 0 {
			w.open = &webCell{columns: span(token, "colspan"), rows: span(token, "rowspan")}
		}
	case atom.Br:
		w.write(" ")
	}
	if token.Type == html.TextToken && !w.inScript {
		w.write(token.Data)
	}
	return w.checkSize(w.rows, len(w.row), 0)
}

func (w *webTables) write(text string) {
	if w.open != nil {
		w.open.text.WriteString(text)
	}
}

func (w *webTables) endCell() {
	if w.open == nil {
		return
	}
	for cell := w.above[len(w.row)]; cell != nil && cell.rows > 0; cell = w.above[len(w.row)] {
		w.place(cell)
	}
	w.above[len(w.row)] = w.open
	w.place(w.open)
	w.open = nil
}

func (w *webTables) place(cell *webCell) {
	cell.rows--
	w.row = append(append(w.row, cell.text.String()), make([]string, cell.columns-1)...)
}

func (w *webTables) endRow() error {
	w.endCell()
	if len(w.row) == 0 {
		return nil
	}
	row := w.row
	w.row = nil
	w.number++
	return w.add(&w.sheets[len(w.sheets)-1], w.number, row)
}

func span(token html.Token, attribute string) int {
	const longest = 1000 // As browsers have it.
	for _, a := range token.Attr {
		if n, err := strconv.Atoi(a.Val); a.Key == attribute && err == nil {
			return min(max(n, 1), longest)
		}
	}
	return 1
}
