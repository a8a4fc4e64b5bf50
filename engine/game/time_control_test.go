package game

import (
	"strings"
	"testing"
)

func TestTimeControlsAreReadAsPeopleWriteThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"180+2":                 {"180+2", " 180 2 ", "180 + 2", "3m+2s", "3m 2s", "3 min + 2 sec", "3M+2", "3 minutes 2 seconds"},
		"600+0":                 {"600", "10m", "10m+0", "600d0"},
		"10+0.05":               {"10+0.05"},
		"0.5+0":                 {"0.5+0", ".5"},
		"5400+30":               {"90m+30", "1.5h+30s", "1h30m+30", "1h30m 30"},
		"7200+0":                {"2h", "2 hours"},
		"0+1":                   {"0+1", "0 1"},
		"300d5":                 {"300d5", "5md5", "5m d5", "5 min d 5s", "300secondsd5"},
		"1/259200":              {"3days", "3 days", "3d", "1/259200", "1/3days", "1/72h"},
		"1/129600":              {"1.5days", "1day12h"},
		"1209600+86400":         {"14days+1day", "14 days 1 day", "14d 1d"},
		"40/9000":               {"40/9000"},
		"40/5400+30:1800+30":    {"40/5400+30:1800+30", "40/90m 30:30m 30", "40/90m+30s : 30m+30s"},
		"40/7200:20/3600:900d5": {"40/2h:20/1h:15md5"},
	} {
		for _, text := range append(spellings, want) {
			if c, err := ParseClock(text); err != nil || c.String() != want {
				t.Errorf("%q is %s, %v, want %s", text, c.String(), err, want)
			}
		}
	}
}

func TestABadTimeControlIsExplained(t *testing.T) {
	for want, texts := range map[string][]string{
		"is not a time control": {
			"", "-", "?", "*180", "-5", "1e3", "180+", "1+2+3", "1.2.3", "NaN", "5m3", "5s3m", "5m5m", "5x", "5|3", "5:00", "300+2d5",
			"0/60", "1001/60", "+40/60", "/60", "40/", "40/60:", "d5", "5 weeks",
		},
		"more than 0 seconds": {"0", "0+0", "0d5", "0.0001", "2592001", "31days", "99999999999999999999999"},
		"at most a day":       {"60+86401"},
		"at most 10 minutes":  {"1d12h"},
		"at most 4 stages":    {"9/9:9/9:9/9:9/9:9"},
	} {
		for _, text := range texts {
			if c, err := ParseClock(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q is %s, %v, want %q", text, c.String(), err, want)
			}
		}
	}
}

func TestTheTimeControlTagLeavesOutADelay(t *testing.T) {
	for text, want := range map[string]string{"5m+3s": "300+3", "5md5": "300", "3days": "1/259200", "40/2hd5:30md5": "40/7200:1800"} {
		if c, _ := ParseClock(text); c.TimeControlTag() != want {
			t.Errorf("%s: got %s, want %s", text, c.TimeControlTag(), want)
		}
	}
}

func FuzzATimeControlIsReadAsItIsWritten(f *testing.F) {
	f.Add("40/1h30m+30:15 min d5")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := ParseClock(text); err == nil {
			if again, err := ParseClock(c.String()); err != nil || again.String() != c.String() || c.Remaining[0] <= 0 {
				t.Errorf("%q is %s with %v, and then %s, %v", text, c.String(), c.Remaining, again.String(), err)
			}
		}
	})
}
