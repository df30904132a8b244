package main

import "runtime/debug"

// release is set by the linker in a release's archives.
var release string

// version falls back on the module's, which Go takes from the tag or the commit.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
