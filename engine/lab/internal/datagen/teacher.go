package datagen

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/chess"
)

// teacher is the running program that scores positions.
type teacher struct {
	process *exec.Cmd
	input   io.Writer
	output  *bufio.Scanner
}

func startTeacher(ctx context.Context, command string) (*teacher, error) {
	words := strings.Fields(command)
	if len(words) == 0 {
		return nil, errors.New("no command was given for the teacher")
	}
	process := exec.CommandContext(ctx, words[0], words[1:]...)
	input, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &teacher{process, input, bufio.NewScanner(output)}, process.Start()
}

func (t *teacher) score(positions []chess.Position) ([]int, error) {
	var fens []byte
	for i := range positions {
		// The two counters are left out: the teacher would shrink its score as
		// the fifty-move rule nears, which our network cannot see.
		fen := positions[i].FEN()
		for range 2 {
			fen = fen[:strings.LastIndexByte(fen, ' ')]
		}
		fens = append(append(fens, fen...), '\n')
	}
	// A batch is larger than a pipe. If the write fails, so will the reading.
	go func() { _, _ = t.input.Write(fens) }()

	scores := make([]int, len(positions))
	for i := range scores {
		if !t.output.Scan() {
			return nil, errors.Join(errors.New("the teacher ended early"), t.output.Err())
		}
		var err error
		if scores[i], err = strconv.Atoi(t.output.Text()); err != nil {
			return nil, fmt.Errorf("the teacher must answer a FEN with a number, and said %q", t.output.Text())
		}
	}
	return scores, nil
}

func (t *teacher) close() {
	// Nothing is wanted from it any more, so how it ends does not matter.
	_ = t.process.Process.Kill()
	_ = t.process.Wait()
}
