openapi: 3.1.0
info:
  title: DChess API
  version: "1"
  summary: Play, analyse, review and draw chess over HTTP.
  license: {name: MIT, identifier: MIT}
  description: |
    Start at `/new`, then add `&move=e4` to the `links.game` of each answer.

    **You hold the game.** The server keeps nothing between requests. Every Game has `state`, the parameters that
    bring it back, and `links.game`, which is those as a URL. Both will open in every later release.

    **Answers repeat.** One version gives one answer to one request, so it is safe to retry, and answers carry `ETag`
    and `Cache-Control`. The exceptions are marked `no-store`: games with a clock, `time_ms`, a search that was cut
    short, sealed games, `/new` when it draws the seed, and today's `/puzzle`.

    **Sending parameters.** Use GET with a query, or POST with JSON, a form or a PGN; the body is known by its
    content, whatever its `Content-Type`. Case and outer spaces do not matter in names or in words such as `white`.
    An empty value or `null` counts as not sent, and numbers and booleans may be strings. If a name comes twice the
    later value is used, so you can append to any link. Unknown names are ignored, and `warnings` says so, as it does
    of anything else that was dropped or assumed. Every route here also answers HEAD and CORS preflight requests.

    **Refusals** are RFC 9457 problem documents: act on `code`, and show people `detail`. Any route can also answer
    404 `not_found` or 405 `method_not_allowed` (with `Allow`) in that form.

    **Limits.** A request may have 200 parameters, its body 1 MiB, its URL and headers 64 KiB, a game 2,000
    half-moves, and PGN variations 100 deep.
    A request searches for 10 seconds at most, then answers with what it has, and a warning. A request costs
    one token of the rate limit, and one more for each 150,000 nodes that it searches, 150 KB of its body or 250 KB of
    its answer.

    **Agents** can use the same service over the Model Context Protocol at `/mcp`, or read `/llms.txt`.

    **Later releases may add** fields to any answer, and new values of `status`, `code` and `reason`. Ignore fields
    that you do not know, and fall back on `game_over` and the HTTP status for values that you do not know.
servers:
  - url: .
    description: The server that this description came from.
security: [{}, {apiKey: []}]
tags:
  - {name: Play, description: "Games against the AI or between two people, and puzzles."}
  - {name: Study, description: "Legal moves, analysis, explanation and review."}
  - {name: Pictures, description: The board as an image and the game as an animation.}
  - {name: Service, description: Pages and health.}

paths:
  /new:
    parameters:
      - name: opening
        in: query
        schema: {type: string, maxLength: 200}
        description: >-
          Start with the moves of an opening, by part of its name or by its code, as `/openings` finds it. Of several
          that fit, it is the one that people play most. `moves` go on from there.
    get:
      tags: [Play]
      operationId: newGame
      summary: Start a game
      description: >-
        Like `/game`, but draws a `seed` unless one is sent, and by it a Chess960 start. If the player is Black, the
        answer holds the AI's first move.
      parameters: &playParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
        - $ref: "#/components/parameters/offerParam"
        - $ref: "#/components/parameters/sealedParam"
        - $ref: "#/components/parameters/orientationParam"
      responses:
        "200": {$ref: "#/components/responses/GameAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Play]
      operationId: newGameByPost
      summary: Start a game, from a body
      parameters: *playParameters
      requestBody: {$ref: "#/components/requestBodies/NewGameBody"}
      responses:
        "200": {$ref: "#/components/responses/GameAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /game:
    get:
      tags: [Play]
      operationId: playGame
      summary: Make a move
      description: >-
        Sets up the game, makes `move` if there is one, and lets the AI reply if it is its turn. To go on, add the next
        `move` to `links.game` or to `state`.
      parameters: *playParameters
      responses:
        "200": {$ref: "#/components/responses/GameAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Play]
      operationId: playGameByPost
      summary: Make a move, from a body
      parameters: *playParameters
      requestBody: {$ref: "#/components/requestBodies/GameBody"}
      responses:
        "200": {$ref: "#/components/responses/GameAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /levels:
    get:
      tags: [Play]
      operationId: listLevels
      summary: List the AI's levels
      parameters:
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
      responses:
        "200": {$ref: "#/components/responses/LevelsAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}

  /puzzle:
    get:
      tags: [Play]
      operationId: puzzle
      summary: Solve a puzzle
      description: >-
        With no parameter, today's puzzle. `date` or `seed` picks another, and `elo` and `theme` narrow the choice;
        `fen` and `solution` pose one of your own. To try a move, add `move` to `links.puzzle` or to `state`. A wrong
        move that is legal is answered with 200.
      parameters: &puzzleParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/puzzleEloParam"
        - $ref: "#/components/parameters/puzzleSeedParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
        - $ref: "#/components/parameters/solutionParam"
        - $ref: "#/components/parameters/dateParam"
        - $ref: "#/components/parameters/themeParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/sealedParam"
      responses:
        "200": {$ref: "#/components/responses/PuzzleAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Play]
      operationId: puzzleByPost
      summary: Solve a puzzle, from a body
      parameters: *puzzleParameters
      requestBody: {$ref: "#/components/requestBodies/PuzzleBody"}
      responses:
        "200": {$ref: "#/components/responses/PuzzleAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /moves:
    get:
      tags: [Study]
      operationId: listMoves
      summary: List the legal moves
      description: >-
        Every legal move in detail, even in a position that is drawn. With `elo`, each has the `chance` that a person of
        that rating plays it. The AI does not move.
      parameters: &movesParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
        - $ref: "#/components/parameters/squareParam"
        - $ref: "#/components/parameters/treeDepthParam"
      responses:
        "200": {$ref: "#/components/responses/MovesAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: listMovesByPost
      summary: List the legal moves, from a body
      parameters: *movesParameters
      requestBody: {$ref: "#/components/requestBodies/MovesBody"}
      responses:
        "200": {$ref: "#/components/responses/MovesAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /analyse:
    get:
      tags: [Study]
      operationId: analyse
      summary: Analyse a position
      description: >-
        The best move, and lines with their scores, knowing which positions the game has already seen. The search ends
        at the first of `depth`, `nodes` and `time_ms` that it meets. The AI does not move.
      parameters: &analysisParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
        - $ref: "#/components/parameters/linesParam"
        - $ref: "#/components/parameters/searchDepthParam"
        - $ref: "#/components/parameters/nodesParam"
        - $ref: "#/components/parameters/timeMsParam"
        - $ref: "#/components/parameters/onlyParam"
      responses:
        "200": {$ref: "#/components/responses/AnalysisAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: analyseByPost
      summary: Analyse a position, from a body
      parameters: *analysisParameters
      requestBody: {$ref: "#/components/requestBodies/AnalysisBody"}
      responses:
        "200": {$ref: "#/components/responses/AnalysisAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /analyze:
    get:
      tags: [Study]
      operationId: analyze
      summary: Analyze a position
      description: >-
        The same as `/analyse`.
      parameters: *analysisParameters
      responses:
        "200": {$ref: "#/components/responses/AnalysisAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: analyzeByPost
      summary: Analyze a position, from a body
      parameters: *analysisParameters
      requestBody: {$ref: "#/components/requestBodies/AnalysisBody"}
      responses:
        "200": {$ref: "#/components/responses/AnalysisAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /explain:
    get:
      tags: [Study]
      operationId: explain
      summary: Explain a position
      description: >-
        What hangs, what is pinned, what is threatened, what is best and why, and a review of the move that led here.
        Send `move` to ask what is wrong with it. The AI does not move.
      parameters: &coachParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
        - $ref: "#/components/parameters/effortParam"
      responses:
        "200": {$ref: "#/components/responses/ExplanationAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: explainByPost
      summary: Explain a position, from a body
      parameters: *coachParameters
      requestBody: {$ref: "#/components/requestBodies/CoachBody"}
      responses:
        "200": {$ref: "#/components/responses/ExplanationAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /review:
    get:
      tags: [Study]
      operationId: reviewGame
      summary: Review a game
      description: >-
        Scores and judges every move of the game, whatever `ply` shows. With `format=pgn` the answer is the game with
        glyphs, `[%eval]` and the better lines. The AI does not move.
      parameters: *coachParameters
      responses:
        "200": {$ref: "#/components/responses/ReviewAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: reviewGameByPost
      summary: Review a game, from a body
      parameters: *coachParameters
      requestBody: {$ref: "#/components/requestBodies/CoachBody"}
      responses:
        "200": {$ref: "#/components/responses/ReviewAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /explorer:
    get:
      tags: [Study]
      operationId: explore
      summary: See what people play
      description: >-
        The games that went through a position, by any order of moves, and the moves played in it, commonest first.
        The names are those of Lichess's explorer. Here `moves` may also be a number, which is how many moves to
        list (12 if absent), and `elo` keeps the games of its rating group.
      parameters: &explorerParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/playParam"
        - $ref: "#/components/parameters/ratingsParam"
        - $ref: "#/components/parameters/speedsParam"
        - $ref: "#/components/parameters/sinceParam"
        - $ref: "#/components/parameters/untilParam"
        - $ref: "#/components/parameters/historyParam"
        - $ref: "#/components/parameters/topGamesParam"
        - $ref: "#/components/parameters/recentGamesParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
      responses:
        "200": {$ref: "#/components/responses/ExplorerAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: exploreByPost
      summary: See what people play, from a body
      parameters: *explorerParameters
      requestBody: {$ref: "#/components/requestBodies/ExplorerBody"}
      responses:
        "200": {$ref: "#/components/responses/ExplorerAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /lichess:
    get:
      tags: [Study]
      operationId: exploreAsOnLichess
      summary: See what people play, at Lichess's path
      description: The same as `/explorer`.
      parameters: *explorerParameters
      responses:
        "200": {$ref: "#/components/responses/ExplorerAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /tablebase:
    get:
      tags: [Study]
      operationId: lookUpEnding
      summary: Look up an ending
      description: >-
        The exact result of a position and of each move, best first, under the names that Lichess's tablebase uses.
        Every position with up to four men is known, and more if the server has Syzygy tables.
      parameters: &tablebaseParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
      responses:
        "200": {$ref: "#/components/responses/TablebaseAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: lookUpEndingByPost
      summary: Look up an ending, from a body
      parameters: *tablebaseParameters
      requestBody: {$ref: "#/components/requestBodies/TablebaseBody"}
      responses:
        "200": {$ref: "#/components/responses/TablebaseAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /standard:
    get:
      tags: [Study]
      operationId: lookUpEndingAsOnLichess
      summary: Look up an ending, at Lichess's path
      description: The same as `/tablebase`.
      parameters: *tablebaseParameters
      responses:
        "200": {$ref: "#/components/responses/TablebaseAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /openings:
    get:
      tags: [Study]
      operationId: findOpenings
      summary: Find an opening
      description: Up to 500 openings that fit a search, main lines first.
      parameters:
        - name: search
          in: query
          schema: {type: string, maxLength: 200}
          description: >-
            Part of a name, such as `caro-kann`, or a code such as `B12`. Case, accents, hyphens and Defence or Defense
            do not matter. Without it the answer is the main lines.
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
      responses:
        "200": {$ref: "#/components/responses/OpeningsAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}

  /games:
    get:
      tags: [Study]
      operationId: listGames
      summary: List the games of a PGN
      description: >-
        Each game of a file, with the `state` that opens it, so that the file is sent only once. A game that cannot be
        read has `error`, and spoils no other.
      parameters: &gamesParameters
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/firstGameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/fieldsParam"
      responses:
        "200": {$ref: "#/components/responses/GamesAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Study]
      operationId: listGamesByPost
      summary: List the games of a PGN, from a body
      parameters: *gamesParameters
      requestBody: {$ref: "#/components/requestBodies/GamesBody"}
      responses:
        "200": {$ref: "#/components/responses/GamesAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /board.svg:
    get:
      tags: [Pictures]
      operationId: drawSVG
      summary: Draw the board as SVG
      description: >-
        The position, with the last move and any check marked. Any placement of pieces will do, with or without kings.
        The AI does not move.
      parameters: &pictureParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/sizeParam"
        - $ref: "#/components/parameters/orientationParam"
        - $ref: "#/components/parameters/coordinatesParam"
        - $ref: "#/components/parameters/lightParam"
        - $ref: "#/components/parameters/darkParam"
        - $ref: "#/components/parameters/arrowsParam"
        - $ref: "#/components/parameters/highlightParam"
      responses:
        "200": {$ref: "#/components/responses/SVGAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Pictures]
      operationId: drawSVGByPost
      summary: Draw the board as SVG, from a body
      parameters: *pictureParameters
      requestBody: {$ref: "#/components/requestBodies/PictureBody"}
      responses:
        "200": {$ref: "#/components/responses/SVGAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /board.png:
    get:
      tags: [Pictures]
      operationId: drawPNG
      summary: Draw the board as PNG
      description: >-
        The same picture as `/board.svg`, for chats that do not show SVG.
      parameters: *pictureParameters
      responses:
        "200": {$ref: "#/components/responses/PNGAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Pictures]
      operationId: drawPNGByPost
      summary: Draw the board as PNG, from a body
      parameters: *pictureParameters
      requestBody: {$ref: "#/components/requestBodies/PictureBody"}
      responses:
        "200": {$ref: "#/components/responses/PNGAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /game.gif:
    get:
      tags: [Pictures]
      operationId: drawGIF
      summary: Draw the game as a GIF
      description: >-
        The game up to `ply`, a frame for each position, with the players' names and any result. A very long
        game is drawn smaller than `size`.
      parameters: &gifParameters
        - $ref: "#/components/parameters/fenParam"
        - $ref: "#/components/parameters/bitboardParam"
        - $ref: "#/components/parameters/pgnParam"
        - $ref: "#/components/parameters/gameParam"
        - $ref: "#/components/parameters/variantParam"
        - $ref: "#/components/parameters/numberParam"
        - $ref: "#/components/parameters/turnParam"
        - $ref: "#/components/parameters/movesParam"
        - $ref: "#/components/parameters/moveParam"
        - $ref: "#/components/parameters/languageParam"
        - $ref: "#/components/parameters/nameParam"
        - $ref: "#/components/parameters/whiteParam"
        - $ref: "#/components/parameters/blackParam"
        - $ref: "#/components/parameters/colourParam"
        - $ref: "#/components/parameters/levelParam"
        - $ref: "#/components/parameters/eloParam"
        - $ref: "#/components/parameters/seedParam"
        - $ref: "#/components/parameters/renderParam"
        - $ref: "#/components/parameters/styleParam"
        - $ref: "#/components/parameters/plyParam"
        - $ref: "#/components/parameters/resignParam"
        - $ref: "#/components/parameters/drawParam"
        - $ref: "#/components/parameters/clockParam"
        - $ref: "#/components/parameters/whiteMsParam"
        - $ref: "#/components/parameters/blackMsParam"
        - $ref: "#/components/parameters/clockAtParam"
        - $ref: "#/components/parameters/offeredParam"
        - $ref: "#/components/parameters/autoDrawParam"
        - $ref: "#/components/parameters/eventParam"
        - $ref: "#/components/parameters/gameDateParam"
        - $ref: "#/components/parameters/tokenParam"
        - $ref: "#/components/parameters/seatParam"
        - $ref: "#/components/parameters/formatParam"
        - $ref: "#/components/parameters/sizeParam"
        - $ref: "#/components/parameters/orientationParam"
        - $ref: "#/components/parameters/coordinatesParam"
        - $ref: "#/components/parameters/lightParam"
        - $ref: "#/components/parameters/darkParam"
        - $ref: "#/components/parameters/arrowsParam"
        - $ref: "#/components/parameters/highlightParam"
        - $ref: "#/components/parameters/delayParam"
      responses:
        "200": {$ref: "#/components/responses/GIFAnswer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}
    post:
      tags: [Pictures]
      operationId: drawGIFByPost
      summary: Draw the game as a GIF, from a body
      parameters: *gifParameters
      requestBody: {$ref: "#/components/requestBodies/GIFBody"}
      responses:
        "200": {$ref: "#/components/responses/GIFAnswer"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/AgainstTheRules"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/Internal"}
        "503": {$ref: "#/components/responses/Busy"}

  /:
    get:
      tags: [Service]
      operationId: welcome
      summary: Say hello
      description: How to begin, as text unless `Accept` or `format` asks for JSON. A browser gets a page of links.
      parameters:
        - $ref: "#/components/parameters/formatParam"
      responses:
        "200":
          description: A welcome.
          content:
            text/plain:
              schema: {type: string}
            application/json:
              schema: {$ref: "#/components/schemas/Greeting"}
            text/html: {}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}

  /play:
    get:
      tags: [Service]
      operationId: webBoard
      summary: Play in a browser
      description: The web board. It takes a game's `state` as its query, as in `links.play`.
      responses:
        "200": {$ref: "#/components/responses/Page"}
        "304": {$ref: "#/components/responses/NotModified"}

  /docs:
    get:
      tags: [Service]
      operationId: docs
      summary: Read and try the API
      responses:
        "200": {$ref: "#/components/responses/Page"}
        "304": {$ref: "#/components/responses/NotModified"}

  /openapi.yaml:
    get:
      tags: [Service]
      operationId: specification
      summary: Get this description
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/yaml: {}
        "304": {$ref: "#/components/responses/NotModified"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}

  /openapi.json:
    get:
      tags: [Service]
      operationId: specificationAsJSON
      summary: Get this description, for a generator
      description: It has only the JSON forms of each request and answer, so that a generated client has one type for each.
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/json:
              schema: {type: object}
        "304": {$ref: "#/components/responses/NotModified"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}

  /llms.txt:
    get:
      tags: [Service]
      operationId: guideForModels
      summary: Get the API in a page
      description: A short guide for a language model.
      responses:
        "200":
          description: Markdown.
          content:
            text/plain:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}

  /health:
    get:
      tags: [Service]
      operationId: health
      summary: Check that the server is up
      description: The rate limit does not apply.
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/HealthReport"}
              example: {status: ok, version: v1.0.0}

components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: >-
        Only if the server's operator has given you a key. Requests then draw on the key's tokens, not the address's.
        With a key, the header `DChess-User` names an end user, who also has a bucket of their own.

  parameters:
    fenParam:
      name: fen
      in: query
      schema: {type: string}
      description: >-
        The position that `moves` starts from, as FEN; the usual start if absent. Trailing fields may be left off, `_`
        may stand for a space, and EPD will do. Chess960 takes X-FEN or Shredder-FEN, and three-check takes `3+3`
        before the counters or `+0+0` after them. Send only one of `fen`, `bitboard`, `pgn` and `number`.
    bitboardParam:
      name: bitboard
      in: query
      schema: {type: string}
      description: >-
        The starting position as hexadecimal 64-bit words joined by `-`, in which bit 0 is a1 and bit 63 is h8. Words
        1-12 are `P N B R Q K p n b r q k`. The rest are optional: 13 marks the rooks that may castle and the en
        passant square, 14 is the fifty-move counter, 15 counts the half-moves played (and so gives the turn), and in
        three-check 16 and 17 are the checks that White and Black still need. A value that holds `/` is taken as FEN.
    pgnParam:
      name: pgn
      in: query
      schema: {type: string}
      description: >-
        A game in PGN, whose main line `moves` continues. Its Result tag does not end the game here, so a resigned
        game can be played on.
    gameParam:
      name: game
      in: query
      schema: {type: integer, minimum: 1, maximum: 1000000}
      description: Which game of `pgn` to take, counting from 1. The first if absent.
    variantParam:
      name: variant
      in: query
      schema: {type: string}
      description: >-
        `standard` (the default), `chess960`, `three-check` or `king-of-the-hill`. Other usual spellings, such as `960`
        and `3check`, work too.
    numberParam:
      name: number
      in: query
      schema: {type: integer, minimum: 0, maximum: 959}
      description: A Chess960 starting position. Without it `/new` picks one by the seed, and other routes take 518, the usual array.
    turnParam:
      name: turn
      in: query
      schema: {$ref: "#/components/schemas/Side"}
      description: >-
        Who is to move in the starting position, if the position does not say; White if absent. It is refused if the
        position says otherwise. `w` and `b` will do.
    movesParam:
      name: moves
      in: query
      schema: {type: string}
      description: >-
        The moves so far, in SAN or coordinates, with commas or spaces between them: `e4,e5,Nf3`. A JSON array will
        do too. Move numbers are passed over, and `--` passes the turn. At most 2,000.
    moveParam:
      name: move
      in: query
      schema: {type: string}
      description: >-
        The player's move, spelt in any way that fits just one legal move: `Nf3`, `g1f3`, `O-O`, `e8=Q`,
        `knight to f3`. A promotion that names no piece makes a queen.
    languageParam:
      name: language
      in: query
      schema: {type: string}
      description: >-
        The language of the piece letters that you send: `en`, `de`, `fr`, `es`, `it`, `nl`, `pt`, `ru` and others. If
        absent English comes first, and another is read, with a warning, where only it fits. Answers stay in English.
    nameParam:
      name: name
      in: query
      schema: {type: string, maxLength: 64}
      description: The player's name, in any script. Control characters in a name become spaces.
    whiteParam:
      name: white
      in: query
      schema: {type: string, maxLength: 64}
      description: >-
        White's name, for messages, pictures and PGN. To play with both sides named, also send `level=0` for two
        people, or a `level` or `elo` for the AI.
    blackParam:
      name: black
      in: query
      schema: {type: string, maxLength: 64}
      description: >-
        Black's name, for messages, pictures and PGN.
    colourParam:
      name: colour
      in: query
      schema: {$ref: "#/components/schemas/Seat"}
      description: >-
        The player's side (also spelt `color`); if absent, whichever is to move once `moves` and `ply` have been
        applied. `random` draws it from `seed`. On `/new` and `/game` the AI plays the other side whenever its turn comes.
    levelParam:
      name: level
      in: query
      schema: {type: integer, minimum: 0, maximum: 10}
      description: >-
        The AI's strength, from 1 (the default) to 10, as `/levels` lists them. With 0 there is no AI, and the server referees for both sides.
    eloParam:
      name: elo
      in: query
      schema: {type: integer, minimum: 600, maximum: 2600}
      description: >-
        The AI plays as a person of this Lichess rating does. It beats `level`, unless that is 0. On `/moves`, `/explain`,
        `/review` and `/explorer` it is the rating of the people whom the answer speaks of.
    seedParam:
      name: seed
      in: query
      schema: {type: integer, format: int64, minimum: 0, maximum: 4294967295}
      description: Varies the AI's choices. If absent `/new` draws one and other routes use 0.
    renderParam:
      name: render
      in: query
      schema: {type: boolean, default: true}
      description: Whether a Game has `board` (true) or `bitboards` (false).
    styleParam:
      name: style
      in: query
      schema: {$ref: "#/components/schemas/Style"}
      description: >-
        How the text board is drawn: `unicode` (the default), `ascii` in letters, or `ansi` for a terminal with 256 colours, with the
        last move and a check marked.
    plyParam:
      name: ply
      in: query
      schema: {type: integer, minimum: 0, maximum: 2000}
      description: >-
        Show the game after this many half-moves. Later moves are kept for redo and the AI waits, unless `move` is
        sent, which takes their place.
    resignParam:
      name: resign
      in: query
      schema: {$ref: "#/components/schemas/Side"}
      description: The side that gives up.
    drawParam:
      name: draw
      in: query
      schema: {type: boolean}
      description: True ends the game in an agreed draw.
    clockParam:
      name: clock
      in: query
      schema: {type: string}
      description: >-
        A time control, such as `5m+3s`, `180+2` (a bare number is seconds), `5md5` (with a delay), `3days` (for each
        move) or `40/5400+30:1800+30` (in stages, as in PGN). `0+1` is an increment alone.
    whiteMsParam:
      name: white_ms
      in: query
      schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
      description: >-
        White's time as of `clock_at`. The whole allowance if absent; 0 means that White's flag has fallen.
    blackMsParam:
      name: black_ms
      in: query
      schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
      description: >-
        Black's time as of `clock_at`. The whole allowance if absent; 0 means that Black's flag has fallen.
    clockAtParam:
      name: clock_at
      in: query
      schema: {type: integer, format: int64, minimum: 0}
      description: >-
        When the side whose turn it is began to think, as Unix time in milliseconds. Absent while the clocks stand still:
        before the first move, and once the game is over. A time in the future costs the mover nothing.
    formatParam:
      name: format
      in: query
      schema: {$ref: "#/components/schemas/Format"}
      description: >-
        How to write the answer. If absent `Accept` decides, and JSON wins a tie. `text` also turns a refusal into
        plain text. Only `/new`, `/game` and `/review` write `pgn`.
    fieldsParam:
      name: fields
      in: query
      schema: {type: string}
      description: >-
        Keeps only these top-level fields of a JSON answer, as in `fen,reply`, and `warnings`. Fields that are otherwise
        required may then be absent.
    offerParam:
      name: offer
      in: query
      schema: {$ref: "#/components/schemas/Offer"}
      description: >-
        Offers a draw, after `move` if there is one, or claims it where `can_claim` is true. The AI answers at once. At
        level 0 the offer is by the side that makes `move`, or else by `colour`, or else by the side to move. Sent with
        no `move`, it accepts an offer that the other side has made.
    offeredParam:
      name: offered
      in: query
      schema: {$ref: "#/components/schemas/Side"}
      description: The side whose offer of a draw stands, from `state`.
    autoDrawParam:
      name: auto_draw
      in: query
      schema: {type: boolean}
      description: True if absent. False makes a third repetition or fifty moves end the game only when claimed, by `offer=draw`.
    eventParam:
      name: event
      in: query
      schema: {type: string, maxLength: 128}
      description: For the PGN's `Event` tag.
    gameDateParam:
      name: date
      in: query
      schema: {type: string}
      description: For the PGN's `Date` tag, as `2027-03-01`, or as PGN has it, with `??` for what is not known.
    tokenParam:
      name: token
      in: query
      schema: {type: string}
      description: >-
        A whole game or puzzle, from a link or from a sealed `state`. Other parameters add to it, unless it is sealed:
        then only `move`, `offer`, `resign` and `seat` change it, and what would rewrite it is refused.
    seatParam:
      name: seat
      in: query
      schema: {type: string}
      description: >-
        In a sealed game, a secret of the player's own choosing. The first one seen takes `colour`, and the next the
        free side. Acting for a side then needs its seat, and two people must both have one.
    sealedParam:
      name: sealed
      in: query
      schema: {type: boolean}
      description: >-
        True starts a game or puzzle that only the server can change. It is for `/new` and `/puzzle`, on a server that
        has a secret. Any other answers 400, with `sealed` as its `field`.
    playParam:
      name: play
      in: query
      schema: {type: string}
      description: Lichess's name for the moves so far, such as `e2e4,e7e5`.
    ratingsParam:
      name: ratings
      in: query
      schema: {type: string}
      description: >-
        Keep the games of these rating groups, with commas between them. The groups begin at 0, 1000, 1200, 1400, 1600,
        1800, 2000, 2200 and 2500, and go by the mean of the two players. It beats `elo`.
    speedsParam:
      name: speeds
      in: query
      schema: {type: string}
      description: >-
        Keep the games of these speeds, with commas between them: `ultraBullet`, `bullet`, `blitz`, `rapid`, `classical`
        or `correspondence`.
    sinceParam:
      name: since
      in: query
      schema: {type: string}
      description: As on Lichess. The counts have no dates, so it only gets a warning.
    untilParam:
      name: until
      in: query
      schema: {type: string}
      description: As on Lichess. The counts have no dates, so it only gets a warning.
    historyParam:
      name: history
      in: query
      schema: {type: boolean}
      description: As on Lichess. The counts have no dates, so it only gets a warning.
    topGamesParam:
      name: topgames
      in: query
      schema: {type: integer}
      description: As on Lichess. No games are kept, so more than 0 only gets a warning.
    recentGamesParam:
      name: recentgames
      in: query
      schema: {type: integer}
      description: As on Lichess. No games are kept, so more than 0 only gets a warning.
    squareParam:
      name: square
      in: query
      schema: {type: string, pattern: "^[a-hA-H][1-8]$"}
      description: List only the moves of the piece on this square.
    treeDepthParam:
      name: depth
      in: query
      schema: {type: integer, minimum: 1, maximum: 2, default: 1}
      description: With 2, each move holds the replies to it. To look further, ask again with any move's `fen`.
    linesParam:
      name: lines
      in: query
      schema: {type: integer, minimum: 1, maximum: 10}
      description: How many different first moves to give lines for. If absent 1, or one for each move in `only`.
    searchDepthParam:
      name: depth
      in: query
      schema: {type: integer, minimum: 1, maximum: 64}
      description: Stop at this depth, in half-moves. No search goes past 10 million nodes.
    nodesParam:
      name: nodes
      in: query
      schema: {type: integer, minimum: 1, maximum: 10000000}
      description: >-
        Stop after this many positions, though the first half-move may take 1,024, and one more for each legal move. With
        no limit of any sort, 450,000.
    onlyParam:
      name: only
      in: query
      schema: {type: string, maxLength: 2000}
      description: Analyse just these moves, such as `e4,d4`. Each gets a line, up to ten, unless `lines` asks for fewer.
    timeMsParam:
      name: time_ms
      in: query
      schema: {type: integer, minimum: 1, maximum: 5000}
      description: Stop within this time. Such an answer does not repeat exactly, and is not cached.
    sizeParam:
      name: size
      in: query
      schema: {type: integer, minimum: 64, maximum: 2048, default: 480}
      description: The width in pixels.
    orientationParam:
      name: orientation
      in: query
      schema: {$ref: "#/components/schemas/Side"}
      description: The side at the bottom. If absent `colour`; or else White in a picture, and the side to move in `board`.
    coordinatesParam:
      name: coordinates
      in: query
      schema: {type: boolean, default: true}
      description: Whether to letter the files and number the ranks.
    lightParam:
      name: light
      in: query
      schema: {type: string}
      description: >-
        The colour of the light squares as three or six hex digits; `efdcb9` if absent. In a URL, leave out the `#` or
        write it `%23`.
    darkParam:
      name: dark
      in: query
      schema: {type: string}
      description: The colour of the dark squares, in the same form; `b48663` if absent.
    arrowsParam:
      name: arrows
      in: query
      schema: {type: string}
      description: Up to 64 arrows, such as `e2e4,g1f3`. `e4e4` rings a square. In a GIF they mark the last frame.
    highlightParam:
      name: highlight
      in: query
      schema: {type: string}
      description: Squares to mark, such as `e4,d5`.
    delayParam:
      name: delay
      in: query
      schema: {type: integer, minimum: 20, maximum: 10000, default: 1000}
      description: >-
        The milliseconds for which each position shows. The last stays three seconds more.
    effortParam:
      name: effort
      in: query
      schema: {$ref: "#/components/schemas/Effort"}
      description: >-
        How hard the coach looks: `quick`, `normal` (the default) or `deep`.
    firstGameParam:
      name: game
      in: query
      schema: {type: integer, minimum: 1, maximum: 1000000}
      description: >-
        The first game to list, counting from 1. One answer holds up to 1,000, and warns if more follow.
    puzzleEloParam:
      name: elo
      in: query
      schema: {type: integer, minimum: 600, maximum: 2600}
      description: >-
        Pick a puzzle of about this rating.
    puzzleSeedParam:
      name: seed
      in: query
      schema: {type: integer, format: int64, minimum: 0, maximum: 4294967295}
      description: >-
        Pick a puzzle by this number, not by the day.
    solutionParam:
      name: solution
      in: query
      schema: {type: string}
      description: >-
        With `fen`, the moves that solve the puzzle, with the replies between them: `Nc7+,Kd7,Nxa8`.
    dateParam:
      name: date
      in: query
      schema: {type: string, format: date}
      description: >-
        The UTC day whose puzzle is wanted; today if absent.
    themeParam:
      name: theme
      in: query
      schema: {type: string}
      description: >-
        Pick a puzzle with this theme, such as `fork`, `mate_in_2` or `endgame`. Lichess's spellings, such as
        `backRankMate`, work too.

  requestBodies:
    NewGameBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/NewGameRequest"}
          example: {opening: Najdorf, name: Sam, level: 3}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/NewGameRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    GameBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/GameRequest"}
          example: {moves: [e4, e5], move: Nf3, name: Sam, level: 3}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/GameRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    MovesBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/MovesRequest"}
          example: {moves: [e4, e5], square: g1}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/MovesRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    ExplorerBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ExplorerRequest"}
          example: {moves: [e4, c5], elo: 1500}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/ExplorerRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 c5 *
    TablebaseBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/TablebaseRequest"}
          example: {fen: 7K/8/k1P5/7p/8/8/8/8 w - - 0 1}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/TablebaseRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: '[FEN "7K/8/k1P5/7p/8/8/8/8 w - - 0 1"] 1. Kg7 *'
    AnalysisBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/AnalysisRequest"}
          example: {moves: [e4, e5], lines: 3}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/AnalysisRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    PictureBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/PictureRequest"}
          example: {moves: [e4, e5], arrows: g1f3, size: 320}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/PictureRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    CoachBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/CoachRequest"}
          example: {moves: [e4, e5, Qh5, Nc6, Bc4, Nf6], effort: quick}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/CoachRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    GIFBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/GIFRequest"}
          example: {moves: [e4, e5, Nf3], white: Ann, black: Bo, delay: 700}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/GIFRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    GamesBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form; or a PGN, which stands for `pgn`.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/GamesRequest"}
          example: {pgn: "1. e4 e5 1-0\n\n1. d4 d5 0-1"}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/GamesRequest"}
        application/x-chess-pgn:
          schema: {type: string}
          example: 1. e4 e5 2. Nf3 Nc6 *
    PuzzleBody:
      description: >-
        The parameters of the query, under the same names, as JSON or a form.
        The body wins where both give a value.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/PuzzleRequest"}
          example: {elo: 1200, theme: fork}
        application/x-www-form-urlencoded:
          schema: {$ref: "#/components/schemas/PuzzleRequest"}

  headers:
    ETag:
      description: Send it back as `If-None-Match` to get 304. Absent from answers that depend on the moment.
      schema: {type: string}
    Cache-Control:
      description: "`public, max-age=3600`; `private` on a server that requires a key; or `no-store` if the answer depends on the moment."
      required: true
      schema: {type: string}
    RateLimit:
      description: Tokens left and seconds until there are more, as in `"default";r=99;t=1`. Absent if there is no limit.
      schema: {type: string}
    RateLimit-Policy:
      description: The size of the bucket and the seconds it takes to fill, as in `"default";q=100;w=5`.
      schema: {type: string}
    Retry-After:
      description: The seconds to wait before sending the same request again.
      required: true
      schema: {type: integer, minimum: 1}
    DChess-Warning:
      description: With PGN and pictures, which have no `warnings`, one quoted warning in each of up to five headers.
      schema: {type: string}

  responses:
    GameAnswer:
      description: The game. As text it is the board, the moves just made, the message and, on the last line, `links.game`.
      headers: &answerHeaders
        ETag: {$ref: "#/components/headers/ETag"}
        Cache-Control: {$ref: "#/components/headers/Cache-Control"}
        RateLimit: {$ref: "#/components/headers/RateLimit"}
        RateLimit-Policy: {$ref: "#/components/headers/RateLimit-Policy"}
        DChess-Warning: {$ref: "#/components/headers/DChess-Warning"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Game"}
          example:
            fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
            bitboard: 1000ef00-42-24-81-8-10-ef001000000000-4200000000000000-2400000000000000-8100000000000000-800000000000000-1000000000000000-8100000000000081-0-2
            board: "8 ♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜\n…"
            turn: white
            status: ongoing
            result: "*"
            game_over: false
            message: Black plays e5. Your move, Sam.
            move: {san: e4, uci: e2e4, from: e2, to: e4, piece: pawn, fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1}
            reply: {san: e5, uci: e7e5, from: e7, to: e5, piece: pawn, fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2}
            legal_moves: [{san: Nf3, uci: g1f3}, {san: Bc4, uci: f1c4}]
            history: [{san: e4, uci: e2e4}, {san: e5, uci: e7e5}]
            ply: 2
            captures: {white: [], black: []}
            opening: {eco: C20, name: King's Pawn Game}
            state: {moves: "e2e4,e7e5", name: Sam, colour: white, level: 1, seed: 7}
            links:
              game: /game?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7
              undo: /game?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7&ply=0
              pgn: /game?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7&format=pgn
              image: /board.svg?fen=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR%20b%20KQkq%20-%200%201&moves=e7e5&orientation=white
              png: /board.png?fen=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR%20b%20KQkq%20-%200%201&moves=e7e5&orientation=white
              gif: /game.gif?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7
              review: /review?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7
              play: /play?moves=e2e4,e7e5&name=Sam&colour=white&level=1&seed=7
        text/plain:
          schema: {type: string}
        application/x-chess-pgn:
          schema:
            type: string
            description: The game up to `ply`. A `pgn` sent in the same request keeps its tags, result, comments and variations.
    MovesAnswer:
      description: The legal moves. As text, their SAN.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/LegalMoves"}
          example:
            fen: 4k3/8/8/8/8/8/8/4K2R w K - 0 1
            moves:
              - {san: O-O, uci: e1g1, from: e1, to: g1, piece: king, castle: kingside, fen: 4k3/8/8/8/8/8/8/5RK1 b - - 1 1}
              - {san: Rh8+, uci: h1h8, from: h1, to: h8, piece: rook, check: true, fen: 4k2R/8/8/8/8/8/8/4K3 b - - 1 1}
        text/plain:
          schema: {type: string}
    AnalysisAnswer:
      description: >-
        The analysis. A position with no legal move has no `best`, and its `lines` is empty. With
        `Accept: text/event-stream`, each `progress` event holds the analysis so far, and a `result` event the answer;
        or, if it fails once begun, an `error` event holds the Problem.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Analysis"}
          example:
            fen: 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1
            turn: white
            status: ongoing
            best: {san: Ra8#, uci: a1a8}
            depth: 8
            nodes: 1200
            lines: [{mate: 1, win_chance: 1, moves: [{san: Ra8#, uci: a1a8}]}]
        text/plain:
          schema: {type: string}
        text/event-stream:
          schema: {type: string}
    ReviewAnswer:
      description: >-
        The review. With `Accept: text/event-stream`, each `progress` event holds `done` and `total`, and a `result`
        event the answer; or, if it fails once begun, an `error` event holds the Problem.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Review"}
          example:
            accuracy: {white: 100, black: 12.5}
            summary:
              white: {judgements: {}, labels: {}, causes: {}, motifs: {}, accuracy: {}, turning_points: [], key_moments: []}
              black:
                judgements: {best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 1}
                labels: {}
                causes: {loses_material: 1}
                motifs: {fork: 1}
                accuracy: {endgame: 12.5}
                turning_points: [1]
                key_moments: [1]
            moves:
              - ply: 1
                san: h6
                uci: h7h6
                cp: 310
                win_chance: 0.76
                best: {san: Kd7, uci: e8d7}
                judgement: blunder
                comment: h6 allows Nc7+, a fork of the king and the rook on a8.
                line: [{san: Kd7, uci: e8d7}]
                fen: r3k3/p7/7p/3N4/8/8/P6P/4K3 w - - 0 2
                loss: 0.58
                phase: endgame
                cause: loses_material
                refutation: [{san: Nc7+, uci: d5c7}, {san: Kd7, uci: e8d7}, {san: Nxa8, uci: c7a8}]
                motifs: [{name: fork, squares: [c7, e8, a8]}]
        text/plain:
          schema: {type: string}
        application/x-chess-pgn:
          schema: {type: string}
        text/event-stream:
          schema: {type: string}
    ExplanationAnswer:
      description: The position in facts and words.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Explanation"}
        text/plain:
          schema: {type: string}
    PuzzleAnswer:
      description: The puzzle as it now stands.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Puzzle"}
        text/plain:
          schema: {type: string}
    GamesAnswer:
      description: The games.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Games"}
        text/plain:
          schema: {type: string}
    LevelsAnswer:
      description: The levels, weakest first.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Levels"}
        text/plain:
          schema: {type: string}
    ExplorerAnswer:
      description: The counts. As text, a table with a line for each move.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Explorer"}
        text/plain:
          schema: {type: string}
    TablebaseAnswer:
      description: The result, and that of each move. As text, a line for each that is known.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Tablebase"}
        text/plain:
          schema: {type: string}
    OpeningsAnswer:
      description: The openings that fit, which may be none.
      headers: *answerHeaders
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Openings"}
          example:
            openings:
              - {eco: B10, name: Caro-Kann Defense, moves: "e4,c6", fen: rnbqkbnr/pp1ppppp/2p5/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2}
        text/plain:
          schema: {type: string}
    SVGAnswer:
      description: The picture.
      headers: *answerHeaders
      content:
        image/svg+xml: {}
    PNGAnswer:
      description: The picture.
      headers: *answerHeaders
      content:
        image/png: {}
    GIFAnswer:
      description: The animation.
      headers: *answerHeaders
      content:
        image/gif: {}
    Page:
      description: A web page.
      content:
        text/html: {}
    NotModified:
      description: The answer is the one that `If-None-Match` names.
    Unreadable:
      description: "`invalid_request`, `invalid_position`, `invalid_pgn`, `invalid_move` or `invalid_token`: something could not be read."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: /docs#invalid_request
            title: Invalid request
            status: 400
            code: invalid_request
            field: colour
            detail: colour must be white, black or random, but it is "green".
        text/plain:
          schema: {type: string}
    AgainstTheRules:
      description: "`illegal_move`, `ambiguous_move` or `game_over`: the move was understood, but cannot be played."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: /docs#ambiguous_move
            title: Ambiguous move
            status: 422
            code: ambiguous_move
            field: move
            detail: Two knights can go to d2. Say which one.
            suggestions: [Nbd2, Nfd2]
        text/plain:
          schema: {type: string}
    TooLarge:
      description: "`too_large`: the body, the URL, the game or its variations pass a limit."
      content: &problemContent
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
        text/plain:
          schema: {type: string}
    Unauthorized:
      description: "`unauthorized`: the API key is unknown, or the server needs one."
      content: *problemContent
    Forbidden:
      description: "`sealed`: a parameter would rewrite a sealed game. `wrong_seat`: that side is someone else's."
      content: *problemContent
    RateLimited:
      description: "`rate_limited`: this address, key or user has too few tokens left."
      headers:
        Retry-After: {$ref: "#/components/headers/Retry-After"}
        RateLimit: {$ref: "#/components/headers/RateLimit"}
        RateLimit-Policy: {$ref: "#/components/headers/RateLimit-Policy"}
      content: *problemContent
    Internal:
      description: "`internal`: a fault in the server."
      content: *problemContent
    Busy:
      description: "`busy`: the server has no room for this much work, so many bytes or another connection just now."
      headers:
        Retry-After: {$ref: "#/components/headers/Retry-After"}
      content: *problemContent

  schemas:
    Side:
      type: string
      enum: [white, black]
    Seat:
      type: string
      enum: [white, black, random]
    Style:
      type: string
      enum: [unicode, ascii, ansi]
    Effort:
      type: string
      enum: [quick, normal, deep]
    Offer:
      type: string
      enum: [draw]
    Piece:
      type: string
      enum: [pawn, knight, bishop, rook, queen, king]
    Square:
      type: string
      pattern: "^[a-h][1-8]$"
    Format:
      type: string
      enum: [json, text, pgn]
    Warnings:
      description: What was dropped or assumed, in sentences. Absent if nothing was.
      type: array
      minItems: 1
      items: {type: string}
    MoveList:
      description: The moves so far, in one string or one to an item.
      type: [string, array]
      items: {type: string}
    GameDescription:
      description: Each member is optional, and is described, with its default, under the query parameter of the same name.
      type: object
      properties:
        fen: {type: string}
        bitboard: {type: string}
        pgn: {type: string}
        game: {type: integer, minimum: 1, maximum: 1000000}
        variant: {type: string}
        number: {type: integer, minimum: 0, maximum: 959}
        turn: {$ref: "#/components/schemas/Side"}
        moves: {$ref: "#/components/schemas/MoveList"}
        move: {type: string}
        language: {type: string}
        name: {type: string, maxLength: 64}
        white: {type: string, maxLength: 64}
        black: {type: string, maxLength: 64}
        colour: {$ref: "#/components/schemas/Seat"}
        level: {type: integer, minimum: 0, maximum: 10}
        elo: {type: integer, minimum: 600, maximum: 2600}
        seed: {type: integer, format: int64, minimum: 0, maximum: 4294967295}
        render: {type: boolean}
        style: {$ref: "#/components/schemas/Style"}
        ply: {type: integer, minimum: 0, maximum: 2000}
        resign: {$ref: "#/components/schemas/Side"}
        draw: {type: boolean}
        clock: {type: string}
        white_ms: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
        black_ms: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
        clock_at: {type: integer, format: int64, minimum: 0}
        offered: {$ref: "#/components/schemas/Side"}
        auto_draw: {type: boolean}
        event: {type: string, maxLength: 128}
        date: {type: string}
        token: {type: string}
        seat: {type: string}
        format: {$ref: "#/components/schemas/Format"}
    GameRequest:
      allOf:
        - $ref: "#/components/schemas/GameDescription"
        - type: object
          properties:
            fields: {type: string}
            offer: {$ref: "#/components/schemas/Offer"}
            sealed: {type: boolean}
            orientation: {$ref: "#/components/schemas/Side"}
    NewGameRequest:
      allOf:
        - $ref: "#/components/schemas/GameRequest"
        - type: object
          properties:
            opening: {type: string, maxLength: 200}
    MovesRequest:
      allOf:
        - $ref: "#/components/schemas/GameDescription"
        - type: object
          properties:
            fields: {type: string}
            square: {type: string, pattern: "^[a-hA-H][1-8]$"}
            depth: {type: integer, minimum: 1, maximum: 2}
    ExplorerRequest:
      allOf:
        - $ref: "#/components/schemas/GameDescription"
        - type: object
          properties:
            fields: {type: string}
            play: {type: string}
            ratings: {type: string}
            speeds: {type: string}
            since: {type: string}
            until: {type: string}
            history: {type: boolean}
            topgames: {type: integer}
            recentgames: {type: integer}
    TablebaseRequest:
      allOf:
        - $ref: "#/components/schemas/GameDescription"
        - type: object
          properties:
            fields: {type: string}
    AnalysisRequest:
      allOf:
        - $ref: "#/components/schemas/GameDescription"
        - type: object
          properties:
            fields: {type: string}
            lines: {type: integer, minimum: 1, maximum: 10}
            depth: {type: integer, minimum: 1, maximum: 64}
            nodes: {type: integer, minimum: 1, maximum: 10000000}
            time_ms: {type: integer, minimum: 1, maximum: 5000}
            only: {type: [string, array], items: {type: string}, maxLength: 2000}
    PictureRequest:
      allOf:
        - $ref: "#/components/schemas/GameDescription"
        - type: object
          properties:
            size: {type: integer, minimum: 64, maximum: 2048}
            orientation: {$ref: "#/components/schemas/Side"}
            coordinates: {type: boolean}
            light: {type: string}
            dark: {type: string}
            arrows: {type: string}
            highlight: {type: string}
    GIFRequest:
      allOf:
        - $ref: "#/components/schemas/PictureRequest"
        - type: object
          properties:
            delay: {type: integer, minimum: 20, maximum: 10000}
    CoachRequest:
      allOf:
        - $ref: "#/components/schemas/GameDescription"
        - type: object
          properties:
            fields: {type: string}
            effort: {$ref: "#/components/schemas/Effort"}
    GamesRequest:
      type: object
      properties:
        pgn: {type: string}
        game: {type: integer, minimum: 1, maximum: 1000000}
        variant: {type: string}
        language: {type: string}
        format: {$ref: "#/components/schemas/Format"}
        fields: {type: string}
    PuzzleRequest:
      type: object
      properties:
        fen: {type: string}
        variant: {type: string}
        move: {type: string}
        language: {type: string}
        elo: {type: integer, minimum: 600, maximum: 2600}
        seed: {type: integer, format: int64, minimum: 0, maximum: 4294967295}
        style: {$ref: "#/components/schemas/Style"}
        format: {$ref: "#/components/schemas/Format"}
        fields: {type: string}
        solution: {$ref: "#/components/schemas/MoveList"}
        date: {type: string, format: date}
        theme: {type: string}
        token: {type: string}
        seat: {type: string}
        sealed: {type: boolean}

    Game:
      type: object
      required: [fen, bitboard, turn, status, result, game_over, message, legal_moves, history, ply, captures, state, links]
      properties:
        fen: {type: string, description: The position shown. It names an en passant square only if the capture is legal.}
        bitboard: {type: string, description: "The same position, as the `bitboard` parameter takes it."}
        board:
          type: string
          description: The board as text, facing the player, or the side to move if there is neither an AI nor a `colour`.
        bitboards:
          type: object
          description: In place of `board`, with `render=false`.
          required: [white, black]
          properties:
            white: {$ref: "#/components/schemas/Army"}
            black: {$ref: "#/components/schemas/Army"}
        turn: {$ref: "#/components/schemas/Side"}
        status: {$ref: "#/components/schemas/Status"}
        result: {$ref: "#/components/schemas/Result"}
        game_over: {type: boolean}
        message: {type: string, description: "What happened, for people. It may hold names, so show it as text, not as markup."}
        warnings: {$ref: "#/components/schemas/Warnings"}
        move: {$ref: "#/components/schemas/Move", description: "The player's move, if this request made one."}
        reply: {$ref: "#/components/schemas/Move", description: "The AI's move, if this request made one."}
        offer:
          type: string
          enum: [accepted, declined, pending]
          description: What became of an offer of a draw. Only one between two people can be `pending`.
        can_claim: {type: boolean, description: "With `auto_draw=false`, true while `offer=draw` would claim a draw."}
        legal_moves:
          type: array
          description: Empty once the game is over.
          items: {$ref: "#/components/schemas/MoveName"}
        history:
          type: array
          description: The moves up to `ply`.
          items: {$ref: "#/components/schemas/MoveName"}
        ply: {type: integer, minimum: 0, description: The half-moves from the start to the position shown.}
        captures:
          type: object
          description: The pieces that each side has taken, earliest first.
          required: [white, black]
          properties:
            white: {type: array, items: {$ref: "#/components/schemas/Piece"}}
            black: {type: array, items: {$ref: "#/components/schemas/Piece"}}
        opening: {$ref: "#/components/schemas/Opening"}
        checks:
          type: object
          description: In three-check, the checks that each side has given.
          required: [white, black]
          properties:
            white: {type: integer, minimum: 0, maximum: 3}
            black: {type: integer, minimum: 0, maximum: 3}
        clock:
          type: object
          description: With a clock, the time left at the moment of this answer.
          required: [white_ms, black_ms, increment_ms]
          properties:
            white_ms: {type: integer, format: int64, minimum: 0}
            black_ms: {type: integer, format: int64, minimum: 0}
            increment_ms: {type: integer, format: int64, minimum: 0}
            delay_ms: {type: integer, format: int64, minimum: 0, description: "With a delay, what is left of it for the side to move."}
        tags:
          type: object
          description: The tags of the `pgn` in this request.
          additionalProperties: {type: string}
        sealed: {$ref: "#/components/schemas/Sealed"}
        state: {$ref: "#/components/schemas/State"}
        links: {$ref: "#/components/schemas/Links"}
    Sealed:
      type: object
      description: Present only if the server vouches for this game or puzzle.
      required: [id]
      properties:
        id: {type: string, description: "Random, and the same in every token of one game."}
        seat: {$ref: "#/components/schemas/Side", description: "The caller's side, if `seat` was sent and has one."}
        start: {type: string, description: "The FEN that a game started from, unless that is the usual start, or that of a puzzle of the caller's own."}
        state:
          $ref: "#/components/schemas/State"
          description: A game's terms and moves, without `seed`. Sent in place of the token, it gives an open copy.
    Result:
      type: string
      enum: ["*", 1-0, 0-1, 1/2-1/2]
      x-enum-varnames: [Undecided, WhiteWins, BlackWins, Drawn]
    Opening:
      type: object
      description: The latest position of the game that has a name. Absent if none has.
      required: [eco, name]
      properties:
        eco: {type: string, pattern: "^[A-E][0-9]{2}$"}
        name: {type: string}
    Status:
      type: string
      description: >-
        How the game stands. All but `ongoing` and `check` end it. Checkmate outranks a variant's own goal, and
        either outranks a draw. `timeout` is a draw if the side with time left could never mate. More values may be added.
      enum: [ongoing, check, checkmate, three_checks, king_of_the_hill, resigned, timeout, stalemate, insufficient_material,
        dead_position, threefold_repetition, fifty_moves, fivefold_repetition, seventy_five_moves, agreed_draw]
    Army:
      type: object
      description: One side's pieces, each kind as 16 hexadecimal digits in which bit 0 is a1.
      required: [pawns, knights, bishops, rooks, queens, king]
      properties:
        pawns: {$ref: "#/components/schemas/Word"}
        knights: {$ref: "#/components/schemas/Word"}
        bishops: {$ref: "#/components/schemas/Word"}
        rooks: {$ref: "#/components/schemas/Word"}
        queens: {$ref: "#/components/schemas/Word"}
        king: {$ref: "#/components/schemas/Word"}
    Word:
      type: string
      pattern: "^[0-9a-f]{16}$"
    State:
      type: object
      description: >-
        The parameters that bring this game back. Keep it whole, and send it with the next `move`. A sealed game's has
        only `token`; any other has `level` and `seed`.
      properties:
        token: {type: string}
        variant: {type: string, description: Absent for standard chess.}
        fen: {type: string, description: Where `moves` starts from. Absent for the usual start.}
        moves: {type: string, description: "All the moves in UCI, undone ones too. Absent if there are none."}
        language: {type: string}
        name: {type: string}
        white: {type: string}
        black: {type: string}
        colour: {$ref: "#/components/schemas/Side"}
        level: {type: integer, description: "With `elo`, the nearest level."}
        elo: {type: integer}
        seed: {type: integer, format: int64}
        ply: {type: integer, description: Present while moves are undone.}
        clock: {type: string}
        white_ms: {type: integer, format: int64}
        black_ms: {type: integer, format: int64}
        clock_at: {type: integer, format: int64}
        resign: {$ref: "#/components/schemas/Side"}
        draw: {type: boolean, description: The draw was agreed or claimed.}
        offered: {$ref: "#/components/schemas/Side"}
        auto_draw: {type: boolean}
        event: {type: string}
        date: {type: string}
    Links:
      type: object
      description: >-
        They start with `/`, unless the server has a public URL. Parameters may be appended to any of them. `gif`,
        `review` and `play` hold a `token` where they would otherwise pass 400 characters. A sealed game has no `undo`.
      required: [game, pgn, image, png, gif, review, play]
      properties:
        game: {type: string, description: "This game: `state` as a URL."}
        undo:
          type: string
          description: Back to the player's last turn (one half-move at level 0), without any resignation or agreed draw. Absent if there is none.
        redo: {type: string, description: Forward again. Absent unless moves are undone.}
        pgn: {type: string, description: This game as PGN.}
        image: {type: string, description: "A picture of the position, as SVG."}
        png: {type: string, description: "The same as PNG, which chats show."}
        gif: {type: string, description: The game so far as an animation.}
        review: {type: string, description: A review of this game.}
        play: {type: string, description: This game on the web board.}
    MoveName:
      type: object
      required: [san, uci]
      properties:
        san: {type: string}
        uci: {type: string, description: In Chess960 castling is written as the king taking its own rook.}
    Move:
      type: object
      required: [san, uci, from, to, piece, fen]
      properties:
        san: {type: string}
        uci: {type: string}
        from: {$ref: "#/components/schemas/Square"}
        to: {$ref: "#/components/schemas/Square", description: "Where the piece lands; in castling, the king."}
        piece: {$ref: "#/components/schemas/Piece"}
        captured: {$ref: "#/components/schemas/Piece"}
        promotion: {$ref: "#/components/schemas/Piece"}
        castle: {type: string, enum: [kingside, queenside]}
        en_passant: {type: boolean, description: Present only if true.}
        check: {type: boolean, description: Present only if true.}
        fen: {type: string, description: The position after the move.}
        chance:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: From `/moves` with `elo`, how often a person of that rating plays it. Those of all legal moves add up to 1.
        moves:
          type: array
          description: The replies to this move, from `/moves` with `depth=2`.
          items: {$ref: "#/components/schemas/Move"}
    LegalMoves:
      type: object
      required: [fen, moves]
      properties:
        fen: {type: string}
        moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
        warnings: {$ref: "#/components/schemas/Warnings"}

    Analysis:
      type: object
      required: [fen, turn, status, depth, nodes, lines]
      properties:
        fen: {type: string}
        turn: {$ref: "#/components/schemas/Side"}
        status: {$ref: "#/components/schemas/Status"}
        result: {$ref: "#/components/schemas/Result", description: Present if the game is over.}
        exact:
          type: object
          description: For a position in the endgame tables, the result of perfect play, minding the fifty-move rule. It is for the position, whatever `only` says.
          required: [result]
          properties:
            result: {$ref: "#/components/schemas/Result"}
            mate: {type: integer, description: "As in a Line, if it is known."}
        best: {$ref: "#/components/schemas/MoveName"}
        depth: {type: integer, description: "How far the search looked, in half-moves."}
        nodes: {type: integer, description: The positions that it visited.}
        lines: {type: array, description: Best first., items: {$ref: "#/components/schemas/Line"}}
        warnings: {$ref: "#/components/schemas/Warnings"}
    Line:
      type: object
      description: It has either `cp` or `mate`. Scores are always White's.
      required: [win_chance, moves]
      properties:
        cp: {type: integer, description: White's advantage in hundredths of a pawn.}
        mate: {type: integer, description: "The moves until mate, below zero if it is Black who mates."}
        win_chance: {$ref: "#/components/schemas/WinChance"}
        moves: {type: array, minItems: 1, items: {$ref: "#/components/schemas/MoveName"}}
    WinChance:
      type: number
      format: double
      description: White's prospects, from 0 (lost) through 0.5 (level) to 1 (won).
      minimum: 0
      maximum: 1
    Review:
      type: object
      required: [accuracy, summary, moves]
      properties:
        accuracy:
          type: object
          required: [white, black]
          properties:
            white: {type: number, format: double, minimum: 0, maximum: 100}
            black: {type: number, format: double, minimum: 0, maximum: 100}
        opening: {$ref: "#/components/schemas/Opening"}
        summary:
          type: object
          required: [white, black]
          properties:
            white: {$ref: "#/components/schemas/Summary"}
            black: {$ref: "#/components/schemas/Summary"}
        moves: {type: array, items: {$ref: "#/components/schemas/ReviewedMove"}}
        warnings: {$ref: "#/components/schemas/Warnings"}
    Summary:
      type: object
      description: One side's moves, added up.
      required: [judgements, labels, causes, motifs, accuracy, turning_points, key_moments]
      properties:
        judgements: {$ref: "#/components/schemas/Counts"}
        labels: {$ref: "#/components/schemas/Counts"}
        causes: {$ref: "#/components/schemas/Counts"}
        motifs: {$ref: "#/components/schemas/Counts", description: The tactics that it allowed or missed.}
        accuracy:
          type: object
          description: From 0 to 100, by each phase that it played in.
          additionalProperties: {type: number, format: double}
        turning_points:
          type: array
          description: The `ply` of its worst few mistakes among those that changed who stood better.
          items: {type: integer}
        key_moments:
          type: array
          description: The `ply` of its few mistakes that cost most and were easiest to avoid, the first to learn from first.
          items: {type: integer}
    Counts:
      type: object
      description: How many moves there were of each kind.
      additionalProperties: {type: integer}
    ReviewedMove:
      type: object
      description: It has either `cp` or `mate`, which is White's score once the move has been made.
      required: [ply, san, uci, win_chance, best, judgement, fen, loss, phase]
      properties:
        ply: {type: integer, minimum: 1}
        san: {type: string}
        uci: {type: string}
        cp: {type: integer}
        mate: {type: integer, description: "As in a Line, and 0 for the move that wins the game."}
        win_chance: {$ref: "#/components/schemas/WinChance"}
        best: {$ref: "#/components/schemas/MoveName"}
        judgement: {type: string, enum: [best, good, inaccuracy, mistake, blunder]}
        comment: {type: string, description: "For a fault, a sentence on what is wrong with it."}
        line: {type: array, description: The better line., items: {$ref: "#/components/schemas/MoveName"}}
        fen: {type: string, description: The position after the move.}
        loss: {type: number, format: double, minimum: 0, maximum: 1, description: The winning chance that it gave away.}
        phase: {type: string, enum: [opening, middlegame, endgame]}
        label:
          type: string
          description: >-
            `great` is the only good move and not an obvious one, `brilliant` a sound sacrifice, and `miss` a failure to
            punish a mistake.
          enum: [book, forced, great, brilliant, miss]
        cause:
          type: string
          description: For a fault, its kind.
          enum: [allows_mate, misses_mate, loses_material, misses_material, allows_draw, position]
        refutation: {type: array, description: "For a fault, the line that punishes it.", items: {$ref: "#/components/schemas/MoveName"}}
        motifs: {type: array, description: The tactics that it allows or misses., items: {$ref: "#/components/schemas/Motif"}}
        puzzle: {type: string, description: "A link to `/puzzle`, if the better move is the only good one."}
        hint: {type: string, description: "For a fault, why it fails, without naming the better move."}
        best_chance:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: >-
            For a fault, how often a person of the mover's rating finds the better move. The rating is `elo`, else the
            PGN's, else 1500.
        seconds: {type: number, format: double, minimum: 0, description: "The time spent on it, by the PGN's clock comments."}
        clock_ms: {type: integer, format: int64, minimum: 0, description: "The mover's time left after it, by the same."}
    Motif:
      type: object
      required: [name, squares]
      properties:
        name: {$ref: "#/components/schemas/MotifName"}
        squares: {type: array, items: {$ref: "#/components/schemas/Square"}}
    MotifName:
      type: string
      enum: [hanging_piece, fork, pin, skewer, discovered_attack, double_check, trapped_piece, removing_the_defender,
        deflection, promotion, sacrifice, back_rank_mate, smothered_mate, mate]

    Explanation:
      type: object
      required: [fen, turn, status, summary, material, pieces, ideas]
      properties:
        fen: {type: string}
        turn: {$ref: "#/components/schemas/Side"}
        status: {$ref: "#/components/schemas/Status"}
        summary: {type: string, description: A few short sentences.}
        material:
          type: object
          description: Each side's, where a pawn is 1 and a queen 9.
          required: [white, black]
          properties:
            white: {type: integer}
            black: {type: integer}
        pieces: {type: array, description: Every piece on the board., items: {$ref: "#/components/schemas/PlacedPiece"}}
        threat: {$ref: "#/components/schemas/Idea", description: "What the other side would do with a free move, if that gains something."}
        best: {$ref: "#/components/schemas/Idea", description: Absent once the game is over.}
        ideas:
          type: array
          description: The pawn structures or standard endings that the position plainly is.
          items: {$ref: "#/components/schemas/Plan"}
        last_move: {$ref: "#/components/schemas/ReviewedMove", description: "The move that led here, if one did."}
        warnings: {$ref: "#/components/schemas/Warnings"}
    PlacedPiece:
      type: object
      description: "`attackers` and `defenders` are the pieces that bear on its square directly, pinned or not."
      required: [square, colour, piece, attackers, defenders, hanging]
      properties:
        square: {$ref: "#/components/schemas/Square"}
        colour: {$ref: "#/components/schemas/Side"}
        piece: {$ref: "#/components/schemas/Piece"}
        attackers: {type: array, items: {$ref: "#/components/schemas/Square"}}
        defenders: {type: array, items: {$ref: "#/components/schemas/Square"}}
        hanging: {type: boolean, description: Whether taking it wins material on its square.}
        poisoned: {type: boolean, description: "There and true if it hangs, but to take it is a mistake."}
        pinned_by: {$ref: "#/components/schemas/Square", description: "Where the piece stands that pins it to its king, if one does."}
    Plan:
      type: object
      required: [name, squares, comment]
      properties:
        name: {type: string, description: "Such as `isolated_queen_pawn` or `lucena`. More may be added."}
        squares: {type: array, description: Where the men stand that make it., items: {$ref: "#/components/schemas/Square"}}
        comment: {type: string, description: The plan in a sentence.}
    Idea:
      type: object
      description: A line of play and its reason. It has either `cp` or `mate`, as a Line does.
      required: [moves, win_chance, motifs, comment]
      properties:
        moves: {type: array, minItems: 1, items: {$ref: "#/components/schemas/MoveName"}}
        cp: {type: integer}
        mate: {type: integer}
        win_chance: {$ref: "#/components/schemas/WinChance"}
        motifs: {type: array, items: {$ref: "#/components/schemas/Motif"}}
        comment: {type: string}
    Puzzle:
      type: object
      required: [fen, board, turn, rating, themes, all_themes, outcome, message, legal_moves, available_themes, state, links]
      properties:
        fen: {type: string}
        board: {type: string, description: "The board as text, facing the solver."}
        turn: {$ref: "#/components/schemas/Side"}
        rating: {type: integer, description: "How hard it is, on the scale of Lichess's puzzles."}
        themes:
          type: array
          description: The motifs of the solution, each a `MotifName`, the main one first; and any other `theme` that was asked for.
          items: {type: string}
        all_themes: {type: array, description: "The motifs, and other themes such as `mate_in_2` and `endgame`.", items: {type: string}}
        available_themes: {type: array, description: Every `theme` that this server has a puzzle for., items: {type: string}}
        outcome: {type: string, enum: [unsolved, solved, wrong]}
        message: {type: string}
        warnings: {$ref: "#/components/schemas/Warnings"}
        move: {$ref: "#/components/schemas/Move", description: "The move that was tried, right or wrong."}
        reply: {$ref: "#/components/schemas/Move", description: "The answer to a right move, if the puzzle goes on."}
        refutation: {type: array, description: The line that answers a wrong move., items: {$ref: "#/components/schemas/MoveName"}}
        legal_moves: {type: array, description: Empty once it is solved., items: {$ref: "#/components/schemas/MoveName"}}
        sealed: {$ref: "#/components/schemas/Sealed"}
        wrong_tries: {type: integer, description: "In a sealed puzzle, the wrong moves so far."}
        state:
          type: object
          description: What is left of the puzzle. A wrong move, or the last right one, leaves it as it was. A sealed puzzle's has only `token`.
          properties:
            token: {type: string}
            variant: {type: string}
            fen: {type: string}
            solution: {type: string}
            language: {type: string}
        links:
          type: object
          required: [puzzle, image, png, play]
          properties:
            puzzle: {type: string, description: "`state` as a URL, with a `token` that hides the solution."}
            image: {type: string, description: "A picture of the position, as SVG."}
            png: {type: string}
            play: {type: string, description: This puzzle on the web board.}
    Explorer:
      type: object
      required: [white, draws, black, opening, moves, topGames, recentGames]
      properties:
        white: &whiteWins {type: integer, format: int64, description: The games that White won.}
        draws: &draws {type: integer, format: int64}
        black: &blackWins {type: integer, format: int64, description: The games that Black won.}
        opening:
          type: [object, "null"]
          description: The latest position of the game that has a name.
          required: [eco, name]
          properties: &openingProperties
            eco: {type: string}
            name: {type: string}
        moves:
          type: array
          items: {$ref: "#/components/schemas/ExplorerMove"}
        topGames: &noGames {type: array, maxItems: 0, items: {type: object}, description: Always empty.}
        recentGames: *noGames
        warnings: {$ref: "#/components/schemas/Warnings"}
    ExplorerMove:
      type: object
      required: [uci, san, white, draws, black, averageRating, game, opening]
      properties:
        uci: {type: string, description: "Castling is the king taking its rook, such as `e1h1`."}
        san: {type: string}
        white: *whiteWins
        draws: *draws
        black: *blackWins
        averageRating: {type: [integer, "null"], description: Of those who played the move. Null if none had a rating.}
        game: {type: [object, "null"], description: Always null.}
        opening:
          type: [object, "null"]
          description: The name of the position that the move leads to.
          required: [eco, name]
          properties: *openingProperties
    Tablebase:
      type: object
      description: Distances are in half-moves, below zero for the loser, 0 in a draw, and null where not known.
      required: [category, dtz, precise_dtz, dtm, checkmate, stalemate, insufficient_material, moves]
      properties:
        category: &category
          type: string
          enum: [win, cursed-win, draw, blessed-loss, loss, unknown]
          description: For the side to move. The fifty-move rule draws a cursed win and a blessed loss.
        dtz: &dtz
          type: [integer, "null"]
          description: The distance to a capture, a pawn move or mate. A Syzygy table may give one less than the truth.
        precise_dtz: &preciseDtz {type: [integer, "null"], description: "The same, where it is sure to be exact."}
        dtm: &dtm {type: [integer, "null"], description: The distance to mate.}
        checkmate: {type: boolean}
        stalemate: {type: boolean}
        insufficient_material: {type: boolean}
        moves: {type: array, items: {$ref: "#/components/schemas/TablebaseMove"}, description: "Every legal move, best first."}
        warnings: {$ref: "#/components/schemas/Warnings"}
    TablebaseMove:
      type: object
      description: A move, and the position after it, where the other side is to move. So `loss` marks a move that wins.
      required: [uci, san, zeroing, category, dtz, precise_dtz, dtm, checkmate, stalemate, insufficient_material]
      properties:
        uci: {type: string}
        san: {type: string}
        zeroing: {type: boolean, description: It is a capture or a pawn move.}
        category: *category
        dtz: *dtz
        precise_dtz: *preciseDtz
        dtm: *dtm
        checkmate: {type: boolean}
        stalemate: {type: boolean}
        insufficient_material: {type: boolean}
    Openings:
      type: object
      required: [openings]
      properties:
        openings: {type: array, items: {$ref: "#/components/schemas/OpeningLine"}}
        warnings: {$ref: "#/components/schemas/Warnings"}
    OpeningLine:
      type: object
      required: [eco, name, moves, fen]
      properties:
        eco: {type: string, pattern: "^[A-E][0-9]{2}$"}
        name: {type: string}
        moves: {type: string, description: "The moves in SAN, joined by commas, as the parameter `moves` takes them."}
        fen: {type: string}

    Levels:
      type: object
      required: [levels]
      properties:
        levels: {type: array, items: {$ref: "#/components/schemas/Level"}}
        warnings: {$ref: "#/components/schemas/Warnings"}
    Level:
      type: object
      required: [level, description]
      properties:
        level: {type: integer, minimum: 1, maximum: 10}
        elo: {type: integer, description: The Lichess rating that it plays like. Absent above the human range.}
        description: {type: string}
    Games:
      type: object
      required: [games]
      properties:
        games: {type: array, items: {$ref: "#/components/schemas/ListedGame"}}
        warnings: {$ref: "#/components/schemas/Warnings"}
    ListedGame:
      type: object
      description: It has either `plies` and `state`, or `error`.
      required: [game, tags]
      properties:
        game: {type: integer, minimum: 1, description: Its place in the file.}
        tags: {type: object, additionalProperties: {type: string}}
        plies: {type: integer, minimum: 0, description: The half-moves of its main line.}
        opening: {$ref: "#/components/schemas/Opening"}
        state: {$ref: "#/components/schemas/State", description: "Its main line and players, with no AI."}
        error: {$ref: "#/components/schemas/Problem"}
        warnings: {$ref: "#/components/schemas/Warnings"}

    Problem:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, description: The place in `/docs` that describes `code`.}
        title: {type: string}
        status: {type: integer, description: The HTTP status.}
        code:
          type: string
          description: What sort of refusal this is. More values may be added.
          enum: [invalid_request, invalid_position, invalid_pgn, invalid_move, invalid_token, illegal_move, ambiguous_move,
            game_over, unauthorized, sealed, wrong_seat, not_found, method_not_allowed, too_large, rate_limited, internal, busy]
        reason:
          type: string
          description: For `illegal_move`, the first of these rules that it breaks. `wrong_turn` is also for a move sent on the AI's turn. More values may be added.
          enum: [no_piece, wrong_turn, own_piece, bad_geometry, path_blocked, pawn_no_capture, bad_promotion,
            leaves_king_in_check, castling_no_rights, castling_blocked, castling_in_check, castling_through_check,
            no_such_move]
        field: {type: string, description: "The parameter at fault, if one is."}
        ply: {type: integer, minimum: 1, description: "For a fault inside `moves`, which half-move of the game it is."}
        detail: {type: string, description: "What was wrong and what would work, for people. Its wording may change."}
        suggestions:
          type: array
          description: Legal moves in SAN. For `ambiguous_move`, those that the text could mean.
          items: {type: string}
        warnings: {$ref: "#/components/schemas/Warnings"}
    Greeting:
      type: object
      required: [message, version, links]
      properties:
        message: {type: string}
        version: {type: string}
        links:
          type: object
          required: [new, play, docs, openapi]
          properties:
            new: {type: string}
            play: {type: string}
            docs: {type: string}
            openapi: {type: string}
    HealthReport:
      type: object
      required: [status, version]
      properties:
        status: {type: string, const: ok}
        version: {type: string}
