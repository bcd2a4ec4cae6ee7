package checkpoint

import (
	"fmt"

	"triplemill/schemas"
)

const (
	guardWindow = 1000
	// What too many rejections lead to depends on how many messages there have been.
	doubtfulAt = 1   // they hold the checkpoint back
	likelyAt   = 20  // they stop the stream at its next flush
	certainAt  = 100 // they stop it at once
)

// A guard tells wrong settings from bad messages, by the share of the latest messages that were rejected.
type guard struct {
	recent   [guardWindow]bool
	seen     int
	rejected int // within recent
	last     schemas.Document
}

func (g *guard) add(document *schemas.Document) {
	if document.Deleted { // a tombstone is read in the same way under any settings
		return
	}
	slot := &g.recent[g.seen%guardWindow]
	g.seen++
	if *slot {
		g.rejected--
	}
	if *slot = document.Rejected != nil; *slot {
		g.rejected++
		g.last = schemas.Document{Source: document.Source, Rejected: document.Rejected}
	}
}

// check fails if there have been at least that many messages, and more than that share was rejected.
func (g *guard) check(messages int, share float64) error {
	window := min(g.seen, guardWindow)
	if g.seen < messages || float64(g.rejected) <= share*float64(window) {
		return nil
	}
	return fmt.Errorf("%d of the last %d messages were rejected, so the settings are probably wrong (%s: %w): "+
		"check --input-format and --text-column; --max-rejected 100%% sets them all aside and goes on",
		g.rejected, window, g.last.Source, g.last.Rejected)
}
