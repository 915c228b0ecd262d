// Whole-file reading and writing, and the folders that the programs use.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/bulk.h"

namespace oiw::base {

using Path = std::filesystem::path;

// Throws for anything but a regular file of at most `sizeLimit` bytes.
Bytes readFile(const Path& path, size_t sizeLimit = size_t{1} << 30);

// Creates missing folders. The file is either its old self or complete, never torn.
void writeFile(const Path& path, ByteSpan bytes);

// An environment variable that is set and not empty.
std::optional<std::string> environment(const char* name);

// Where caches go: under OPENIW3_HOME if set, else the system's place for them.
Path cacheFolder();

// The base pack, which lies in ../share/openiw3/base as seen from the running program.
Path basePackFolder();

}  // namespace oiw::base
