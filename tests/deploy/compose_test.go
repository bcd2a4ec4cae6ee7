package deploy

import (
	"os"
	"strings"
	"testing"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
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

	driver, err := neo4j.NewDriverWithContext(database, neo4j.BasicAuth("neo4j", password, ""))
	must(t, err)
	defer driver.Close(t.Context())
	eventually(t, "the edge in Neo4j", func() bool {
		found, err := neo4j.ExecuteQuery(t.Context(), driver,
			`MATCH (:Entity {name: "Marie Curie"})-[edge:born_in]->(:Entity {name: "Warsaw"}) RETURN edge`, nil, neo4j.EagerResultTransformer)
		must(t, err)
		return len(found.Records) == 1
	})
	stop()
}
