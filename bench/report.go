package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A table's first row is its heading.
type table [][]string

// String writes Markdown, with all but the first column aligned to the right.
func (t table) String() string {
	var text strings.Builder
	for i, row := range t {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "|---%s|\n", strings.Repeat("|--:", len(row)-1))
		}
	}
	return text.String()
}

// percentile returns the least sample that so many percent do not exceed.
func percentile[T cmp.Ordered](samples []T, percent int) (value T) {
	if len(samples) == 0 {
		return value
	}
	return slices.Sorted(slices.Values(samples))[(len(samples)*percent+99)/100-1]
}

func median[T cmp.Ordered](samples []T) T { return percentile(samples, 50) }

// figure writes three significant digits, which is already more than runs agree on.
func figure(value float64) string {
	if value <= 0 {
		return "0"
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'e', 2, 64), 64)
	if rounded < 1000 {
		return strconv.FormatFloat(rounded, 'f', 2-int(math.Floor(math.Log10(rounded))), 64)
	}
	return count(int(rounded))
}

func count(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", count(n/1000), n%1000)
}

func milliseconds(d time.Duration) string { return figure(d.Seconds()*1000) + " ms" }
func megabytes(bytes int) string          { return fmt.Sprintf("%.0f MB", float64(bytes)/1e6) }
func times(ours, theirs float64) string   { return figure(ours/theirs) + "×" }
func share(part, whole float64) string    { return fmt.Sprintf("%.0f%%", 100*part/whole) }
