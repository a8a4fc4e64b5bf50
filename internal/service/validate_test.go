package service_test

import (
	"errors"
	"testing"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/render"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

func TestTheServiceTrustsNoTransport(t *testing.T) {
	for detail, req := range map[string]service.GIFRequest{
		`level must be a whole number from 1 (gentle) to 10 (merciless), or 0 for no AI, but it is "11".`: {PictureRequest: service.PictureRequest{GameRequest: service.GameRequest{Level: new(11)}}},
		`seed must be a whole number from 0 to 4294967295, but it is "-1".`:                               {PictureRequest: service.PictureRequest{GameRequest: service.GameRequest{Seed: new(int64(-1))}}},
		`turn must be white or black, but it is "random".`:                                                {PictureRequest: service.PictureRequest{GameRequest: service.GameRequest{Turn: "random"}}},
		`highlight must be squares such as e4,d5, but it is "j9".`:                                        {PictureRequest: service.PictureRequest{Highlight: []string{"e4", "j9"}}},
		`delay must be the milliseconds for each move, from 20 to 10000, but it is "0".`:                  {Delay: new(0)},
	} {
		_, err := new(service.Service).GIF(t.Context(), service.Unmetered{}, &req)
		if p, ok := errors.AsType[*problem.Error](err); !ok || p.Kind != problem.InvalidRequest || p.Detail != detail {
			t.Errorf("got %v, want %s", err, detail)
		}
	}
}

// A tag cannot name a constant.
func TestTheTagsHoldTheEnginesRanges(t *testing.T) {
	for _, test := range []struct {
		req         any
		name        string
		least, most int64
	}{
		{new(service.GameRequest), "level", 0, player.MaxLevel},
		{new(service.GameRequest), "elo", player.MinElo, player.MaxElo},
		{new(service.GameRequest), "ply", 0, game.MaxPlies},
		{new(service.GameRequest), "number", 0, chess.Chess960Starts - 1},
		{new(service.AnalysisRequest), "nodes", 1, service.MaxNodes},
		{new(service.GIFRequest), "size", render.MinSize, render.MaxSize},
		{new(service.GIFRequest), "delay", render.MinDelay.Milliseconds(), render.MaxDelay.Milliseconds()},
	} {
		if schema := params.Find(test.req, test.name).Schema(); schema["minimum"] != test.least || schema["maximum"] != test.most {
			t.Errorf("%s has %v, want %d to %d", test.name, schema, test.least, test.most)
		}
	}
}
