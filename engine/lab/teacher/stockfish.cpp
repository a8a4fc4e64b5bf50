// A teacher for "lab data": it reads a FEN on each line and prints Stockfish's
// static evaluation of it. docs/contributing/training.md says how to build it.
// It links to Stockfish 17.1, so the built program is under the GPL.

#include <iostream>
#include <memory>
#include <string>

#include "bitboard.h"
#include "evaluate.h"
#include "nnue/network.h"
#include "nnue/nnue_accumulator.h"
#include "position.h"

using namespace Stockfish;
using namespace Stockfish::Eval::NNUE;

// This many of its units make a pawn on our scale, which is Stockfish 15.1's.
// It was found by comparing the quantiles of the two engines' evaluations.
constexpr int unitsPerPawn = 420;

int main() {
    Bitboards::init();
    Position::init();
    Networks networks(NetworkBig({EvalFileDefaultNameBig, "None", ""}, EmbeddedNNUEType::BIG),
                      NetworkSmall({EvalFileDefaultNameSmall, "None", ""}, EmbeddedNNUEType::SMALL));
    networks.big.load("", EvalFileDefaultNameBig);
    networks.small.load("", EvalFileDefaultNameSmall);
    auto             caches = std::make_unique<AccumulatorCaches>(networks);
    AccumulatorStack accumulators;

    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    Position  pos;
    StateInfo state;
    for (std::string fen; std::getline(std::cin, fen);) {
        pos.set(fen, true, &state);
        accumulators.reset(pos, networks, *caches);
        std::cout << Eval::evaluate(networks, pos, accumulators, *caches, 0) * 100 / unitsPerPawn << '\n';
        if (std::cin.rdbuf()->in_avail() <= 0)
            std::cout.flush();
    }
}
