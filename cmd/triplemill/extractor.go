package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"triplemill"
	"triplemill/connectors/files/input"
	"triplemill/models"
	"triplemill/stages/entities"
	"triplemill/stages/markup"
)

// extractorFlags are the flags of every command that runs the model over relations.
type extractorFlags struct {
	options    triplemill.Options
	dictionary string
}

func addExtractorFlags(command *cobra.Command) *extractorFlags {
	f := addModelFlags(command)
	flags := command.Flags()
	flags.StringArrayVar(&f.options.Relations, "relations", nil, "a relation `file`, or builtin; repeatable (default: builtin)")
	flags.StringVar(&f.options.Markup, "markup", "auto", "html, none, or auto: html where a text starts with a tag")
	flags.StringVar(&f.dictionary, "dictionary", "", "a table `file` of your own entities: name, type and, if you like, kb_id")
	f.options.Threshold = flags.Float64("threshold", triplemill.DefaultThreshold, "the lowest score kept")
	return f
}

func addModelFlags(command *cobra.Command) *extractorFlags {
	f, flags := new(extractorFlags), command.Flags()
	flags.StringVar(&f.options.Model, "model", "", "a model bundle's `folder` (default: the built-in model)")
	flags.StringVar(&f.options.Device, "device", "auto", "auto, cpu, cuda or cuda:N")
	flags.IntVar(&f.options.Threads, "threads", 0, "how many cores the model uses (default: the CPU quota)")
	return f
}

func (f *extractorFlags) open(ctx context.Context, suppliedEntities bool, kept []string) (*triplemill.Extractor, error) {
	options, err := f.settle(ctx)
	if err != nil {
		return nil, err
	}
	options.SuppliedEntities, options.Kept = suppliedEntities, kept
	return triplemill.New(ctx, options)
}

// settle checks the flags, and reads the dictionary.
func (f *extractorFlags) settle(ctx context.Context) (options triplemill.Options, err error) {
	options = f.options
	if _, err := f.device(); err != nil {
		return options, err
	}
	if _, err := markup.ParseMode(options.Markup); err != nil {
		return options, usagef("--markup: %w", err)
	}
	if threshold := *options.Threshold; !(threshold >= 0 && threshold <= 1) {
		return options, usagef("--threshold is %v; it must be from 0 to 1", threshold)
	}
	if f.dictionary != "" {
		options.Dictionary, err = readDictionary(ctx, f.dictionary)
	}
	return options, err
}

func (f *extractorFlags) device() (models.Device, error) {
	if f.options.Threads < 0 {
		return models.Device{}, usagef("--threads is %d; it must be 1 or more", f.options.Threads)
	}
	device, err := models.ParseDevice(f.options.Device)
	if err != nil {
		return device, usagef("--device: %w", err)
	}
	return device, nil
}

func readDictionary(ctx context.Context, path string) (*entities.Dictionary, error) {
	var entries []entities.Entry
	idColumns := []string{"kb_id", "kb id", "kb-id", "kbid"} // it is optional, so another spelling would pass unnoticed
	err := input.ReadTable(ctx, path, []string{"name", "type"}, idColumns, func(row []string) error {
		if row[0] == "" || row[1] == "" {
			return errors.New("every row of a dictionary needs a name and a type")
		}
		if len(entries) == cap(entries) { // append would grow by a quarter, and so copy each row five times
			entries = slices.Grow(entries, len(entries))
		}
		entries = append(entries, entities.Entry{Name: row[0], Type: row[1], KBID: cmp.Or(row[2:]...)})
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("the dictionary %s holds no names; add a row with a name and a type for each", path)
	}
	defer debug.FreeOSMemory() // the rows took several times the dictionary's room, and ONNX Runtime cannot reuse Go's
	return entities.NewDictionary(entries)
}
