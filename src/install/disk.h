// Finding files on disk without regard to letter case, as on the system that the game's files come from.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace oiw::install {

// The existing file or folder that `path` spells in any letter case. At each step the exact spelling wins.
std::optional<base::Path> findIgnoringCase(const base::Path& path);

// What a folder holds, sorted by lower-case name, without hidden entries such as the "._NAME" files of
// macOS. Empty where it cannot be read.
std::vector<base::Path> listFolder(const base::Path& folder);

// Appends the folder that `path` spells in any letter case, unless there is none or the list has it under
// some name. Returns whether it did.
bool addDistinctFolder(std::vector<base::Path>& folders, const base::Path& path);

// A path from a file, which may not be the UTF-8 that Windows insists on. Such a one leads nowhere there.
base::Path pathOfText(std::string_view text);

bool isFolder(const base::Path& path);
bool isFile(const base::Path& path);

// `extension` includes its dot.
bool hasExtension(const base::Path& path, std::string_view extension);

}  // namespace oiw::install
