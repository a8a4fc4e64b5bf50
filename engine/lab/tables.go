package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/dchess/dchess/engine/internal/table"
	"github.com/dchess/dchess/engine/lab/internal/tablegen"
)

type tablesCommand struct {
	File string `arg:"" help:"File to write. The engine embeds engine/tablebase/tables.bin."`
}

func (c *tablesCommand) Run(ctx context.Context, out io.Writer) error {
	file, err := tablegen.Generate(ctx, table.MaxMen, func(name string, kind table.Kind, size int) {
		fmt.Fprintf(out, "%-4s %s %6d bytes\n", name, kind, size)
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%d bytes in all\n", len(file))
	return os.WriteFile(c.File, file, 0o600)
}
