// The endings to practise, easiest first. The player has the side that is to move.

/** @typedef {{id: string, name: string, fen: string, aim: "win" | "draw", idea: string}} Lesson */

/** @type {Lesson[]} */
export const COURSE = [
  {
    id: "two-rooks", name: "Mate with two rooks", fen: "8/8/8/4k3/8/8/8/R3K2R w - - 0 1", aim: "win",
    idea: "One rook guards a rank while the other checks on the next. When the king comes near a rook, slide it to the far side.",
  },
  {
    id: "queen", name: "Mate with the queen", fen: "8/8/8/4k3/8/8/8/3QK3 w - - 0 1", aim: "win",
    idea: "Follow the king a knight’s move away until it is on the edge. Leave it two squares, to avoid stalemate, and bring up your own king.",
  },
  {
    id: "rook", name: "Mate with the rook", fen: "8/8/8/4k3/8/8/8/R3K3 w - - 0 1", aim: "win",
    idea: "Cut the king off with the rook and walk your own king up. Check only when the kings face each other, and until then make waiting moves.",
  },
  {
    id: "key-squares", name: "King and pawn: the key squares", fen: "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", aim: "win",
    idea: "Lead with the king, two ranks ahead of the pawn. Face the other king so that it must give way, and push the pawn only to gain that move.",
  },
  {
    id: "opposition", name: "King against pawn: the opposition", fen: "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1", aim: "draw",
    idea: "Stay in front of the pawn. When you must retreat, go straight back, so that you can face the other king as it steps forward.",
  },
  {
    id: "wrong-bishop", name: "The wrong bishop", fen: "8/3k4/8/8/7P/3B1K2/8/8 b - - 0 1", aim: "draw",
    idea: "This bishop cannot attack h8, where the pawn would promote. Run for that corner before you are shut out, and stay beside it.",
  },
  {
    id: "queen-against-pawn", name: "Queen against a pawn on the seventh", fen: "1K6/7Q/8/8/8/8/3pk3/8 w - - 0 1", aim: "win",
    idea: "Come closer by checks and attacks on the pawn, until the king must stand in front of it. Each time it does, your own king gains a step.",
  },
  {
    id: "two-bishops", name: "Mate with two bishops", fen: "8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1", aim: "win",
    idea: "Side by side, the bishops make a wall that the king cannot cross. Use your king to shrink its room, to an edge and then to any corner.",
  },
  {
    id: "lucena", name: "Rook and pawn: Lucena", fen: "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1", aim: "win",
    idea: "Check the king a file further off, and put your rook on the fourth rank. Then walk your king out, down to where the rook can block the checks.",
  },
  {
    id: "philidor", name: "Rook against rook and pawn: Philidor", fen: "4k3/R7/8/3KP3/8/8/8/7r b - - 0 1", aim: "draw",
    idea: "Keep your rook on the sixth rank, so that the king cannot come forward. Once the pawn steps onto that rank, go far behind it and keep checking.",
  },
];
