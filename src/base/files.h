// Whole-file reading and writing, and the folders that the programs use.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/bulk.h"
#include "base/system.h"

namespace oiw::base {

// On every system, a Path is made from UTF-8 and its string() is UTF-8.
using Path = std::filesystem::path;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Throws unless the file fills `bytes`.
void readFileInto(const Path& path, std::span<uint8_t> bytes);

// Throws for anything but a regular file of at most `sizeLimit` bytes.
Bytes readFile(const Path& path, size_t sizeLimit = size_t{1} << 30);

// Creates missing folders. The file is either its old self or complete, never torn.
void writeFile(const Path& path, ByteSpan bytes);

// The first `count` bytes of a file, or all of a shorter one.
std::vector<uint8_t> readFileStart(const Path& path, size_t count);

// The user's own folder, where there is one.
std::optional<Path> homeFolder();

// Where settings go: OPENIW3_HOME if set, else the system's place for them.
Path settingsFolder();

// Where caches go: under OPENIW3_HOME if set, else the system's place for them.
Path cacheFolder();

// The base pack, which lies in ../share/openiw3/base as seen from the running program.
Path basePackFolder();

}  // namespace oiw::base
