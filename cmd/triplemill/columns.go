package main

import (
	"strings"

	"github.com/spf13/cobra"

	"triplemill/connectors/files/input"
)

// columnFlags say how records become documents.
type columnFlags struct{ parsed input.Options }

func addColumnFlags(command *cobra.Command) *columnFlags {
	c := new(columnFlags)
	flags, columns := command.Flags(), &c.parsed.Columns
	flags.StringVar((*string)(&c.parsed.Format), "input-format", "",
		"the `format`: text, json, jsonl, csv, tsv, parquet or arrow (default: by extension; standard input: text; Kafka: json)")
	flags.StringVar(&columns.Text, "text-column", "text", "the `column` that holds the text; a dotted path reaches a nested field")
	flags.StringVar(&columns.ID, "id-column", "",
		"the `column` that holds the document's id; @key is a Kafka key (default: id, or else the record's place)")
	flags.StringVar(&columns.Version, "version-column", "",
		"a `column` of integers or times that orders a document's versions (default: the Kafka timestamp; in files, none)")
	flags.StringSliceVar(&columns.Keep, "keep-column", nil, "a `column` to copy to each triple; repeatable")
	flags.StringVar(&columns.Entities, "entities-column", "", "a `column` of {start, end, type} spans to use in place of the tagger")
	flags.StringVar(&c.parsed.Encoding, "encoding", "", "the `name` of a legacy encoding, such as windows-1252 (default: UTF-8)")
	return c
}

func (c *columnFlags) options() (input.Options, error) {
	options := c.parsed
	options.Format = input.Format(strings.ToLower(string(options.Format)))
	if err := options.Validate(); err != nil {
		return options, usageError{err}
	}
	for i, name := range options.Columns.Keep {
		if options.Columns.Keep[i] = strings.TrimSpace(name); options.Columns.Keep[i] == "" {
			return options, usagef("--keep-column needs a column's name")
		}
	}
	return options, nil
}
