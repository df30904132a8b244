package main

import (
	"cmp"
	"encoding/json"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func printJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// show prints a result as JSON or as text. A failure to write is left to checkedWriter.
func show[T any](cmd *cobra.Command, asJSON bool, result T, printText func(io.Writer)) error {
	if asJSON {
		return printJSON(cmd, result)
	}
	printText(cmd.OutOrStdout())
	return nil
}

// checkedWriter remembers a failure, so that results sent to a full disk do not pass for whole.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(text []byte) (int, error) {
	n, err := w.Writer.Write(text)
	w.err = cmp.Or(w.err, err)
	return n, err
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
