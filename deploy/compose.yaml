# Documents sent to the topic "docs" become a graph in Neo4j, and Parquet files in the volume "triples".
#   NEO4J_PASSWORD=… docker compose -f deploy/compose.yaml up
name: triplemill

services:
  triplemill:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command:
      - stream
      - --brokers=kafka:19092
      - --topic=docs
      - --from=earliest
      - --flush=5s
      - --output=triples/
      - --output=neo4j://neo4j:7687
    environment:
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of eight characters or more}
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    volumes: ["triples:/data"]
    restart: on-failure
    stop_grace_period: 30s
    depends_on:
      topic: {condition: service_completed_successfully}
      neo4j: {condition: service_healthy}

  kafka:
    image: &kafka apache/kafka:4.1.0
    ports: ["127.0.0.1:9092:9092"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://:9092,INTERNAL://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://localhost:9092,INTERNAL://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]

  topic:
    image: *kafka
    entrypoint: [/opt/kafka/bin/kafka-topics.sh]
    command: ["--bootstrap-server=kafka:19092", --create, --if-not-exists, --topic=docs, --partitions=4]
    restart: on-failure
    depends_on: [kafka]

  neo4j:
    image: neo4j:5.26-community
    ports: ["127.0.0.1:7474:7474", "127.0.0.1:7687:7687"]
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD}
      NEO4J_dbms_usage__report_enabled: "false"
    volumes: ["neo4j:/data"]
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://localhost:7474"]
      interval: 5s
      retries: 60

volumes:
  triples:
  kafka:
  neo4j:
