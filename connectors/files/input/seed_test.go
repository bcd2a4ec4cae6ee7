package input_test

import "flag"

var _ = flag.Set("rapid.seed", "1")
