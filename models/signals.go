package models

/*
#include <signal.h>

typedef struct { struct sigaction of[32]; } handlers;

static void save(handlers *saved) { for (int n = 1; n < 32; n++) sigaction(n, 0, &saved->of[n]); }
static void restore(handlers *saved) { for (int n = 1; n < 32; n++) sigaction(n, &saved->of[n], 0); }
*/
import "C"

// keepingSignals puts Go's signal handlers back after load: the CUDA provider replaces them as it loads.
func keepingSignals(load func() error) error {
	saved := new(C.handlers)
	C.save(saved)
	defer C.restore(saved)
	return load()
}
