"""Checks the Parquet tables against SQL over the triples, and the other files against the tables."""

import json
import sys
from pathlib import Path
from urllib.parse import unquote

import duckdb
import ladybug
import networkx
import pyarrow.parquet
import pyoxigraph

triples, folder = sys.argv[1:]
entities = pyarrow.parquet.read_table(f"{folder}/entities.parquet").to_pylist()
edges = pyarrow.parquet.read_table(f"{folder}/edges.parquet").to_pylist()
assert len(entities) > 20 and any(edge["documents"] > 1 for edge in edges)


def same(found, rows, *columns):
    wanted = sorted([row[column] for column in columns] for row in rows)
    found = sorted(map(list, found))
    assert found == wanted, next(((a, b) for a, b in zip(found, wanted, strict=False) if a != b), "counts differ")


duckdb.sql(f"CREATE VIEW t AS SELECT DISTINCT * FROM '{triples}/*.parquet'")
by_sql = """
    SELECT if(relation = 'spouse', least(head_id, tail_id), head_id), relation,
        if(relation = 'spouse', greatest(head_id, tail_id), tail_id),
        max(score), count(DISTINCT doc_id), count(DISTINCT triple_id), first(sentence ORDER BY score DESC, triple_id)
    FROM t GROUP BY 1, 2, 3"""
same(
    duckdb.sql(by_sql).fetchall(), edges, "head_id", "relation", "tail_id", "score", "documents", "triples", "sentence"
)
by_sql = """
    SELECT head_id, count(*) FROM (
        SELECT head_id, doc_id, head_start, head_end, head_text, head_name, head_type FROM t UNION
        SELECT tail_id, doc_id, tail_start, tail_end, tail_text, tail_name, tail_type FROM t) GROUP BY 1"""
same(duckdb.sql(by_sql).fetchall(), entities, "id", "mentions")

# The statements for Ladybug are those of the manual.
connection = ladybug.Connection(ladybug.Database(":memory:", buffer_pool_size=1 << 28, max_db_size=1 << 30))
connection.execute(Path(folder, "ladybug.cypher").read_text())
found = connection.execute("MATCH (e:Entity) RETURN e.id, e.name, e.type, e.aliases, e.mentions").get_all()
same(found, entities, "id", "name", "type", "aliases", "mentions")
found = connection.execute("MATCH (h)-[r]->(t) RETURN h.id, r.relation, t.id, r.score, r.sentence").get_all()
same(found, edges, "head_id", "relation", "tail_id", "score", "sentence")

rdf = pyoxigraph.Store()
rdf.load(path=f"{folder}/graph.nq", format=pyoxigraph.RdfFormat.N_QUADS)


def select(query):
    def plain(term):
        if isinstance(term, pyoxigraph.NamedNode):
            return unquote(term.value.split(":", 3)[3]) if term.value.startswith("urn:") else term.value
        return int(term.value) if term.datatype.value.endswith("integer") else term.value

    prefixes = {
        "tm": "urn:triplemill:",
        "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
        "skos": "http://www.w3.org/2004/02/skos/core#",
        "prov": "http://www.w3.org/ns/prov#",
    }
    return [[plain(term) for term in row] for row in rdf.query(query, prefixes=prefixes)]


found = select(
    "SELECT ?e ?name ?type ?n { ?e a tm:Entity, ?type; rdfs:label ?name; tm:mentions ?n FILTER(?type != tm:Entity) }"
)
same(found, entities, "id", "name", "type", "mentions")
aliases = [{"id": entity["id"], "alias": alias} for entity in entities for alias in entity["aliases"]]
same(select("SELECT ?e ?alias { ?e skos:altLabel ?alias }"), aliases, "id", "alias")
found = select("""SELECT ?h ?r ?t ?doc ?sentence ?n {
    GRAPH ?g { ?h ?r ?t } ?g prov:wasDerivedFrom ?doc; tm:sentence ?sentence; tm:documents ?n }""")
same(found, edges, "head_id", "relation", "tail_id", "doc_id", "sentence", "documents")
assert rdf.query("ASK { <http://www.wikidata.org/entity/Q90> ?p ?o }")

network = networkx.read_graphml(f"{folder}/graph.graphml")
found = [(id_, n["label"], n["type"], json.loads(n["aliases"]), n["mentions"]) for id_, n in network.nodes(data=True)]
same(found, entities, "id", "name", "type", "aliases", "mentions")
found = [(h, e["relation"], t, e["sentence"], e["doc_id"], e["weight"]) for h, t, e in network.edges(data=True)]
same(found, edges, "head_id", "relation", "tail_id", "sentence", "doc_id", "documents")
print(len(entities), "entities and", len(edges), "edges in each")
