package main

import (
	"context"
	"net/http"
	"regexp"
	"strings"
)

var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z]+)\b`)
	// flagLine has a flag's letter, its name, and its default or placeholder.
	flagLine = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)(?:=(\S+))?`)
	variable = regexp.MustCompile(`\(\$(\w+)\)`)
	// A placeholder is in capitals, and only words for people.
	placeholder = regexp.MustCompile(`^[A-Z][A-Z:,.]*$`)
)

// commandFacts reads the help of every command.
func commandFacts(ctx context.Context, b *build) (facts, error) {
	help, err := output(command(ctx, b.binary, "--help"), "")
	if err != nil {
		return nil, err
	}
	f := facts{}
	f.addFlags("dchess", help)
	_, commands, _ := strings.Cut(help, "\nCommands:\n")
	for _, match := range commandLine.FindAllStringSubmatch(commands, -1) {
		if help, err = output(command(ctx, b.binary, match[1], "--help"), ""); err != nil {
			return nil, err
		}
		f.addFlags("dchess "+match[1], help)
	}
	return f, nil
}

func (f facts) addFlags(command, help string) {
	help, _, _ = strings.Cut(help, "\nCommands:\n")
	f[command] = ""
	texts := flagLine.Split(help, -1)[1:]
	for i, match := range flagLine.FindAllStringSubmatch(help, -1) {
		name := command + " " + match[2]
		f[name] = match[3]
		if placeholder.MatchString(match[3]) {
			f[name] = "a value"
		}
		if match[1] != "" {
			f[name+": letter"] = match[1]
		}
		if env := variable.FindStringSubmatch(texts[i]); env != nil {
			f[name+": variable"] = env[1]
		}
	}
}

func uciFacts(ctx context.Context, b *build) (facts, error) {
	greeting, err := output(command(ctx, b.binary, "uci"), "uci\nquit\n")
	return uciOptions(greeting), err
}

var (
	optionLine = regexp.MustCompile(`(?m)^option name (.+?) (type .*)$`)
	optionPart = regexp.MustCompile(`\b(type|default|min|max|var) (\S+)`)
)

func uciOptions(greeting string) facts {
	f := facts{}
	for _, option := range optionLine.FindAllStringSubmatch(greeting, -1) {
		for _, part := range optionPart.FindAllStringSubmatch(option[2], -1) {
			switch name, word, value := "option "+option[1], part[1], part[2]; word {
			case "min":
				f[name+floor] = value
			case "max":
				f[name+ceiling] = value
			case "var":
				f[name+": choice "+value] = ""
			default:
				f[name+": "+word] = value
			}
		}
	}
	return f
}

func metricFacts(ctx context.Context, b *build) (facts, error) {
	scraped, err := ask(ctx, b.metrics, request{method: http.MethodGet})
	return metricSeries(scraped.body), err
}

var (
	metricType = regexp.MustCompile(`(?m)^# TYPE (dchess_\w+) (\w+)$`)
	seriesLine = regexp.MustCompile(`(?m)^(dchess_\w+)(?:\{(.*)\})? \S+$`)
	label      = regexp.MustCompile(`(\w+)="([^"]*)"`)
)

// metricSeries has each metric's type, its labels, and the values that they take.
func metricSeries(scraped string) facts {
	f := facts{}
	for _, match := range metricType.FindAllStringSubmatch(scraped, -1) {
		f[match[1]+": type"] = match[2]
	}
	for _, series := range seriesLine.FindAllStringSubmatch(scraped, -1) {
		var names []string
		for _, l := range label.FindAllStringSubmatch(series[2], -1) {
			names = append(names, l[1])
			f[series[1]+"{"+l[0]+"}"] = ""
		}
		// A new label would split the series that someone's query adds up or joins.
		f[series[1]+": labels"] = strings.Join(names, ",")
	}
	return f
}
