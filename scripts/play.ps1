#!/usr/bin/env pwsh
#Requires -Version 5.1

<#
.SYNOPSIS
Play chess against a DChess server. The game is saved after every move.

.DESCRIPTION
Type moves, such as e4 or Nf3, or help for the commands. The next run resumes the game.
DCHESS_KEY holds your API key, if you have one. NO_COLOR turns colours off.

.PARAMETER Server
The server (DCHESS_URL, or http://127.0.0.1:8080).
.PARAMETER Game
The saved game (DCHESS_GAME, or in your state folder).
.PARAMETER Name
What to call you.
.PARAMETER Colour
white or black.
.PARAMETER Level
1 (gentle) to 10 (merciless), or 0 for two players.
.PARAMETER Elo
Play someone of this rating, 600 to 2600.
.PARAMETER Variant
standard, chess960, three-check or king-of-the-hill.
.PARAMETER Clock
Such as 5m+3s, 5md5 (a delay) or 3days (for each move).
.PARAMETER Fen
Start a new game from this position.
.PARAMETER Pgn
Start a new game where the one in this file ends.
.PARAMETER New
Start a new game, and keep a copy of the saved one.
.PARAMETER Friend
Start a new game to play with a friend by link.
.PARAMETER Link
Open the game in a link, such as one that a friend sent.
.PARAMETER History
Print the moves of the saved game.
.PARAMETER Help
Print this.
.PARAMETER InputObject
Moves and commands from the pipeline.

.EXAMPLE
./play.ps1 -Name Sam -Level 3 -Colour black
#>

# One file, so that it can be copied anywhere, and in ASCII, as Windows PowerShell
# reads a script as ANSI. play.sh is its twin: they print the same words and share
# the saved game. The settings are strings because the server judges them.
[CmdletBinding(PositionalBinding = $false)]
param(
    [Alias('Url')] [string] $Server,
    [string] $Game,
    [string] $Name,
    [Alias('Color')] [string] $Colour,
    [string] $Level,
    [string] $Elo,
    [string] $Variant,
    [string] $Clock,
    [string] $Fen,
    [string] $Pgn,
    [switch] $New,
    [switch] $Friend,
    [string] $Link,
    [switch] $History,
    [Alias('h')] [switch] $Help,
    [Parameter(ValueFromPipeline = $true)] [string] $InputObject
)

Set-StrictMode -Version 1
$ErrorActionPreference = 'Stop'

$Settings = 'name', 'colour', 'level', 'elo', 'variant', 'clock'
$GameFields = 'board,turn,status,game_over,message,ply,captures,opening,checks,clock,offer,sealed,state,links'
$MaxTries = 5
$MaxWaitSeconds = 30
$TimeoutSeconds = 60
$MaxTyped = 200
$Width = 78
$Failed = 1
$BadUsage = 2
$Utf8 = [Text.UTF8Encoding]::new($false)
$Commands = @'
Type a move, such as e4, Nf3, O-O, e8=Q or g1f3, or a command:
  undo, redo   take a move back, or play it again
  hint         ask for a good move and its reason; in a puzzle, which piece moves
  threat       ask what your opponent threatens
  why          judge your last move; "why Nxe5" judges one before you play it
  moves        list the legal moves; "moves g1" lists those of one piece
  board, flip  show the board and the clocks again, or from the other side
  eval         ask who stands better
  history      list the moves so far
  pgn, fen     print the game as PGN, or the position as FEN
  review       judge every move so far
  draw         offer a draw, or accept one
  resign       give up
  puzzle       solve the puzzle of the day, then others; try "puzzle fork 1200"
  solution     give up on a puzzle, and see its moves
  friend       play a friend by link; try "friend colour=black clock=3days"
  new          start again; "new level=3 colour=black" changes the settings
  quit         leave; the next run resumes the game
Paste a link to open its game.
'@

$Run = @{
    Options  = ''     # the settings asked for, as a query, until a game has them
    Answer   = $null  # the latest Game from the server
    Query    = ''     # the query of its link
    Terms    = ''     # the query of the game in the clear, even if it is sealed
    Side     = ''     # in a game by link, the player's side or none
    Seat     = ''     # and their secret, if it is sealed
    Rejected = ''     # the query of a link that did not follow from the saved game
    Saved    = ''     # the text of the file, if it holds this game
    Paused   = $false # whether the time since the last move is forgiven
    Facing   = ''     # the side at the bottom, once the board has been flipped
    Style    = 'unicode'
    Puzzle   = ''     # the query of the one being solved
    Moves    = ''     # its solution
    Puzzles  = 0      # how many have been set
    Reader   = $null  # piped input
    Client   = $null
}

# ---- Text

# Control characters go, so that nobody's text can drive the terminal.
function Format-Plain([string] $Text) { $Text -creplace '[\x00-\x09\x0B-\x1F\x7F]' }

function Write-Line([string] $Text) { Write-Host (Format-Plain $Text) }

function Write-ErrorLine([string] $Text) {
    if ([Console]::IsErrorRedirected) { [Console]::Error.WriteLine((Format-Plain $Text)) } else { Write-Line $Text }
}

function Format-Side([string] $Side) { if ($Side -ceq 'white') { 'White' } else { 'Black' } }

# Kind is Refused (by a server that works), Unavailable or Usage.
function New-Error([string] $Kind, [string] $Text) {
    $exception = [ApplicationException]::new($Text)
    $exception.Data['Kind'] = $Kind
    $exception
}

# ---- Queries

function Get-Field([string] $Query, [string] $Key) {
    if ("&$Query" -match ".*&$Key=([^&]*)") { $Matches[1] } else { '' }
}

# Empty text removes the parameter.
function Set-Field([string] $Query, [string] $Key, [string] $Text) {
    $rest = ("&$Query" -replace "&$Key=[^&]*").TrimStart('&')
    if ($Text) { "$rest&$Key=" + [Uri]::EscapeDataString($Text) } else { $rest }
}

# A link gives only its query: its host may be one that we cannot reach.
function Split-Link([string] $Text) {
    if ($Text -match '^[^?\s]*/(game|play|puzzle)\?([^#\s]+)#?(\S*) *$') { @{ Route = $Matches[1]; Query = $Matches[2]; Notes = "$($Matches[3])" } }
}

function Get-LinkQuery([string] $Text) { [string] (Split-Link $Text).Query }

# ---- The server

# Unlike Invoke-WebRequest, HttpClient behaves the same in 5.1 and 7.
function New-Client {
    if ($PSVersionTable.PSEdition -cne 'Core') {
        Add-Type -AssemblyName System.Net.Http
        $protocols = [Net.ServicePointManager]::SecurityProtocol
        if ([int] $protocols -ne 0) { # 0 leaves the choice to Windows
            [Net.ServicePointManager]::SecurityProtocol = $protocols -bor [Net.SecurityProtocolType]::Tls12
        }
    }
    $handler = [Net.Http.HttpClientHandler]::new()
    $handler.AllowAutoRedirect = $false # a redirected POST would lose its game
    $client = [Net.Http.HttpClient]::new($handler)
    $client.Timeout = [TimeSpan]::FromSeconds($TimeoutSeconds)
    $client.DefaultRequestHeaders.ExpectContinue = $false
    $client.DefaultRequestHeaders.ConnectionClose = $true # it would go stale while the player thinks
    if ($env:DCHESS_KEY) {
        $null = $client.DefaultRequestHeaders.TryAddWithoutValidation('Authorization', 'Bearer ' + ($env:DCHESS_KEY -replace '\s'))
    }
    $client
}

function Send-Form([string] $Route, [string] $Form) {
    try {
        $content = [Net.Http.StringContent]::new($Form, $Utf8, 'application/x-www-form-urlencoded')
        $task = $Run.Client.PostAsync("$Server/$Route", $content)
        while (-not $task.Wait(100)) { } # in slices, so that Ctrl-C is heard
    } catch {
        throw (New-Error Unavailable ("Cannot reach the DChess server at $Server. Set DCHESS_URL to another, or start one:`n" +
                "  dchess                 if it is installed`n  go run ./cmd/dchess    in its source folder"))
    }
    $response = $task.Result
    @{
        Status = [int] $response.StatusCode
        Type   = [string] $response.Content.Headers.ContentType.MediaType
        Wait   = $response.Headers.RetryAfter.Delta.TotalSeconds
        Body   = $Utf8.GetString($response.Content.ReadAsByteArrayAsync().Result).TrimEnd("`n")
    }
}

function Invoke-Route([string] $Route, [string] $Query, [string] $Format) {
    for ($try = 1; ; $try++) {
        if ($Run.Paused -and -not $Run.Side) { $Query = Set-Field $Query clock_at '' }
        $response = Send-Form $Route "$($Query.TrimStart('&'))&format=$Format"
        if ($response.Status -notin 429, 503) { return Read-Answer $response $Format }
        $Run.Paused = $true # the wait is not the player's thinking
        $wait = if ($null -eq $response.Wait) { $try } else { [int] $response.Wait }
        if ($try -eq $MaxTries -or $wait -gt $MaxWaitSeconds) {
            throw (New-Error Unavailable "The server is too busy (HTTP $($response.Status)). Try again later.")
        }
        Write-ErrorLine "The server is busy. Trying again in $wait s..."
        Start-Sleep -Seconds $wait
    }
}

function New-BadAnswerError([int] $Status) {
    New-Error Unavailable "$Server does not answer like a DChess server (HTTP $Status)."
}

function Read-Json([hashtable] $Response) {
    try { ConvertFrom-Json -InputObject $Response.Body } catch { throw (New-BadAnswerError $Response.Status) }
}

function Read-Answer([hashtable] $Response, [string] $Format) {
    switch -Regex ("${Format}:$($Response.Status):$($Response.Type)") {
        '^json:200:application/json$' { return Read-Json $Response }
        '^(text:200:text/plain|pgn:200:.*pgn)$' { return $Response.Body }
        ':(400|403|413|422):.*problem\+json$' {
            $problem = Read-Json $Response
            $text = [string] $problem.detail
            if ($problem.suggestions) { $text += "`nTry: " + ($problem.suggestions -join ', ') }
            throw (New-Error Refused $text)
        }
        '^text:(400|422):text/plain$' { throw (New-Error Refused $Response.Body) }
        ':401:' { throw (New-Error Unavailable 'The server wants an API key that it knows. Put yours in DCHESS_KEY.') }
        ':5..:' { throw (New-Error Unavailable "The server has a fault (HTTP $($Response.Status)). Try again later.") }
    }
    throw (New-BadAnswerError $Response.Status)
}

# Receive-Game makes the answer the current game.
function Receive-Game([string] $Route, [string] $Query) {
    $answer = Invoke-Route $Route "$(Set-Field $Query seat $Run.Seat)&render=true&orientation=$($Run.Facing)&fields=$GameFields&style=$($Run.Style)" json
    $own = Get-LinkQuery $answer.links.game
    if (-not $own) { throw (New-BadAnswerError 200) }
    $Run.Answer = $answer
    $Run.Query = $Run.Terms = $own
    $Run.Paused = $false
    $Run.Puzzle = ''
    if ($answer.sealed) {
        $Run.Terms = ($answer.sealed.state.PSObject.Properties | ForEach-Object { Set-Field '' $_.Name $_.Value }) -join ''
        $Run.Side = if ($answer.sealed.seat) { $answer.sealed.seat } else { 'none' }
    }
}

function Get-GameId([psobject] $Answer) { if ($Answer.sealed) { $Answer.sealed.id } else { Get-Field (Get-LinkQuery $Answer.links.game) seed } }

# Get-Progress gives the moves, and then any offer of a draw or the end. A fallen
# flag is no end, as the friend may have moved in time.
function Get-Progress([psobject] $Answer) {
    $moves = if ($Answer.sealed) { $Answer.sealed.state.moves } else { Get-Field (Get-LinkQuery $Answer.links.game) moves }
    $last = if ($Answer.game_over -and $Answer.status -cne 'timeout') { 'end' } elseif ($Answer.offer -ceq 'pending') { 'offer' }
    "$moves,$last".TrimStart(',')
}

# Test-Following tells whether one progress can come of another.
function Test-Following([string] $Later, [string] $Earlier) { $Later -ceq $Earlier -or $Later -clike "$($Earlier -creplace 'offer$')?*" }

# ---- The saved game: one line, its link. A game by link has the player's own notes after a "#".

function Get-SaveLine {
    if (-not $Run.Side) { return "/game?$($Run.Query)" }
    Set-Field "/game?$($Run.Query)#id=$(Get-GameId $Run.Answer)&progress=$(Get-Progress $Run.Answer)&side=$($Run.Side)" seat $Run.Seat
}

function Get-SavePath {
    $path = $Game, $env:DCHESS_GAME | Where-Object { $_ } | Select-Object -First 1
    if (-not $path) {
        $folder = $env:XDG_STATE_HOME, $env:LOCALAPPDATA, [IO.Path]::Combine($HOME, '.local', 'state') |
            Where-Object { $_ } | Select-Object -First 1
        $path = [IO.Path]::Combine($folder, 'dchess', 'game')
    }
    # .NET has a working folder of its own, which is not PowerShell's.
    $path = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($path)
    $mode = (Get-Item -LiteralPath $path -Force -ErrorAction Ignore).UnixMode # tells a device from a file
    if ([IO.Directory]::Exists($path) -or $mode -cmatch '^[bcps]') {
        throw (New-Error Usage "The game cannot be saved in $path, which is not a file.")
    }
    $path
}

function Read-Save([string] $Path = $Save) {
    if (-not [IO.File]::Exists($Path)) { return '' }
    ([IO.File]::ReadAllText($Path) -creplace '[\x00\r]').TrimEnd("`n")
}

# Get-LastSeen gives the saved game if it has that id, and otherwise the last copy that has.
function Get-LastSeen([string] $Id) {
    $folder, $file = [IO.Path]::GetDirectoryName($Save), [IO.Path]::GetFileName($Save)
    $copies = @(if ([IO.Directory]::Exists($folder)) { [IO.Directory]::GetFiles($folder, "$file.*") -match '\.[0-9]+$' })
    foreach ($path in @($Save) + @($copies | Sort-Object Length, { $_ } -Descending)) {
        $text = try { Read-Save $path } catch { '' }
        if ($text.Contains("#id=$Id&")) { return $text }
    }
    ''
}

function Test-Saved { [string]::Equals($Run.Saved, (Get-SaveLine)) }

# Copies aside what the file holds, unless that is this game or one not yet begun.
# So neither "new" nor a second terminal can lose a game.
function Backup-OtherGame {
    $text = Read-Save
    $notBegun = '^/game([?&](name|colour|level|elo|variant|clock|seed|white_ms|black_ms)=[^&\s]*)*$'
    if (-not $text -or [string]::Equals($text, $Run.Saved) -or $text -match $notBegun) { return }
    $n = 1
    while (Test-Path -LiteralPath "$Save.$n") { $n++ }
    [IO.File]::Copy($Save, "$Save.$n")
    Write-Line "The earlier game is kept in $Save.$n"
}

function Save-Game {
    $line = Get-SaveLine
    $draft = "$Save.$PID.tmp"
    try {
        $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($Save))
        Backup-OtherGame
        [IO.File]::WriteAllText($draft, "$line`n", $Utf8)
        # Move-Item -Force deletes first, which is not atomic.
        if ([IO.File]::Exists($Save)) { [IO.File]::Replace($draft, $Save, [NullString]::Value) } else { [IO.File]::Move($draft, $Save) }
        $Run.Saved = $line
    } catch {
        Write-ErrorLine "Cannot save the game in $Save. To keep it, copy this line:`n$line"
    } finally {
        if ([IO.File]::Exists($draft)) { Remove-Item -LiteralPath $draft -Force -ErrorAction Ignore }
    }
}

# Import-Game says whether there is a saved game. Time away costs nothing on the clock.
function Import-Game {
    try { $Run.Saved = Read-Save } catch { throw (New-Error Unavailable "Cannot read $Save.") }
    if (-not $Run.Saved) { return $false }
    $parts = Split-Link $Run.Saved
    if (-not $parts -or $parts.Route -eq 'puzzle') { throw (New-BadSaveError 'It does not hold the link of a game.') }
    $Run.Query, $Run.Side, $Run.Seat = $parts.Query, (Get-Field $parts.Notes side), (Get-Field $parts.Notes seat)
    $Run.Paused = $true
    $true
}

function New-BadSaveError([string] $Why) {
    New-Error Unavailable "Cannot resume the game in $Save. $Why`nThe file is untouched. Use -New to keep a copy of it and start afresh."
}

# Use-SavedGame blames the file for a refusal.
function Use-SavedGame([scriptblock] $Request) {
    try { & $Request } catch [ApplicationException] {
        if ($_.Exception.Data['Kind'] -ceq 'Refused') { throw (New-BadSaveError $_.Exception.Message) }
        throw
    }
}

# ---- What the player sees

function Format-Clock([long] $Milliseconds) {
    $left = [TimeSpan]::FromSeconds([Math]::Ceiling($Milliseconds / 1000))
    $form = if ($left.Days) { '{0}d {1}h' } elseif ($left.Hours) { '{1}:{2:00}:{3:00}' } else { '{2}:{3:00}' }
    $form -f $left.Days, $left.Hours, $left.Minutes, $left.Seconds
}

# The board alone may hold the codes for colours.
function Show-Board([string] $Board) { Write-Host "`n$($Board -creplace '[\x00-\x09\x0B-\x1A\x1C-\x1F\x7F]|\x1B(?!\[[0-9;]*m)')`n" }

function Show-Position([psobject] $Answer) {
    if ($Answer.opening) { Write-Line "Opening: $($Answer.opening.name)" }
    foreach ($side in 'white', 'black') {
        if ($Answer.captures.$side) { Write-Line "$(Format-Side $side) has taken: $($Answer.captures.$side -join ', ')" }
    }
    if ($Answer.checks) { Write-Line "Checks: White $($Answer.checks.white), Black $($Answer.checks.black)" }
    if ($Answer.clock) { Write-Line "Clock: White $(Format-Clock $Answer.clock.white_ms), Black $(Format-Clock $Answer.clock.black_ms)" }
    foreach ($warning in $Answer.warnings) { Write-Line "Note: $warning" }
    Write-Line $Answer.message
}

function Show-Game {
    $Run.Rejected = ''
    Save-Game
    Show-Board $Run.Answer.board
    Show-Position $Run.Answer
    if (Test-WithFriend) { Show-Link }
    if ($Run.Answer.game_over) { Write-Line (Get-GameOverWords) }
}

function Get-GameOverWords { if ($Run.Side) { 'Type review, pgn, new or quit.' } else { 'Type review, pgn, undo, new or quit.' } }

function Test-TwoPlayers { (Get-Field $Run.Terms level) -eq '0' }

function Test-OneKeyboard { -not $Run.Side -and (Test-TwoPlayers) }

function Test-WithFriend { $Run.Side -in 'white', 'black' -and (Test-TwoPlayers) }

# Show-Link gives the link to send, if the friend has something to see in it.
function Show-Link {
    $answer, $offered = $Run.Answer, (Get-Field $Run.Terms offered)
    $other = if ($Run.Side -ceq 'black') { 'white' } else { 'black' }
    $share = [string] $answer.links.play
    if ($share.StartsWith('/')) { $share = "$Server$share" }
    if ($offered -ceq $other) { Write-Line 'Type draw to accept it.' }
    if ($answer.game_over) {
        Write-Line "Send this link to your friend:`n$share#for=$other"
    } elseif ($answer.turn -ceq $other -or $offered -ceq $Run.Side) {
        Write-Line "Send this link to your friend, and paste the one that comes back:`n$share#for=$other"
    }
}

function Write-Introduction([string] $Words) {
    $state = if ($Run.Answer.sealed) { $Run.Answer.sealed.state } else { $Run.Answer.state }
    if ($state.variant) { $Words += " of $($state.variant)" }
    $opponent = if ($state.elo) { "a rating of $($state.elo)" } else { "level $($state.level)" }
    if (Test-TwoPlayers) { $opponent = if ($Run.Seat) { 'a friend, sealed by the server' } else { 'a friend, on trust' } }
    $players = if (Test-OneKeyboard) { 'two players' } else { "you are $(Format-Side (Get-OwnSide)) against $opponent" }
    if ($Run.Side -ceq 'none') { $players = 'you have no side in it, and can only watch' }
    Write-Line "${Words}: $players. Type a move, such as e4 or Nf3, or help."
}

# ---- Commands

function Open-Position([string] $Query) {
    Receive-Game game $Query
    Show-Game
}

function Step-Game([string] $Direction) {
    $query = Get-LinkQuery $Run.Answer.links.$Direction
    if ($query -and -not $Run.Side) { Open-Position $query } else { Write-Line "There is nothing to $Direction." }
}

function Assert-Playing {
    if ($Run.Answer.game_over -and -not $Run.Puzzle) { throw (New-Error Refused "The game is over. $(Get-GameOverWords)") }
}

function Assert-NoPuzzle {
    if ($Run.Puzzle) { throw (New-Error Refused 'This is a puzzle. Type board to go back to your game first.') }
}

function Assert-Side { if ($Run.Side -ceq 'none') { throw (New-Error Refused 'You have no side in this game.') } }

# The player's side, or with two players at one keyboard the side to move.
function Get-OwnSide { if ($Run.Side) { $Run.Side } elseif (Test-TwoPlayers) { $Run.Answer.turn } else { $Run.Answer.state.colour } }

function Request-Draw { if (Test-OneKeyboard) { Open-Position "$($Run.Query)&draw=true" } else { Open-Position "$($Run.Query)&offer=draw" } }

function Switch-Board {
    $bottom = $Run.Facing, $Run.Side, $Run.Answer.state.colour, $Run.Answer.turn | Where-Object { $_ -in 'white', 'black' } | Select-Object -First 1
    $Run.Facing = if ($bottom -ceq 'white') { 'black' } else { 'white' }
    Open-Position $Run.Query
}

# The query of the position that was last shown.
function Get-BoardQuery { if ($Run.Puzzle) { $Run.Puzzle } else { $Run.Terms } }

function Get-Hint {
    if ($Run.Puzzle) {
        if (-not $Run.Moves) { throw (New-Error Refused 'This puzzle is sealed, so there is no hint.') }
        $square = $Run.Moves -replace '^(..).*', '$1'
        return "Hint: move your $((Invoke-Route moves (Set-Field $Run.Puzzle square $square) json).moves[0].piece) on $square."
    }
    $best = (Invoke-Route explain "$(Get-BoardQuery)&fields=best" json).best
    "Hint: try $($best.moves[0].san). $($best.comment)"
}

function Show-Solution {
    if (-not $Run.Puzzle) { throw (New-Error Refused 'There is no puzzle to give up on. Type puzzle for one.') }
    $line = (Invoke-Route game "$(Set-Field $Run.Puzzle moves $Run.Moves)&fields=history" json).history
    Write-Line "The solution: $($line.san -join ' ')"
    Stop-Puzzle
}

function Get-Evaluation {
    $line = (Invoke-Route analyse "$(Get-BoardQuery)&fields=lines" json).lines[0]
    $score = [int] $line.mate + [int] $line.cp
    $leader, $size = $(if ($score -lt 0) { 'Black' } else { 'White' }), [Math]::Abs($score)
    if ($line.mate) { return "$leader can mate in $size." }
    if ($size -lt 10) { 'The position is level.' } else { "$leader is ahead by $([Math]::Floor($size / 100)).$([Math]::Floor($size % 100 / 10)) pawns." }
}

function Get-Threat {
    $answer = Invoke-Route explain "$(Get-BoardQuery)&fields=status,threat" json
    if ($answer.status -ceq 'check') { return 'You are in check: that comes first.' }
    if ($answer.threat) { $answer.threat.comment } else { 'Nothing is threatened just now.' }
}

function Show-Verdict([string] $Query) {
    if ((Invoke-Route explain $Query text) -cmatch '(?m)^Last move: (.*)') { Write-Line $Matches[1] }
}

# Show-Why judges that move, or else the player's last and then the position.
function Show-Why([string] $Move) {
    if ($Move) {
        Assert-Playing
        Show-Verdict (Set-Field (Get-BoardQuery) move $Move)
        return
    }
    $last = $Run.Answer.ply
    if (-not (Test-OneKeyboard) -and $Run.Answer.turn -ceq (Get-OwnSide)) { $last-- }
    if (-not $Run.Puzzle -and $last -gt 0) { Show-Verdict "$($Run.Terms)&ply=$last" }
    Write-Line (Invoke-Route explain "$(Get-BoardQuery)&effort=quick&fields=summary" json).summary
}

function Get-MoveList([string] $Square) {
    $text = Invoke-Route moves (Set-Field (Get-BoardQuery) square $Square) text
    ($text.Split("`n")[-1] -creplace "(.{1,$Width})( |`$)", "`$1`n").TrimEnd("`n")
}

# Start-Puzzle sets the day's puzzle the first time, and then others. The filter is a theme, a rating or both.
function Start-Puzzle([string] $Filter) {
    $query = if ($Run.Puzzles) { "seed=$(Get-Random)" } else { '' }
    foreach ($word in $Filter -split '\s+' -ne '') {
        $query = if ($word -match '^[0-9]+$') { Set-Field $query elo $word } else { Set-Field $query theme $word }
    }
    $answer = Step-Puzzle $query
    $Run.Puzzles++
    $Run.Paused = $true
    Write-Line "It is rated $($answer.rating). Type a move, or board to go back to your game."
}

function Step-Puzzle([string] $Query) {
    $answer = Invoke-Route puzzle "$Query&style=$($Run.Style)" json
    if ($answer.links.puzzle -notmatch '^[^?]*\?(.*)') { throw (New-BadAnswerError 200) }
    $Run.Puzzle, $Run.Moves = $Matches[1], [string] $answer.state.solution
    if ($answer.outcome -cne 'wrong') { Show-Board $answer.board }
    Show-Position $answer
    if ($answer.outcome -ceq 'solved') { Stop-Puzzle }
    $answer
}

function Stop-Puzzle {
    $Run.Puzzle = ''
    Write-Line 'Type puzzle for another, or board to go back to your game.'
}

function Send-Move([string] $Move) {
    if ($Run.Puzzle) { $null = Step-Puzzle (Set-Field $Run.Puzzle move $Move); return }
    Assert-Side
    if ((Test-WithFriend) -and $Run.Answer.turn -cne $Run.Side) {
        throw (New-Error Refused "It is $(Format-Side $Run.Answer.turn)'s move. Paste your friend's link when it comes, or type board to see yours again.")
    }
    Open-Position (Set-Field $Run.Query move $Move)
}

# At level 0 the AI cannot add a move of its own.
function Get-GameHistory {
    $query = if ($Run.Query -clike 'token=s*') { $Run.Query } else { "$($Run.Query)&level=0" } # a sealed game has had its reply
    $moves = ((Invoke-Route game $query pgn) -csplit "`n`n", 2)[-1] -creplace '\s\*$'
    if ($moves -ceq '*') { 'No moves yet.' } else { $moves }
}

function New-Seat { [Guid]::NewGuid().ToString('N') }

# Receive-OtherGame is Receive-Game for another game, which may be by link. If it fails, the old one stands.
function Receive-OtherGame([string] $Side, [string] $Seat, [string] $Route, [string] $Query) {
    $old = $Run.Side, $Run.Seat, $Run.Facing
    $Run.Side, $Run.Seat, $Run.Facing = $Side, $Seat, ''
    try { Receive-Game $Route $Query } catch {
        $Run.Side, $Run.Seat, $Run.Facing = $old
        throw
    }
}

# Receive-FriendGame starts a game by link: sealed, or on trust if the server cannot seal it.
function Receive-FriendGame([string] $Query) {
    $Query = "colour=white&$(Set-Field $Query elo '')&level=0"
    try { Receive-OtherGame white (New-Seat) new "$Query&sealed=true"; return } catch [ApplicationException] {
        if ($_.Exception.Data['Kind'] -cne 'Refused') { throw }
    }
    Receive-OtherGame white '' new $Query
    $Run.Side, $player = $Run.Answer.state.colour, $Run.Answer.state.name
    # The name must stay with this side when the friend opens the link.
    if ($player) { Receive-Game game (Set-Field (Set-Field $Run.Query name '') $Run.Side $player) }
}

function Start-Game([string] $Query, [bool] $ByLink) {
    if ($ByLink) { Receive-FriendGame $Query } else { Receive-OtherGame '' '' new $Query }
    $Run.Options = ''
    $Run.Saved = ''
    Write-Introduction 'A new game'
    Show-Game
}

# Start-NextGame starts a game with the options, or else with this game's settings.
function Start-NextGame([string] $Changes, [bool] $WithFriend) {
    $query, $byLink = $Run.Options, $WithFriend
    if (-not $query) {
        $query = ($Settings | ForEach-Object { "$_=$(Get-Field $Run.Terms $_)" }) -join '&'
        if (Test-WithFriend) {
            $query, $byLink = "$query&colour=$($Run.Side)&name=$(Get-Field $Run.Terms $Run.Side)", $true
        } elseif ($byLink) {
            $query = Set-Field $query clock '' # a link takes longer than a move
        }
    }
    foreach ($change in $Changes -split ' +' -ne '') {
        if ($change -notmatch '^(name|colou?r|level|elo|variant|clock)=(.*)$') {
            throw (New-Error Refused 'After new or friend, set name, colour, level, elo, variant or clock, as in: new level=3 colour=black')
        }
        $key, $value = ($Matches[1] -replace 'color', 'colour'), $Matches[2]
        if ($key -in 'level', 'elo') { $query, $byLink = (Set-Field (Set-Field $query level '') elo ''), $WithFriend } # either replaces both
        $query = Set-Field $query $key $value
    }
    Start-Game $query $byLink
}

# Open-Link opens a game. In one that is saved already the player keeps their side, and goes back only by asking twice.
function Open-Link([string] $Text) {
    $parts = Split-Link $Text
    if (-not $parts) { throw (New-Error Refused 'That is not the link of a game.') }
    if ('puzzle' -in $parts.Route, $parts.Notes) { $null = Step-Puzzle $parts.Query; return }
    $sent = Invoke-Route game "$($parts.Query)&fields=status,game_over,offer,sealed,links" json
    $id, $progress = (Get-GameId $sent), (Get-Progress $sent)
    $known = Get-LastSeen $id
    $seen = Get-Field $known progress
    $own = if ($known) { Get-Field $known side } elseif ($parts.Notes -match '^for=(white|black)') { $Matches[1] } else { '' }
    $conflict = if (Test-Following $progress $seen) { '' } elseif (Test-Following $seen $progress) { 'is older than' } else { 'does not follow from' }
    $stay = $conflict -and $parts.Query -cne $Run.Rejected
    $query = if ($stay) { Get-LinkQuery $known } else { $parts.Query }
    if ($sent.sealed) {
        $seat = Get-Field $known seat
        Receive-OtherGame none $(if ($seat) { $seat } else { New-Seat }) game $query
    } else {
        Receive-OtherGame $own '' game "$query&colour=$own"
    }
    if (-not $known -or -not $Run.Saved.Contains("#id=$id&") -or ($conflict -and -not $stay)) { $Run.Saved = '' }
    if (-not $known) { Write-Introduction 'The game in that link' }
    Show-Game
    if (-not $stay) { return }
    $Run.Rejected = $parts.Query
    Write-Line "That link $conflict the game as you last saw it, shown above. To play on from the link instead, paste it again."
}

# Commands ignore case. A move goes as typed: bxc3 is not Bxc3.
function Invoke-Line([string] $Line) {
    $word, $rest = $Line -split '\s+', 2
    switch ($word) {
        '' { }
        { $_ -in 'help', '?' } { Write-Line $Commands }
        'undo' { Step-Game undo }
        'redo' { Step-Game redo }
        'board' { Open-Position $Run.Query }
        'flip' { Assert-NoPuzzle; Switch-Board }
        'why' { Show-Why $rest }
        'puzzle' { Start-Puzzle $rest }
        'history' { Write-Line (Get-GameHistory) }
        'fen' { Write-Line (Invoke-Route moves "$(Get-BoardQuery)&fields=fen" json).fen }
        'eval' { Assert-Playing; Write-Line (Get-Evaluation) }
        'solution' { Show-Solution }
        'friend' { Start-NextGame $rest $true }
        'pgn' { Write-Line (Invoke-Route game $Run.Query pgn) }
        'review' { Write-Line (Invoke-Route review $Run.Query text) }
        'new' { Start-NextGame $rest }
        'moves' { Assert-Playing; Write-Line (Get-MoveList $rest) }
        'hint' { Assert-Playing; Write-Line (Get-Hint) }
        'threat' { Assert-Playing; Write-Line (Get-Threat) }
        'draw' { Assert-NoPuzzle; Assert-Playing; Assert-Side; Request-Draw }
        'resign' { Assert-NoPuzzle; Assert-Playing; Assert-Side; Open-Position (Set-Field $Run.Query resign (Get-OwnSide)) }
        default { Assert-Playing; Send-Move $Line }
    }
}

# ---- The run

# Read-Line gives null at the end of input. Piped lines are echoed, as a terminal would.
function Read-Line {
    $side = if ($Run.Puzzle) { 'Puzzle' } elseif (-not $Run.Answer.game_over) { Format-Side $Run.Answer.turn }
    Write-Host "$side> " -NoNewline
    $line = $null
    if ($Run.Reader) {
        $line = $Run.Reader.ReadLine()
        Write-Line $line
    } else {
        # [Console]::ReadLine would be deaf to Ctrl-C outside Windows.
        try { $line = Read-Host } finally { if ($null -eq $line) { Write-Line '' } }
    }
    $line
}

# Invoke-PromptLoop returns the exit status.
function Invoke-PromptLoop {
    while ($null -ne ($line = Read-Line)) {
        if ($line -match '^\s*(quit|exit)(\s|$)') { break }
        try {
            if ($line -match '^\s*<?([^?\s]*/(game|play|puzzle)\?[^>\s]*)>?\s*$') { Open-Link $Matches[1]; continue }
            if ($line.Length -gt $MaxTyped) { throw (New-Error Refused 'That is too long to be a move or a command.') }
            Invoke-Line $line.Trim()
        } catch [ApplicationException] {
            if ($_.Exception.Data['Kind'] -ceq 'Refused') { Write-Line $_.Exception.Message; continue }
            $Run.Paused = $true
            Write-ErrorLine $_.Exception.Message
            if ($Run.Reader) { return $Failed } # the lines that follow were meant for another position
            Write-Line 'The game stands as it was. Try again, or quit.'
        }
    }
    0
}

# The server spells the options out first, since "b" is "black" and "960" is "chess960".
function Test-GameHasOptions {
    $wanted = Get-LinkQuery (Invoke-Route new "$($Run.Options)&fields=links" json).links.game
    foreach ($key in $Settings) {
        if ((Get-Field $Run.Options $key) -and (Get-Field $wanted $key) -cne (Get-Field $Run.Terms $key)) { return $false }
    }
    $true
}

function Resume-Game {
    if ($Run.Saved.Contains('#for=')) { Use-SavedGame { Open-Link $Run.Saved }; return } # a friend's link, as it came
    Use-SavedGame { Receive-Game game $Run.Query }
    $answer = $Run.Answer
    if ($Run.Options -and (Test-GameHasOptions)) { $Run.Options = '' }
    if ($Run.Options -and ($answer.game_over -or -not ($Run.Side -or $answer.links.undo -or $answer.links.redo))) {
        Start-Game $Run.Options
        return
    }
    # A warning means that part of the file was not understood, so have it kept.
    if ($answer.warnings -and -not (Test-Saved)) { $Run.Saved = '' }
    Write-Introduction 'Back to your game'
    if ($Run.Options) { Write-Line 'It has other settings than you asked for. Type new to start a game with yours.' }
    if ($answer.clock -and -not $answer.game_over -and -not $Run.Side) { Write-Line 'The clocks stand still until the next move.' }
    Show-Game
}

# Get-Start gives the parameters of -Fen and -Pgn. The file goes as bytes, as the server knows every encoding.
function Get-Start {
    $start = Set-Field '' fen $Fen
    if (-not $Pgn) { return $start }
    try {
        $bytes = [IO.File]::ReadAllBytes($ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Pgn))
    } catch {
        throw (New-Error Usage "Cannot read $Pgn.")
    }
    "$start&pgn=" + ([BitConverter]::ToString($bytes) -replace '^(?=.)|-', '%')
}

if ($Help) {
    Get-Help -Name $PSCommandPath -Detailed
    exit 0
}

$Server = $Server, $env:DCHESS_URL, 'http://127.0.0.1:8080' | Where-Object { $_ } | Select-Object -First 1
if (-not $Server.Contains('://')) { $Server = "http://$Server" }
$Server = $Server.TrimEnd('/')
foreach ($key in $Settings) { $Run.Options = Set-Field $Run.Options $key $PSBoundParameters[$key] }

if ($MyInvocation.ExpectingInput) {
    # Naming this variable outright would make pwsh swallow standard input before we start.
    $Run.Reader = [IO.StringReader]::new(@(Get-Variable -Name input -ValueOnly | ForEach-Object { $_ }) -join "`n")
} elseif ([Console]::IsInputRedirected -and $Host.Name -ceq 'ConsoleHost') {
    $Run.Reader = [IO.StreamReader]::new([Console]::OpenStandardInput(), $Utf8)
}

# Where PowerShell strips the colours out, the two sides' pieces would look alike.
$plain = $env:NO_COLOR -or $env:TERM -ceq 'dumb' -or (Get-Variable PSStyle -ValueOnly -ErrorAction Ignore).OutputRendering -eq 'PlainText'
if (-not $plain -and -not [Console]::IsOutputRedirected -and $Host.UI.SupportsVirtualTerminal) { $Run.Style = 'ansi' }

$encoding = [Console]::OutputEncoding
try {
    try { [Console]::OutputEncoding = $Utf8 } catch { $encoding = $null } # the ISE has no console
    $Save = Get-SavePath
    $Run.Client = New-Client
    if ($History) {
        if (-not (Import-Game)) { throw (New-Error Unavailable "There is no saved game in $Save.") }
        Format-Plain (Use-SavedGame { Get-GameHistory })
        exit 0
    }
    $start = Get-Start
    if ($Link) {
        $Run.Saved = try { Read-Save } catch { '' }
        Open-Link $Link
        if (-not $Run.Query) { throw (New-Error Usage 'That is the link of a puzzle. Paste it once a game has begun.') }
    } elseif (-not ($New -or $Friend -or $start) -and (Import-Game)) {
        Resume-Game
    } else {
        Start-Game "$($Run.Options)$start" $Friend
    }
    try { exit (Invoke-PromptLoop) } finally { if (Test-Saved) { Write-Line "Your game is saved in $Save" } }
} catch [ApplicationException] {
    Write-ErrorLine $_.Exception.Message
    if ($_.Exception.Data['Kind'] -ceq 'Unavailable') { exit $Failed } else { exit $BadUsage }
} finally {
    if ($encoding) { [Console]::OutputEncoding = $encoding }
    if ($Run.Client) { $Run.Client.Dispose() }
}
