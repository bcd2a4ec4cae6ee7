package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choices are the values that a shell offers for a flag, under its name or, where commands differ, under theirs too.
var choices = map[string][]string{
	"device":         {"auto", "cpu", "cuda"},
	"markup":         {"auto", "html", "none"},
	"kafka-sasl":     {"plain", "scram-sha-256", "scram-sha-512"},
	"from":           {"earliest", "latest"},
	"extract format": {"parquet", "arrow", "jsonl", "csv", "table"},
	"stream format":  {"jsonl", "csv", "table"},
	"graph format":   {"parquet", "neo4j-admin", "nquads", "graphml"},

	"extract input-format": {"text", "json", "jsonl", "csv", "tsv", "parquet", "arrow"},
	"stream input-format":  {"json", "text"},
}

// addCompletion comes after every command has been added.
func addCompletion() {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Example = "  source <(triplemill completion bash)\n" +
		"  triplemill completion fish > ~/.config/fish/completions/triplemill.fish"
	offerChoices(root)
}

func offerChoices(command *cobra.Command) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if values := append(choices[flag.Name], choices[command.Name()+" "+flag.Name]...); values != nil {
			// It fails only for a flag that is unknown, or has its choices already.
			_ = command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, child := range command.Commands() {
		offerChoices(child)
	}
}
