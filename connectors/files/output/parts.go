package output

import (
	"context"
	"slices"

	"triplemill/connectors/store"
	"triplemill/pipeline"
	"triplemill/pipeline/checkpoint"
	"triplemill/schemas"
)

// Parts is the checkpoint.PartFormat of a batch's folder.
type Parts struct {
	Folder *store.Folder
	Format Format
	Run    schemas.Run
}

type part struct {
	*Writer
	draft *store.Draft
}

// Create starts a part.
func (p Parts) Create(name string) (checkpoint.Part, error) {
	draft, err := p.Folder.Create(name)
	if err != nil {
		return nil, err
	}
	writer, err := NewWriter(draft, p.Format, p.Run)
	if err != nil {
		draft.Discard()
		return nil, err
	}
	return part{writer, draft}, nil
}

func (p part) Publish(ctx context.Context) error {
	if err := p.Close(); err != nil {
		return err
	}
	return p.draft.Publish(ctx)
}

func (p part) Discard() { p.draft.Discard() }

// Replay gives a sink a part's triples from these sources, and then the documents that its footer lists.
func (p Parts) Replay(ctx context.Context, name string, sources map[string]bool, sink pipeline.Sink) error {
	stored := InFolder(p.Folder, name)
	err := stored.Read(ctx, nil, func(triples []schemas.Triple) error {
		triples = slices.DeleteFunc(triples, func(triple schemas.Triple) bool { return !sources[triple.Source] })
		return sink.Write(ctx, []schemas.Result{{Triples: triples}})
	})
	if err != nil {
		return err
	}
	footer, err := stored.Footer(ctx)
	if err != nil || footer == nil {
		return err
	}
	var results []schemas.Result
	for _, document := range footer.Documents() {
		if sources[document.Source] {
			results = append(results, schemas.Result{Document: document})
		}
	}
	return sink.Write(ctx, results)
}

// AppendRejected adds a rejected document's line.
func (Parts) AppendRejected(dst []byte, document *schemas.Document) []byte {
	return AppendRejected(dst, document)
}
