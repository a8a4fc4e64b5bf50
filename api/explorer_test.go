package api

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/explorer"
)

const clubGames = `[WhiteElo "1500"] [BlackElo "1700"] [TimeControl "180+2"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0

[WhiteElo "1601"] [BlackElo "1700"] [TimeControl "600"] 1. Nf3 Nc6 2. e4 e5 3. Bc4 Bc5 4. O-O 1/2-1/2

[WhiteElo "900"] [BlackElo "1000"] [TimeControl "600"] 1. e4 e5 2. Bc4 Bc5 3. Nf3 Nc6 4. b4 0-1

1. d4 0-1
`

func clubIndex(t *testing.T) []byte {
	t.Helper()
	var file bytes.Buffer
	b := explorer.NewBuilder(explorer.Options{})
	if _, err := b.AddPGN(strings.NewReader(clubGames), func(err error) { t.Error(err) }); err != nil {
		t.Fatal(err)
	}
	if _, err := b.WriteTo(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func exploring(t *testing.T, file []byte) *client {
	t.Helper()
	index, err := explorer.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	return newClient(t, func(cfg *Config) { cfg.Explorer = index })
}

func TestTheExplorerAnswersAsLichessDoes(t *testing.T) {
	const italian = "e2e4,e7e5,g1f3,b8c6,f1c4,f8c5"
	c := exploring(t, clubIndex(t))
	whole := `{"white":1,"draws":1,"black":1,"opening":{"eco":"C50","name":"Giuoco Piano"},"moves":[` +
		`{"uci":"e1h1","san":"O-O","white":1,"draws":1,"black":0,"averageRating":1551,"game":null,"opening":null},` +
		`{"uci":"b2b4","san":"b4","white":0,"draws":0,"black":1,"averageRating":900,"game":null,"opening":{"eco":"C51","name":"Italian Game: Evans Gambit"}}` +
		`],"topGames":[],"recentGames":[]}` + "\n"
	for _, target := range []string{
		"/lichess?variant=standard&topGames=0&recentGames=0&history=false&play=" + italian, "/explorer?moves=" + italian, "/explorer?moves=e4,e5&play=Nf3,Nc6,Bc4,Bc5",
		"/explorer?fen=r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R_w_KQkq",
	} {
		c.get(target).expect(want{"BODY": whole})
	}
	for query, values := range map[string]want{
		"moves=1":                      {"black": "1", "BODY": `~"opening":null}],`},
		"moves=0":                      {"black": "1", "moves": "[]"},
		"ratings=0,2500":               {"white": "0", "black": "1", "moves.0.san": "b4"},
		"elo=1650":                     {"white": "1", "draws": "1", "black": "0"},
		"elo=1650&ratings=0":           {"white": "0", "black": "1"},
		"speeds=ultraBullet,blitz":     {"white": "1", "draws": "0", "black": "0"},
		"speeds=rapid&ratings=1600":    {"white": "0", "draws": "1", "black": "0"},
		"since=2020-01":                {"white": "1", "warnings.0": "~since"},
		"topGames=4":                   {"topGames": "[]", "warnings.0": "~topGames"},
		"variant=kingOfTheHill":        {"white": "0", "moves": "[]", "warnings.0": "~standard chess"},
		"format=text":                  {"BODY": "~O-O             2    67%        50%   50%         0%\n"},
		"speeds=classical&format=text": {"BODY": "C50 Giuoco Piano\nNo games.\n"},
		"speeds=fast":                  refused(400, "invalid_request", "speeds"),
		"ratings=strong":               refused(400, "invalid_request", "ratings"),
		"play=e2e5":                    refused(422, "illegal_move", "play"),
	} {
		c.get("/lichess?play=" + italian + "&" + query).expect(values)
	}
	c.get("/lichess?play=" + italian + ",e1h1").expect(want{"white": "1", "draws": "1", "moves": "[]"})
	c.get("/explorer?moves=3").expect(want{"black": "2", "BODY": `~"san":"d4","white":0,"draws":0,"black":1,"averageRating":null`})

	r := request(http.MethodGet, "/lichess", "")
	r.Header.Set("Authorization", "Bearer lip_0123456789")
	c.do(r).expect(want{"moves.0.san": "e4"})
}

func TestTheBuiltInCountsSayWhereTheyEnd(t *testing.T) {
	c := newClient(t)
	c.get("/explorer").expect(want{"moves.0.san": "e4", "moves.1.san": "d4", "moves.11.opening.eco": "~A0"})
	c.get("/explorer?moves=a4,h5,Ra3,Rh6,Rh3").expect(want{"white": "0", "warnings.0": "~Fewer than 15"})
}

func TestADamagedIndexIsNotTakenForAnEmptyOne(t *testing.T) {
	file := clubIndex(t)
	file[len(file)-20]++
	exploring(t, file).get("/explorer").expect(want{"code": "internal", "detail": "~damaged"})
}
