package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"triplemill/schemas/relationfile"
)

func init() { root.AddCommand(relationsCommand()) }

func relationsCommand() *cobra.Command {
	var list bool
	command := &cobra.Command{
		Use:   "relations [NAME...]",
		Short: "Print the built-in relations, as a starting point for your own",
		Long: "Relations prints the built-in pack as a relation file, or only the relations named.\n" +
			"Edit the result and pass it to --relations.",
		Example: "  triplemill relations --list\n  triplemill relations acquired founded_by > relations.yaml",
		RunE: func(command *cobra.Command, names []string) error {
			source, err := relationfile.PackSource(names...)
			if err != nil {
				return usageError{err}
			}
			if list {
				return listRelations(command.OutOrStdout(), source)
			}
			_, err = io.WriteString(command.OutOrStdout(), source)
			return err
		},
	}
	command.Flags().BoolVar(&list, "list", false, "print one line for each relation: its name, types and meaning")
	return command
}

func listRelations(w io.Writer, source string) error {
	set, err := relationfile.Parse(relationfile.Builtin, []byte(source))
	if err != nil {
		return err
	}
	rows := "RELATION\tHEAD\tTAIL\tMEANING\n"
	for _, r := range set.Relations {
		rows += fmt.Sprintf("%s\t%s\t%s\t%s\n", r.Name, strings.Join(r.Head, ","), strings.Join(r.Tail, ","), r.Description)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, rows); err != nil {
		return err
	}
	return table.Flush()
}
