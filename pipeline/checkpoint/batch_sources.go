package checkpoint

import (
	"context"
	"strings"
)

// KeepSources gives the pieces the names that the folder knows them by, and returns those that it changed, by path.
// A name is relative to the working folder, and is the id of a document that has none. Without this, a run from
// elsewhere would give a file new ids, or the ids of another file. It comes between Survey and Start.
func (b *Batch) KeepSources(ctx context.Context) map[string]string {
	stored, changed := storedSources(b.listed), map[string]string{}
	for i := range b.pieces {
		piece := &b.pieces[i]
		if _, known := stored.byPath[piece.Path]; !known {
			stored.byPath[piece.Path] = b.newSource(ctx, stored, *piece)
			stored.owners[stored.byPath[piece.Path]] = *piece
		}
		if source := stored.byPath[piece.Path]; source != piece.Source && piece.Size > 0 {
			piece.Source, changed[piece.Path] = source, source
		}
	}
	return changed
}

type sources struct {
	byPath map[string]string
	owners map[string]Piece // by source
	base   string           // the working folder of most of the files, with its slash
}

func storedSources(parts []*receipt) sources {
	stored, bases := sources{byPath: map[string]string{}, owners: map[string]Piece{}}, map[string]int{}
	for _, part := range parts {
		for _, piece := range part.Pieces {
			stored.byPath[piece.Path], stored.owners[piece.Source] = piece.Source, piece.Piece
			if folder, relative := strings.CutSuffix(piece.Path, "/"+piece.Source); relative {
				if bases[folder+"/"]++; bases[folder+"/"] > bases[stored.base] {
					stored.base = folder + "/"
				}
			}
		}
	}
	return stored
}

func (b *Batch) newSource(ctx context.Context, stored sources, piece Piece) string {
	owner, taken := stored.owners[piece.Source]
	relative, underBase := strings.CutPrefix(piece.Path, stored.base)
	_, clashes := stored.owners[relative]
	switch {
	case !strings.HasSuffix("/"+piece.Path, "/"+piece.Source) || piece.identity().Path != piece.Path:
		return piece.Source // it was named through a link, or its name had to be quoted
	case taken && (b.Prune || owner.Size == piece.Size) && b.Files.Gone(ctx, owner.Path):
		return piece.Source // it has moved, along with the working folder
	case underBase && stored.base != "" && (!clashes || b.Prune):
		return relative
	case (taken || underBase && clashes) && !b.Prune:
		return piece.Path
	}
	return piece.Source
}
