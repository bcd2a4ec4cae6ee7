package main

import (
	"errors"
	"strconv"
	"strings"
)

// A share is a flag from 0 to 1, which may also be written in percent.
type share float64

func (s *share) Type() string { return "share" }

func (s *share) String() string { return strconv.FormatFloat(100*float64(*s), 'g', 6, 64) + "%" }

func (s *share) Set(text string) error {
	number, percent := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if percent {
		value /= 100
	}
	if err != nil || !(value >= 0 && value <= 1) {
		return errors.New("write a share from 0 to 1, as in 0.05, or in percent, as in 5%")
	}
	*s = share(value)
	return nil
}
