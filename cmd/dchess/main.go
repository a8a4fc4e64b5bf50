// Command dchess serves the DChess API over HTTP, and is a UCI chess engine.
//
// Run it with no arguments to serve on 127.0.0.1:8080, or with --help for more.
package main

import (
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/dchess/dchess/internal/release"
)

const envPrefix = "DCHESS_"

// version is set by the linker in a release.
var version string

type commandLine struct {
	Serve  serveCommand  `cmd:"" default:"withargs" help:"Serve the API over HTTP. This is the default."`
	Review reviewCommand `cmd:"" help:"Review every game of a PGN file, and report on a player."`
	Index  indexCommand  `cmd:"" help:"Index open data, for the server to read."`
	MCP    mcpCommand    `cmd:"" name:"mcp" help:"Give an agent chess tools, by MCP on standard input and output."`
	UCI    uciCommand    `cmd:"" name:"uci" help:"Be a UCI engine on standard input and output, for a chess GUI."`
	Bench  benchCommand  `cmd:"" help:"Search a fixed set of positions, and print the node count and the speed."`
	Health healthCommand `cmd:"" help:"Ask a running server how it is, and fail unless it is well."`

	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	forgetEmptySettings()
	ctx := kong.Parse(&commandLine{},
		kong.Name("dchess"),
		kong.Description("A chess API that stores nothing, and the engine behind it."),
		kong.Vars{"version": "dchess " + buildVersion()},
		kong.Help(printHelp),
	)
	ctx.FatalIfErrorf(ctx.Run())
}

// forgetEmptySettings makes an empty variable an absent one, as templates and
// compose files leave them.
func forgetEmptySettings() {
	for _, entry := range os.Environ() {
		if name, value, _ := strings.Cut(entry, "="); strings.HasPrefix(name, envPrefix) && value == "" {
			_ = os.Unsetenv(name)
		}
	}
}

// printHelp lists serve's flags in the general help too, since a bare dchess takes them.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	root := ctx.Model.Node
	if ctx.Selected() == nil || ctx.Selected() == root.DefaultCmd {
		root.Flags, root.DefaultCmd.Flags = append(root.Flags, root.DefaultCmd.Flags...), nil
	}
	options.Compact = true
	return kong.DefaultHelpPrinter(options, ctx)
}

func buildVersion() string { return release.Version(version) }
