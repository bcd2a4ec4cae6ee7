package kafka

import (
	"fmt"
	"strings"
	"time"
)

// A Moment is a place in every partition: Earliest, Latest, or a time in milliseconds since 1970.
type Moment int64

const (
	// Earliest is the oldest message that a partition still has.
	Earliest Moment = -2
	// Latest is the end of a partition, or the start of its oldest open transaction.
	Latest Moment = -1
)

// ParseMoment reads "earliest", "latest", a date, a time with its zone, or a duration before now.
func ParseMoment(text string, now time.Time) (Moment, error) {
	switch strings.ToLower(text) {
	case "earliest":
		return Earliest, nil
	case "latest":
		return Latest, nil
	}
	if ago, err := time.ParseDuration(text); err == nil && ago.Abs() > 0 {
		return Moment(max(0, now.Add(-ago.Abs()).UnixMilli())), nil
	}
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if at, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			if at.After(now) {
				return 0, fmt.Errorf("%s has not come yet: give a past time, or latest", text)
			}
			return Moment(max(0, at.UnixMilli())), nil
		}
	}
	return 0, fmt.Errorf("%q is not earliest, latest, a day in UTC (2026-03-01), a time with its zone (2026-03-01T09:30:00Z) or an age (36h)", text)
}
