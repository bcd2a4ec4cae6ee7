package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"triplemill/connectors/files/output"
	"triplemill/connectors/kafka"
	"triplemill/schemas"
)

const kafkaScheme = "kafka://"

// kafkaSecurity serves every connection to Kafka that a command makes.
var kafkaSecurity struct {
	kafka.Security
	passwordFile string
}

func addKafkaSecurityFlags(command *cobra.Command) {
	flags, s := command.Flags(), &kafkaSecurity
	flags.BoolVar(&s.TLS, "kafka-tls", false, "connect to Kafka over TLS; --kafka-ca and --kafka-cert imply it")
	flags.StringVar(&s.CAFile, "kafka-ca", "", "a PEM `file` of the authorities that signed the brokers' certificates (default: the system's)")
	flags.StringVar(&s.CertFile, "kafka-cert", "", "a PEM `file` with a client certificate, for mutual TLS")
	flags.StringVar(&s.KeyFile, "kafka-key", "", "a PEM `file` with that certificate's key")
	flags.StringVar(&s.Mechanism, "kafka-sasl", "", "the `mechanism` of the login: plain, scram-sha-256 or scram-sha-512")
	flags.StringVar(&s.User, "kafka-user", "", "the `name` to log in with")
	flags.StringVar(&s.passwordFile, "kafka-password-file", "", "a `file` that holds the password (default: the variable TRIPLEMILL_KAFKA_PASSWORD)")
}

// kafkaCluster checks the brokers' addresses, and adds the security settings.
func kafkaCluster(brokers []string) (kafka.Cluster, error) {
	cluster := kafka.Cluster{Security: kafkaSecurity.Security}
	for _, broker := range brokers {
		if strings.Contains(broker, "@") {
			return cluster, usagef("a Kafka address takes no login: use --kafka-user and TRIPLEMILL_KAFKA_PASSWORD")
		}
		broker = strings.TrimPrefix(strings.TrimSpace(broker), kafkaScheme)
		if broker != "" && (!strings.Contains(broker, ":") || strings.HasSuffix(broker, "]")) {
			broker += ":9092"
		}
		host, port, err := net.SplitHostPort(broker)
		if err != nil || host == "" || !portNumber.MatchString(port) {
			return cluster, usagef("%q is not a broker's address, which is host:port", broker)
		}
		cluster.Brokers = append(cluster.Brokers, broker)
	}
	cluster.Security.Password = os.Getenv("TRIPLEMILL_KAFKA_PASSWORD")
	if kafkaSecurity.passwordFile != "" {
		password, err := os.ReadFile(kafkaSecurity.passwordFile)
		if err != nil {
			return cluster, fmt.Errorf("--kafka-password-file: %w", err)
		}
		cluster.Security.Password = strings.TrimPrefix(string(password), "\uFEFF")
	}
	cluster.Security.Password = strings.TrimRight(cluster.Security.Password, "\r\n")
	if err := cluster.Security.Check(); err != nil {
		return cluster, usageError{err}
	}
	return cluster, nil
}

var (
	portNumber = regexp.MustCompile(`^[0-9]{1,5}$`)
	topicName  = regexp.MustCompile(`^[A-Za-z0-9._-]{1,249}$`)
)

func checkTopicName(topic string) error {
	if !topicName.MatchString(topic) {
		return usagef("%q is not a topic's name, which has letters, digits, dots, hyphens and underscores", topic)
	}
	return nil
}

// parseKafkaAddress reads kafka://host:port[,host:port]/topic.
func parseKafkaAddress(address string) (kafka.Cluster, string, error) {
	brokers, topic, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(address, kafkaScheme), "/"), "/")
	if strings.Contains(address, "@") { // a password may hold a slash, and no part of it is to be echoed
		brokers = "@"
	}
	cluster, err := kafkaCluster(strings.Split(brokers, ","))
	if err != nil {
		return cluster, "", err
	}
	if topic == "" || strings.Contains(topic, "?") {
		return cluster, "", usagef("a Kafka output is kafka://host:port/topic, with nothing after the topic")
	}
	return cluster, topic, checkTopicName(topic)
}

func openKafkaOutput(ctx context.Context, address string, run schemas.Run) (destination, error) {
	cluster, topic, err := parseKafkaAddress(address)
	if err != nil {
		return nil, err
	}
	return kafka.OpenOutput(ctx, cluster, topic, output.NewJSONEncoder(run.Kept).Append)
}
