package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"

	"triplemill/bench/measure"
)

// commands are the rows that time a whole process. They start with an empty prototype cache.
func (b bench) commands() []workload {
	rows := []workload{
		b.extract("one word, first run", "word.jsonl"),
		b.extract("one word", "word.jsonl"),
		b.extract("prose", "prose.jsonl"),
		b.extract("the same as tweets", "tweets.jsonl"),
		b.extract("the same as one book", "book.jsonl"),
		b.extract("the same as web pages", "pages.jsonl"),
		b.extract("the same as text files, into a folder", "files", "-o", b.path("resumable")+"/"),
		b.timed("extract: that again, with nothing new", "runs", 1, "extract", b.path("files"), "-o", b.path("resumable")+"/"),
		b.extract("an eighth of it without full stops", "endless.jsonl"),
		b.extract("a table of names", "table.jsonl"),
		b.extract("a list of names", "list.jsonl"),
		b.timed("extract: one word, a large dictionary", "names", scaled(dictionaryNames),
			"extract", b.path("word.jsonl"), "--dictionary", b.path("dictionary.csv")),
		b.extract("prose, a large dictionary", "prose.jsonl", "--dictionary", b.path("dictionary.csv")),
	}
	for _, size := range relationFiles {
		name, path, examples := fmt.Sprintf("%d relations of %d examples", size[0], size[1]), b.path(relationFile(size)), size[0]*size[1]
		rows = append(rows,
			b.timed("extract: "+name+", first run", "examples", examples, "extract", b.path("word.jsonl"), "--relations", path),
			b.timed("extract: "+name+", one word", "examples", examples, "extract", b.path("word.jsonl"), "--relations", path),
			b.extract(name+", prose", "prose.jsonl", "--relations", path),
			b.timed("check: "+name, "examples", examples, "check", path))
	}
	if *brokers != "" {
		rows = append(rows, b.stream("one word", "word.jsonl"), b.stream("prose", "prose.jsonl"), b.stream("the same as tweets", "tweets.jsonl"))
	}
	for _, stored := range []struct {
		name  string
		count int
	}{{"few", fewTriples}, {"many", scaled(storedTriples)}} {
		path := b.path(stored.name + ".parquet")
		for _, format := range []string{"parquet", "neo4j-admin", "nquads", "graphml"} {
			rows = append(rows, b.timed("graph: "+format, "triples", stored.count, "graph", path, "--format", format, "-o", b.path(format)+"/"))
		}
		rows = append(rows, b.timed("review", "triples", stored.count, "review", path, "-o", b.path("review.html"), "--relations", "builtin"))
	}
	return rows
}

func (b bench) command(args ...string) *exec.Cmd {
	command := measure.Command(args...)
	command.Env = append(os.Environ(), "XDG_CACHE_HOME="+b.path("cache"))
	return command
}

func (b bench) timed(name, unit string, size int, args ...string) workload {
	return workload{name, unit, func() (measure.Cost, int64, error) {
		cost, _, err := measure.Run(b.command(args...))
		return cost, int64(size), err
	}}
}

func (b bench) extract(name, input string, flags ...string) workload {
	return workload{"extract: " + name, "sentences", func() (measure.Cost, int64, error) {
		if len(flags) == 0 || flags[0] != "-o" {
			flags = append(flags, "-o", b.path("triples.parquet"))
		}
		run, err := measure.Extract(b.command(append([]string{"extract", b.path(input)}, flags...)...))
		return run.Cost, run.Sentences, err
	}}
}

func (b bench) stream(name, input string) workload {
	return workload{"stream: " + name, "messages", func() (cost measure.Cost, _ int64, err error) {
		texts, err := measure.ReadTexts(b.ctx, []string{b.path(input)}, math.MaxInt)
		if err != nil {
			return cost, 0, err
		}
		broker, err := measure.Dial(*brokers)
		if err != nil {
			return cost, 0, err
		}
		defer func() { err = errors.Join(err, broker.Close()) }()
		topic, err := broker.NewTopic(b.ctx, 8, texts...)
		if err == nil {
			cost, _, err = measure.Run(b.command("stream", "--brokers", *brokers, "--topic", topic, "--until-end", "-o", b.path(topic)+"/"))
		}
		return cost, int64(len(texts)), err
	}}
}
