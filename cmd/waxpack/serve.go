package main

import (
	"fmt"
	"io"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/web"
)

// defaultPort is fixed, so that an open page still works after a restart.
const defaultPort = 1927

func newServe() *cobra.Command {
	var port uint16
	var noOpen bool
	cmd := &cobra.Command{
		Use:     "serve [DIR]",
		Short:   "Make sets, audit them, manage games and follow seasons in a browser",
		Example: "  waxpack serve\n  waxpack serve baseball --port 0 --no-open",
		Args:    needs(0, 1, "name one folder to keep sets and seasons in, or none for this one"),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := "."
			if len(args) > 0 {
				dir = args[0]
			}
			server, err := web.Listen(dir, port)
			if err != nil {
				return err
			}
			defer server.Close()
			fmt.Fprintln(cmd.OutOrStdout(), server.URL())
			fmt.Fprintln(cmd.ErrOrStderr(), "Waxpack is at that address until you press Ctrl-C.")
			if !noOpen {
				// Some browsers do not return until they are closed.
				go openBrowser(server.URL(), cmd.ErrOrStderr())
			}
			return server.Serve()
		},
	}
	cmd.Flags().Uint16Var(&port, "port", defaultPort, "the `port` to listen on, or 0 for any free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "print the address without opening a browser")
	return cmd
}

func openBrowser(address string, messages io.Writer) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(address); err != nil {
		fmt.Fprintln(messages, "No browser could be opened, so open the address yourself.")
	}
}
