#!/usr/bin/env bash
# Plays chess against a DChess server, which knows all the rules.
#
# One file, so that it can be copied anywhere: it needs bash 3.2 and curl.
# play.ps1 is its twin. They print the same words and share the saved game.
set -u
shopt -s nocasematch

readonly SETTINGS='name colour level elo variant clock'
readonly MAX_TRIES=5 MAX_WAIT=30 CONNECT_TIMEOUT=10 TIMEOUT=60 # all but the first in seconds
readonly MAX_TYPED=200 WIDTH=78
readonly FAILED=1 BAD_USAGE=2 INTERRUPTED=130 # exit statuses
readonly REFUSED=1 UNAVAILABLE=2              # what ask returns
readonly NL=$'\n' BOM=$'\357\273\277'
readonly GAME_FIELDS=board,turn,status,game_over,message,ply,captures,opening,checks,clock,offer,sealed,links
readonly LINK='^[^?[:space:]]*/(game|play|puzzle)[?]([^#[:space:]]+)#?([^[:space:]]*) *$'

readonly USAGE='Play chess against a DChess server. The game is saved after every move.

Usage: play.sh [OPTION ...]

  --server URL     the server (DCHESS_URL, or http://127.0.0.1:8080)
  --game FILE      the saved game (DCHESS_GAME, or in your state folder)
  --name NAME      what to call you
  --colour SIDE    white or black
  --level N        1 (gentle) to 10 (merciless), or 0 for two players
  --elo N          play someone of this rating, 600 to 2600
  --variant NAME   standard, chess960, three-check or king-of-the-hill
  --clock TIME     such as 5m+3s, 5md5 (a delay) or 3days (for each move)
  --fen FEN        start a new game from this position
  --pgn FILE       start a new game where this one ends
  --new            start a new game, and keep a copy of the saved one
  --friend         start a new game to play with a friend by link
  --link LINK      open the game in a link, such as one that a friend sent
  --history        print the moves of the saved game
  --help           print this

DCHESS_KEY holds your API key, if you have one. NO_COLOR turns colours off.'

readonly HELP='Type a move, such as e4, Nf3, O-O, e8=Q or g1f3, or a command:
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
Paste a link to open its game.'

server=${DCHESS_URL:-http://127.0.0.1:8080}
save=${DCHESS_GAME:-${XDG_STATE_HOME:-${LOCALAPPDATA:-${HOME:-.}/.local/state}}/dchess/game}
options=''                 # the settings asked for, as a query, until a game has them
game='' undo='' redo=''    # the queries of the latest links
terms=''                   # the query of the game in the clear, even if it is sealed
side='' seat=''            # in a game by link: the player's side, or none; their secret, if it is sealed
id='' progress='' share='' # and which game it is; how far it has gone; the link to send
rejected=''                # the query of a link that did not follow from the saved game
turn='' ply='' over=''     # the side to move; the half-moves shown; set once the game has ended
facing=''                  # the side at the bottom, once the board has been flipped
style=unicode
puzzle='' solution=''      # the query of the one being solved; its moves
puzzles=0                  # how many have been set
key_file=''                # holds the header with the API key
paused=''                  # set while the time since the last move is forgiven
saved=''                   # the text of the file, if it holds this game
status='' head='' body=''  # the latest answer
members=''                 # its JSON, flattened
error=''                   # what was wrong with it

# ---- Text

# say drops control characters, so that nobody's text can drive the terminal.
say() { printf '%s\n' "$1" | LC_ALL=C tr -d '\000-\011\013-\037\177'; }

fail() {
	say "$2" >&2
	exit "$1"
}

# found TEXT PATTERN tests, and match prints the first group. Only a pattern in a
# variable means the same to every version of bash.
found() { [[ $1 =~ $2 ]]; }
match() { found "$1" "$2" && printf '%s' "${BASH_REMATCH[1]}"; }

capitalise() {
	case $1 in
	white) echo White ;;
	*) echo Black ;;
	esac
}

wrap() {
	local rest=$1 line
	while [ ${#rest} -gt $WIDTH ]; do
		line=${rest:0:WIDTH+1}
		line=${line% *}
		printf '%s\n' "$line"
		rest=${rest:${#line}+1}
	done
	printf '%s' "$rest"
}

# ---- Queries

encode() {
	local LC_ALL=C text=$1 i code
	found "$text" '^[a-z0-9,-]*$' && printf '%s' "$text" && return
	for ((i = 0; i < ${#text}; i++)); do
		printf -v code %d "'${text:i:1}"
		printf '%%%02X' $((code & 255)) # bash 3.2 gives high bytes a sign
	done
}

field() { match "&$1" ".*&$2=([^&]*)"; }

without() {
	local query="&$1" pattern="^(.*)&$2=[^&]*(.*)\$"
	while [[ $query =~ $pattern ]]; do query=${BASH_REMATCH[1]}${BASH_REMATCH[2]}; done
	printf '%s' "${query#&}"
}

# with QUERY NAME TEXT sets a parameter. Empty text removes it.
with() { printf '%s' "$(without "$1" "$2")${3:+&$2=$(encode "$3")}"; }

# ---- JSON

# flatten turns JSON into a line for each value, with its whole path, such as
# ".captures.white=pawn". A list adds nothing to the path. Texts stay escaped.
flatten() {
	local LC_ALL=C path='' key='' text='' quoted='' between more escaped='(^|[^\\])(\\\\)*\\$'
	while IFS='' read -r -d '"' between || [ -n "$between" ]; do
		if [[ $between == :* ]]; then
			key=${text//[.=]/}
		elif [ -n "$quoted" ]; then
			printf '%s\n' "$path$key=$text"
		fi
		while [ -n "$between" ]; do
			more=${between%%[]\{\}[,:]*}
			[ -z "$more" ] || printf '%s\n' "$path$key=$more" # a number, true or false
			case ${between:${#more}:1} in
			'{') path=$path$key. key='' ;;
			'}') path=${path%.} && key=${path##*.} && path=${path%"$key"} ;;
			esac
			between=${between:${#more}+1}
		done
		IFS='' read -r -d '"' text && quoted=yes
		while [[ $text == *\\ && $text =~ $escaped ]] && IFS='' read -r -d '"' more; do text=$text\"$more; done
	done
}

# unescape keeps no control character but a line end and the codes for colours.
unescape() {
	local rest=$1 pattern='^([^\\]*)\\(u001b[[][0-9;]*m|u....|.)(.*)$'
	while [[ $rest =~ $pattern ]]; do
		printf '%s' "${BASH_REMATCH[1]}"
		case ${BASH_REMATCH[2]} in
		n) echo ;;
		[\"\\/]) printf '%s' "${BASH_REMATCH[2]}" ;;
		u001b?*) printf '\033%s' "${BASH_REMATCH[2]#u001b}" ;;
		esac
		rest=${BASH_REMATCH[3]}
	done
	printf '%s' "$rest"
}

# json PATH [SEPARATOR] prints the values at a path of the latest answer, and fails if there are none.
json() {
	local line count=0
	while IFS='' read -r line; do
		[[ $line == ".$1="* ]] || continue
		[ $((count++)) -eq 0 ] || printf '%s' "${2- }"
		unescape "${line#*=}"
	done <<<"$members"
	[ $count -gt 0 ]
}

# A link gives only its query: its host may be one that we cannot reach.
json_link() { match "$(json "links.$1")" '^[^?]*[?](.*)'; }

# json_query PATH makes a query of the object at that path.
json_query() {
	local line name
	while IFS='' read -r line; do
		name=${line%%=*}
		[[ $name != ".$1."* ]] || printf '&%s=%s' "${name##*.}" "$(encode "$(unescape "${line#*=}")")"
	done <<<"$members"
}

# ---- The server

post() {
	body=$(printf '%s' "$2" | curl --disable --silent --include --globoff --proto =http,https \
		--connect-timeout $CONNECT_TIMEOUT --max-time $TIMEOUT \
		--header Expect: ${key_file:+--header "@$key_file"} --data-binary @- --url "$server/$1") || return
	head=''
	while [[ $body == HTTP/* ]]; do # a proxy may put its own headers first
		head=${body%%$'\r\n\r'*}
		body=${body:${#head}+4}
	done
	status=${head#* } && status=${status:0:3}
	members=''
	[[ $body != '{'* ]] || members=$(printf '%s' "$body" | LC_ALL=C tr -d '\000-\037' | flatten)
}

# The key goes to curl in a private file, since anyone can read a program's arguments.
store_key() {
	[ -n "${DCHESS_KEY-}" ] || return 0
	key_file=$(mktemp) && printf 'Authorization: Bearer %s\n' "${DCHESS_KEY//[[:space:]]/}" >"$key_file"
}

header() { match "$head" "$NL$1: *($2)"; }

# ask ROUTE QUERY FORMAT leaves the answer in body, or else a sentence in error.
ask() {
	local query=$2 try wait
	for ((try = 1; ; try++)); do
		[ -z "$paused" ] || [ -n "$side" ] || query=$(without "$query" clock_at)
		if ! post "$1" "${query#&}&format=$3"; then
			error="Cannot reach the DChess server at $server. Set DCHESS_URL to another, or start one:$NL"
			error="$error  dchess                 if it is installed$NL  go run ./cmd/dchess    in its source folder"
			return $UNAVAILABLE
		fi
		case $status in
		429 | 503) ;;
		*) break ;;
		esac
		paused=yes # the wait is not the player's thinking
		wait=$(header Retry-After '0|[1-9][0-9]{0,8}') || wait=$try
		if [ "$try" -eq $MAX_TRIES ] || [ "$wait" -gt $MAX_WAIT ]; then
			error="The server is too busy (HTTP $status). Try again later."
			return $UNAVAILABLE
		fi
		say "The server is busy. Trying again in $wait s..." >&2
		sleep "$wait"
	done
	check_answer "$3"
}

check_answer() {
	local tries
	case $1:$status:$(header Content-Type '[a-z/+-]*') in
	json:200:application/json | text:200:text/plain | pgn:200:*pgn) return 0 ;;
	*:40[03]:*problem+json | *:413:*problem+json | *:422:*problem+json)
		tries=$(json suggestions ', ')
		error=$(json detail)${tries:+${NL}Try: $tries}
		return $REFUSED
		;;
	text:400:text/plain | text:422:text/plain)
		error=$body
		return $REFUSED
		;;
	*:401:*) error='The server wants an API key that it knows. Put yours in DCHESS_KEY.' ;;
	*:5??:*) error="The server has a fault (HTTP $status). Try again later." ;;
	*) error="$server does not answer like a DChess server (HTTP $status)." ;;
	esac
	return $UNAVAILABLE
}

# fetch ROUTE QUERY LINK asks for a board, and leaves the query of that link in link.
fetch() {
	ask "$1" "$2&style=$style" json || return
	link=$(json_link "$3") && return
	error="$server does not answer like a DChess server (HTTP 200)."
	return $UNAVAILABLE
}

# fetch_game ROUTE QUERY makes the answer the current game.
fetch_game() {
	local link
	fetch "$1" "$2${seat:+&seat=$seat}&render=true&orientation=$facing&fields=$GAME_FIELDS" game || return
	game=$link undo=$(json_link undo) redo=$(json_link redo) paused='' puzzle=''
	turn=$(json turn) ply=$(match "$(json ply)" '^([0-9]{1,4})$')
	if [ "$(json game_over)" = true ]; then over=yes; else over=''; fi
	terms=$game
	[ -n "$side" ] || [[ $game == token=* ]] || return 0
	undo='' redo='' share=$(json links.play)
	if [[ $game == token=* ]]; then terms=$(json_query sealed.state) side=$(json sealed.seat) || side=none; fi
	identify
}

# identify sets id and progress from the latest answer. Progress is the moves, and then any
# offer of a draw or the end. A fallen flag is no end, as the friend may have moved in time.
identify() {
	local state
	state=$(json_link game)
	id=$(json sealed.id || field "$state" seed)
	progress=$(json sealed.state.moves || field "$state" moves) && progress=$progress,
	if [ "$(json game_over)" = true ] && [ "$(json status)" != timeout ]; then
		progress=${progress}end
	elif [ "$(json offer)" = pending ]; then
		progress=${progress}offer
	fi
}

# follows LATER EARLIER tests whether one progress can come of another.
follows() { [[ $1 == "$2" || $1 == "${2%offer}"?* ]]; }

# ---- The saved game: one line, its link. A game by link has the player's own notes after a "#".

save_line() { printf '%s' "/game?$game${side:+#id=$id&progress=$progress&side=$side${seat:+&seat=$seat}}"; }

# Without its NULs, a link that Notepad saved as UTF-16 is ASCII again.
read_save() { [ ! -e "$1" ] || LC_ALL=C tr -d '\000\r' 2>/dev/null <"$1"; }

# read_link TEXT leaves the parts of a link in route, query and notes.
read_link() {
	local LC_ALL=C
	[[ $1 =~ $LINK ]] && route=${BASH_REMATCH[1]} query=${BASH_REMATCH[2]} notes=${BASH_REMATCH[3]}
}

# last_seen ID prints the saved game if it has that id, and otherwise the last copy that has.
last_seen() {
	local file text number latest='' highest=0
	for file in "$save".[0-9]* "$save"; do
		text=$(read_save "$file") number=${file##*.}
		[[ $text == *"#id=$1&"* ]] || continue
		if [ "$file" = "$save" ] || [ "$number" -gt "$highest" ] 2>/dev/null; then latest=$text highest=$number; fi
	done
	printf '%s' "$latest"
}

# keep_other_game copies aside what the file holds, unless that is this game or
# one not yet begun. So neither "new" nor a second terminal can lose a game.
keep_other_game() {
	local text n=1 not_begun='^/game([?&](name|colour|level|elo|variant|clock|seed|white_ms|black_ms)=[^&[:space:]]*)*$'
	text=$(read_save "$save") || return
	if [ -z "$text" ] || [ "$text" = "$saved" ] || [[ $text =~ $not_begun ]]; then return 0; fi
	while [ -e "$save.$n" ]; do n=$((n + 1)); done
	cp -- "$save" "$save.$n" && say "The earlier game is kept in $save.$n"
}

write_save() {
	if [[ $save == */* && ! -d ${save%/*}/ ]]; then mkdir -p -- "${save%/*}" || return; fi
	keep_other_game && printf '%s\n' "$(save_line)" >"$save.$$.tmp" && mv -f -- "$save.$$.tmp" "$save"
}

save_game() {
	if write_save 2>/dev/null; then
		saved=$(save_line)
	else
		say "Cannot save the game in $save. To keep it, copy this line:$NL$(save_line)" >&2
	fi
}

# load_game fails if there is no saved game. Time away costs nothing on the clock.
load_game() {
	saved=$(read_save "$save") || fail $FAILED "Cannot read $save."
	[ -n "$saved" ] || return
	local route query notes
	if ! read_link "$saved" || [ "$route" = puzzle ]; then damaged 'It does not hold the link of a game.'; fi
	side=$(field "$notes" side) seat=$(field "$notes" seat)
	game=$query terms=$query paused=yes
}

damaged() {
	fail $FAILED "Cannot resume the game in $save. $1${NL}The file is untouched. Use --new to keep a copy of it and start afresh."
}

# stop_on STATUS ends the run if the saved game was refused or the server failed.
stop_on() {
	[ "$1" -ne $REFUSED ] || damaged "$error"
	[ "$1" -ne $UNAVAILABLE ] || fail $FAILED "$error"
}

# ---- What the player sees

format_clock() {
	local ms seconds
	ms=$(match "$(json "clock.$1_ms")" '^(0|[1-9][0-9]*)$') && seconds=$(((ms + 999) / 1000)) || return
	if [ $seconds -ge 86400 ]; then
		printf '%dd %dh' $((seconds / 86400)) $((seconds % 86400 / 3600))
	elif [ $seconds -ge 3600 ]; then
		printf '%d:%02d:%02d' $((seconds / 3600)) $((seconds % 3600 / 60)) $((seconds % 60))
	else
		printf '%d:%02d' $((seconds / 60)) $((seconds % 60))
	fi
}

show_board() { printf '\n%s\n\n' "$(json board)"; }

describe_position() {
	local colour text
	text=$(json opening.name) && printf 'Opening: %s\n' "$text"
	for colour in white black; do
		text=$(json captures.$colour ', ') && printf '%s has taken: %s\n' "$(capitalise $colour)" "$text"
	done
	text=$(json checks.white) && echo "Checks: White $text, Black $(json checks.black)"
	text=$(format_clock white) && echo "Clock: White $text, Black $(format_clock black)"
	text=$(json warnings "${NL}Note: ") && printf 'Note: %s\n' "$text"
	json message
}

show_game() {
	rejected=''
	save_game
	show_board
	say "$(describe_position)"
	! with_friend || show_link
	[ -z "$over" ] || say "$(game_over_words)"
}

game_over_words() { if [ -n "$side" ]; then echo 'Type review, pgn, new or quit.'; else echo 'Type review, pgn, undo, new or quit.'; fi; }

two_players() { [ "$(field "$terms" level)" = 0 ]; }
with_friend() { [ -n "$side" ] && [ "$side" != none ] && two_players; }

# show_link gives the link to send, if the friend has something to see in it.
show_link() {
	local offered friend=white
	offered=$(field "$terms" offered)
	[ "$side" = black ] || friend=black
	[[ $share != /* ]] || share=$server$share
	[ "$offered" != $friend ] || say 'Type draw to accept it.'
	[ -n "$over" ] || [ "$turn" = $friend ] || [ "$offered" = "$side" ] || return 0
	say "Send this link to your friend$([ -n "$over" ] || echo ', and paste the one that comes back'):$NL$share#for=$friend"
}

# announce WORDS introduces a game.
announce() {
	local variant elo opponent players='two players'
	variant=$(field "$terms" variant) opponent="level $(field "$terms" level)"
	elo=$(field "$terms" elo) && opponent="a rating of $elo"
	if two_players; then opponent='a friend, on trust'; fi
	if two_players && [ -n "$seat" ]; then opponent='a friend, sealed by the server'; fi
	if [ -n "$side" ] || ! two_players; then players="you are $(capitalise "$(own_side)") against $opponent"; fi
	[ "$side" != none ] || players='you have no side in it, and can only watch'
	say "$1${variant:+ of $variant}: $players. Type a move, such as e4 or Nf3, or help."
}

# ---- Commands. Each returns what ask did.

go_to() { fetch_game game "$1" && show_game; }

step() {
	if [ -n "$2" ]; then go_to "$2"; else say "There is nothing to $1."; fi
}

still_playing() {
	error="The game is over. $(game_over_words)"
	[ -z "$over" ] || [ -n "$puzzle" ] || return $REFUSED
}

no_puzzle() {
	error='This is a puzzle. Type board to go back to your game first.'
	[ -z "$puzzle" ] || return $REFUSED
}

has_side() {
	error='You have no side in this game.'
	[ "$side" != none ] || return $REFUSED
}

own_turn() {
	error="It is $(capitalise "$turn")'s move. Paste your friend's link when it comes, or type board to see yours again."
	! with_friend || [ "$turn" = "$side" ] || return $REFUSED
}

# own_side is the player's, or with two players at one keyboard the side to move.
own_side() { if [ -n "$side" ]; then echo "$side"; elif two_players; then echo "$turn"; else field "$game" colour; fi; }

offer_draw() { if two_players && [ -z "$side" ]; then go_to "$game&draw=true"; else go_to "$game&offer=draw"; fi; }

flip() {
	local bottom=${facing:-${side:-$(field "$game" colour || echo "$turn")}}
	[ "$bottom" != none ] || bottom=$turn
	if [ "$bottom" = white ]; then facing=black; else facing=white; fi
	go_to "$game"
}

# on_board is the query of the position that was last shown.
on_board() { printf '%s' "${puzzle:-$terms}"; }

hint() {
	if [ -n "$puzzle" ]; then
		error='This puzzle is sealed, so there is no hint.'
		[ -n "$solution" ] || return $REFUSED
		ask moves "$(with "$puzzle" square "${solution:0:2}")" json && say "Hint: move your $(match "$(json moves.piece)" '^([a-z]*)') on ${solution:0:2}."
		return
	fi
	ask explain "$(on_board)&fields=best" json || return
	local line
	line=$(json best.moves.san)
	say "Hint: try ${line%% *}. $(json best.comment)"
}

show_solution() {
	error='There is no puzzle to give up on. Type puzzle for one.'
	[ -n "$puzzle" ] || return $REFUSED
	ask game "$(with "$puzzle" moves "$solution")&fields=history" json || return
	say "The solution: $(json history.san)"
	end_puzzle
}

evaluate() {
	local score leader=White
	ask analyse "$(on_board)&fields=lines" json || return
	score=$(match "$(json lines.mate || json lines.cp)" '^(-?[0-9]{1,6})$')
	[[ $score != -* ]] || leader=Black score=${score#-}
	if json lines.mate >/dev/null; then
		say "$leader can mate in $score."
	elif [ "${score:-0}" -lt 10 ]; then
		say 'The position is level.'
	else
		say "$leader is ahead by $((score / 100)).$((score % 100 / 10)) pawns."
	fi
}

threat() {
	ask explain "$(on_board)&fields=status,threat" json || return
	if [ "$(json status)" = check ]; then
		say 'You are in check: that comes first.'
	else
		say "$(json threat.comment || echo 'Nothing is threatened just now.')"
	fi
}

# why [MOVE] judges that move, or else the player's last and then the position.
why() {
	local last=$ply
	if [ -n "$1" ]; then
		still_playing && judge "$(with "$(on_board)" move "$1")"
		return
	fi
	if { [ -n "$side" ] || ! two_players; } && [ "$turn" = "$(own_side)" ]; then last=$((ply - 1)); fi
	if [ -z "$puzzle" ] && [ "$last" -gt 0 ]; then judge "$terms&ply=$last" || return; fi
	ask explain "$(on_board)&effort=quick&fields=summary" json && say "$(json summary)"
}

judge() { ask explain "$1" text && say "$(match "$NL$body" "${NL}Last move: ([^$NL]*)")"; }

list_moves() { ask moves "$(with "$(on_board)" square "$1")" text && say "$(wrap "${body##*"$NL"}")"; }

# set_puzzle [THEME] [RATING] sets the day's puzzle the first time, and then others.
set_puzzle() {
	local query='' word rest=$1
	[ $puzzles -eq 0 ] || query=seed=$RANDOM
	while read -r word rest <<<"$rest" && [ -n "$word" ]; do
		if found "$word" '^[0-9]+$'; then query=$(with "$query" elo "$word"); else query=$(with "$query" theme "$word"); fi
	done
	try_puzzle "$query" || return
	puzzles=$((puzzles + 1)) paused=yes
	say "It is rated $(json rating). Type a move, or board to go back to your game."
}

try_puzzle() {
	local link outcome
	fetch puzzle "$1" puzzle || return
	puzzle=$link solution=$(json state.solution) outcome=$(json outcome)
	[ "$outcome" = wrong ] || show_board
	say "$(describe_position)"
	[ "$outcome" != solved ] || end_puzzle
}

end_puzzle() {
	puzzle=''
	say 'Type puzzle for another, or board to go back to your game.'
}

play_move() {
	if [ -n "$puzzle" ]; then try_puzzle "$(with "$puzzle" move "$1")"; else has_side && own_turn && go_to "$(with "$game" move "$1")"; fi
}

# At level 0 the AI cannot add a move of its own.
list_history() {
	local query=$game
	[[ $game == token=s* ]] || query="$game&level=0" # a sealed game has had its reply
	ask game "$query" pgn || return
	local moves=${body#*"$NL$NL"}
	moves=${moves%[[:space:]]\*}
	[ "$moves" != '*' ] || moves='No moves yet.'
	say "$moves"
}

new_seat() { od -An -N16 -tx1 </dev/urandom | LC_ALL=C tr -d ' \n'; }

# fetch_as SIDE SEAT ROUTE QUERY is fetch_game for another game, which may be by link. If it fails, the old one stands.
fetch_as() {
	local old_side=$side old_seat=$seat old_facing=$facing result
	side=$1 seat=$2 facing=''
	fetch_game "$3" "$4" && return
	result=$? side=$old_side seat=$old_seat facing=$old_facing
	return $result
}

# fetch_friend_game QUERY starts a game by link: sealed, or on trust if the server cannot seal it.
fetch_friend_game() {
	local query name
	query="colour=white&$(without "$1" elo)&level=0"
	fetch_as white "$(new_seat)" new "$query&sealed=true" && return
	[ $? -eq $REFUSED ] || return $UNAVAILABLE
	fetch_as white '' new "$query" || return
	side=$(field "$game" colour)
	# The name must stay with this side when the friend opens the link.
	if name=$(field "$game" name); then game="$(without "$game" name)&$side=$name" && fetch_game game "$game"; fi
}

# start_game QUERY [friend]
start_game() {
	if [ -n "${2-}" ]; then fetch_friend_game "$1"; else fetch_as '' '' new "$1"; fi || return
	options='' saved=''
	announce 'A new game'
	show_game
}

# new_game CHANGES [friend] starts a game with the options, or else with this game's settings.
new_game() {
	local query=$options rest=$1 friend=${2-} name value pattern='^(name|colou?r|level|elo|variant|clock)=([^ ]*) *(.*)$'
	if [ -z "$query" ]; then
		for name in $SETTINGS; do value=$(field "$terms" "$name") && query="$query&$name=$value"; done
		if with_friend; then
			query="$query&colour=$side&name=$(field "$terms" "$side")" friend=yes
		elif [ -n "$friend" ]; then
			query=$(without "$query" clock) # a link takes longer than a move
		fi
	fi
	while [[ $rest =~ $pattern ]]; do
		name=${BASH_REMATCH[1]} value=${BASH_REMATCH[2]} rest=${BASH_REMATCH[3]}
		[[ $name != color ]] || name=colour
		if [[ $name == level || $name == elo ]]; then query=$(without "$(without "$query" level)" elo) friend=${2-}; fi # either replaces both
		query=$(with "$query" "$name" "$value")
	done
	error='After new or friend, set name, colour, level, elo, variant or clock, as in: new level=3 colour=black'
	[ -z "$rest" ] || return $REFUSED
	start_game "$query" "$friend"
}

# open_link TEXT opens a game. In one that is saved already the player keeps their side, and goes back only by asking twice.
open_link() {
	local route query notes own known seen sent sent_id sent_progress conflict=''
	error='That is not the link of a game.'
	read_link "$1" || return $REFUSED
	if [[ $route == puzzle || $notes == puzzle ]]; then
		try_puzzle "$query"
		return
	fi
	ask game "$query&fields=status,game_over,offer,sealed,links" json || return
	read -r sent_id sent_progress <<<"$(identify && printf '%s' "$id $progress")"
	sent=$query known=$(last_seen "$sent_id") own=$(match "$notes" '^for=(white|black)')
	seen=$(field "$known" progress)
	[ -z "$known" ] || own=$(field "$known" side)
	follows "$sent_progress" "$seen" || conflict='does not follow from'
	[ -z "$conflict" ] || ! follows "$seen" "$sent_progress" || conflict='is older than'
	[ -z "$conflict" ] || [ "$sent" = "$rejected" ] || read_link "$known"
	if json sealed.id >/dev/null; then
		fetch_as none "$(field "$known" seat || new_seat)" game "$query" || return
	else
		fetch_as "$own" '' game "$query${own:+&colour=$own}" || return
	fi
	[[ -n $known && $saved == *"#id=$id&"* && (-z $conflict || $query != "$sent") ]] || saved=''
	[ -n "$known" ] || announce 'The game in that link'
	show_game
	[ "$query" != "$sent" ] || return 0
	rejected=$sent
	say "That link $conflict the game as you last saw it, shown above. To play on from the link instead, paste it again."
}

run_command() {
	local word rest
	read -r word rest <<<"$1"
	case $word in
	'') ;;
	help | '?') say "$HELP" ;;
	quit | exit) leave 0 ;;
	undo) step undo "$undo" ;;
	redo) step redo "$redo" ;;
	board) go_to "$game" ;;
	flip) no_puzzle && flip ;;
	why) why "$rest" ;;
	puzzle) set_puzzle "$rest" ;;
	history) list_history ;;
	fen) ask moves "$(on_board)&fields=fen" json && say "$(json fen)" ;;
	eval) still_playing && evaluate ;;
	solution) show_solution ;;
	friend) new_game "$rest" yes ;;
	pgn) ask game "$game" pgn && say "$body" ;;
	review) ask review "$game" text && say "$body" ;;
	new) new_game "$rest" ;;
	moves) still_playing && list_moves "$rest" ;;
	hint) still_playing && hint ;;
	threat) still_playing && threat ;;
	draw) no_puzzle && still_playing && has_side && offer_draw ;;
	resign) no_puzzle && still_playing && has_side && go_to "$game&resign=$(own_side)" ;;
	*) still_playing && play_move "$word${rest:+ $rest}" ;;
	esac
}

# ---- The run

leave() {
	[ -z "$game" ] || [ "$saved" != "$(save_line)" ] || say "Your game is saved in $save"
	exit "$1"
}

# read_line leaves what was typed in line. Piped lines are echoed, as a terminal would.
read_line() {
	local prompt='> '
	[ -n "$over" ] || prompt="$(capitalise "$turn")> "
	[ -z "$puzzle" ] || prompt='Puzzle> '
	if [ -t 0 ]; then
		read -e -r -p "$prompt" line || return
		[ -z "$line" ] || history -s -- "$line"
	else
		printf '%s' "$prompt"
		IFS='' LC_ALL=C read -r line || [ -n "$line" ] || return
		line=${line#"$BOM"}
		line=${line%$'\r'}
		say "$line"
	fi
}

prompt_loop() {
	local line
	while read_line; do
		if found "$line" '^[[:space:]]*<?([^?[:space:]]*/(game|play|puzzle)[?][^>[:space:]]*)>?[[:space:]]*$'; then
			open_link "${BASH_REMATCH[1]}"
		elif [ ${#line} -gt $MAX_TYPED ]; then
			say 'That is too long to be a move or a command.'
		else
			run_command "$line"
		fi
		case $? in
		"$REFUSED") say "$error" ;;
		"$UNAVAILABLE")
			paused=yes
			say "$error" >&2
			[ -t 0 ] || leave $FAILED # the lines that follow were meant for another position
			say 'The game stands as it was. Try again, or quit.'
			;;
		esac
	done
	echo
	leave 0
}

# stop_on_options STATUS ends the run if the options were refused or the server failed.
stop_on_options() {
	[ "$1" -ne $REFUSED ] || fail $BAD_USAGE "$error"
	stop_on "$1"
}

# match_options forgets the options if the game has them already. The server
# spells them out first, since "b" is "black" and "960" is "chess960".
match_options() {
	local name wanted members # local, to keep the answer that is yet to be shown
	ask new "$options&fields=links" json || return
	wanted=$(json_link game)
	for name in $SETTINGS; do
		field "$options" "$name" >/dev/null || continue
		[ "$(field "$wanted" "$name")" = "$(field "$terms" "$name")" ] || return 0
	done
	options=''
}

resume() {
	if [[ $saved == *'#for='* ]]; then # a friend's link, as it came
		open_link "$saved" || stop_on $?
		return
	fi
	fetch_game game "$game" || stop_on $?
	[ -z "$options" ] || match_options || stop_on_options $?
	if [ -n "$options" ] && { [ -n "$over" ] || [ -z "$undo$redo$side" ]; }; then
		start_game "$options" || stop_on_options $?
		return
	fi
	# A warning means that part of the file was not understood, so have it kept.
	if json warnings >/dev/null && [ "$saved" != "$(save_line)" ]; then saved=''; fi
	announce 'Back to your game'
	[ -z "$options" ] || say 'It has other settings than you asked for. Type new to start a game with yours.'
	if [ -z "$over$side" ] && json clock.white_ms >/dev/null; then say 'The clocks stand still until the next move.'; fi
	show_game
}

# pgn_field FILE makes a parameter of the file's bytes, as the server knows every encoding.
pgn_field() {
	if [ ! -r "$1" ] || [ -d "$1" ]; then fail $BAD_USAGE "Cannot read $1."; fi
	printf '&pgn='
	od -An -v -tx1 <"$1" | LC_ALL=C tr -d ' \n' | sed 's/../%&/g'
}

read_options() {
	local flag value
	while [ $# -gt 0 ]; do
		flag=${1%%=*}
		case $1 in
		-h | --help) say "$USAGE" && exit 0 ;;
		--new | --friend | --history) mode=$1 && shift && continue ;;
		esac
		case $flag in
		--server | --url | --game | --name | --colour | --color | --level | --elo | --variant | --clock | --fen | --pgn | --link) ;;
		*) fail $BAD_USAGE "There is no option $1. Try --help." ;;
		esac
		if [ "$flag" != "$1" ]; then
			value=${1#*=}
		else
			[[ ${2---} != --* ]] || fail $BAD_USAGE "$flag needs a value. Try --help."
			value=$2 && shift
		fi
		shift
		case $flag in
		--server | --url) server=${value:-$server} ;;
		--game) save=${value:-$save} ;;
		--link) mode=--link given_link=$value ;;
		--fen) start=$(with "$start" fen "$value") ;;
		--pgn) start=$start$(pgn_field "$value") || exit ;;
		--color) options=$(with "$options" colour "$value") ;;
		*) options=$(with "$options" "${flag#--}" "$value") ;;
		esac
	done
}

main() {
	local mode='' start='' given_link=''
	read_options "$@"
	command -v curl >/dev/null || fail $FAILED 'play.sh needs curl, which is not installed.'
	[[ $server == *://* ]] || server=http://$server
	server=${server%/}
	[ ! -e "$save" ] || [ -f "$save" ] || fail $BAD_USAGE "The game cannot be saved in $save, which is not a file."
	trap 'echo; leave $INTERRUPTED' INT
	trap 'rm -f -- "$save.$$.tmp" "$key_file" 2>/dev/null' EXIT
	store_key || fail $FAILED 'Cannot make a temporary file for the API key.'
	if [ -t 1 ] && [ -z "${NO_COLOR-}" ] && [ "${TERM-}" != dumb ]; then style=ansi; fi

	if [[ $mode == --history ]]; then
		load_game || fail $FAILED "There is no saved game in $save."
		list_history || stop_on $?
		exit 0
	elif [[ $mode == --link ]]; then
		saved=$(read_save "$save")
		open_link "$given_link" || stop_on_options $?
		[ -n "$game" ] || fail $BAD_USAGE 'That is the link of a puzzle. Paste it once a game has begun.'
	elif [[ $mode == --friend ]]; then
		start_game "$options$start" friend || stop_on_options $?
	elif [[ $mode != --new && -z $start ]] && load_game; then
		resume
	else
		start_game "$options$start" || stop_on_options $?
	fi
	prompt_loop
}

main "$@"
