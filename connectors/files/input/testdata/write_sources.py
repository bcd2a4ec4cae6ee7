"""Writes the records of a JSON Lines file into a folder, in every form that other tools give them."""

import csv
import gzip
import json
import os
import sys
from datetime import datetime
from pathlib import Path

import duckdb
import polars as pl
import pyarrow as pa
import pyarrow.feather as feather
import pyarrow.parquet as pq

os.chdir(sys.argv[1])
lines = Path("records.jsonl").read_bytes()
records = [json.loads(line) for line in lines.splitlines()]
table = pa.Table.from_pylist([{**record, "updated": datetime.fromisoformat(record["updated"])} for record in records])


def with_text(kind):
    text = table["text"].dictionary_encode() if kind == "dictionary" else table["text"].cast(kind)
    return table.set_column(table.schema.get_field_index("text"), "text", text)


def compress(source, target, codec):
    with pa.output_stream(target, compression=codec) as stream:
        stream.write(Path(source).read_bytes())


pq.write_table(table, "pyarrow.parquet")
pq.write_table(table, "groups.parquet", row_group_size=170, compression="zstd", write_page_index=True)
pq.write_table(table, "pages.parquet", data_page_version="2.0", data_page_size=4096, compression="gzip")
pq.write_table(table, "delta.parquet", use_dictionary=False, column_encoding={"text": "DELTA_BYTE_ARRAY"})
pq.write_table(
    table,
    "spark.snappy.parquet",
    flavor="spark",
    store_schema=False,
    write_page_checksum=True,
    use_compliant_nested_type=False,
)
kinds = {"large": pa.large_string(), "view": pa.string_view(), "binary": pa.binary(), "dictionary": "dictionary"}
for name, kind in kinds.items():
    pq.write_table(with_text(kind), f"{name}.parquet", compression="lz4" if name == "large" else "snappy")
    feather.write_feather(with_text(kind), f"{name}.arrow", compression="uncompressed")
feather.write_feather(table, "lz4.feather", chunksize=100)
with pa.ipc.new_stream("stream.arrows", table.schema) as writer:
    writer.write_table(table, max_chunksize=700)

duckdb.sql("SET threads = 1")
duckdb.sql("SET TimeZone = 'UTC'")
duckdb.sql("COPY (FROM \"table\") TO 'duckdb.parquet'")
duckdb.sql("COPY (FROM \"table\") TO 'duckdb2.parquet' (PARQUET_VERSION v2, COMPRESSION zstd)")
duckdb.sql("COPY (FROM \"table\") TO 'duckdb.json'")
duckdb.sql("COPY (FROM \"table\") TO 'duckdb-array.json' (ARRAY true)")
flat = 'SELECT id, text, updated, meta.url AS "meta.url", to_json(entities) AS entities FROM "table"'
duckdb.sql(f"COPY ({flat}) TO 'duckdb.csv'")

frame = pl.from_arrow(table)
frame.write_parquet("polars.parquet")
frame.with_columns(pl.col("text").cast(pl.Categorical)).write_parquet("categorical.parquet")
frame.write_ipc("polars.arrow")
frame.write_ipc_stream("polars.arrows", compression="zstd")
frame.write_ndjson("polars.ndjson")
frame.write_json("polars.json")

Path("indented.json").write_text(json.dumps(records, indent=2))
for name, delimiter, encoding in [
    ("python.csv", ",", "utf-8"),
    ("excel.csv", ";", "utf-8-sig"),
    ("excel.tsv", "\t", "utf-16"),
]:
    with Path(name).open("w", newline="", encoding=encoding) as file:
        writer = csv.writer(file, delimiter=delimiter)
        writer.writerow(["ID", "Text", "Updated", "Meta.URL", "Entities"])
        writer.writerows(
            [r["id"], r["text"], r["updated"], r["meta"]["url"], json.dumps(r["entities"])] for r in records
        )

half = len(lines) // 2
Path("members.jsonl.gz").write_bytes(gzip.compress(lines[:half], 1) + gzip.compress(lines[half:], 1))
compress("records.jsonl", "records.jsonl.zst", "zstd")
compress("python.csv", "python.CSV.GZ", "gzip")
compress("stream.arrows", "stream.arrows.zst", "zstd")
compress("pyarrow.parquet", "packed.parquet.zst", "zstd")
