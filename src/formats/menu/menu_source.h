// Compiles .menu sources into what a zone holds. docs/menus.md describes the language and its limits.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/menu.h"

namespace oiw::formats {

// Gives a file's bytes, or nothing where there is no such file.
using MenuFileReader = std::function<std::optional<std::string>(const std::string& path)>;

// The menus of one file, and of those that it names with `loadMenu`. Throws an Error with the file and line.
std::vector<assets::Menu> compileMenus(std::string_view path, const MenuFileReader& read);

}  // namespace oiw::formats
