package graph

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
	"golang.org/x/sync/errgroup"

	"triplemill/connectors/neo4j"
	"triplemill/graph"
	"triplemill/schemas"
	"triplemill/tests/harness"
)

// Each worker sends the whole history in an order of its own, so they contend for every document and entity.
func TestWorkersInAnyOrderAgreeWithTheTables(t *testing.T) {
	s, random := emptyServer(t), rand.New(rand.NewPCG(1, 1))
	var history []schemas.Result
	for offset := range 240 {
		n := random.IntN(40)
		document := schemas.Document{
			ID: fmt.Sprint("d", n), Version: 1 + random.Int64N(4), Versioned: true, Source: fmt.Sprintf("docs/%d/%d", n%3, offset),
		}
		switch random.IntN(12) {
		case 0:
			document.Version, document.Versioned, document.Deleted = 0, false, true
		case 1:
			document.Deleted = true
		case 2:
			document.Rejected = errors.New("broken")
		default:
			history = append(history, record(random, document, 8))
			continue
		}
		history = append(history, schemas.Result{Document: document})
	}
	workers, ctx := errgroup.WithContext(t.Context())
	for range 4 {
		mine := slices.Clone(history)
		random.Shuffle(len(mine), func(i, j int) { mine[i], mine[j] = mine[j], mine[i] })
		workers.Go(func() error {
			db, err := neo4j.Dial(s.address)
			if err != nil {
				return err
			}
			defer db.Close(ctx)
			sink, err := neo4j.NewSink(ctx, db, theRun)
			for batch := range slices.Chunk(mine, 20) {
				if err == nil {
					err = sink.Write(ctx, batch)
				}
			}
			return err
		})
	}
	must(t, workers.Wait())
	s.want("four workers", tables(t, storeInFolder(t, history)))
}

// With supplied entities and no threshold, every pair gives its triples whatever the model's weights are.
func modelFlags(t *testing.T) []string {
	return []string{"--entities-column", "entities", "--threshold", "0", "--threads", "1", "--relations", writeFile(t, "r.yaml", `
relations:
  met:
    symmetric: true
    examples: [<h>Ada Byron</h> met <t>Charles Babbage</t>.]
  wrote_to:
    examples: [<h>Ada Byron</h> wrote to <t>Charles Babbage</t>.]
`)}
}

// meeting is a document in which two people meet. Without names, its text is empty.
func meeting(id string, version int, names ...string) string {
	document := map[string]any{"id": id, "version": version, "text": "", "entities": []any{}}
	if len(names) == 2 {
		document["text"] = names[0] + " met " + names[1] + "."
		document["entities"] = []schemas.Entity{
			{End: len(names[0]), Type: "PER"}, {Start: len(names[0]) + 5, End: len(names[0]) + 5 + len(names[1]), Type: "PER"},
		}
	}
	line, _ := json.Marshal(document)
	return string(line) + "\n"
}

const ada, bob, cyd, dee = "Ada Stone", "Bob Field", "Cyd Marsh", "Dee Brook"

func withoutSources(g *graph.Graph) *graph.Graph {
	for i := range g.Edges {
		g.Edges[i].Best.Source = ""
	}
	return g
}

func TestAStreamItsReplayAndABatchEndInTheSameGraph(t *testing.T) {
	s, broker, topic := emptyServer(t), harness.Kafka(t), fmt.Sprint("meetings-", rand.Uint64())
	client, err := kgo.NewClient(kgo.SeedBrokers(broker), kgo.DefaultProduceTopic(topic), kgo.UnknownTopicRetries(-1))
	must(t, err)
	defer client.Close()
	_, err = kadm.NewClient(client).CreateTopic(t.Context(), 2, 1, nil, topic)
	must(t, err)
	send := func(key, value string) {
		message := &kgo.Record{Key: []byte(key)}
		if value != "" {
			message.Value = []byte(value)
		}
		must(t, client.ProduceSync(t.Context(), message).FirstErr())
	}
	flags, folder := append(modelFlags(t), "--version-column", "version"), t.TempDir()+"/"
	stream := func(args ...string) {
		run(t, slices.Concat([]string{"stream", "--brokers", broker, "--topic", topic, "--from", "earliest", "--until-end"}, flags, args)...)
	}

	for _, id := range []string{"kept", "edited", "tied", "emptied", "deleted", "restored"} {
		send(id, meeting(id, 2, ada, bob))
	}
	send("only", meeting("only", 1, dee, ada))
	stream("-o", s.address, "-o", folder)
	s.want("at first", tables(t, folder))

	send("kept", meeting("kept", 2, ada, bob))
	send("kept", meeting("kept", 1, dee, bob))
	send("edited", meeting("edited", 3, bob, ada))
	send("tied", meeting("tied", 2, ada, cyd))
	send("emptied", meeting("emptied", 3))
	for _, id := range []string{"deleted", "restored", "only", "never seen"} {
		send(id, "")
	}
	send("restored", meeting("restored", 3, cyd, bob))
	stream("-o", s.address, "-o", folder)
	want := tables(t, folder)
	s.want("after edits and deletions", want)
	if len(want.Entities) != 3 || s.count("MATCH (:Entity {name: 'Ada Stone'})-[r:met]-(:Entity {name: 'Bob Field'}) RETURN sum(r.documents)") != 2 {
		t.Errorf("got %+v", want)
	}
	stream("-o", s.address, "--group", topic+"-replay")
	s.want("after a replay", want)
	s.load("graph over the stream's work", folder)
	s.empty()
	s.load("graph alone", folder)

	s.empty()
	documents := meeting("kept", 2, ada, bob) + meeting("kept", 1, dee, bob) + meeting("edited", 2, ada, bob) +
		meeting("edited", 3, bob, ada) + meeting("tied", 2, ada, cyd) + meeting("restored", 3, cyd, bob) +
		meeting("emptied", 3) + meeting("emptied", 2, ada, bob)
	run(t, append([]string{"extract", writeFile(t, "meetings.jsonl", documents), "-o", s.address}, flags...)...)
	wantGraph(t, "extract alone", withoutSources(s.graph()), withoutSources(want))
}

func TestExtractWithoutVersionsFollowsAnEditedFileAndAddsUpPipes(t *testing.T) {
	s, flags := emptyServer(t), modelFlags(t)
	for _, documents := range []string{
		meeting("a", 0, ada, bob) + meeting("a", 0, ada, cyd) + meeting("b", 0, dee, bob),
		meeting("a", 0, bob, cyd) + meeting("b", 0),
	} {
		t.Chdir(strings.TrimSuffix(writeFile(t, "meetings.jsonl", documents), "meetings.jsonl"))
		run(t, append([]string{"extract", "meetings.jsonl", "-o", s.address, "-o", "triples.parquet"}, flags...)...)
		s.want("after extract", tables(t, "triples.parquet"))
	}
	s.empty()
	for _, line := range []string{meeting("", 0, ada, bob), meeting("", 0, cyd, dee)} {
		args := append([]string{"extract", "--input-format", "jsonl", "-o", s.address}, flags...)
		if _, stderr, status := harness.Run(t, strings.Replace(line, `"id":"",`, "", 1), args...); status != 0 {
			t.Fatal(stderr)
		}
	}
	if got := s.count("MATCH (e:Entity) RETURN count(e)"); got != 4 {
		t.Errorf("two pipes left %d entities, want 4", got)
	}
}

func TestAReloadTakesAwayOnlyWhatItsFolderShowsToBeGone(t *testing.T) {
	s, flags := emptyServer(t), modelFlags(t)
	t.Chdir(t.TempDir())
	extract := func(file, documents, folder string, args ...string) {
		if documents != "" {
			must(t, os.WriteFile(file, []byte(documents), 0o644))
		}
		run(t, slices.Concat([]string{"extract", file, "-o", folder}, flags, args)...)
	}
	extract("today.jsonl", meeting("a", 0, ada, bob)+meeting("b", 0, cyd, dee)+meeting("c", 0, ada, dee), "triples/")
	extract("other.jsonl", meeting("d", 0, bob, dee), "triples/")
	s.load("at first", "triples/")
	extract("today.jsonl", meeting("a", 0, ada, bob)+meeting("b", 0), "triples/", "--prune")
	s.load("an emptied document, a removed one and a pruned file", "triples/")

	must(t, os.Rename("triples", "yesterday"))
	extract("today.jsonl", meeting("e", 0, cyd, dee), "triples/")
	run(t, "graph", "triples/", "-o", s.address)
	s.want("a new batch under the old names", tables(t, "yesterday/", "triples/"))

	extract("today.jsonl", "", "stricter/", "--threshold", "1")
	run(t, "graph", "stricter/", "-o", s.address)
	s.want("the same file under other settings", tables(t, "yesterday/", "stricter/"))
}
