package onnxruntime

/*
#cgo linux LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

// The C API is a table of functions that only grows, so their places are fixed.
enum { GetErrorMessage = 2, CreateTensorAsOrtValue = 48, GetTensorMutableData = 51, ReleaseStatus = 93, ReleaseValue = 96 };
enum { firstVersion = 1, floats = 1 };
static void **api;

static void find_api(const char *path) {
	void **(**base)(uint32_t) = ((void *(*)(void))dlsym(dlopen(path, RTLD_LAZY), "OrtGetApiBase"))();
	api = base[0](firstVersion);
}

typedef struct { void *status, *value, *data; } tensor;

static tensor allocate(void *allocator, const int64_t *shape, size_t axes) {
	tensor t = {0};
	t.status = ((void *(*)(void *, const int64_t *, size_t, int, void **))api[CreateTensorAsOrtValue])(allocator, shape, axes, floats, &t.value);
	if (!t.status) t.status = ((void *(*)(void *, void **))api[GetTensorMutableData])(t.value, &t.data);
	return t;
}

static const char *message(void *status) { return ((const char *(*)(void *))api[GetErrorMessage])(status); }
static void release(int function, void *object) { ((void (*)(void *))api[function])(object); }
*/
import "C"

import (
	"errors"
	"unsafe"

	ort "github.com/yalue/onnxruntime_go"
)

// findAPI takes the path of a library that has been loaded.
func findAPI(path string) {
	name := C.CString(path)
	defer C.free(unsafe.Pointer(name))
	C.find_api(name)
}

// A Buffer is a float32 tensor in the memory of an allocator, which may be a GPU's. The binding can only make
// tensors in Go's memory, so this goes to the C API, and relies on the binding's Allocator and ValueInternalData
// each holding one pointer.
type Buffer struct {
	ort.Value // nil: a run asks a value only for its internals
	tensor    C.tensor
	size      int64
}

// Allocate returns a buffer whose content is undefined. Free it before its allocator is destroyed.
func Allocate(allocator *ort.Allocator, shape ort.Shape) (*Buffer, error) {
	tensor := C.allocate(*(*unsafe.Pointer)(unsafe.Pointer(allocator)), (*C.int64_t)(&shape[0]), C.size_t(len(shape)))
	if tensor.status != nil {
		defer C.release(C.ReleaseStatus, tensor.status)
		return nil, errors.New(C.GoString(C.message(tensor.status)))
	}
	return &Buffer{tensor: tensor, size: shape.FlattenedSize()}, nil
}

// Floats is the content of a buffer in the host's memory. It is valid until Free.
func (b *Buffer) Floats() []float32 { return unsafe.Slice((*float32)(b.tensor.data), b.size) }

// GetInternals lets a run read or write the buffer.
func (b *Buffer) GetInternals() *ort.ValueInternalData {
	return (*ort.ValueInternalData)(unsafe.Pointer(&b.tensor.value))
}

// Destroy does nothing, so that a buffer outlasts the runs that it is lent to.
func (b *Buffer) Destroy() error { return nil }

// Free gives the memory back. It does nothing for a buffer that is nil or was freed.
func (b *Buffer) Free() {
	if b != nil && b.tensor.value != nil {
		C.release(C.ReleaseValue, b.tensor.value)
		b.tensor = C.tensor{}
	}
}
