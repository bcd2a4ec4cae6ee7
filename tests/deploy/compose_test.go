package deploy

import (
	"os"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"triplemill/tests/harness"
)

func TestComposeCommandsTurnATopicIntoAGraph(t *testing.T) {
	t.Parallel()
	path := harness.Path("deploy", "compose.yaml")
	harness.Python(t, "import check_jsonschema; check_jsonschema.main()", "--builtin-schema", "vendor.compose-spec", path)
	text, err := os.ReadFile(path)
	must(t, err)
	var compose struct {
		Services map[string]struct {
			Command     []string
			Environment map[string]string
		}
	}
	must(t, yaml.Unmarshal(text, &compose))

	const password = "a local password"
	servers := harness.Private(t)
	servers.Run(t, "neo4j-admin", "dbms", "set-initial-password", password)
	database, broker, topic := servers.Up(t, "neo4j", "dbms.security.auth_enabled=true"), harness.Kafka(t), newName()
	_, inside, _ := strings.Cut(compose.Services["kafka"].Environment["KAFKA_ADVERTISED_LISTENERS"], "INTERNAL://")
	kafka := []string{inside, broker, "--topic=docs", "--topic=" + topic}
	servers.Run(t, append([]string{"kafka-topics"}, local(t, compose.Services["topic"].Command, kafka...)...)...)
	send(t, broker, topic)

	service := compose.Services["triplemill"]
	var variables []string
	for name, value := range service.Environment {
		variables = append(variables, name+"="+os.Expand(value, func(string) string { return password }))
	}
	stop := start(t, local(t, service.Command, append(kafka, "neo4j://neo4j:7687", database)...), variables...)

	ask := func(query string) (stdout, stderr string, status int) {
		command := servers.Command("cypher", query)
		command.Env = append(command.Env, variables...)
		return harness.Capture(t, command)
	}
	if _, stderr, status := ask("RETRUN 1"); status != 1 || !strings.Contains(stderr, "RETRUN") {
		t.Fatalf("a wrong query: status %d, %s", status, stderr)
	}
	eventually(t, "the edge in Neo4j", func() bool {
		rows, _, _ := ask("MATCH (who)-[:born_in]->(place) RETURN who.name, place.name")
		return rows == "who.name\tplace.name\nMarie Curie\tWarsaw\n"
	})
	stop()
}
