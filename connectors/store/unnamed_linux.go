package store

import (
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// createUnnamed makes a file that no reader can see and that a kill cannot leave behind.
// It returns nil where the file system has no such files, as on NFS.
func createUnnamed(folder string) *os.File {
	if _, err := os.Stat("/proc/self/fd"); err != nil {
		return nil
	}
	file, _ := os.OpenFile(folder, os.O_RDWR|unix.O_TMPFILE, 0o666)
	return file
}

func linkUnnamed(file *os.File, path string) error {
	handle := "/proc/self/fd/" + strconv.Itoa(int(file.Fd()))
	return unix.Linkat(unix.AT_FDCWD, handle, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
}
