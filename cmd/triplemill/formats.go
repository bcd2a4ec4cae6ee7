package main

import (
	"os"

	"triplemill/connectors/files/output"
)

// formatFor decides how a file, a folder or standard output is written. Its errors are mistakes of usage.
func formatFor(address, flag string) (format output.Format, err error) {
	if flag != "" {
		if format, err = output.ParseFormat(flag); err != nil {
			return "", usagef("--format: %w", err)
		}
	}
	switch {
	case address == standardOutput:
		return standardOutputFormat(format)
	case isFolder(address) && format == output.Table:
		return "", usagef("a folder cannot hold a table: use --format parquet, arrow, jsonl or csv")
	case format != "":
		return format, nil
	case isFolder(address):
		return output.Parquet, nil
	case output.FormatOf(address) != "":
		return output.FormatOf(address), nil
	}
	if info, err := os.Stat(address); err == nil && !info.Mode().IsRegular() {
		return output.JSONL, nil
	}
	return "", usagef("the name %s does not say how to write it: end it in .parquet, .arrow, .jsonl or .csv, "+
		"or in / for a folder, or give --format", address)
}

func standardOutputFormat(asked output.Format) (output.Format, error) {
	terminal := isTerminal(os.Stdout)
	switch {
	case asked == "" && terminal:
		return output.Table, nil
	case asked == "":
		return output.JSONL, nil
	case terminal && (asked == output.Parquet || asked == output.Arrow || asked == output.ArrowStream):
		return "", usagef("%s is binary, and would garble the terminal: name a file with --output", asked)
	case asked == output.Arrow && !isRegular(os.Stdout):
		return output.ArrowStream, nil // the reader of a pipe cannot seek to the file format's footer
	}
	return asked, nil
}

func isRegular(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}
