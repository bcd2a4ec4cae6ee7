package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"triplemill/eval"
)

func init() { root.AddCommand(checkCommand()) }

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Say whether a relation file is good",
		Long: "Check validates relation files, then holds out each example in turn. It reports the relations that are\n" +
			"confused, the examples that look wrong or reversed, and the entities that the tagger would miss.\n" +
			"It fails only where extract would refuse the files.",
		Example: "  triplemill check --relations relations.yaml",
	}
	f := addExtractorFlags(command)
	column := command.Flags().String("entities-column", "", "the column that will supply the entities, so the tagger does not matter")
	asJSON := command.Flags().Bool("json", false, "print one JSON object")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		f.options.Relations = append(f.options.Relations, args...)
		f.options.Unchecked = true // so that the report comes before a refusal
		extractor, err := f.open(command.Context(), *column != "", nil)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, extractor.Close()) }()
		examples, err := extractor.HoldOut(command.Context())
		if err != nil {
			return err
		}
		verdicts := eval.Check(examples, *column != "")
		err = report(command.OutOrStdout(), *asJSON, map[string]any{"relations": verdicts}, describeVerdicts(verdicts))
		if err != nil || *column != "" {
			return err
		}
		return extractor.CheckEntities()
	}
	return command
}

func describeVerdicts(verdicts []eval.Verdict) string {
	var page strings.Builder
	findings := 0
	for _, verdict := range verdicts {
		fmt.Fprintf(&page, "%q: the other examples recognise %d of %d\n", verdict.Relation, verdict.Recognised, verdict.Examples)
		for _, finding := range verdict.Findings {
			fmt.Fprintf(&page, "  %s: %s\n", finding.Where, finding.Message)
			if finding.Example != "" {
				fmt.Fprintf(&page, "      %q\n", finding.Example)
			}
		}
		findings += len(verdict.Findings)
	}
	fmt.Fprintf(&page, "Relations: %d. Findings: %d.\n", len(verdicts), findings)
	return page.String()
}
