package main

import (
	"context"
	"fmt"
	"io"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/internal/human"
	"github.com/dchess/dchess/engine/lab/internal/calibrate"
	"github.com/dchess/dchess/engine/lab/internal/people"
)

type calibrateCommand struct {
	Moves  movesCommand  `cmd:"" help:"Count how often it names the move that a person played."`
	Losses lossesCommand `cmd:"" help:"Compare its errors with people's, by another engine's judgement."`
	Games  gamesCommand  `cmd:"" help:"Compare its games against itself with people's."`
	Ladder ladderCommand `cmd:"" help:"Play each rating or level against the one before."`
}

type heldOut struct {
	Games  string      `arg:"" type:"existingfile" help:"The games that were given to 'lab human'."`
	Part   people.Part `default:"test" enum:"test,tuning" help:"Which held-out tenth to use: test or tuning."`
	Theory bool        `default:"true" negatable:"" help:"Blend in the counts of the games that are not held out."`
}

func (h *heldOut) read() ([]people.Game, error) { return people.Read(h.Games, h.Part) }

// index counts the games that are not held out.
func (h *heldOut) index() (*explorer.Index, error) {
	if !h.Theory {
		return calibrate.Index(nil)
	}
	games, err := people.Read(h.Games, people.Training)
	if err != nil {
		return nil, err
	}
	return calibrate.Index(games)
}

// atLeastOne refuses a count that would measure nothing.
func atLeastOne(flag string, count int) error {
	if count < 1 {
		return fmt.Errorf("%s must be at least 1", flag)
	}
	return nil
}

type movesCommand struct {
	heldOut
	Every int `default:"11" help:"Score one move in this many."`
}

func (c *movesCommand) Validate() error { return atLeastOne("--every", c.Every) }

func (c *movesCommand) Run(ctx context.Context, out io.Writer) error {
	games, err := c.read()
	if err != nil {
		return err
	}
	index, err := c.index()
	if err != nil {
		return err
	}
	scores, err := calibrate.Predict(ctx, games, index, c.Every)
	if err != nil {
		return err
	}
	for i, score := range scores.Bands {
		fmt.Fprintf(out, "about %d: %s\n", calibrate.Ratings[i], score)
	}
	fmt.Fprintf(out, "all: %s\nin the first ten half-moves, which the rest leave out: %s\n", scores.Later, scores.Opening)
	return nil
}

type lossesCommand struct {
	heldOut
	Scores    string `required:"" help:"File that keeps the judge's scores. The same command continues from there."`
	Judge     string `default:"stockfish" help:"Command of the UCI engine that judges."`
	Limit     string `default:"depth 9" help:"What follows go, for each move."`
	Positions int    `default:"1500" help:"Positions for each rating."`
	Fit       bool   `help:"Also find the parameters that match people. It needs --part tuning."`
}

func (c *lossesCommand) Validate() error {
	if c.Fit && c.Part != people.Tuning {
		return fmt.Errorf("--fit needs --part %s, so that the test stays a test", people.Tuning)
	}
	return atLeastOne("--positions", c.Positions)
}

func (c *lossesCommand) Run(ctx context.Context, out io.Writer) error {
	games, err := c.read()
	if err != nil {
		return err
	}
	index, err := c.index()
	if err != nil {
		return err
	}
	judge, err := calibrate.OpenJudge(c.Scores, c.Judge, c.Limit)
	if err != nil {
		return err
	}
	defer judge.Close()
	for _, rating := range calibrate.Ratings {
		cases := calibrate.Sample(games, rating, c.Positions)
		if len(cases) == 0 {
			fmt.Fprintf(out, "%d: nobody is rated near it\n", rating)
			continue
		}
		for i := range cases {
			if err := judge.Score(ctx, &cases[i]); err != nil {
				return err
			}
		}
		params := human.ParamsAt(rating, chess.Standard)
		experiment := calibrate.NewExperiment(ctx, cases, index, rating, params.Nodes)
		if err := ctx.Err(); err != nil {
			return err
		}
		fmt.Fprintf(out, "%d, %d positions: %s\n", rating, len(cases), describeErrors(experiment.Compare(params)))
		if c.Fit {
			params = experiment.Fit(params)
			fmt.Fprintf(out, "  with %+v: %s\n", params, describeErrors(experiment.Compare(params)))
		}
	}
	return nil
}

func describeErrors(c calibrate.Comparison) string {
	return fmt.Sprintf("loses %.2f%% a move to people's %.2f%% (×%.2f ± %.2f), blunders in %.1f%% to their %.1f%% (×%.2f ± %.2f)",
		100*c.AI.Loss, 100*c.People.Loss, c.Ratio().Loss, c.Margin.Loss,
		100*c.AI.Blunders, 100*c.People.Blunders, c.Ratio().Blunders, c.Margin.Blunders)
}
