// Steam's list of its library folders, libraryfolders.vdf. It is nested pairs of a key and a value, in two
// layouts:
//
//     "LibraryFolders" { "1" "D:\\Games" }                  older
//     "libraryfolders" { "1" { "path" "D:\\Games" } }       newer
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oiw::install {

inline constexpr size_t maxSteamListSize = size_t{4} << 20;
inline constexpr size_t maxSteamLibraries = 256;

// The paths, in the file's order. Throws an Error that starts with `sourceName`.
std::vector<std::string> parseSteamLibraries(std::string_view text, std::string_view sourceName);

}  // namespace oiw::install
